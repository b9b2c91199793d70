"""What a server does at a table unasked: it deals, and moves for bots and for whoever is late."""

from __future__ import annotations

import logging
from collections.abc import Sequence

from game.bots import BOTS
from game.core.command import Command
from game.online.invitation import new_secret
from game.online.limits import Limits
from game.online.server import log
from game.online.server.table import TableState
from game.play.players import ask
from game.play.seating import PARTNER

_log = logging.getLogger(__name__)


class Dealer:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._last: tuple[int, log.LogEntry | None] = (0, None)
        """What it last chose, and how long the log was."""
        self._failed: list[log.LogEntry | None] = []
        """Of the entries chosen for a log of that length."""

    def has_work(self, table: TableState) -> bool:
        if table.room_left(self._limits) <= 0 or self._is_stuck(table):
            return False
        return table.ready_to_deal or any(map(table.bot_in, table.choices))

    def _is_stuck(self, table: TableState) -> bool:
        return self._last[0] == table.length and None in self._failed

    def next_entry(self, table: TableState, late: Sequence[int]) -> log.LogEntry | None:
        if self._last[0] != table.length:
            self._failed = []
        seats = [*filter(table.bot_in, table.choices), *late]
        if table.room_left(self._limits) <= 0 or not (seats or table.ready_to_deal):
            return None
        entry = self._move(table, seats[0]) if seats else self._deal(table)
        self._last = table.length, entry
        if entry is None and None not in self._failed:
            self._failed.append(None)
        return entry

    def note_failure(self) -> None:
        """The rules failed on the last entry, so the next is another."""
        self._failed.append(self._last[1])

    def _deal(self, table: TableState) -> log.GameDealt | None:
        seed = table.opened.table.seed if table.seeded else None
        return None if self._failed else log.GameDealt(new_secret() if seed is None else seed)

    def _move(self, table: TableState, seat: int) -> log.BotMoved | None:
        """A fault in a bot must not stop the game, so any open move will do instead."""
        assert table.match
        game, bot = table.match.game, table.bot_in(seat)
        wanted: list[Command] = []
        try:
            wanted.append(ask(BOTS.get(bot, BOTS[PARTNER]), game, seat, table.match.moves_made))
        except Exception:
            _log.exception("the bot %s could not choose", bot)
        wanted += [move for move, offer in game.offers_to(seat).items() if not offer.blocked]
        entries = (log.BotMoved(seat, move, timed_out=not bot) for move in wanted)
        return next((entry for entry in entries if entry not in self._failed), None)
