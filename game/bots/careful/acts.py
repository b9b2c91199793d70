"""The careful bot in the acts around the heist."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from game.bots.careful import chase, cop, inquiry, shopping, traitor, undercover
from game.bots.careful.motives import motives_of
from game.bots.careful.suspicion import LIKELY, suspicion
from game.core.command import Command
from game.core.dice import Stream
from game.rules.bank.full.components import Chase
from game.rules.bank.full.view import FullView
from game.rules.bank.verbs import CHEAT, CHOICES, RAT, SHARE, SKIM, STEADY
from game.rules.bank.view import View

# Each of these is a chance in 100.
RATS_UNWATCHED = 85
RATS_UNSUSPECTED = 65
RATS_SUSPECTED = 15
SKIMS_FOR_GREED = 8
"""For each round between huddles."""
SKIMS_FOR_SPITE = 50
DRIVES_BADLY = 50
SOMEBODY_CHEATS = 60
"""Shared out among those in the car, since a cheat only gains by being the only one."""


def outside_the_heist(
    view: View, full: FullView, offered: Sequence[Command], dice: Stream
) -> Command:
    if full.act == "planning":
        return shopping.purchase(view, full, offered, dice)
    if full.act == "vote":
        return inquiry.vote(view, full)
    if full.act == "huddle" and (hand := undercover.hand_of(view)):
        return (
            cop.card_for_the_hat(view, full, hand) if hand.cop else traitor.card_for_the_hat(view)
        )
    if full.act == "huddle":
        return _card_for_the_hat(view, full, offered, dice)
    if full.act == "getaway" and full.chase:
        return _swerve(view, full, full.chase, offered, dice)
    if full.act == "split":
        tempted = dice.below(100 * len(view.seats("escaped"))) < SOMEBODY_CHEATS
        cut = view.levers.cheat_cut or view.loot // 2
        return CHEAT if tempted and _worth_stealing(view, full, cut) else SHARE
    return offered[0]


def _worth_stealing(view: View, full: FullView, loot: int) -> bool:
    """Honesty that an agenda pays for has its price. Advice to the whole table is to be honest."""
    if not full.secret:
        return False
    motives = motives_of(view)
    if motives.traitor or motives.shuns not in ("dishonesty", "cheats", "pocket"):
        return True
    return loot > 2 * full.cards.agendas[full.secret.agenda].reward


def _card_for_the_hat(
    view: View, full: FullView, offered: Sequence[Command], dice: Stream
) -> Command:
    motives = motives_of(view)
    if motives.traitor and RAT in offered and dice.below(100) < _nerve(view, full):
        return RAT
    if SKIM not in offered or not _worth_stealing(view, full, view.levers.skim):
        return STEADY
    if motives.traitor:
        return SKIM if dice.below(100) < SKIMS_FOR_SPITE else STEADY
    # Late on, there is no time to make good what is taken.
    late = view.countdown is not None and view.countdown <= 3
    if late and view.loot - view.levers.skim < view.goal:
        return STEADY
    greedy = dice.below(100) < SKIMS_FOR_GREED * view.levers.huddle_every
    return SKIM if motives.seeks == "pocket" or greedy else STEADY


def _nerve(view: View, full: FullView) -> int:
    """A traitor lies low if one more rat would give somebody grounds to accuse them."""
    doubts, seats = full.doubts, len(view.robbers)
    if doubts.accusations >= view.levers.accusations or view.countdown is not None:
        return RATS_UNWATCHED
    *earlier, now = doubts.huddles
    huddles = (*earlier, replace(now, rats=1))
    worst = max(
        suspicion(huddles, view.levers, seats, (*doubts.cleared, other)).get(view.seat, 0)
        for other in range(seats)
    )
    return RATS_SUSPECTED if worst >= LIKELY else RATS_UNSUSPECTED


def _swerve(
    view: View, full: FullView, now: Chase, offered: Sequence[Command], dice: Stream
) -> Command:
    odds = chase.prospects(full.cards, now, view.loot - view.goal, offered)
    if motives_of(view).traitor and full.inquiry:
        return min(odds, key=odds.__getitem__)  # It is too late for a vote.
    if motives_of(view).traitor and dice.below(100) < DRIVES_BADLY:
        # A long shot passes for daring. Throwing out the goal would not.
        choices = full.cards.chase[now.card].choices
        if gambles := [c for c in offered if choices[CHOICES.index(c)].roll]:
            return min(gambles, key=odds.__getitem__)
    return max(odds, key=odds.__getitem__)
