"""The loop that every mode plays: a seat sends a command, the world changes, seats are told."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import ForecastT, Move, Offer, Option
from game.core.reasons import Reason
from game.core.world import Snapshot

__all__ = ["Disclosed", "Option", "Rules", "atomic"]

ViewT = TypeVar("ViewT")


class Disclosed(NamedTuple, Generic[ViewT]):
    view: ViewT
    moves: tuple[Move[Any], ...]
    events: list[Event]


class Rules(ABC, Generic[ViewT, ForecastT]):
    """One game in progress, under one rule set. Seats count from 0."""

    def __init__(self) -> None:
        self._offers: dict[int, dict[Command, Offer[ForecastT]]] = {}
        self._events: list[Event] = []

    @abstractmethod
    def waiting(self) -> Sequence[int]:
        """The seats that may move now, in any order. None once the game is over."""

    @abstractmethod
    def view(self, seat: int | None = 0) -> ViewT:
        """All that the seat may know. With no seat, what every seat may."""

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def _restore(self, snapshot: Snapshot) -> None: ...

    @abstractmethod
    def _on_offer(self, seat: int) -> Iterable[Offer[ForecastT]]:
        """The moves of a seat that is waited on. At least one is open."""

    @abstractmethod
    def _play(self, offer: Offer[ForecastT]) -> list[Event]:
        """Plays an open offer, and returns all that happened."""

    def to_act(self) -> int | None:
        """The first seat that is waited on, or None once the game is over."""
        return next(iter(self.waiting()), None)

    def offers_to(self, seat: int) -> dict[Command, Offer[ForecastT]]:
        if seat not in self._offers:
            offers = self._on_offer(seat) if seat in self.waiting() else ()
            self._offers[seat] = {offer.command: offer for offer in offers}
        return self._offers[seat]

    def offer(self, command: Command, seat: int = 0) -> Offer[ForecastT]:
        """Any command, listed or not. Raises `Refused` if it is no move at all."""
        offers = self.offers_to(seat)
        if command not in offers:
            raise Refused(Reason("core.not_on_offer" if offers else "core.wait"))
        return offers[command]

    def options(self, seat: int = 0) -> list[Option[ForecastT]]:
        """Empty for a seat that must wait."""
        return [offer.option() for offer in self.offers_to(seat).values() if offer.listed]

    def apply(self, command: Command, seat: int | None = None) -> list[Event]:
        """Plays a seat's command, by default `to_act`'s, and returns what every seat saw happen.

        Raises `Refused`, having changed nothing.
        """
        offer = self.offer(command, (self.to_act() or 0) if seat is None else seat)
        if offer.blocked:
            raise Refused(offer.blocked)
        self._events = self._play(offer)
        self._offers = {}
        return [event.seen_by(None) for event in self._events]

    @property
    def last_events(self) -> list[Event]:
        """With their secrets, for a host that tells each seat later, through `Event.seen_by`."""
        return self._events

    def disclose(self, seat: int | None) -> Disclosed[ViewT]:
        """The one filter for secrets: a seat's view, moves, and what it saw of the last move."""
        offers = () if seat is None else self.offers_to(seat).values()
        events = [event.seen_by(seat) for event in self._events]
        return Disclosed(self.view(seat), tuple(offer.move() for offer in offers), events)

    def restore(self, snapshot: Snapshot) -> None:
        self._restore(snapshot)
        self._offers, self._events = {}, []


@contextmanager
def atomic(game: Rules[Any, Any]) -> Iterator[None]:
    """Makes a whole change or none: a save after a bug must not hold half a move."""
    before = game.snapshot()
    try:
        yield
    except Refused:
        raise
    except BaseException:
        game.restore(before)
        raise
