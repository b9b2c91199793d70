"""The limits in assets/data/online.toml, and an allowance that refills."""

from __future__ import annotations

import time

from game.content.data import lazy_toml
from game.core.schema import Schema


class Rate(Schema, frozen=True):
    burst: int
    a_second: float


class Limits(Schema, frozen=True):
    port: int
    message_bytes: int
    reply_bytes: int
    unsent_bytes: int
    pack_bytes: int
    pack_seconds: float
    packs_arriving: int
    pack_bytes_an_entry: int
    pack_bytes_a_table: int
    hello_seconds: float
    ping_seconds: float
    answer_seconds: float
    messages: Rate
    bytes: Rate
    remarks: Rate
    connections: int
    connections_an_address: int
    arrivals_an_address: Rate
    tables_an_address: Rate
    loopback_is_exempt: bool
    tables: int
    members: int
    entries: int
    idle_entries: int
    watchers_entries: int
    entries_a_game: int
    remarks_kept: int
    expiry_days: float

    @property
    def expiry_seconds(self) -> float:
        return self.expiry_days * 24 * 60 * 60


usual_limits = lazy_toml(Limits, "online.toml")


class Bucket:
    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.burst), time.monotonic()
        self._given = 0

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.a_second)
        self._at = now

    def give(self, amount: int) -> None:
        """Once, and beyond the burst if need be."""
        self._given += amount

    def take(self, amount: int = 1) -> bool:
        self._refill()
        free = min(amount, self._given)
        self._given, amount = self._given - free, amount - free
        allowed = self._left >= amount
        self._left -= amount * allowed
        return allowed

    @property
    def full(self) -> bool:
        self._refill()
        return self._left >= self._rate.burst
