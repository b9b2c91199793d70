"""A place at a game: what never changes, a view, options, and `send`."""

from __future__ import annotations

from typing import Any, ClassVar, Generic, TypeVar

from game.core.command import Command
from game.core.events import Event
from game.core.offers import ForecastT, Move
from game.core.rules import ViewT
from game.hosts.host import Host, Response, Update

HostT = TypeVar("HostT", bound=Host[Any])


class Seat(Generic[HostT, ViewT, ForecastT]):
    """At one screen it may stand for several people, and shows the moves of whoever is next."""

    mode: ClassVar[str]
    host_type: ClassVar[type[Host[Any]]]
    fixed: Any
    update: Update

    def __init__(self, host: HostT) -> None:
        self.host = host
        """For the game's files, and whatever else only its owner may do."""
        self.story = host.story
        self._link = host.link()
        self.fixed = self._link.fixed()
        self.refresh()

    def refresh(self) -> None:
        self._take(Response([], self._link.update()))

    def _take(self, answer: Response) -> list[Event]:
        self.update = answer.update
        self.view: ViewT = self.update.view
        self.moves: dict[Command, Move[ForecastT]] = {m.command: m for m in self.update.moves}
        """The options, and the moves that can only be typed."""
        self.options = [move for move in self.moves.values() if move.listed]
        return answer.events

    @property
    def moves_made(self) -> int:
        return self.update.moves_made

    @property
    def begun(self) -> bool:
        return self.moves_made > 0

    def send(self, command: Command, seat: int | None = None) -> list[Event]:
        """From whoever is next, unless told. Raises `Refused`, having changed nothing."""
        sender = next((n for n in (seat, self.update.acting, *self.host.held) if n is not None), 0)
        return self._take(self._link.send(sender, command))

    def weigh(self, command: Command) -> Move[ForecastT]:
        """Any command, listed or not. Raises `Refused` if it is no move at all."""
        return self.moves.get(command) or self._link.weigh(command)

    def poll(self) -> list[Event] | None:
        """What happened next without this seat, if anything has."""
        answer = self._link.poll()
        return None if answer is None else self._take(answer)


AnySeat = Seat[Any, Any, Any]
