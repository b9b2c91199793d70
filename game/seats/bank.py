"""One or more seats at the bank job. To a client, a `player` is the number of one of them."""

from __future__ import annotations

from game.core.offers import Move
from game.hosts.bank import BankFixed, BankHost, BankUpdate
from game.rules.bank.box import GameBox, Occupant, RoomTile
from game.rules.bank.forecast import Forecast
from game.rules.bank.full.cards import Ability
from game.rules.bank.full.view import Hand
from game.rules.bank.view import View
from game.seats.seat import Seat

BankMove = Move[Forecast | None]


class BankSeat(Seat[BankHost, View, Forecast | None]):
    mode, host_type = "bank", BankHost
    fixed: BankFixed
    update: BankUpdate

    @property
    def box(self) -> GameBox:
        return self.fixed.box

    @property
    def crew(self) -> tuple[Occupant, ...]:
        return self.fixed.crew

    @property
    def acting(self) -> Occupant:
        return self.crew[self.view.seat]

    @property
    def shared(self) -> bool:
        """Whether more than one person is at the screen."""
        return len(self.fixed.people) > 1

    def name(self, player: int) -> str:
        return self.crew[player].name

    def tile(self, room: str) -> RoomTile:
        """The room must be face up."""
        return self.box.tiles[self.view.rooms[room].tile]

    def ability(self, player: int) -> Ability | None:
        return self.box.ability(self.crew[player], self.fixed.levers)

    def secret(self, player: int) -> Hand | None:
        """None unless that seat is held here."""
        return self.update.secrets.get(player)
