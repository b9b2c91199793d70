"""A job for one player, whose moves can be taken back."""

from __future__ import annotations

from typing import Any, cast

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import ForecastT
from game.core.reasons import Reason
from game.core.rules import ViewT
from game.play.orders import UNLIMITED
from game.play.running import RulesT, RunningJob
from game.saves.format import Undo


class RewindableJob(RunningJob[RulesT, ViewT, ForecastT]):
    def __init__(self, game: RulesT, rewinds: int) -> None:
        super().__init__(game)
        self.rewinds = rewinds
        self.practice = False
        """It was taken over from a debrief."""
        self._history: list[Undo] = []

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        before = self.game.snapshot()
        events = super().play(command, seat)
        after = self.game.snapshot()
        was = {id: before.get(id) for id in after if before.get(id) != after[id]}
        self._history.append(Undo(str(command), cast(Any, was)))
        if self.rewinds != UNLIMITED:
            del self._history[: max(0, len(self._history) - self.rewinds)]
        return events

    @property
    def rewind_blocked(self) -> Reason | None:
        if not self.rewinds:
            return Reason("session.no_rewinds")
        return None if self._history else Reason("session.nothing_to_rewind")

    def rewind(self) -> Command:
        """Take back the last command, and return it. Raises `Refused`."""
        if self.rewind_blocked:
            raise Refused(self.rewind_blocked)
        undo = self._history.pop()
        del self.commands[-1:]
        world = {**self.game.snapshot(), **undo.was}
        self.game.restore({id: parts for id, parts in world.items() if parts is not None})
        if self.rewinds != UNLIMITED:
            self.rewinds -= 1
        self._refresh()
        return Command.parse(undo.command)
