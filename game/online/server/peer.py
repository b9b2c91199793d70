"""One player's link, as the server holds it."""

from __future__ import annotations

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast

from game.online.limits import Bucket, Limits
from game.online.replies import ShutOut
from game.seats import wire

REFUSALS_KEPT = 256


class Peer:
    def __init__(self, socket: ServerConnection, limits: Limits) -> None:
        self.socket = socket
        self.messages, self.remarks = Bucket(limits.messages), Bucket(limits.remarks)
        self._unsent_bytes = limits.unsent_bytes
        self.member = -1
        self.run, self.attempt = "", 0
        self.seen = self.game = 0
        self.refusals: dict[str, bytes] = {}
        """By id, so that a request which is repeated gets the same answer."""
        self.closing: asyncio.Task[None] | None = None

    def send(self, data: bytes) -> None:
        """It never waits. Whoever falls far behind is dropped, and catches up on returning."""
        if self.socket.transport.get_write_buffer_size() > self._unsent_bytes:
            self.socket.transport.abort()
        elif not self.closing:
            broadcast([self.socket], data)

    def make_room(self, size: int) -> None:
        """For a table's packs, which come all at once however slow the link is."""
        self._unsent_bytes += size

    def refuse(self, id: str, data: bytes) -> None:
        self.refusals[id] = data
        if len(self.refusals) > REFUSALS_KEPT:
            del self.refusals[next(iter(self.refusals))]
        self.send(data)

    def shut_out(self, why: str) -> None:
        if not self.closing:
            self.send(wire.encode(ShutOut(why)))
            self.closing = asyncio.create_task(self.socket.close())
