"""Moves that carry their own price and effect, so that listing one and playing it cannot differ."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.core.command import Command
from game.core.rules import Option


class Factor(NamedTuple):
    """One term of a sum that the player is shown."""

    why: str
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
    warning: str = ""


FREE = Quote()


class Offer(NamedTuple):
    command: Command
    play: Callable[[], object]
    blocked: str | None = None
    quote: Quote = FREE
    about: tuple[str, ...] = ()
    listed: bool = True
    """One that is not listed can still be typed."""

    def option(self) -> Option[Quote]:
        return Option(
            self.command, self.about, self.blocked, None if self.blocked else lambda: self.quote
        )


def first_reason(*reasons: object) -> str | None:
    """Of reasons written as `condition and "why"`, the first that applies."""
    return next((reason for reason in reasons if reason and isinstance(reason, str)), None)


def factors(*terms: tuple[str, int]) -> tuple[Factor, ...]:
    """Those that are not zero."""
    return tuple(Factor(why, amount) for why, amount in terms if amount)


def total(terms: tuple[Factor, ...]) -> int:
    return sum(term.amount for term in terms)
