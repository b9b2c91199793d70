"""Tables in one SQLite file, for one server."""

from __future__ import annotations

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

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


class _Write(NamedTuple):
    table: str
    length: int
    entry: bytes
    kept: asyncio.Future[bool]


class SqliteStore(Store):
    """The disk is waited for on a thread, and every entry that is waiting shares one flush."""

    def __init__(self, file: str, expiry_seconds: float) -> None:
        """Raises `FileFault`."""
        path = Path(os.path.expanduser(file))  # noqa: PTH111 (it never raises)
        path = path.absolute()  # Or SQLite would take `:memory:` to mean no file at all.
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # It holds the seeds.
            self._db = sqlite3.connect(path, check_same_thread=False)
            self._prepare(path)
        except (sqlite3.Error, OSError, ValueError) as error:
            raise FileFault(path, f"it cannot be used as a store: {cause(error)}.") from error
        self._expiry, self._thread = expiry_seconds, ThreadPoolExecutor(1)
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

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
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, RuntimeError) as error:  # The second is once it has been closed.
            raise StoreDown(error) from error

    async def append(self, table: str, length: int, entry: bytes) -> bool:
        kept = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(table, length, entry, kept))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        result: bool = await kept
        return result

    async def _flush(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                results = await self._run(partial(self._write, batch))
            except StoreDown as error:
                for write in (write for write in batch if not write.kept.done()):
                    write.kept.set_exception(error)
            else:
                for write, result in zip(batch, results, strict=True):
                    if not write.kept.done():
                        write.kept.set_result(result)
        self._flushing = None

    def _write(self, batch: list[_Write]) -> list[bool]:
        db, now, results = self._db, time.time(), []
        with db:
            for table, length, entry, _ in batch:
                if not length:
                    db.execute("INSERT OR IGNORE INTO tables VALUES (?, 0, ?)", (table, now))
                grow = (
                    "UPDATE tables SET length = length + 1, changed = ? WHERE id = ? AND length = ?"
                )
                results.append(db.execute(grow, (now, table, length)).rowcount == 1)
                if results[-1]:
                    db.execute("INSERT INTO entries VALUES (?, ?, ?)", (table, length, entry))
        return results

    async def read(self, table: str, start: int) -> list[bytes]:
        ask = "SELECT entry FROM entries WHERE id = ? AND number >= ? ORDER BY number"
        return await self._run(lambda: [row[0] for row in self._db.execute(ask, (table, start))])

    async def count(self) -> int:
        ask = "SELECT count(*) FROM tables"
        return await self._run(lambda: int(self._db.execute(ask).fetchone()[0]))

    async def expire(self) -> None:
        def delete() -> None:
            before, old = (time.time() - self._expiry,), "FROM tables WHERE changed < ?"
            with self._db:
                self._db.execute(f"DELETE FROM entries WHERE id IN (SELECT id {old})", before)
                self._db.execute(f"DELETE {old}", before)

        await self._run(delete)

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()
