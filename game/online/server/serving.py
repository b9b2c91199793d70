"""One table on one server: stores each change, then tells everyone of it."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.structs import replace

from game.bots import BOTS
from game.content.bank.box import shipped_box
from game.core.errors import Refused
from game.online import requests as asks
from game.online.invitation import new_secret
from game.online.limits import Limits
from game.online.replies import Declined, TableChanged
from game.online.server import log, permits, telling
from game.online.server.peer import Peer
from game.online.server.permits import refused
from game.online.server.table import TableState, is_idle
from game.online.stores import Store, StoreDown
from game.play.players import ask
from game.play.seating import PARTNER
from game.seats import wire

Decision = Callable[[TableState], log.LogEntry | None]
"""The entry to add to a table as it now stands, if any. Raises `Refused`."""
_log = logging.getLogger(__name__)


class ServedTable:
    def __init__(self, id: str, store: Store, limits: Limits) -> None:
        self.id, self._store, self._limits = id, store, limits
        self.peers: dict[int, Peer] = {}
        self.users = 0
        """The links that are using it, whether or not they have been admitted."""
        self._table: TableState | None = None
        self._lock = asyncio.Lock()
        self._elsewhere: set[int] = set()
        """The members who are connected to other servers."""
        self._told_here: set[int] = set()
        self._asked_at: dict[tuple[int, int], float] = {}
        """When this server first saw each seat's present choice."""
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: dict[object, asyncio.Task[None]] = {}

    @property
    def table(self) -> TableState:
        if self._table is None:
            raise refused("no_table")
        return self._table

    @property
    def here(self) -> set[int]:
        return self._elsewhere | self.peers.keys()

    async def _read_on(self) -> None:
        """Applies whatever this server has not yet seen. The lock must be held."""
        for data in await self._store.read(self.id, self._table.length if self._table else 0):
            if self._table:
                self._table.apply(log.decode(data))
                self._tell()
            elif log.is_newer(data):
                raise refused("newer_table")
            elif isinstance(opened := log.decode(data), log.TableOpened):
                # Most tables have the same box, and can share it.
                box = shipped_box() if opened.box == shipped_box() else opened.box
                self._table = TableState(replace(opened, box=box))

    async def _commit(self, decide: Decision) -> bool:
        """Whether there was anything to add. The store refuses an entry made on a stale table."""
        while True:
            try:
                entry = decide(self.table)
            except Refused:
                length = self.table.length
                await self._read_on()
                if self.table.length == length:
                    raise
                continue
            if entry is None:
                return False
            if await self._store.append(self.id, self.table.length, log.encode(entry)):
                self.table.apply(entry)
                return True
            length = self.table.length
            await self._read_on()
            if self.table.length == length:
                raise refused("no_table")  # It has expired.

    async def admit(self, peer: Peer, hello: asks.Hello, may_open: Callable[[], bool]) -> None:
        """Raises `Refused`."""

        def join(table: TableState) -> log.LogEntry | None:
            if permits.member_for(table, hello.token) is not None:
                return None
            permits.check_newcomer(table, hello, self._limits)
            return log.MemberJoined(log.hashed(hello.token), hello.name, hello.watch)

        async with self._lock:
            await self._read_on()
            if self._table is None and hello.opens and hello.key:
                await self._open(hello.opens, hello.key, may_open)
            await self._commit(join)
            member = permits.member_for(self.table, hello.token)
            assert member is not None
            if older := self.peers.get(member):
                older.shut_out("elsewhere")
            peer.member, peer.seen, peer.game = member, hello.seen, hello.game
            self.peers[member] = peer
            self._elsewhere = await self._store.meet(self.id, set(self.peers))
            self._tell()

    async def _open(self, table: asks.NewTable, key: str, may_open: Callable[[], bool]) -> None:
        if not may_open() or await self._store.count() >= self._limits.tables:
            raise refused("no_room")
        permits.check_plan(table.plan, shipped_box())
        opened = log.TableOpened(log.FORMAT, table, shipped_box(), log.hashed(key))
        await self._store.append(self.id, 0, log.encode(opened))
        await self._read_on()

    def leave(self, peer: Peer) -> None:
        if self.peers.get(peer.member) is peer:
            del self.peers[peer.member]
            self._soon(self._meet, object())

    async def request(self, peer: Peer, request: asks.Request) -> None:
        member, id, deed = peer.member, request.id, request.deed

        def act(table: TableState) -> log.LogEntry | None:
            if (member, id) in table.done:
                return None
            permits.check_deed(table, member, deed, self.here, self._limits)
            stored = (
                replace(deed, key=log.hashed(deed.key)) if isinstance(deed, asks.Remove) else deed
            )
            return log.MemberActed(member, id, stored)

        if answer := peer.refusals.get(id):
            peer.send(answer)
            return
        async with self._lock:
            try:
                is_new = (member, id) not in self.table.done
                if is_new and is_idle(deed) and not peer.remarks.take():
                    raise refused("slow_down")
                changed = await self._commit(act)
            except Refused as no:
                peer.refuse(id, wire.encode(Declined(id, no.args[0])))
            else:
                self._tell(peer, id, everyone=changed)

    def notice(self) -> None:
        """Another server may have changed the log, or who is here."""
        self._soon(self._meet, object())

    async def _meet(self) -> None:
        async with self._lock:
            await self._read_on()
            self._elsewhere = await self._store.meet(self.id, set(self.peers))
            if self._table and self.here != self._told_here:
                self._tell()

    def _tell(self, asker: Peer | None = None, done: str = "", *, everyone: bool = True) -> None:
        if not self.peers:
            return
        table, here = self.table, self.here
        seconds_left, company = self._wind_the_clock(), telling.company(table, here)
        more = table.ready_to_deal or self._bots_seat() is not None
        over = table.match is not None and table.match.over
        for peer in list(self.peers.values()) if everyone else filter(None, [asker]):
            member = table.members[peer.member]
            if member.removed:
                peer.shut_out("removed")
                continue
            if table.match and peer.game != table.game:
                peer.game = table.game
                peer.send(telling.dealt(table, member.seat))
            events, remarks = telling.since(
                table, peer.seen, member.seat, self._limits.remarks_kept
            )
            peer.seen = table.length
            changed = TableChanged(
                seen=table.length,
                you=peer.member,
                company=company,
                update=telling.update(table, member.seat),
                events=events,
                remarks=remarks,
                more=more,
                seconds_left=seconds_left,
                seed=table.match.seed if table.match and over else "",
                done=done if peer is asker else "",
            )
            peer.send(wire.encode(changed))
        self._told_here = here if everyone else self._told_here
        if more:
            self._soon(self._move_on)

    def _bots_seat(self) -> int | None:
        table = self.table
        going = table.length < self._limits.entries
        return next((seat for seat in table.choices if table.bot_in(seat) and going), None)

    def _wind_the_clock(self) -> int | None:
        """It runs only while some player is here to be kept waiting."""
        table, now = self.table, time.monotonic()
        if self._alarm:
            self._alarm.cancel()
        runs = table.plan.clock and any(table.members[id].seat is not None for id in self.peers)
        choices = [x for x in table.choices.items() if not table.bot_in(x[0])] if runs else []
        self._asked_at = {choice: self._asked_at.get(choice, now) for choice in choices}
        if not choices:
            return None
        left = max(0, min(self._asked_at.values()) + table.plan.clock - now)
        self._alarm = asyncio.get_running_loop().call_later(left, self._soon, self._move_on)
        return math.ceil(left)

    def _next_entry(self, table: TableState) -> log.LogEntry | None:
        if table.ready_to_deal:
            seed = table.opened.table.seed
            return log.GameDealt(seed if table.seeded and seed is not None else new_secret())
        self._wind_the_clock()
        due = time.monotonic() - table.plan.clock
        late = [seat for (seat, _), at in self._asked_at.items() if at <= due]
        seat = next((seat for seat in (self._bots_seat(), *late) if seat is not None), None)
        if table.match is None or seat is None or table.length >= self._limits.entries:
            return None
        bot = BOTS.get(table.bot_in(seat), BOTS[PARTNER])
        command = ask(bot, table.match.game, seat, table.match.moves_made)
        return log.BotMoved(seat, command, timed_out=not table.bot_in(seat))

    async def _move_on(self) -> None:
        """Deals, and plays the bots and whoever is out of time. Other tables go between moves."""
        while self.peers:
            async with self._lock:
                if not await self._commit(self._next_entry):
                    return
                self._tell()
            await asyncio.sleep(0)

    def _soon(self, work: Callable[[], Coroutine[Any, Any, None]], name: object = "moves") -> None:
        """In the background, unless work of that name is under way."""

        async def guarded() -> None:
            try:
                await work()
            except (StoreDown, Refused):
                self.drop_everyone()
            except Exception:
                _log.exception("table %s", self.id)
                self.drop_everyone()
            finally:
                del self._tasks[name]

        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(guarded())

    def drop_everyone(self) -> None:
        """They come back by themselves, and the table is then read from its log again."""
        for peer in self.peers.values():
            peer.shut_out("store")
        self.peers, self._table = {}, None

    @property
    def idle(self) -> bool:
        return not (self.users or self._tasks)
