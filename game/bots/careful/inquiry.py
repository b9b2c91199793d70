"""When to frisk, accuse and convict. A hidden role reasons as one of the crew would, to pass."""

from __future__ import annotations

from game.bots.careful import clues, rooms
from game.bots.careful.outlook import Outlook
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank.full.view import FullView
from game.rules.bank.verbs import ACQUIT, CONVICT, command_for
from game.rules.bank.view import View

# Each of these is the least odds of guilt for it.
FRISK = 0.22
GO_AND_FRISK = 0.33
ACCUSE = 0.68
SECOND = 0.55
ACCUSERS_WORD = 0.5
"""Whoever opens a vote is this much less likely to be the one."""


def step(outlook: Outlook, full: FullView, offered: Offered) -> Command | None:
    """Towards finding the hidden role, if the likeliest suspect is worth it."""
    view, inquiry = outlook.view, full.inquiry
    if not (inquiry and full.huddles_shown) or inquiry.unmasked:
        return None
    if full.doubts.accusations >= view.levers.accusations:
        return None
    odds = clues.odds(view, full, {view.seat: 0})
    for seat in sorted(odds, key=lambda seat: -odds[seat]):
        if odds[seat] < FRISK:
            break
        accuse, frisk = (command_for(verb, full.characters[seat]) for verb in ("accuse", "frisk"))
        if odds[seat] >= ACCUSE and accuse in offered and _worth_a_vote(view, full, seat):
            return accuse
        if not outlook.can_afford(view.levers.frisk_tension):
            break
        if frisk in offered:
            return frisk
        if odds[seat] >= GO_AND_FRISK and (move := approach(outlook, full, seat)):
            return move
    return None


def _worth_a_vote(view: View, full: FullView, seat: int) -> bool:
    """Not again in the round of an acquittal: nothing has changed."""
    votes = full.inquiry.votes if full.inquiry else ()
    return not any(vote.accused == seat and vote.round == view.round for vote in votes)


def approach(outlook: Outlook, full: FullView, seat: int) -> Command | None:
    """A step toward someone whom there is time to frisk this turn."""
    view, robber = outlook.view, outlook.view.robbers[seat]
    frisks = [f for f in (full.inquiry.frisks if full.inquiry else ()) if f.frisked == seat]
    if len(frisks) >= view.levers.papers or any(frisk.seat == view.seat for frisk in frisks):
        return None
    hops = outlook.hops[robber.room]
    near = robber.status == "inside" and 0 < hops < view.action_points
    if not near or outlook.time < hops + 3 + outlook.to_exit[robber.room]:
        return None
    return command_for("move", rooms.step_towards(outlook, robber.room))


def vote(view: View, full: FullView) -> Command:
    assert full.vote
    odds = clues.odds(view, full, {view.seat: 0, full.vote.seat: ACCUSERS_WORD})
    return CONVICT if odds.get(full.vote.accused, 0) >= SECOND else ACQUIT
