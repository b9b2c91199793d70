"""The rooms and items that can be reached, given which doors and locks can be opened."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.rules.burglary.target import Item, Target
from game.scene.building import Doorway, Step
from game.scene.things import HotSpot


class Reach(NamedTuple):
    rooms: set[str]
    items: set[str]


def reach(
    target: Target,
    opens: Callable[[Doorway | HotSpot], bool],
    passes: Callable[[Doorway], bool] = lambda door: True,
) -> Reach:
    """`opens` says whether something is open, or would open without its key."""
    items: set[str] = set()

    def yields(thing: Doorway | HotSpot) -> bool:
        key = target.items.get(thing.key)
        return opens(thing) or bool(key and key.kind == "key" and key.id in items)

    def passable(step: Step) -> bool:
        return passes(step.doorway) and yields(step.doorway)

    def at_hand(item: Item) -> bool:
        return item.room in rooms and all(map(yields, target.containers(item)))

    while True:
        rooms = set(target.building.routes(target.street, passable))
        found = {item.id for item in target.items.values() if at_hand(item)}
        if found == items:
            return Reach(rooms, items)
        items = found
