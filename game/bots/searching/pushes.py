"""Searches the tree of loot rolls, for when to push and what an attempt is worth."""

from __future__ import annotations

from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.rules.bank.levers import SIDES, Levers

DEEPEST = 4
"""Pushes. Few attempts last longer."""


class Stakes(NamedTuple):
    """All in loot."""

    worth: float
    """Of a chip that is kept."""
    push: float
    bust: float
    fall: float
    """For each chip that a bust loses."""
    caught: int
    """Chips that a friend would save."""
    most: int
    """Chips that there are, or that are wanted."""


Rolls = tuple[tuple[float, int, bool], ...]
"""Each way that a roll can fall: its odds, its chips, and whether it busts."""


def rolls(levers: Levers) -> Rolls:
    return _rolls(levers.loot_dice, levers.chip_on, levers.bust_on, levers.bust_voids_roll)


@lru_cache(maxsize=16)
def _rolls(dice: int, chip_on: int, bust_on: int, voids: bool) -> Rolls:
    chip, bust = (SIDES + 1 - chip_on) / SIDES, bust_on / SIDES
    found = []
    for chips in range(dice + 1):
        ways = comb(dice, chips) * chip**chips
        clean = ways * (1 - chip - bust) ** (dice - chips)
        busted = ways * (1 - chip) ** (dice - chips) - clean
        found += [(clean, chips, False), (busted, 0 if voids else chips, True)]
    return tuple(found)


@lru_cache(maxsize=1 << 14)
def rolled(falls: Rolls, stakes: Stakes, hand: int, depth: int = DEEPEST) -> tuple[float, float]:
    """The value of rolling with this hand and then playing best, and the chips that it keeps."""
    value = chips_kept = 0.0
    for odds, chips, bust in falls:
        lost = max(0, hand - stakes.caught) if bust else 0
        held = min(stakes.most, hand - lost + chips)
        best = held * stakes.worth - lost * stakes.fall - bust * stakes.bust, float(held)
        if depth and not bust and held < stakes.most:
            again, more = rolled(falls, stakes, held, depth - 1)
            best = max(best, (again - stakes.push, more))
        value += odds * best[0]
        chips_kept += odds * best[1]
    return value, chips_kept


def pays(falls: Rolls, stakes: Stakes, hand: int) -> bool:
    return rolled(falls, stakes, hand)[0] - stakes.push > min(hand, stakes.most) * stakes.worth
