"""Notes what mattered as the night goes on, and picks from it for the debrief."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.events import Event
from game.rules.bank import events as heist
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.view import Debrief
from game.rules.bank.state import BankState

TENSION, COUNTDOWN = 1.5, 6
"""About what a point of each is worth, in loot."""
WORTH_NOTING = 5
SHOWN = 4
"""Moments picked for their size, besides those that are always told."""
ALWAYS_TOLD = ("alarm", "walked_out", "unmasked", "wronged", "police", "caught", "case", "stung")
_ROUTINE = {heist.Moved, heist.TurnBegan, heist.RoomRevealed, heist.GuardRolled, e.PlayedFaceDown}


def margin(table: BankState) -> int:
    """Loot over the goal, carried and carried out."""
    return sum(robber.loot for robber in table.robbers()) - table.goal


def follow(table: BankState, round: int, margin_before: int) -> None:
    """After any move, which was made in this round."""
    events = [event for event in table.events if type(event) not in _ROUTINE]
    if events and (noted := tuple(_moments(table, round, events, margin_before))):
        note(table, *noted)


def note(table: BankState, *noted: f.Moment) -> None:
    moments = table.world.get(TABLE, f.Minutes).moments
    table.world.change(TABLE, f.Minutes, moments=moments + noted)


def _moments(
    table: BankState, round: int, events: Sequence[Event], before: int
) -> Iterator[f.Moment]:
    moment, gained = partial(f.Moment, round), margin(table) - before
    if not table.over and (cause := _cause(table, events)):
        # What a round's end does to the clock is nobody's doing.
        own = next((n for n, x in enumerate(events) if type(x) is heist.RoundEnded), None)
        tension = sum(x.by for x in events[:own] if isinstance(x, heist.TensionChanged))
        countdown = sum(x.by for x in events[:own] if isinstance(x, heist.CountdownChanged))
        kind, seat, card = cause
        if kind == "haul" and before < 0 <= before + gained:
            kind = "goal"
        noted = moment(kind, seat, gained, tension, countdown, card)
        if kind == "goal" or abs(_weight(noted)) >= WORTH_NOTING:
            yield noted
    moved = sum(event.by for event in events if isinstance(event, e.GoalChanged))
    for event in events:
        match event:
            case heist.AlarmSounded():
                yield moment("alarm", countdown=event.countdown)
            case heist.Escaped(seat=seat) if table.conduct(seat).walked_out:
                yield moment("walked_out", seat)
            case e.Accused(guilty=False):
                yield moment("wronged", event.accused, -moved)
            case e.Unmasked():
                yield moment("unmasked", event.seat, -moved)
            case e.HeistEnded(police=True):
                yield moment("police", loot=event.loot - (before + table.goal - moved))
            case e.ChaseEnded(caught=True):
                swerved = next(x for x in events if isinstance(x, e.Swerved))
                title = table.cards.chase[swerved.card].title
                yield moment("caught", swerved.seat, gained, card=title)
            case e.Stung():
                yield moment("stung", event.seat)


def _cause(
    table: BankState, events: Sequence[Event]
) -> tuple[f.MomentKind, int | None, str] | None:
    found: tuple[f.MomentKind, int | None, str] | None = None
    for event in events:
        match event:
            case e.HatTurnedOut():
                return "hat", None, ""
            case heist.Chose():
                return "guard", event.seat, table.box.guard_cards[event.card].title
            case heist.ComplicationDrawn():
                return "bust", event.seat, table.box.complications[event.card].title
            case heist.Kept():
                found = "haul", event.seat, ""
    return found


def _weight(moment: f.Moment) -> float:
    """What it did for the crew, in loot."""
    if moment.kind == "alarm":
        return 0
    return moment.loot - TENSION * moment.tension + COUNTDOWN * moment.countdown


def debrief(table: BankState) -> Debrief:
    minutes = table.world.get(TABLE, f.Minutes)
    turning = _turning(table, minutes.moments)
    ordinary = (one for one in minutes.moments if one.kind not in ALWAYS_TOLD)
    largest = [turning, *sorted(ordinary, key=lambda one: -abs(_weight(one)))[:SHOWN]]
    told = tuple(one for one in minutes.moments if one.kind in ALWAYS_TOLD or one in largest)
    return Debrief(minutes.hats, told, turning)


def _turning(table: BankState, moments: Sequence[f.Moment]) -> f.Moment | None:
    """For a win, an unmasking or the haul that met the goal. For a loss, the worst blow."""
    latest = {moment.kind: moment for moment in moments}
    if police.won(table):
        best = max(moments, key=_weight, default=None)
        return latest.get("unmasked") or latest.get("goal") or best
    if "stung" in latest:
        return latest.get("case", latest["stung"])
    if "caught" in latest:
        return latest["caught"]

    def blow(moment: f.Moment) -> float:
        return -table.share() / 2 if moment.kind == "walked_out" else _weight(moment)

    worst = min(moments, key=blow, default=None)
    return worst if worst and blow(worst) < 0 else latest.get("alarm")
