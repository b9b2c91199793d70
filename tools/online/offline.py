"""A served table with no sockets and no disk, for whatever needs its exact bytes."""

from __future__ import annotations

import asyncio
import itertools
from typing import Any, cast

from msgspec.structs import replace

from game.core.command import Command
from game.core.errors import Refused
from game.online import customs, parcelling
from game.online import requests as asks
from game.online.limits import Rate, usual_limits
from game.online.parcel import Parcel
from game.online.server.peer import Peer
from game.online.server.serving import ServedTable
from game.online.server.table import TableState
from game.online.stores import Store

TABLE, KEY = "0123456789ab", "e" * 32


class MemoryStore(Store):
    def __init__(self) -> None:
        self.logs: dict[str, list[bytes]] = {}

    async def append(self, table: str, length: int, entry: bytes) -> bool:
        if fits := len(self.logs.setdefault(table, [])) == length:
            self.logs[table].append(entry)
        return fits

    async def read(self, table: str, start: int) -> list[bytes]:
        return self.logs.get(table, [])[start:]

    async def count(self) -> int:
        return len(self.logs)

    async def expire(self) -> None:
        """Nothing here grows old."""

    async def close(self) -> None:
        """Nothing here is open."""


class Recipient(Peer):
    def __init__(self) -> None:
        super().__init__(cast(Any, None), replace(usual_limits(), remarks=Rate(10**6, 0)))
        self.received: list[bytes] = []
        self.shut_out_for = ""

    def send(self, data: bytes) -> None:
        self.received.append(data)

    def shut_out(self, why: str) -> None:
        self.shut_out_for = why


def token(member: int) -> str:
    return f"{member:032x}"


class OfflineTable:
    """Each method returns once the server has done all that follows from it."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or MemoryStore()
        self.served = ServedTable(TABLE, self.store, usual_limits())
        self.peers: list[Recipient] = []
        self._ids = itertools.count()

    @property
    def state(self) -> TableState:
        return self.served._ledger.table

    async def _settle(self) -> None:
        while self.served.chores:
            await asyncio.gather(*self.served.chores.values())

    async def arrive(
        self, opens: asks.NewTable | None = None, parcel: bytes = b"", **hello: Any
    ) -> Recipient:
        """Raises `Refused`."""

        async def receive() -> Parcel:
            try:
                return customs.opened(parcel)
            except ValueError as error:
                raise Refused(parcelling.unfit(error)) from None

        usual: dict[str, Any] = {
            "table": TABLE,
            "token": token(len(self.peers)),
            "key": KEY,
            "opens": opens and replace(opens, parcel_bytes=len(parcel)),
        }
        await self.served.admit(
            peer := Recipient(), asks.Hello(**usual | hello), lambda: True, receive
        )
        self.peers.append(peer)
        await self._settle()
        return peer

    async def seat_everyone(self, table: asks.NewTable, parcel: bytes = b"") -> None:
        """Each peer's number is their seat's. The last is a watcher."""
        for number in range(sum(not who.bot for who in table.plan.seats)):
            await self.arrive(None if number else table, parcel)
        await self.arrive(watch=True)

    async def ask(self, peer: int, deed: asks.Deed) -> None:
        await self.served.request(self.peers[peer], asks.Request(f"#{next(self._ids)}", deed))
        await self._settle()

    async def move(self, seat: int, command: Command) -> None:
        await self.ask(seat, asks.MakeMove(seat, command, self.state.length))
