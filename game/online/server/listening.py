"""Takes connections, reads their messages, and hands each to its table."""

from __future__ import annotations

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator
from functools import partial
from typing import Any, cast

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.core.errors import Refused
from game.online import requests as asks
from game.online.limits import Limits
from game.online.replies import Declined
from game.online.server.collecting import collect_little_and_often
from game.online.server.gate import Admissions, GatedConnection
from game.online.server.peer import Peer
from game.online.server.permits import refused
from game.online.server.receiving import Receiver
from game.online.server.serving import ServedTable
from game.online.server.stopping import cancel_all, stops_cancel
from game.online.stores import BEAT_SECONDS, Store, StoreDown
from game.seats import wire

_VERSION = msgspec.msgpack.Decoder(asks.Versioned)
_HELLO = msgspec.msgpack.Decoder(asks.Hello)
_LATER = msgspec.msgpack.Decoder(asks.Request | asks.Hello)


def _read(decoder: msgspec.msgpack.Decoder[Any], data: bytes | str) -> object:
    try:
        return decoder.decode(data) if isinstance(data, bytes) else None
    except (ValueError, RecursionError):
        return None


class Server:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits, self._gate = store, limits, Admissions(limits)
        self._receiver = Receiver(limits)
        self.tables: dict[str, ServedTable] = {}

    @contextlib.asynccontextmanager
    async def listening(
        self, host: str, port: int, tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[int]:
        """Yields the port. Raises `OSError` if it cannot listen there."""
        with stops_cancel():
            async with self._listening(host, port, tls) as taken:
                yield taken

    @contextlib.asynccontextmanager
    async def _listening(
        self, host: str, port: int, tls: ssl.SSLContext | None
    ) -> AsyncIterator[int]:
        limits = self._limits
        with contextlib.suppress(StoreDown):
            await self._store.expire()
        async with serve(
            self._serve,
            host,
            port,
            ssl=tls,
            origins=[None],  # A web page always has one, so none can reach a server at home.
            compression=None,
            server_header=None,
            max_size=limits.message_bytes,
            open_timeout=limits.hello_seconds,
            ping_interval=limits.ping_seconds,
            ping_timeout=limits.ping_seconds,
            close_timeout=2,
            backlog=1024,
            create_connection=cast(Any, partial(GatedConnection, self._gate)),
        ) as server:
            collecting = collect_little_and_often(lambda: self._gate.total)
            work = self._tidy(), self._store.follow(self._notice), collecting
            chores = [asyncio.create_task(x) for x in work]
            try:
                yield next(iter(server.sockets)).getsockname()[1]
            finally:
                server.close()
                await cancel_all(chores)
                await server.wait_closed()
                # The store is about to close, and the tables have yet to tell it who has left.
                if last := [task for one in self.tables.values() for task in one.chores.values()]:
                    await asyncio.wait(last, timeout=BEAT_SECONDS)

    def _notice(self, id: str) -> None:
        if (table := self.tables.get(id)) and table.peers:
            table.notice()

    async def _tidy(self) -> None:
        while True:
            # This keeps up who is here, and makes good any notice that was lost.
            ids = list(self.tables) if self._store.shared else []
            for id in ids or [""]:
                await asyncio.sleep(BEAT_SECONDS / max(1, len(ids)))
                self._notice(id)
            self.tables = {id: table for id, table in self.tables.items() if not table.idle}
            self._gate.tidy()
            with contextlib.suppress(StoreDown):
                await self._store.expire()

    async def _serve(self, socket: ServerConnection) -> None:
        assert isinstance(socket, GatedConnection)
        peer = Peer(socket, self._limits)
        try:
            if socket.one_too_many:
                raise refused("too_many")
            if not self._gate.allows(socket.address, self._limits.arrivals_an_address):
                raise refused("too_fast")
            await self._converse(peer, socket.address)
        except Refused as no:
            key = no.args[0].key.removeprefix("online.")
            if no.args[0].values and key != "version":
                peer.send(wire.encode(Declined("", no.args[0])))
            peer.shut_out(key)
        except (ConnectionClosed, TimeoutError):
            pass
        if peer.closing:
            with contextlib.suppress(ConnectionClosed):
                async for _ in socket:  # Their goodbye comes after whatever else they have sent.
                    pass
            await peer.closing

    async def _converse(self, peer: Peer, address: str) -> None:
        data = await asyncio.wait_for(peer.socket.recv(), self._limits.hello_seconds)
        first = _read(_VERSION, data)
        if isinstance(first, asks.Versioned) and first.version != asks.PROTOCOL:
            raise refused("version", ours=first.version, theirs=asks.PROTOCOL)
        if not isinstance(hello := _read(_HELLO, data), asks.Hello):
            raise refused("unreadable")
        if hello.table not in self.tables:
            self.tables[hello.table] = ServedTable(hello.table, self._store, self._limits)
        table, rate = self.tables[hello.table], self._limits.tables_an_address
        size = hello.opens.parcel_bytes if hello.opens else 0

        def may_open() -> bool:
            if size:
                self._receiver.require_room(size)
            return self._gate.allows(address, rate, 1 + size // self._limits.pack_bytes_a_table)

        table.users += 1
        try:
            await table.admit(peer, hello, may_open, partial(self._receiver.receive, peer, size))
            await self._take_requests(peer, table)
        finally:
            table.users -= 1
            table.leave(peer)

    async def _take_requests(self, peer: Peer, table: ServedTable) -> None:
        async for data in peer.socket:
            if peer.closing:
                return
            if not peer.messages.take():
                raise refused("too_fast")
            if (request := _read(_LATER, data)) is None:
                raise refused("unreadable")
            if isinstance(request, asks.Request):
                await table.request(peer, request)
