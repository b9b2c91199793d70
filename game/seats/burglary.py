"""The thief's seat."""

from __future__ import annotations

from game.core.collecting import collector_paused
from game.core.command import Command
from game.core.events import Event
from game.core.offers import Move
from game.hosts.burglary import BurglaryHost
from game.hosts.burglary_messages import BurglaryFixed, BurglaryUpdate
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import View
from game.seats.seat import Seat

BurglaryMove = Move[Forecast | None]


class BurglarySeat(Seat[BurglaryHost, View, Forecast | None]):
    mode, host_type = "burglary", BurglaryHost
    fixed: BurglaryFixed
    update: BurglaryUpdate

    @property
    def begun(self) -> bool:
        return self.view.turn > 0

    def send(self, command: Command, seat: int | None = None) -> list[Event]:
        # Each update frees the last, so by the end there is little new to collect.
        with collector_paused():
            return super().send(command, seat)

    def rewind(self) -> Command:
        """Takes back the last command, and returns it. Raises `Refused`."""
        undone = self.host.rewind()
        self.refresh()
        return undone

    def exits(self) -> list[BurglaryMove]:
        return [self.moves[command] for command in self.update.exits]

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence."""
        return self.update.glossary.names[id]

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return self.update.glossary.where(room)
