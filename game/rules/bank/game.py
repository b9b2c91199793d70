"""The bank job as a rule set: commands in, events out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import Move
from game.core.rules import Rules
from game.core.world import Snapshot
from game.rules.bank import rounds, talking
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.finale import advantages
from game.rules.bank.forecast import Forecast
from game.rules.bank.full import acts, reckoning
from game.rules.bank.full.view import Hand
from game.rules.bank.offering import BankOffer, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import TALK
from game.rules.bank.view import View
from game.rules.bank.viewing import for_another, view


class Bank(Rules[View, Forecast]):
    def __init__(self, box: GameBox, setup: Setup) -> None:
        """Raises `Undealable`."""
        self.box, self.setup = box, setup
        self._table = BankState(box, setup, rounds.systems())
        if self._table.full:
            acts.begin(self._table)
        elif setup.finale:
            advantages.lay_out(self._table)
            rounds.begin_turn(self._table, 1, 0)
        self.layout = self._table.layout
        """For drawing the board. Players go by the view, which hides what is face down."""
        self._waiting = acts.waiting(self._table)
        self._last_view: tuple[int, View | None] = 0, None
        """With the world's `changes` then. A server asks for every seat's after each move."""
        super().__init__()

    def waiting(self) -> tuple[int, ...]:
        return self._waiting

    def moves_late(self, seat: int) -> int:
        """Talk counts too, so that it changes no bot's dice."""
        return acts.moves_late(self._table, seat) + talking.moves(self._table)

    def _on_offer(self, seat: int) -> Iterable[BankOffer]:
        return acts.offers(self._table, seat)

    def offer(self, command: Command, seat: int = 0) -> BankOffer:
        if not self._waiting:
            raise Refused(reason("over"))
        if command.verb in TALK:
            return talking.offer(self._table, seat, command)
        return super().offer(command, seat)

    def _play(self, offer: BankOffer) -> list[Event]:
        self._table.events = []
        if offer.command.verb in TALK:
            offer.play()
            return self._table.events
        acts.play(self._table, self._waiting[0], offer)
        talking.move_on(self._table)
        self._waiting = acts.waiting(self._table)
        return self._table.events

    def face_up_moves(self) -> tuple[Move[Any], ...]:
        """The cards on offer in planning and the getaway, which every seat sees."""
        if (now := self._table.act) is None or now.name not in ("planning", "getaway"):
            return ()
        return tuple(offer.move() for offer in self.offers_to(now.waiting[0]).values())

    def secret(self, seat: int) -> Hand | None:
        """For that seat only."""
        return reckoning.hand(self._table, seat) if self._table.full else None

    def view(self, seat: int | None = 0) -> View:
        """With no seat, what the whole table may see."""
        table, (changes, last) = self._table, self._last_view
        if last and changes == table.world.changes:
            return for_another(table, last, seat, self._waiting)
        self._last_view = table.world.changes, (last := view(table, seat, self._waiting))
        return last

    def snapshot(self) -> Snapshot:
        return self._table.world.snapshot()

    def _restore(self, snapshot: Snapshot) -> None:
        self._table.world.restore(snapshot)
        self._table.follow_plans()
        self._waiting = acts.waiting(self._table)
