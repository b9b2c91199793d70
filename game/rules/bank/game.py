"""The bank job as a rule set: commands in, events out."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.core.rules import Event, Option, Rules
from game.core.world import Snapshot
from game.rules.bank import actions, rounds
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.forecast import Forecast, forecast
from game.rules.bank.full import acts
from game.rules.bank.state import BankState
from game.rules.bank.view import View, view

Move = Option[Forecast]


class Bank(Rules[View, Forecast]):
    def __init__(self, box: GameBox, setup: Setup) -> None:
        """Raises `Undealable`."""
        self.box, self.setup = box, setup
        self._table = BankState(box, setup, rounds.systems())
        if self._table.full:
            acts.open_evening(self._table)
        self.layout = self._table.layout
        """For drawing the board. Players go by the view, which hides what is face down."""
        self._offers: dict[Command, str | None] | None = None

    def _on_offer(self, seat: int) -> dict[Command, str | None]:
        if self._offers is None:
            self._offers = dict(acts.offers(self._table, seat))
        return self._offers

    def apply(self, command: Command) -> list[Event]:
        table, seat = self._table, self.to_act()
        if seat is None:
            raise Refused("The game is over.")
        if blocked := self._on_offer(seat).get(command, "That is not a move you have now."):
            raise Refused(blocked)
        table.events, self._offers = [], None
        if table.full:
            acts.perform(table, seat, command)
        else:
            actions.perform(table, seat, command)
            rounds.advance(table)
        return table.events

    def options(self, seat: int = 0) -> list[Move]:
        """Empty for a seat that must wait."""
        if seat != self.to_act():
            return []
        table = self._table
        return [
            Option(
                command, (), blocked, None if blocked else partial(forecast, table, seat, command)
            )
            for command, blocked in self._on_offer(seat).items()
        ]

    def view(self, seat: int | None = 0) -> View:
        """With no seat, what the whole table may see."""
        return view(self._table, seat)

    def to_act(self) -> int | None:
        return acts.to_act(self._table)

    def snapshot(self) -> Snapshot:
        return self._table.world.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        self._table.world.restore(snapshot)
        self._offers = None
