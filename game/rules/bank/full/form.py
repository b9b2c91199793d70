"""Conditions and tallies follow from what the heist's own events say happened."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.events import Event
from game.rules.bank import events as heist
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.cards import Ailment
from game.rules.bank.state import BankState

_NO_MATTER = {heist.Moved, heist.TensionChanged, heist.Kept, heist.GuardRolled}
"""Most events are these, and to fall through a `match` is slow."""


def afflict(table: BankState, seat: int, condition: Ailment) -> None:
    had = table.form(seat).ailments
    if table.levers.conditions and condition not in had:
        table.world.change(table.seats[seat], f.Form, ailments=(*had, condition))
        table.tell(e.Afflicted(seat, condition))


def cure(table: BankState, seat: int, condition: Ailment) -> None:
    if condition in (had := table.form(seat).ailments):
        kept = tuple(other for other in had if other != condition)
        table.world.change(table.seats[seat], f.Form, ailments=kept)
        table.tell(e.Cured(seat, condition))


def count(table: BankState, seat: int, what: str) -> None:
    table.world.change(table.seats[seat], f.Form, **{what: getattr(table.form(seat), what) + 1})


def follow(table: BankState, seat: int, events: Sequence[Event], laden: Sequence[bool]) -> None:
    """After a move by `seat`. `laden` is how each seat stood before it."""
    for event in events:
        if type(event) in _NO_MATTER:
            continue
        match event:
            case heist.RoomRevealed():
                count(table, seat, "rooms")
            case heist.LockTried(opened=True, cuffs=False):
                count(table, seat, "forced" if event.verb == "force" else "picked")
            case heist.LootRolled() if event.lost:
                afflict(table, seat, "rattled")
            case heist.Chose():
                count(table, seat, "guards")
                afflict(table, seat, "marked")
                if not event.passed:
                    afflict(table, seat, "hurt")
            case heist.Hid():
                cure(table, seat, "rattled")
            case heist.Distracted():
                cure(table, seat, "marked")
            case heist.Escaped():
                out = 1 + max(other.out for _, other in table.world.each(f.Form))
                heard = table.track.countdown is not None
                table.world.change(table.seats[seat], f.Form, out=out, alarm_heard=heard)
    weigh(table, laden)


def weigh(table: BankState, laden: Sequence[bool]) -> None:
    """Tell who has become laden, or is so no longer."""
    if (now := table.laden()) == laden:
        return
    for other in table.inside():
        if now[other] != laden[other]:
            table.tell((e.Cured if laden[other] else e.Afflicted)(other, "laden"))
