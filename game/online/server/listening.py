"""Takes connections, holds them to the limits, and hands each to its table."""

from __future__ import annotations

import asyncio
import contextlib
import ipaddress
import logging
import ssl
from collections import Counter
from collections.abc import AsyncIterator
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.core.errors import Refused
from game.online import requests as asks
from game.online.limits import Bucket, Limits, Rate
from game.online.replies import Declined
from game.online.server.peer import Peer
from game.online.server.permits import refused
from game.online.server.serving import ServedTable
from game.online.stores import BEAT_SECONDS, Store, StoreDown
from game.seats import wire

_log = logging.getLogger(__name__)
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
        self._store, self._limits = store, limits
        self.tables: dict[str, ServedTable] = {}
        self._links: Counter[str] = Counter()
        self._connections = 0
        self._buckets: dict[tuple[str, Rate], Bucket] = {}

    @contextlib.asynccontextmanager
    async def listening(
        self, host: str, port: int, tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[int]:
        """Yields the port. Raises `OSError` if it cannot listen there."""
        limits = self._limits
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
        ) as server:
            chores = [
                asyncio.create_task(x) for x in (self._tidy(), self._store.follow(self._notice))
            ]
            try:
                yield next(iter(server.sockets)).getsockname()[1]
            finally:
                for chore in chores:
                    chore.cancel()

    def _notice(self, id: str) -> None:
        if (table := self.tables.get(id)) and table.peers:
            table.notice()

    async def _tidy(self) -> None:
        while True:
            with contextlib.suppress(StoreDown):
                await self._store.expire()
            self.tables = {id: table for id, table in self.tables.items() if not table.idle}
            self._buckets = {key: one for key, one in self._buckets.items() if not one.full}
            # This keeps up who is here, and makes good any notice that was lost.
            ids = list(self.tables) if self._store.shared else []
            for id in ids or [""]:
                self._notice(id)
                await asyncio.sleep(BEAT_SECONDS / max(1, len(ids)))

    def _address(self, socket: ServerConnection) -> str:
        """Empty if it is exempt. One IPv6 customer has a whole /64."""
        address = ipaddress.ip_address(socket.remote_address[0].partition("%")[0])
        if address.is_loopback and self._limits.loopback_is_exempt:
            return ""
        return str(address if address.version == 4 else int(address) >> 64)

    def _allows(self, address: str, rate: Rate) -> bool:
        return not address or self._buckets.setdefault((address, rate), Bucket(rate)).take()

    async def _serve(self, socket: ServerConnection) -> None:
        limits, peer, address = self._limits, Peer(socket, self._limits), self._address(socket)
        self._links[address] += 1
        self._connections += 1
        try:
            crowded = address and self._links[address] > limits.connections_an_address
            if crowded or self._connections > limits.connections:
                raise refused("too_many")
            if not self._allows(address, limits.arrivals_an_address):
                raise refused("too_fast")
            await self._converse(peer, address)
        except Refused as no:
            key = no.args[0].key.removeprefix("online.")
            if no.args[0].values and key != "version":
                peer.send(wire.encode(Declined("", no.args[0])))
            peer.shut_out(key)
        except StoreDown:
            peer.shut_out("store")
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self._connections -= 1
            self._links -= Counter([address])
        if peer.closing:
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
        table.users += 1
        try:
            await table.admit(peer, hello, lambda: self._allows(address, rate))
            await self._take_requests(peer, table)
        except (Refused, StoreDown, ConnectionClosed):
            raise
        except Exception:
            _log.exception("table %s", table.id)
            table.drop_everyone()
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
