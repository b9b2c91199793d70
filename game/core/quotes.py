"""What a campaign's move costs and risks, and the terms that add up to its odds."""

from __future__ import annotations

from typing import NamedTuple

from game.core.reasons import Reason

NO_WARNING = Reason("core.none")


class Factor(NamedTuple):
    """One term of a sum that the player is shown."""

    why: Reason
    amount: int


class Quote(NamedTuple):
    """What a move costs and risks. Gains are positive and prices negative."""

    hours: int = 0
    cash: int = 0
    trust: int = 0
    nerve: int = 0
    respect: int = 0
    odds: float | None = None
    factors: tuple[Factor, ...] = ()
    warning: Reason = NO_WARNING
    heat: int = 0
    """What it adds, which is a price."""


FREE = Quote()


def factors(*terms: tuple[Reason, int]) -> tuple[Factor, ...]:
    """Those that are not zero."""
    return tuple(Factor(why, amount) for why, amount in terms if amount)


def total(terms: tuple[Factor, ...]) -> int:
    return sum(term.amount for term in terms)
