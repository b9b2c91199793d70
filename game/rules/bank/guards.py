"""Guards: waking, walking, and meeting the crew."""

from __future__ import annotations

import esper

from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank.components import TABLE
from game.rules.bank.levers import SIDES
from game.rules.bank.state import BankState


def on_duty(table: BankState, room: str) -> list[tuple[str, c.Guard]]:
    return [(id, g) for id, g in table.guards.items() if g.room == room and not g.distracted]


def in_earshot(table: BankState, room: str) -> dict[str, c.Guard]:
    """Those on duty in the room or next door."""
    hops = table.building.hops(room)
    return {id: g for id, g in table.guards.items() if hops[g.room] <= 1 and not g.distracted}


def wake_odds(table: BankState, seat: int, room: str, tension: int) -> float:
    """That any guard known to be in the room wakes, after an action of this tension."""
    dormant = 0
    for guard in table.guards.values():
        dormant += guard.room == room and not (guard.awake or guard.distracted)
    if not dormant:
        return 0.0
    faces = max(0, min(SIDES, SIDES + 1 + tension - table.levers_of(seat).wake_on))
    return 1 - (1 - faces / SIDES) ** dormant


def stir(table: BankState, seat: int, tension: int, *, arriving: bool = False) -> None:
    """After an action: each dormant guard in the room rolls, and one awake stops a newcomer."""
    robber = table.robber(seat)
    if table.over or robber.status != "inside":
        return
    for id, guard in on_duty(table, robber.room):
        if not guard.awake:
            (die,) = table.throw("wake")
            needs = table.levers_of(seat).wake_on
            woke, moved = die + tension >= needs, needs != table.setup.levers.wake_on
            table.tell(e.GuardRolled(id, die, tension, woke, needs if moved else None))
            if woke:
                table.world.change(id, c.Guard, awake=True)
                table.meet(seat, id)
        elif arriving:
            table.meet(seat, id)


def deal_next_meeting(table: BankState) -> bool:
    """Draw the card for the first meeting that still stands. Returns whether there was one."""
    while waiting := table.world.get(TABLE, c.Meetings).waiting:
        table.world.put(TABLE, c.Meetings(waiting[1:]))
        seat, id = waiting[0]
        robber, guard = table.robber(seat), table.world.find(id, c.Guard)
        at_large = robber.status == "inside" and not robber.held
        if at_large and guard and guard.hunting and guard.room == robber.room:
            card = table.draw("guard cards", list(table.box.guard_cards))
            table.world.put(TABLE, c.Facing(seat, id, card))
            table.tell(e.GuardCardDrawn(seat, id, card))
            return True
    return False


def walk_to(table: BankState, guard: str, room: str) -> None:
    table.world.change(guard, c.Guard, room=room)
    table.tell(e.GuardMoved(guard, room))


def hunt(table: BankState, steps: int) -> None:
    """Each awake guard heads for the nearest robber in the open: the richest, of any tied."""
    robbers = table.robbers()
    quarry = [seat for seat in table.inside() if not (robbers[seat].hidden or robbers[seat].held)]
    for id, guard in table.world.each(c.Guard):
        if guard.hunting and quarry:
            hops, room = table.building.hops(guard.room), guard.room
            seat = min(quarry, key=lambda seat: (hops[robbers[seat].room], -robbers[seat].loot))
            for _ in range(min(steps, hops[robbers[seat].room])):
                room = table.building.towards(room, robbers[seat].room)
                walk_to(table, id, room)
            if room == robbers[seat].room:
                table.meet(seat, id)


class Hunting(esper.Processor):
    def process(self, table: BankState) -> None:
        if not table.over:
            hunt(table, table.levers.guard_steps)


class GuardsRecovering(esper.Processor):
    """Distractions wear off and barred exits open."""

    def process(self, table: BankState) -> None:
        for id, guard in table.world.each(c.Guard):
            if guard.distracted:
                table.world.change(id, c.Guard, distracted=False)
        for id, room in table.world.each(c.Revealed):
            if room.barred:
                table.world.change(id, c.Revealed, barred=False)
