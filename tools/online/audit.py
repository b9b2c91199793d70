"""Holds what players sent and were told against the log in the store."""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.events import Event
from game.hosts.bank import BankUpdate
from game.online import requests as asks
from game.online.server import log, telling
from game.online.server.table import TableState
from game.online.sitting import Sitting
from game.online.stores import open_store
from game.seats import wire

NEVER = 10**8
"""Seconds."""


class Word(NamedTuple):
    """One telling of how the table stands, and the length of the log at the one before."""

    since: int
    events: list[Event]
    update: int
    """Its hash."""


class Witness:
    """A player who notes all that they ask and are told."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.asked: dict[str, asks.Deed] = {}
        self.answers: Counter[str] = Counter()
        self.acknowledged: dict[str, int] = {}
        """How long the log was said to be."""
        self.words: dict[int, list[Word]] = defaultdict(list)

    def listen(self) -> None:
        sitting = self.sitting
        self.asked |= sitting.unanswered
        while True:
            before = sitting.latest
            if (heard := sitting.poll()) is None:
                return
            if heard.answered:
                self.answers[heard.answered] += 1
            if (latest := sitting.latest) is None or latest is before:
                continue
            if heard.answered:
                self.acknowledged[heard.answered] = latest.seen
            word = Word(
                before.seen if before else 0, heard.events, hash(wire.encode(latest.update))
            )
            self.words[latest.seen].append(word)


def stored_log(store: str, table: str) -> list[log.LogEntry]:
    async def read() -> list[bytes]:
        opened = await open_store(store, NEVER)
        try:
            return await opened.read(table, 0)
        finally:
            await opened.close()

    return list(map(log.decode, asyncio.run(read())))


def faults(entries: Sequence[log.LogEntry], witnesses: Sequence[Witness]) -> Iterator[str]:
    """Every request must have been answered by now."""
    acts = [(n, x) for n, x in enumerate(entries, 1) if isinstance(x, log.MemberActed)]
    for one in witnesses:
        own = [(number, act) for number, act in acts if act.member == one.sitting.me.id]
        times = Counter(act.id for _, act in own)
        yield from ("lost" for id in one.acknowledged if id not in times)
        yield from ("played twice" for count in times.values() if count > 1)
        yield from ("not answered once" for id in one.asked if one.answers[id] != 1)
        yield from ("told of more than is stored" for seen in one.words if seen > len(entries))
        for number, act in own:
            if act.deed != one.asked.get(act.id) or one.acknowledged.get(act.id, 0) < number:
                yield "stored, but not as it was answered"
    yield from _mistellings(entries, witnesses)


def _mistellings(entries: Sequence[log.LogEntry], witnesses: Sequence[Witness]) -> Iterator[str]:
    """Each event must have reached each seat once and in order, and each view be the log's."""
    assert isinstance(entries[0], log.TableOpened)
    table, events = TableState(entries[0]), dict[int, list[Event]]()
    for entry in entries[1:]:
        before = table.match and table.match.moves_made
        table.apply(entry)
        if table.match and table.match.moves_made > (before or 0):
            events[table.length] = table.match.game.last_events
        for one in witnesses:
            seat = one.sitting.me.seat
            for word in one.words.get(table.length, ()):
                # Decoding turns a whole number into the float that its field is.
                update = wire.decode(wire.encode(telling.update(table, seat)), BankUpdate | None)
                if word.update != hash(wire.encode(update)):
                    yield "shown a view that the log does not give"
                followed = table.match and word.since >= table.dealt_at
                numbers = range(word.since + 1, table.length + 1) if followed else ()
                due = [event.seen_by(seat) for n in numbers for event in events.get(n, ())]
                if word.events != due or word.since > table.length:
                    yield "told an event twice, or not at all"
