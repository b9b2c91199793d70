"""The base of every game being played: its rules, its story so far, and how it is saved."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.core.command import Command
from game.core.events import Event
from game.core.offers import ForecastT, Option
from game.core.rules import Rules, ViewT, atomic
from game.saves import shelf
from game.saves.format import Line, RecordedResult, SavedGame

RulesT = TypeVar("RulesT", bound=Rules[Any, Any])
STORY_SAVED = 200


class RunningGame(ABC, Generic[RulesT, ViewT, ForecastT]):
    mode: ClassVar[str]
    """Its key in `game.modes`."""
    autosave_kind: ClassVar[str] = shelf.AUTO

    def __init__(self, game: RulesT) -> None:
        self.game = game
        self.story: list[Line] = []
        self.moves_made = self.moves_when_opened = 0
        self.identity = shelf.new_identity()
        """The same in all of its saves. It names the game's one autosave."""
        self.autosave_checksum: str | None = None
        """Of that autosave, when this copy of the game last read or wrote it."""
        self.notice = ""
        """For the player, about the save that it was opened from."""
        self._view: ViewT | None = None

    @property
    def view(self) -> ViewT:
        """What every seat may know. It is a new object after any change."""
        if self._view is None:
            self._view = self.game.view(None)
        return self._view

    @property
    def options(self) -> list[Option[ForecastT]]:
        """Of the first seat that is waited on."""
        return self.game.options(self.game.to_act() or 0)

    @property
    def begun(self) -> bool:
        return self.moves_made > 0

    @property
    def over(self) -> bool:
        return not self.game.waiting()

    @property
    @abstractmethod
    def seed(self) -> str: ...

    @property
    @abstractmethod
    def current_job(self) -> RunningJob[Any, Any, Any] | None:
        """Itself, or the job that a campaign has sent out."""

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        """Raises `Refused`, having changed nothing."""
        with atomic(self.game):
            events = self.game.apply(command, seat)
        self.moves_made += 1
        self._refresh()
        return events

    def _refresh(self) -> None:
        self._view = None

    def check_playable(self) -> None:
        """For a world read from a save. Raises whatever showing it would."""
        self._view = self.game.view(None)
        if not (self.options or self.over):
            raise ValueError("nobody can move")

    @abstractmethod
    def to_save(self) -> SavedGame: ...

    def to_autosave(self) -> SavedGame | None:
        """None once there is nothing to go on from."""
        return None if self.over else self.to_save()


class RunningJob(RunningGame[RulesT, ViewT, ForecastT]):
    """A game that is short enough to record, and to play again from its start."""

    def __init__(self, game: RulesT) -> None:
        super().__init__(game)
        self.commands: list[str] = []
        """From the start, less any that were taken back."""
        self.senders: dict[int, int] = {}
        """By its place in `commands`, who sent any that was not from the first seat waited on."""

    @property
    def current_job(self) -> Self:
        return self

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        first = self.game.to_act()
        events = super().play(command, seat)
        if seat is not None and seat != first:
            self.senders[len(self.commands)] = seat
        self.commands.append(str(command))
        return events

    def moves(self) -> list[tuple[Command, int | None]]:
        """So far, as `play` takes them."""
        return [(Command.parse(line), self.senders.get(n)) for n, line in enumerate(self.commands)]

    @abstractmethod
    def afresh(self) -> Self:
        """The same job, with the same dice, before its first move."""

    @abstractmethod
    def result(self) -> RecordedResult:
        """What a recording notes of how it came out."""

    def require_recordable(self) -> None:
        """Raises `Refused`."""


AnyGame = RunningGame[Any, Any, Any]
AnyJob = RunningJob[Any, Any, Any]
