"""Takes in a host's parcel. Raises `Refused`."""

from __future__ import annotations

import asyncio

from game.core.errors import Refused
from game.online import customs, parcelling
from game.online import requests as asks
from game.online.limits import Limits
from game.online.parcel import Parcel
from game.online.replies import ParcelWanted
from game.online.server.gate import GatedConnection
from game.online.server.peer import Peer
from game.online.server.permits import refused
from game.seats import wire

SMALLEST_PART = 4096
"""But for the last, so that a parcel cannot be a great many messages."""


class Receiver:
    def __init__(self, limits: Limits) -> None:
        self._limits, self._arriving = limits, 0
        self._checking = asyncio.Lock()

    def require_room(self, size: int) -> None:
        if size > self._limits.pack_bytes:
            raise Refused(parcelling.too_large(size, self._limits.pack_bytes))
        if self._arriving >= self._limits.packs_arriving:
            raise refused("too_many")

    async def receive(self, peer: Peer, size: int) -> Parcel:
        self.require_room(size)
        self._arriving += 1
        try:
            async with asyncio.timeout(self._limits.pack_seconds):
                data = await _parts(peer, size)
            async with self._checking:  # One at a time, or they would crowd out the tables' thread.
                return await asyncio.to_thread(customs.opened, data)
        except TimeoutError:
            raise refused("packs_too_slow") from None
        except ValueError as error:
            raise Refused(parcelling.unfit(error)) from None
        finally:
            self._arriving -= 1


async def _parts(peer: Peer, size: int) -> bytes:
    assert isinstance(peer.socket, GatedConnection)
    peer.socket.expect(size)
    peer.send(wire.encode(ParcelWanted()))
    whole = bytearray()
    while left := size - len(whole):
        try:
            part = wire.decode(await peer.socket.recv(decode=False), asks.ParcelPart | asks.Hello)
        except (ValueError, RecursionError):
            raise refused("unreadable") from None
        if isinstance(part, asks.ParcelPart) and min(left, SMALLEST_PART) <= len(part.data) <= left:
            whole += part.data
        elif isinstance(part, asks.ParcelPart):
            raise refused("unreadable")
        elif not peer.messages.take():  # Saying hello twice is harmless.
            raise refused("too_fast")
    return bytes(whole)
