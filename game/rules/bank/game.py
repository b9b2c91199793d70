"""The bank job as a rule set: commands in, events out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import Offer, Option
from game.core.rules import Rules
from game.core.world import Snapshot
from game.rules.bank import actions, rounds
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.forecast import Forecast, forecast
from game.rules.bank.full import acts
from game.rules.bank.state import BankState
from game.rules.bank.view import View, view

BankOption = Option[Forecast]


class Bank(Rules[View, Forecast]):
    def __init__(self, box: GameBox, setup: Setup) -> None:
        """Raises `Undealable`."""
        self.box, self.setup = box, setup
        self._table = BankState(box, setup, rounds.systems())
        if self._table.full:
            acts.open_evening(self._table)
        self.layout = self._table.layout
        """For drawing the board. Players go by the view, which hides what is face down."""
        super().__init__()

    def waiting(self) -> tuple[int, ...]:
        seat = acts.to_act(self._table)
        return () if seat is None else (seat,)

    def _on_offer(self, seat: int) -> Iterator[Offer[Forecast]]:
        table = self._table
        for command, blocked in acts.offers(table, seat):
            play = partial(self._perform, seat, command)
            yield Offer(command, play, blocked, partial(forecast, table, seat, command))

    def offer(self, command: Command, seat: int = 0) -> Offer[Forecast]:
        if not self.waiting():
            raise Refused("The game is over.")
        return super().offer(command, seat)

    def _perform(self, seat: int, command: Command) -> None:
        if self._table.full:
            acts.perform(self._table, seat, command)
        else:
            actions.perform(self._table, seat, command)
            rounds.advance(self._table)

    def _play(self, offer: Offer[Forecast]) -> list[Event]:
        self._table.events = []
        offer.play()
        return self._table.events

    def view(self, seat: int | None = 0) -> View:
        """With no seat, what the whole table may see."""
        return view(self._table, seat)

    def snapshot(self) -> Snapshot:
        return self._table.world.snapshot()

    def _restore(self, snapshot: Snapshot) -> None:
        self._table.world.restore(snapshot)
