"""The server's baseline: it stores what it is sent, and sends recorded bytes to a table of four.

It uses the same websockets and the same durable SQLite as ours, and imports nothing of the game's.
"""

from __future__ import annotations

import asyncio
import logging
import pickle
import sqlite3
import sys
from pathlib import Path

from websockets.asyncio.server import ServerConnection, broadcast, serve


async def main(store: str, script: str) -> None:
    """The script has, for each table and move, the entry to store and the bytes for each seat."""
    moves = [iter(table) for table in pickle.loads(Path(script).read_bytes())]
    tables: list[list[ServerConnection]] = [[] for _ in moves]
    db = sqlite3.connect(store)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE entries (id, entry)"
    )

    async def relay(socket: ServerConnection) -> None:
        tables[number := int(await socket.recv())].append(socket)
        await socket.send(b"")
        async for _ in socket:
            entry, messages = next(moves[number])
            with db:
                db.execute("INSERT INTO entries VALUES (?, ?)", (number, entry))
            for peer, data in zip(tables[number], messages, strict=True):
                broadcast([peer], data)

    logging.disable()  # The players hang up without a goodbye.
    async with serve(relay, "127.0.0.1", 0, compression=None) as server:
        print(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
