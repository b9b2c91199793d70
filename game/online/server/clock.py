"""A table's turn clock. It is not stored, so it starts afresh when the server does."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable

from game.online.server.table import TableState


class TurnClock:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._due: dict[tuple[int, int], float] = {}
        """By seat, and the length of the log when its choice arose."""
        self._alarm: asyncio.TimerHandle | None = None

    def follow(self, table: TableState | None) -> None:
        """Times each person who is waited on. With no table, it stops."""
        if self._alarm:
            self._alarm.cancel()
        seconds, now = table.plan.clock if table else 0, time.monotonic()
        timed = table.choices.items() if table and seconds else ()
        choices = [choice for choice in timed if table and not table.bot_in(choice[0])]
        self._due = {choice: self._due.get(choice, now + seconds) for choice in choices}
        if self._due:
            left = min(self._due.values()) - now
            self._alarm = asyncio.get_running_loop().call_later(left, self._ring)

    @property
    def seconds_left(self) -> int | None:
        """For whoever has been waited on longest."""
        first = min(self._due.values(), default=None)
        return None if first is None else max(0, math.ceil(first - time.monotonic()))

    @property
    def late(self) -> list[int]:
        return [seat for (seat, _), due in self._due.items() if due <= time.monotonic()]
