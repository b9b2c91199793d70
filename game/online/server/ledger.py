"""Keeps a table in step with its log in the store. It has one user at a time."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable

from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.core.errors import Refused
from game.online import requests as asks
from game.online.server import log
from game.online.server.permits import refused
from game.online.server.table import TableState
from game.online.stores import Store

Decision = Callable[[TableState], log.LogEntry | None]
"""The entry to add to a table as it now stands, if any. Raises `Refused`."""
ENTRIES_AT_A_TIME = 20
"""Read back before other tables get a turn."""
_log = logging.getLogger(__name__)


class TableLost(Exception):
    """Nobody can be served there. Its argument is a key in reasons/online.toml."""


class Unplayable(Refused):
    """The rules failed on an entry, so it was not stored."""


class Ledger:
    def __init__(self, id: str, store: Store, caught_up: Callable[[], None]) -> None:
        """`caught_up` is called whenever it has applied entries that it read from the store."""
        self._id, self._store, self._caught_up = id, store, caught_up
        self.state: TableState | None = None
        self._last = b""
        """The last entry that the state has had."""

    @property
    def table(self) -> TableState:
        if self.state is None:
            raise TableLost("no_table")
        return self.state

    async def read_on(self) -> bool:
        """Applies whatever this server has not yet seen, and returns whether there was any."""
        stored = await self._store.read(self._id, self.state.length - 1 if self.state else 0)
        if self.state and (not stored or stored.pop(0) != self._last):
            await self._read_afresh()  # It has expired, or the store has lost its last entries.
            return True
        try:
            if self.state:
                for data in stored:
                    self.state.apply(log.decode(data))
            elif stored:
                self.state = await _replayed(stored)
        except TableLost:
            raise
        except Exception as error:
            _log.exception("table %s cannot be read", self._id)
            raise TableLost("damaged_table") from error
        if stored:
            self._last = stored[-1]
            self._caught_up()
        return bool(stored)

    async def open(self, opened: log.TableOpened) -> None:
        await self._store.append(self._id, 0, log.encode(opened))
        await self.read_on()

    async def commit(self, decide: Decision) -> bool:
        """Whether there was anything to add. Nobody may be told of the table until it returns.

        An entry is applied before it is stored, so that no log holds one that cannot be.
        """
        while True:
            table = self.table
            try:
                entry = decide(table)
            except Refused:
                if await self.read_on():
                    continue
                raise
            if entry is None:
                return False
            length, data = table.length, log.encode(entry)
            try:
                table.apply(entry)
                for seat in table.choices:
                    table.disclosed(seat)
            except Exception as error:
                _log.exception("table %s cannot play a %s", self._id, type(entry).__name__)
                await self._read_afresh()
                raise Unplayable(*refused("unplayable").args) from error
            self._last = data
            if await self._store.append(self._id, length, data):
                return True
            # Another server was first. If it was with a bot's move, that is the same one.
            if (await self._store.read(self._id, length))[:1] == [data]:
                return True
            await self._read_afresh()

    async def _read_afresh(self) -> None:
        self.state = None
        await self.read_on()


async def _replayed(stored: list[bytes]) -> TableState:
    if log.is_newer(stored[0]):
        raise TableLost("newer_table")
    opened, *entries = map(log.decode, stored)
    assert isinstance(opened, log.TableOpened)
    # Most tables have the same box, and can share it.
    table = TableState(
        replace(opened, box=shipped_box()) if opened.box == shipped_box() else opened
    )
    rematches = (
        n for n, x in enumerate(entries) if isinstance(getattr(x, "deed", 0), asks.Rematch)
    )
    last_rematch = max(rematches, default=0)
    for number, entry in enumerate(entries):
        table.apply(entry, bygone=number < last_rematch)
        if number % ENTRIES_AT_A_TIME == ENTRIES_AT_A_TIME - 1:
            await asyncio.sleep(0)
    return table
