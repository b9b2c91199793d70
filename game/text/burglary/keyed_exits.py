"""The locked ways out whose keys the thief holds. The rules list only those that stand open."""

from __future__ import annotations

from game.core.command import Command
from game.seats.burglary import BurglaryMove, BurglarySeat


def keyed_exits(seat: BurglarySeat) -> dict[str, BurglaryMove]:
    """For each, the next move: towards it, or turning its key."""
    view, found = seat.view, {}
    held = {lock for need in view.needs if need.kind == "key" and need.met for lock in need.serves}
    for id, door in view.things.items():
        works = door.workings
        wired = works and (works.alarm == "live" or works.shutter == "down")
        if not door.exit or door.state != "locked" or wired:
            continue
        inside = next(room for room in door.rooms if room != seat.fixed.house.street)
        if inside == view.room:
            moves = [m for m in seat.options if m.command.verb == "use" and id in m.about]
        else:
            moves = [seat.weigh(Command("sneak", inside))] * (id in held)
        if moves and moves[0].forecast:
            found[id] = moves[0]
    return found


def turns_out(move: BurglaryMove) -> int:
    """By one of those moves, the key and the last step."""
    assert move.forecast
    return move.forecast.best.turns + (1 if move.command.verb == "use" else 2)
