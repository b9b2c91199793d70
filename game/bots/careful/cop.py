"""The careful cop: it works with the crew, and leaves the frisk that makes its case until last."""

from __future__ import annotations

from game.bots.careful import inquiry
from game.bots.careful.outlook import Outlook
from game.bots.careful.undercover import slip_out
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank import verbs as a
from game.rules.bank.full.view import FullView, Hand
from game.rules.bank.view import View

# Each of these is the share of the goal that the crew carries by then.
SNOOPS_FROM = 0.4
CLOSES_FROM = 0.9
LAST_ROUNDS = 2
WORTH_A_SNOOP = 2
"""Seats that it must add to the case, unless fewer are needed."""


def _needed(view: View, hand: Hand) -> int:
    return view.levers.case(len(view.robbers)) - len(hand.evidence)


def card_for_the_hat(view: View, full: FullView, hand: Hand) -> Command:
    new = len(set(full.doubts.huddles[-1].seats) - {view.seat, *hand.evidence})
    needed, ripe = _needed(view, hand), view.loot >= SNOOPS_FROM * view.goal
    return a.SNOOP if ripe and 0 < min(WORTH_A_SNOOP, needed) <= new else a.STEADY


def instead_of(
    plan: Command, outlook: Outlook, full: FullView, hand: Hand, offered: Offered
) -> Command:
    """`plan` is what one of the crew would do."""
    view = outlook.view
    if view.card or view.looting:
        return plan
    if _needed(view, hand) <= 0:
        return slip_out(outlook, full, offered) or plan
    return _gather(outlook, full, hand, offered) or plan


def _gather(outlook: Outlook, full: FullView, hand: Hand, offered: Offered) -> Command | None:
    view = outlook.view
    if outlook.slack <= 1 or not (full.inquiry and full.huddles_shown):
        return None
    frisks = sum(frisk.seat == view.seat for frisk in full.inquiry.frisks)
    closing = view.loot >= CLOSES_FROM * view.goal or outlook.rounds_left <= LAST_ROUNDS
    if frisks + 1 >= view.levers.case(len(view.robbers)) and not closing:
        return None
    wanted = [seat for seat in outlook.inside if seat != view.seat and seat not in hand.evidence]
    for seat in wanted:
        if (frisk := a.command_for("frisk", full.characters[seat])) in offered:
            return frisk
    steps = (inquiry.approach(outlook, full, seat) for seat in wanted if closing)
    return next(filter(None, steps), None)
