"""A proxy that cuts links, and delays and repeats their messages in both directions."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import WebSocketException

from tools.online.servers import LOOPBACK

_QUIET = logging.Logger(__name__, logging.CRITICAL + 1)
REMEMBERED = 4
"""A repeat is of one of a link's last few messages."""


class Odds(NamedTuple):
    """For each message."""

    cut: float = 0
    delay: float = 0
    repeat: float = 0
    longest_delay: float = 0.3


class BadProxy:
    """It runs on a thread of its own, and sends each link to any one of the servers."""

    def __init__(self, servers: Callable[[], Sequence[str]], odds: Odds, seed: str) -> None:
        self.odds, self._servers, self._chance = odds, servers, Random(seed)
        self.done: Counter[str] = Counter()
        self._started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)
        self._thread.start()
        self._started.wait()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(10)

    async def _run(self) -> None:
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        async with serve(self._relay, LOOPBACK, 0, compression=None, logger=_QUIET) as server:
            self.address = f"ws://{LOOPBACK}:{next(iter(server.sockets)).getsockname()[1]}"
            self._started.set()
            await self._stop.wait()

    async def _relay(self, player: ServerConnection) -> None:
        with contextlib.suppress(OSError, WebSocketException, IndexError):
            address = self._chance.choice([one for one in self._servers() if one])
            async with connect(
                address, proxy=None, compression=None, max_size=None, logger=_QUIET
            ) as server:
                await asyncio.gather(self._pass(player, server), self._pass(server, player))
        player.transport.abort()

    async def _pass(self, source: Connection, sink: Connection) -> None:
        """After a cut, the message is lost, or else arrives late while its sender tries again."""
        chance, sent = self._chance, list[str | bytes]()
        with contextlib.suppress(WebSocketException):
            async for message in source:
                if cut := self._happens("cuts", self.odds.cut):
                    source.transport.abort()
                    if chance.random() < 0.5:
                        break
                if cut or self._happens("delays", self.odds.delay):
                    await asyncio.sleep(chance.uniform(0, self.odds.longest_delay))
                await sink.send(message)
                sent = [*sent, message][-REMEMBERED:]
                if self._happens("repeats", self.odds.repeat):
                    await sink.send(chance.choice(sent))
                if cut:
                    break
        await sink.close()

    def _happens(self, what: str, odds: float) -> bool:
        happens = self._chance.random() < odds
        self.done[what] += happens
        return happens
