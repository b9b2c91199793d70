"""Which way to swerve: the best odds of getting home with the goal still in the car."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from game.core.adding import add_up
from game.core.command import Command
from game.rules.bank.full.cards import FullCards, Swerve
from game.rules.bank.full.components import Chase
from game.rules.bank.levers import odds_of
from game.rules.bank.verbs import CHOICES

LEGS_AHEAD = 2
THRIFT = 0.002
"""The odds that it will give up to keep 1 loot."""


def prospects(
    cards: FullCards, chase: Chase, spare: int, offered: Sequence[Command]
) -> dict[Command, float]:
    """For each choice. `spare` is the loot over the goal; any card may come next."""

    def after(swerve: Swerve, lead: int, legs: int, spare: int) -> float:
        if swerve.dump > spare:
            return -1
        odds = odds_of(swerve.roll)
        home = odds * ahead(lead + swerve.passed, legs, spare - swerve.dump)
        if swerve.roll:
            home += (1 - odds) * ahead(lead + swerve.failed, legs, spare - swerve.dump)
        return home - THRIFT * swerve.dump

    @cache
    def ahead(lead: int, legs: int, spare: int) -> float:
        if lead <= 0 or not legs:
            return float(lead > 0)
        best = (
            max(0, *(after(swerve, lead, legs - 1, spare) for swerve in card.choices))
            for card in cards.chase.values()
        )
        return add_up(best) / len(cards.chase)

    choices, legs = cards.chase[chase.card].choices, min(LEGS_AHEAD, chase.legs_left - 1)
    return {c: after(choices[CHOICES.index(c)], chase.lead, legs, spare) for c in offered}
