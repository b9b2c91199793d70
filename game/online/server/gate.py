"""Holds connections to the limits on their number, their bytes, and what one address may do."""

from __future__ import annotations

import asyncio
import ipaddress
from collections import Counter
from typing import Any

from websockets.asyncio.server import ServerConnection

from game.online.limits import Bucket, Limits, Rate

SPARE = 1.25
"""Up to this share of a limit, a connection is told why it is refused. Beyond, it is just cut."""


class Admissions:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._links: Counter[str] = Counter()
        self.total = 0
        self._buckets: dict[tuple[str, Rate], Bucket] = {}

    def address(self, host: str) -> str:
        """Empty if it is exempt. One IPv6 customer has a whole /64."""
        address = ipaddress.ip_address(host.partition("%")[0])
        if address.is_loopback and self.limits.loopback_is_exempt:
            return ""
        return str(address if address.version == 4 else int(address) >> 64)

    def count(self, address: str, change: int) -> None:
        self.total += change
        self._links[address] += change
        if not self._links[address]:
            del self._links[address]

    def crowding(self, address: str) -> float:
        """Above 1, there are too many connections."""
        own = self._links[address] / self.limits.connections_an_address if address else 0
        return max(own, self.total / self.limits.connections)

    def allows(self, address: str, rate: Rate, amount: int = 1) -> bool:
        if not address:
            return True
        return self._buckets.setdefault((address, rate), Bucket(rate)).take(
            min(amount, rate.burst) or 1
        )

    def tidy(self) -> None:
        self._buckets = {key: one for key, one in self._buckets.items() if not one.full}


class GatedConnection(ServerConnection):
    """It counts from before the handshake, and its pings count with its messages."""

    def __init__(self, gate: Admissions, *args: Any, **how: Any) -> None:
        super().__init__(*args, **how)
        self._gate, self._bytes = gate, Bucket(gate.limits.bytes)
        self.address, self.one_too_many = "", False

    def expect(self, size: int) -> None:
        """So many more bytes, and their framing, do not count against its rate."""
        self._bytes.give(size + size // 100)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = transport.get_extra_info("peername")  # None if they have already gone.
        self.address = self._gate.address(peer[0]) if peer else ""
        crowding = self._gate.crowding(self.address)
        self._gate.count(self.address, 1)
        self.one_too_many = crowding >= 1
        if crowding >= SPARE or not peer:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.count(self.address, -1)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if not self._bytes.take(len(data)):
            self.transport.abort()
