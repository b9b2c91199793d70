"""Hosts a bank job, and plays its bots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.offers import Move
from game.core.rules import Disclosed
from game.hosts.host import Answer, Host, Update
from game.play.match import Match
from game.play.players import ask
from game.play.seating import PARTNER
from game.rules.bank import events
from game.rules.bank.box import Setup
from game.rules.bank.forecast import Forecast
from game.rules.bank.full import events as full_events
from game.rules.bank.view import View


class BankFixed(msgspec.Struct, frozen=True):
    pass


class BankUpdate(Update, frozen=True, kw_only=True):
    view: View
    moves: tuple[Move[Forecast | None], ...]


class BankHost(Host[Match]):
    messages = BankFixed, BankUpdate, (events, full_events)

    @classmethod
    def start(cls, setup: Setup) -> BankHost:
        """Raises `FileFault` if a designer's tiles cannot be fitted together."""
        return cls(Match(setup))

    def again(self, seed: str) -> BankHost:
        """Another game with the same crew, rules and box."""
        bank = self._game.game
        return BankHost(Match(replace(bank.setup, seed=seed), bank.box))

    def _people(self) -> Sequence[int]:
        """In a replay, the bots' moves are sent with everyone else's."""
        seats = self._game.game.setup.seats
        return [number for number, who in enumerate(seats) if self._watched or not who.bot]

    def fixed(self) -> BankFixed:
        return BankFixed()

    def _update(self, told: Disclosed[View], **common: Any) -> BankUpdate:
        return BankUpdate(**common)

    def poll(self) -> Answer | None:
        """A bot moves when it is asked to, so that the window can show each move."""
        match, seat = self._game, self._game.game.to_act()
        if seat is None or self._watched or not match.acting.bot:
            return None
        from game.bots import BOTS

        # A save may name a bot that this release does not have.
        bot = BOTS.get(match.acting.bot, BOTS[PARTNER])
        match.play(ask(bot, match.game, seat, match.moves_made), seat)
        return self._answer()
