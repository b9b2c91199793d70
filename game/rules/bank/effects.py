"""What cards do. A card is a list of these by name, and each is one small function."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank import guards, police
from game.rules.bank.box import LEVELS, Effect
from game.rules.bank.state import BankState


class Encounter(NamedTuple):
    """Whom a card befalls, and for a guard card, which guard."""

    table: BankState
    seat: int
    guard: str = ""

    @property
    def robber(self) -> c.Robber:
        return self.table.robber(self.seat)


Doing = Callable[[Encounter, int], None]
EFFECTS: dict[str, Doing] = {}
CAN_BLOCK = ("pay", "retreat")
"""A choice with one of these is not always open."""
NEEDS_A_GUARD = ("guard_dozes", "guard_leaves", "guard_sent", "guard_stalls")


def _effect(doing: Doing) -> Doing:
    EFFECTS[doing.__name__] = doing
    return doing


def resolve(scene: Encounter, effects: Iterable[Effect]) -> None:
    for effect in effects:
        if not scene.table.over:
            EFFECTS[effect.kind](scene, effect.amount)


def level(table: BankState) -> int:
    """Which third of the track the tension is in."""
    return min(LEVELS, 1 + table.track.tension * LEVELS // table.top)


@_effect
def complication(scene: Encounter, cards: int) -> None:
    table = scene.table
    for _ in range(cards):
        now = level(table)
        deck = [id for id, card in table.box.complications.items() if card.level == now]
        card = table.draw(f"level {now}", deck)
        table.tell(e.ComplicationDrawn(scene.seat, card))
        resolve(Encounter(table, scene.seat), table.box.complications[card].effects)


@_effect
def tension(scene: Encounter, amount: int) -> None:
    police.add_tension(scene.table, amount)


@_effect
def calm(scene: Encounter, amount: int) -> None:
    police.add_tension(scene.table, -amount)


@_effect
def hasten(scene: Encounter, amount: int) -> None:
    if scene.table.track.countdown is None:
        police.add_tension(scene.table, amount)
    else:
        police.count_down(scene.table, amount)


@_effect
def lose(scene: Encounter, amount: int) -> None:
    scene.table.change_robber(scene.seat, loot=max(0, scene.robber.loot - amount))


@_effect
def pay(scene: Encounter, amount: int) -> None:
    """Unlike a loss, a price that cannot be met blocks its choice."""
    lose(scene, amount)


@_effect
def lose_half(scene: Encounter, _: int) -> None:
    lose(scene, scene.robber.loot // 2)


@_effect
def gain(scene: Encounter, amount: int) -> None:
    lose(scene, -amount)


@_effect
def crew_loses(scene: Encounter, amount: int) -> None:
    for seat in scene.table.inside():
        lose(Encounter(scene.table, seat), amount)


@_effect
def richest_loses(scene: Encounter, amount: int) -> None:
    table = scene.table
    lose(Encounter(table, max(table.inside(), key=lambda seat: table.robber(seat).loot)), amount)


@_effect
def slow(scene: Encounter, points: int) -> None:
    scene.table.spend(scene.seat, points)


@_effect
def end_turn(scene: Encounter, _: int) -> None:
    """It costs a point even with none left, or on another seat's turn."""
    turn = scene.table.turn
    slow(scene, max(1, turn.action_points if turn.seat == scene.seat else 0))


@_effect
def slow_next(scene: Encounter, points: int) -> None:
    inside = scene.table.inside()
    scene.table.spend(next((seat for seat in inside if seat > scene.seat), inside[0]), points)


@_effect
def slow_crew(scene: Encounter, points: int) -> None:
    for seat in scene.table.inside():
        scene.table.spend(seat, points)


@_effect
def held(scene: Encounter, _: int) -> None:
    scene.table.change_robber(scene.seat, held=True, hidden=False)


@_effect
def hidden(scene: Encounter, _: int) -> None:
    scene.table.change_robber(scene.seat, hidden=not scene.robber.held)


@_effect
def expose(scene: Encounter, _: int) -> None:
    for seat in scene.table.inside():
        scene.table.change_robber(seat, hidden=False)


def _run(scene: Encounter, rooms: int, onward: Callable[[str], str]) -> None:
    for _ in range(0 if scene.robber.held else rooms):
        if (room := onward(scene.robber.room)) != scene.robber.room:
            scene.table.move(scene.seat, room)


def _deeper(table: BankState, room: str) -> str:
    """The next room that is farthest from the entrance, even if that is a step back."""
    return max((step.end for step in table.building.steps_from(room)), key=table.layout.depth)


@_effect
def retreat(scene: Encounter, rooms: int) -> None:
    table = scene.table
    _run(scene, rooms, lambda room: table.building.towards(room, table.nearest_exit(room)))


@_effect
def stray(scene: Encounter, rooms: int) -> None:
    _run(scene, rooms, lambda room: _deeper(scene.table, room))


@_effect
def summon(scene: Encounter, rooms: int) -> None:
    table, here = scene.table, scene.robber.room
    hops = table.building.hops(here)
    others = [seat for seat in table.inside() if table.robber(seat).room != here]
    if others:
        friend = Encounter(table, min(others, key=lambda seat: hops[table.robber(seat).room]))
        _run(friend, rooms, lambda room: table.building.towards(room, here))


@_effect
def reveal(scene: Encounter, _: int) -> None:
    scene.table.reveal_around(scene.seat)


def _lock(table: BankState, room: str, lock: str) -> None:
    if table.room(room).chips:
        table.world.change(room, c.Revealed, lock=lock)


@_effect
def lock_mechanical(scene: Encounter, _: int) -> None:
    _lock(scene.table, scene.robber.room, "mechanical")


@_effect
def lock_electric(scene: Encounter, _: int) -> None:
    _lock(scene.table, scene.robber.room, "electric")


@_effect
def lock_all(scene: Encounter, _: int) -> None:
    for id, room in scene.table.world.each(c.Revealed):
        if room.lock == "none":
            _lock(scene.table, id, scene.table.box.tiles[room.tile].lock)


@_effect
def spoil(scene: Encounter, chips: int) -> None:
    room = scene.robber.room
    scene.table.world.change(room, c.Revealed, chips=max(0, scene.table.room(room).chips - chips))


@_effect
def spoil_all(scene: Encounter, chips: int) -> None:
    for id, room in scene.table.world.each(c.Revealed):
        scene.table.world.change(id, c.Revealed, chips=max(0, room.chips - chips))


@_effect
def bar_exit(scene: Encounter, _: int) -> None:
    scene.table.world.change(scene.table.nearest_exit(scene.robber.room), c.Revealed, barred=True)


@_effect
def guard_here(scene: Encounter, _: int) -> None:
    scene.table.place_guard(scene.robber.room)


@_effect
def guard_enters(scene: Encounter, _: int) -> None:
    scene.table.place_guard(scene.table.layout.entrance, awake=True)


@_effect
def wake(scene: Encounter, count: int) -> None:
    table, hops = scene.table, scene.table.building.hops(scene.robber.room)
    dormant = [(hops[guard.room], id) for id, guard in table.guards.items() if not guard.awake]
    for distance, id in sorted(dormant)[:count]:
        table.world.change(id, c.Guard, awake=True)
        if not distance:
            table.meet(scene.seat, id)


@_effect
def guards_hunt(scene: Encounter, steps: int) -> None:
    guards.hunt(scene.table, steps)


@_effect
def guard_dozes(scene: Encounter, _: int) -> None:
    scene.table.world.change(scene.guard, c.Guard, awake=False, distracted=True)


@_effect
def guard_stalls(scene: Encounter, _: int) -> None:
    scene.table.world.change(scene.guard, c.Guard, distracted=True)


@_effect
def guard_leaves(scene: Encounter, _: int) -> None:
    scene.table.world.delete(scene.guard)


@_effect
def guard_sent(scene: Encounter, rooms: int) -> None:
    table, hops = scene.table, scene.table.building.hops(scene.robber.room)
    for _ in range(rooms):
        room = table.world.get(scene.guard, c.Guard).room
        onward = max((step.end for step in table.building.steps_from(room)), key=hops.__getitem__)
        if hops[onward] > hops[room]:  # From a dead end, the only way on is back.
            guards.walk_to(table, scene.guard, onward)
