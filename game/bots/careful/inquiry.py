"""When to frisk, accuse and convict. A hidden role reasons as one of the crew would, to pass."""

from __future__ import annotations

from game.bots.careful import clues, rooms
from game.bots.careful.outlook import Outlook
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank.full.components import Inquiry
from game.rules.bank.full.view import FullView
from game.rules.bank.verbs import ACQUIT, CONVICT, command_for
from game.rules.bank.view import View

FRISK, GO_AND_FRISK = 1.45, 1.6
"""How many times likelier than at the deal a suspect must be."""
# Each of these is the least odds of guilt for it.
PRESSING = 0.4
"""To frisk in a crew of any size, even at the price of looking like the cop."""
ACCUSE = 0.68
SECOND = 0.6
FRAME = 0.3
"""For a hidden role to vote against someone whom it knows to be innocent."""
ACCUSERS_WORD = 0.7
"""Whoever opens a vote is this much less likely to be the one."""


def step(outlook: Outlook, full: FullView, offered: Offered) -> Command | None:
    """Towards finding the hidden role, if the likeliest suspect is worth it."""
    view, inquiry = outlook.view, full.inquiry
    if not (inquiry and full.huddles_shown) or inquiry.unmasked:
        return None
    if full.doubts.accusations >= view.levers.accusations:
        return None
    odds, seats = clues.odds(view, full, {view.seat: 0}), len(view.robbers)
    roles = len(view.levers.hidden_roles)
    at_the_deal = roles / (seats + roles * (seats - 1))
    worth_a_walk = min(PRESSING, GO_AND_FRISK * at_the_deal)
    for seat in sorted(odds, key=lambda seat: -odds[seat]):
        if odds[seat] < min(PRESSING, FRISK * at_the_deal):
            break
        accuse, frisk = (command_for(verb, full.characters[seat]) for verb in ("accuse", "frisk"))
        if odds[seat] >= ACCUSE and accuse in offered and _would_carry(view, full, seat):
            return accuse
        if not outlook.can_afford(view.levers.frisk_tension):
            break
        if odds[seat] < PRESSING and _would_look_like_the_cop(view, inquiry):
            break
        if frisk in offered:
            return frisk
        if odds[seat] >= worth_a_walk and (move := approach(outlook, full, seat)):
            return move
    return None


def _would_look_like_the_cop(view: View, inquiry: Inquiry) -> bool:
    frisks = sum(frisk.seat == view.seat for frisk in inquiry.frisks)
    return view.levers.cop and frisks + 1 >= max(2, view.levers.case(len(view.robbers)))


def _would_carry(view: View, full: FullView, accused: int) -> bool:
    """If the others reason as it does, and have not just now acquitted them."""
    votes = full.inquiry.votes if full.inquiry else ()
    if any(vote.accused == accused and vote.round == view.round for vote in votes):
        return False
    jury = [seat for seat in range(len(view.robbers)) if seat not in (view.seat, accused)]
    seconds = sum(_guilt(view, full, juror, view.seat, accused) >= SECOND for juror in jury)
    return 1 + seconds > len(jury) - seconds


def _guilt(view: View, full: FullView, juror: int, accuser: int, accused: int) -> float:
    return clues.odds(view, full, {juror: 0, accuser: ACCUSERS_WORD}).get(accused, 0)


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
    guilt = _guilt(view, full, view.seat, full.vote.seat, full.vote.accused)
    framing = full.secret is not None and full.secret.role != "crew"
    return CONVICT if guilt >= (FRAME if framing else SECOND) else ACQUIT
