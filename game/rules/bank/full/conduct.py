"""Keeps count of what anyone could see each seat do."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.events import Event
from game.rules.bank import components as c
from game.rules.bank import events as heist
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.state import BankState

_WORK = {
    heist.LootRolled, heist.Kept, heist.LockTried, heist.RoomRevealed, heist.GuardCardDrawn,
    heist.Chose, e.Frisked, e.VoteCalled, e.Handed,
}  # fmt: skip
TIME_IN_HAND = 3
"""Rounds on the countdown."""


def follow(table: BankState, seat: int, events: Sequence[Event], before: c.Robber) -> None:
    """After a move by `seat`, who stood as `before`."""
    was, turn, robber = table.conduct(seat), table.turn, table.robber(seat)
    notes: dict[str, object] = {}
    began_in, worked = was.began_in or before.room, was.worked_in == turn.round or before.held
    for event in events:
        worked = worked or type(event) in _WORK
        if type(event) is heist.Hid:
            worked = worked or _worth_hiding(table)
        elif type(event) is heist.Kept:
            notes["bagged"] = was.bagged + event.loot
            notes["vault_loot"] = was.vault_loot + event.loot * (before.room == table.layout.vault)
        elif type(event) is heist.LootRolled and event.lost:
            notes["spilled"] = was.spilled + event.lost
        elif type(event) is heist.Escaped:
            notes |= {"left_with": event.loot, "walked_out": _too_soon(table)}
    if seat == turn.seat:
        ended = not turn.action_points
        notes |= {"worked_in": turn.round * worked, "began_in": "" if ended else began_in}
        stayed = robber.status == "inside" and table.building.hops(began_in)[robber.room] <= 1
        if ended and stayed and not worked:
            notes |= {"idled": was.idled + 1, "lingered": was.lingered + _time_to_go(table)}
    table.world.change(table.seats[seat], f.Conduct, **notes)


def note_call(table: BankState, seat: int, room: str) -> None:
    """With no room, it is a call to leave."""
    if room:
        known = table.world.find(room, c.Revealed)
        needed = any(robber.held and robber.room == room for robber in table.robbers())
        idle = known and not (known.chips or needed or (known.exit and _time_to_go(table)))
    else:
        idle = not _time_to_go(table)
    if idle:
        table.world.change(table.seats[seat], f.Conduct, misled=table.conduct(seat).misled + 1)


def _worth_hiding(table: BankState) -> bool:
    """To take tension off a track that is half full."""
    track, levers = table.track, table.levers
    calms = levers.hide_calm and track.countdown is None and table.turn.round < levers.late_round
    return bool(calms) and 2 * track.tension >= table.top


def _short(table: BankState) -> int:
    return table.goal - sum(robber.loot for robber in table.robbers())


def _time_to_go(table: BankState) -> bool:
    countdown = table.track.countdown
    return _short(table) <= 0 or (countdown is not None and countdown < TIME_IN_HAND)


def _too_soon(table: BankState) -> bool:
    return not _time_to_go(table) and _short(table) > table.share()
