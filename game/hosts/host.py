"""What a seat talks to. A host on this machine also keeps the game's files."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

import msgspec

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import Move
from game.core.reasons import Reason
from game.core.rules import Disclosed
from game.play import keeping
from game.play.running import AnyGame

GameT = TypeVar("GameT", bound=AnyGame)


class Update(msgspec.Struct, frozen=True, kw_only=True):
    """How the game stands. Each mode gives `view` and `moves` their types, and may add more."""

    view: Any
    moves: tuple[Move[Any], ...]
    acting: int | None
    """Of the seats held, the one whose moves these are. None while they all wait."""
    moves_made: int


class Response(NamedTuple):
    events: list[Event]
    update: Any


class SeatLink(Protocol):
    """All that passes between a seat and its game. It is plain data, so a network could too."""

    def fixed(self) -> Any:
        """What never changes."""

    def update(self) -> Any: ...

    def send(self, seat: int, command: Command) -> Response:
        """Raises `Refused`."""

    def weigh(self, command: Command) -> Move[Any]:
        """Any command, listed or not, without playing it. Raises `Refused`."""

    def poll(self) -> Response | None:
        """The next move that somebody else has made, if there is one."""


class Host(ABC, Generic[GameT]):
    messages: ClassVar[tuple[type, type[Update], tuple[ModuleType, ...]]]
    """The types of `fixed` and `update`, and the modules that define the events."""

    def __init__(
        self,
        game: GameT,
        held: Sequence[int] | None = None,
        *,
        parent: Host[Any] | None = None,
        watched: bool = False,
    ) -> None:
        """`held` is the seats at this screen, by default every person's.

        A campaign is the `parent` of its jobs. A `watched` game is a replay: it is never saved.
        """
        self._game, self._watched = game, watched
        self._owner: Host[Any] = parent or self
        self._autosave: keeping.Autosave = parent._autosave if parent else keeping.Autosave(game)
        self.held = tuple(self._people() if held is None else held)
        self.story = game.story
        """The client writes it, and it is saved with the game."""
        self.notice = game.notice
        """For the player, as the game opens."""

    def link(self) -> SeatLink:
        return self

    def _people(self) -> Sequence[int]:
        return (0,)

    @abstractmethod
    def fixed(self) -> Any: ...

    @abstractmethod
    def _update(self, told: Disclosed[Any], **common: Any) -> Update:
        """`common` holds the fields of `Update`."""

    def _acting(self) -> int | None:
        return next((seat for seat in self._game.game.waiting() if seat in self.held), None)

    def _answer(self) -> Response:
        """A shared screen gets the view of whoever acts, and the events that all may see."""
        rules, acting = self._game.game, self._acting()
        alone = self.held[0] if len(self.held) == 1 else None
        told = rules.disclose(alone if acting is None else acting)
        events = told.events if alone is not None else rules.disclose(None).events
        common = {"view": told.view, "moves": told.moves, "moves_made": self._game.moves_made}
        return Response(events, self._update(told, acting=acting, **common))

    def update(self) -> Any:
        return self._answer().update

    def send(self, seat: int, command: Command) -> Response:
        if seat not in self.held:
            raise Refused(Reason("core.not_your_seat"))
        self._game.play(command, seat)
        return self._answer()

    def weigh(self, command: Command) -> Move[Any]:
        acting = self._acting()
        move: Move[Any] = self._game.game.offer(
            command, self.held[0] if acting is None else acting
        ).move()
        return move

    def poll(self) -> Response | None:
        return None

    @property
    def seed(self) -> str:
        return self._game.seed

    @property
    def autosave(self) -> Path | None:
        """Where the game can be gone on from, if anywhere."""
        return self._autosave.path

    @property
    def recording(self) -> Path | None:
        """Of the last job that ended."""
        return self._autosave.recording

    def keep(self) -> str:
        """Autosaves. Returns a notice if there is one to give."""
        return "" if self._watched else self._autosave.update(self._owner._game)

    def save(self, path: Path) -> None:
        """Raises `FileFault`."""
        keeping.save(self._owner._game, path)

    def record(self, path: Path | None) -> Path:
        """Raises `FileFault` or `Refused`."""
        if job := self._game.current_job:
            return keeping.record(job, path)
        raise Refused(Reason("core.no_job_to_record"))
