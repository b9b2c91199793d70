"""Tables in one SQLite file, for one server."""

from __future__ import annotations

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.core.errors import FileFault
from game.core.files import cause
from game.online.stores import Store, StoreDown

T = TypeVar("T")
OURS, FORMAT = 0x48454953, 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, length INTEGER, changed REAL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS entries (id TEXT, number INTEGER, entry BLOB, PRIMARY KEY (id, number));
PRAGMA application_id = {OURS};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class _Waiting(NamedTuple):
    work: Callable[[], object]
    done: asyncio.Future[Any]


class SqliteStore(Store):
    """Every entry that is waiting shares one flush, so a slow disk only makes the batches larger.

    It has no thread: whatever a player asks waits for the disk in any case, and handing the work
    over cost more than doing it.
    """

    def __init__(self, file: str, expiry_seconds: float) -> None:
        """Raises `FileFault`."""
        path = Path(os.path.expanduser(file))  # noqa: PTH111 (it never raises)
        path = path.absolute()  # Or SQLite would take `:memory:` to mean no file at all.
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # It holds the seeds.
            self._db = sqlite3.connect(path)
            self._prepare(path)
        except (sqlite3.Error, OSError, ValueError) as error:
            raise FileFault(path, f"it cannot be used as a store: {cause(error)}.") from error
        self._expiry, self._loop, self._closed = expiry_seconds, asyncio.get_running_loop(), False
        self._waiting: list[_Waiting] = []

    def _prepare(self, path: Path) -> None:
        asks = (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
        )
        owner, version, parts = (self._db.execute(ask).fetchone()[0] for ask in asks)
        if parts and owner != OURS:
            raise FileFault(path, "this is some other program's database. It is left alone.")
        if version > FORMAT:
            raise FileFault(path, f"store format {version} is from a newer release. Upgrade.")
        self._db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {SCHEMA}")

    async def _run(self, work: Callable[[], T]) -> T:
        if self._closed:
            raise StoreDown("it is closed")
        done: asyncio.Future[T] = self._loop.create_future()
        if not self._waiting:
            self._loop.call_soon(self._flush)
        self._waiting.append(_Waiting(work, done))
        return await done

    def _flush(self) -> None:
        """Whatever is waiting is done in one transaction, and answered once that is on the disk."""
        batch, self._waiting = self._waiting, []
        if not batch:
            return
        try:
            with self._db:
                results = [one.work() for one in batch]
        except sqlite3.Error as error:
            results = [StoreDown(error) for _ in batch]
        for (_, done), result in zip(batch, results, strict=True):
            if done.cancelled():
                continue
            if isinstance(result, StoreDown):
                done.set_exception(result)
            else:
                done.set_result(result)

    async def append(self, table: str, length: int, entry: bytes) -> bool:
        def write() -> bool:
            db, now = self._db, time.time()
            if not length:
                db.execute("INSERT OR IGNORE INTO tables VALUES (?, 0, ?)", (table, now))
            grow = "UPDATE tables SET length = length + 1, changed = ? WHERE id = ? AND length = ?"
            if fits := db.execute(grow, (now, table, length)).rowcount == 1:
                db.execute("INSERT INTO entries VALUES (?, ?, ?)", (table, length, entry))
            return fits

        return await self._run(write)

    async def read(self, table: str, start: int) -> list[bytes]:
        ask = "SELECT entry FROM entries WHERE id = ? AND number >= ? ORDER BY number"
        return await self._run(lambda: [row[0] for row in self._db.execute(ask, (table, start))])

    async def count(self) -> int:
        ask = "SELECT count(*) FROM tables"
        return await self._run(lambda: int(self._db.execute(ask).fetchone()[0]))

    async def expire(self) -> None:
        def delete() -> None:
            before, old = (time.time() - self._expiry,), "FROM tables WHERE changed < ?"
            self._db.execute(f"DELETE FROM entries WHERE id IN (SELECT id {old})", before)
            self._db.execute(f"DELETE {old}", before)

        await self._run(delete)

    async def close(self) -> None:
        self._closed = True
        self._flush()
        self._db.close()
