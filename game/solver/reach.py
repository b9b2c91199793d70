"""The rooms and things that can be reached, given which doors and locks can be opened."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.rules.burglary.target import Target
from game.scene.building import Doorway, Step
from game.scene.things import HotSpot, Thing


class Reach(NamedTuple):
    rooms: set[str]
    items: set[str]
    spots: set[str]


def reach(
    target: Target,
    opens: Callable[[Doorway | HotSpot], bool],
    passes: Callable[[Doorway], bool] = lambda door: True,
    *,
    start: str = "",
    barred: frozenset[str] = frozenset(),
) -> Reach:
    """From the street, or from `start`.

    `opens` says whether something is open, or would open without its key or its combination.
    Nothing opens what is `barred`.
    """
    items: set[str] = set()
    spots: set[str] = set()
    facts = set(target.facts)

    def yields(thing: Doorway | HotSpot) -> bool:
        key = target.items.get(thing.key)
        has_key = bool(key and key.kind == "key" and key.id in items)
        return thing.id not in barred and (opens(thing) or has_key or thing.combination in facts)

    def passable(step: Step) -> bool:
        return passes(step.doorway) and yields(step.doorway)

    def at_hand(thing: Thing) -> bool:
        return thing.room in rooms and all(map(yields, target.containers(thing)))

    while True:
        rooms = set(target.building.routes(start or target.street, passable))
        found = [
            {id for id, x in some.items() if at_hand(x)} for some in (target.items, target.spots)
        ]
        if found == [items, spots]:
            return Reach(rooms, items, spots)
        items, spots = found
        facts |= {target.things[id].teaches for id in items | spots} - {""}
