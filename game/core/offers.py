"""A move: as the rules offer it, and as a seat or a program is shown it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from game.core.command import Command
from game.core.reasons import Reason

ForecastT = TypeVar("ForecastT")


class Option(msgspec.Struct, Generic[ForecastT], frozen=True):
    """For a bot or a test. An open one has a `forecast`, good until the world next changes."""

    command: Command
    about: tuple[str, ...] = ()
    blocked: str | None = None
    forecast: Callable[[], ForecastT] | None = None


class Move(msgspec.Struct, Generic[ForecastT], frozen=True):
    """For a seat: plain data, with its forecast worked out."""

    command: Command
    forecast: ForecastT
    blocked: Reason | None = None
    about: tuple[str, ...] = ()
    listed: bool = True


class Offer(msgspec.Struct, Generic[ForecastT], frozen=True):
    """It carries its own price and effect, so that listing it and playing it cannot differ."""

    command: Command
    play: Callable[[], object]
    blocked: Reason | None = None
    quote: ForecastT | Callable[[], ForecastT] | None = None
    """Its forecast or, if that takes work, how to work it out while the offer is open."""
    about: tuple[str, ...] = ()
    """What else a player might point at to mean it, such as the door to a room."""
    listed: bool = True
    """One that is not listed can still be typed."""

    def changed(self, **fields: Any) -> Offer[ForecastT]:
        return msgspec.structs.replace(self, **fields)

    def forecast(self) -> ForecastT:
        assert self.quote is not None
        return self.quote() if callable(self.quote) else self.quote

    def option(self) -> Option[ForecastT]:
        return Option(
            self.command, self.about, self.blocked, None if self.blocked else self.forecast
        )

    def move(self) -> Move[Any]:
        known = self.quote is not None and not (self.blocked and callable(self.quote))
        forecast = self.forecast() if known else None
        return Move(self.command, forecast, self.blocked, self.about, self.listed)


def first_reason(*reasons: object) -> Reason | None:
    """Of reasons written as `condition and Reason(...)`, the first that applies."""
    return next((reason for reason in reasons if isinstance(reason, Reason)), None)
