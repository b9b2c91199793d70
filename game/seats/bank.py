"""One or more seats at the bank job."""

from __future__ import annotations

from game.core.offers import Move
from game.hosts.bank import BankFixed, BankHost, BankUpdate
from game.play.match import Match
from game.rules.bank.box import Occupant
from game.rules.bank.forecast import Forecast
from game.rules.bank.game import Bank
from game.rules.bank.view import View
from game.seats.seat import Seat

BankMove = Move[Forecast | None]


class BankSeat(Seat[BankHost, View, Forecast | None]):
    mode, host_type = "bank", BankHost
    fixed: BankFixed
    update: BankUpdate

    @property
    def acting(self) -> Occupant:
        return self.game.setup.seats[self.view.seat]

    # Still to be replaced by plain data.
    @property
    def live(self) -> Match:
        return self.host._game

    @property
    def game(self) -> Bank:
        return self.live.game
