"""The loop that the window, the terminal and the tests all play."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from game.core.command import Command
from game.core.errors import Refused
from game.core.world import Snapshot

ForecastT = TypeVar("ForecastT")
ViewT_co = TypeVar("ViewT_co", covariant=True)


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(msgspec.Struct, frozen=True, tag_field="kind", tag=_snake_case):
    """Something a player saw or heard happen. Its class name is its `kind` in JSON."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class News(Event, frozen=True):
    """It needs the player, so waiting stops for it."""


@dataclass(frozen=True, slots=True)
class Option(Generic[ForecastT]):
    """A move on offer. An open one has a `forecast`, good until the world next changes."""

    command: Command
    about: tuple[str, ...] = ()
    blocked: str | None = None
    forecast: Callable[[], ForecastT] | None = None


class Rules(Protocol[ViewT_co, ForecastT]):
    """One game in progress, under one rule set."""

    def apply(self, command: Command) -> Sequence[Event]:
        """Play a command. Raises `Refused`, having changed nothing."""

    def options(self, seat: int = 0) -> Sequence[Option[ForecastT]]:
        """The seat's moves: at least one is open until the game is over, and then none."""

    def view(self, seat: int = 0) -> ViewT_co:
        """All that the seat may know."""

    def to_act(self) -> int | None:
        """The seat that must move, or None once the game is over."""

    def snapshot(self) -> Snapshot: ...

    def restore(self, snapshot: Snapshot) -> None: ...


@contextmanager
def atomic(game: Rules[Any, Any]) -> Iterator[None]:
    """Make a change, or leave no trace of it: a save after a bug must not hold half a move."""
    before = game.snapshot()
    try:
        yield
    except Refused:
        raise
    except BaseException:
        game.restore(before)
        raise


def apply_whole(game: Rules[Any, Any], command: Command) -> list[Event]:
    with atomic(game):
        return list(game.apply(command))
