"""Hosts a bank job, and plays its bots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from game.content.bank.faces import BoardArt, take_apart
from game.core.offers import Move
from game.core.rules import Disclosed
from game.hosts.host import Host, Response, Update
from game.play.match import Match
from game.play.players import ask
from game.play.seating import PARTNER, is_secret, seed_for
from game.rules.bank import events
from game.rules.bank.box import GameBox, Occupant, Setup
from game.rules.bank.forecast import Forecast
from game.rules.bank.full import events as full_events
from game.rules.bank.full.view import Hand
from game.rules.bank.levers import Levers
from game.rules.bank.view import View


class BankFixed(msgspec.Struct, frozen=True):
    """The box and the set-up, without the seed."""

    box: GameBox
    crew: tuple[Occupant, ...]
    people: tuple[int, ...]
    """The seats held here that are not bots."""
    mission: str
    rules: str
    levers: Levers
    board: BoardArt


class BankUpdate(Update, frozen=True, kw_only=True):
    view: View
    moves: tuple[Move[Forecast | None], ...]
    face_up_moves: tuple[Move[Forecast | None], ...]
    secrets: dict[int, Hand]
    """Of each seat held."""


class BankHost(Host[Match]):
    messages = BankFixed, BankUpdate, (events, full_events)

    @classmethod
    def start(cls, setup: Setup) -> BankHost:
        """Raises `FileFault` if a designer's tiles cannot be fitted together."""
        return cls(Match(setup))

    def again(self, seed: str | None = None) -> BankHost:
        """Another game with the same crew, rules and box, and a new seed unless given."""
        seed = seed_for(self.setup.levers) if seed is None else seed
        return BankHost(Match(replace(self.setup, seed=seed), self._game.game.box))

    @property
    def seed(self) -> str:
        """Empty while it would give the secrets away."""
        match = self._game
        return "" if is_secret(match.game.setup) and not match.over else match.seed

    @property
    def setup(self) -> Setup:
        """For setting up another game. Its seed is as `seed` is."""
        return replace(self._game.game.setup, seed=self.seed)

    def _people(self) -> Sequence[int]:
        """In a replay, the bots' moves are sent with everyone else's."""
        return [
            seat
            for seat, who in enumerate(self._game.game.setup.seats)
            if self._watched or not who.bot
        ]

    def fixed(self) -> BankFixed:
        bank, setup = self._game.game, self.setup
        people = tuple(seat for seat in self.held if not setup.seats[seat].bot)
        board = take_apart(self._game.premises, bank.layout)
        return BankFixed(
            bank.box, setup.seats, people, setup.mission, setup.rules, setup.levers, board
        )

    def _update(self, told: Disclosed[View], **common: Any) -> BankUpdate:
        if self._bot_due() is not None:  # People wait for a bot that is before them.
            common |= {"view": self._game.view, "moves": (), "acting": None}
        secrets = {seat: cards for seat in self.held if (cards := self._game.secret(seat))}
        return BankUpdate(**common, face_up_moves=self._game.game.face_up_moves(), secrets=secrets)

    def _bot_due(self) -> int | None:
        seat = self._game.game.to_act()
        seats = self._game.game.setup.seats
        return None if seat is None or self._watched or not seats[seat].bot else seat

    def poll(self) -> Response | None:
        """A bot moves when it is asked to, so that the window can show each move."""
        match = self._game
        if (seat := self._bot_due()) is None:
            return None
        from game.bots import BOTS

        # A save may name a bot that this release does not have.
        bot = BOTS.get(match.acting.bot, BOTS[PARTNER])
        match.play(ask(bot, match.game, seat, match.moves_made), seat)
        return self._answer()
