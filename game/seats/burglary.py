"""The thief's seat."""

from __future__ import annotations

from game.content.site import Site
from game.core.command import Command
from game.core.offers import Move
from game.hosts.burglary import BurglaryFixed, BurglaryHost, BurglaryUpdate
from game.play.session import Session
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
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

    def rewind(self) -> Command:
        """Takes back the last command, and returns it. Raises `Refused`."""
        undone = self.host.rewind()
        self.refresh()
        return undone

    def exits(self) -> list[BurglaryMove]:
        return [self.moves[option.command] for option in self.live.exits()]

    # Still to be replaced by plain data.
    @property
    def live(self) -> Session:
        return self.host._game

    @property
    def game(self) -> Burglary:
        return self.live.game

    @property
    def site(self) -> Site:
        return self.live.site
