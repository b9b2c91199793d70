"""One table on one server: who is connected to it, and the order in which things happen."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Any

from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.core.errors import Refused
from game.online import requests as asks
from game.online.limits import Limits
from game.online.parcel import Parcel
from game.online.replies import Declined, TableChanged
from game.online.server import log, permits, telling
from game.online.server.clock import TurnClock
from game.online.server.dealer import Dealer
from game.online.server.ledger import Ledger, TableLost, Unplayable
from game.online.server.peer import Peer
from game.online.server.permits import refused
from game.online.server.table import TableState, is_idle
from game.online.stores import Store, StoreDown
from game.seats import wire

Chore = Callable[[], Coroutine[Any, Any, None]]
_log = logging.getLogger(__name__)


class ServedTable:
    def __init__(self, id: str, store: Store, limits: Limits) -> None:
        self.id, self._store, self._limits = id, store, limits
        self.peers: dict[int, Peer] = {}
        self.users = 0
        """The links that are using it, whether or not they have been admitted."""
        self.chores: dict[Chore, asyncio.Task[None]] = {}
        self._wanted: set[Chore] = set()
        self._lock = asyncio.Lock()
        self._ledger, self._dealer = Ledger(id, store, self._tell), Dealer(limits)
        self._clock = TurnClock(lambda: self._soon(self._move_on))
        self._elsewhere: set[int] = set()
        """The members who are connected to other servers."""
        self._told_here: set[int] = set()

    @property
    def here(self) -> set[int]:
        return self._elsewhere | self.peers.keys()

    @property
    def idle(self) -> bool:
        return not (self.users or self.chores)

    @contextlib.asynccontextmanager
    async def _alone(self, caller: Peer | None = None) -> AsyncIterator[None]:
        """After any failure but a refusal, the table may differ from its log, and is forgotten.

        Everyone is shut out. If the trouble may pass, they come back by themselves.
        """
        async with self._lock:
            try:
                yield
            except Refused:
                raise
            except Exception as error:
                if not isinstance(error, TableLost | StoreDown):
                    _log.exception("table %s", self.id)
                for peer in (*self.peers.values(), *filter(None, [caller])):
                    peer.shut_out(error.args[0] if isinstance(error, TableLost) else "store")
                self.peers, self._ledger.state = {}, None
                self._clock.follow(None)
            except asyncio.CancelledError:
                self._ledger.state = None
                raise

    async def admit(
        self,
        peer: Peer,
        hello: asks.Hello,
        may_open: Callable[[], bool],
        receive: Callable[[], Awaitable[Parcel]],
    ) -> None:
        """`receive` is called for a new table that has packs. Raises `Refused`."""

        def join(table: TableState) -> log.LogEntry | None:
            if permits.member_for(table, hello.token) is not None:
                return None
            permits.check_newcomer(table, hello, self._limits)
            return log.MemberJoined(log.hashed(hello.token), hello.name, hello.watch)

        parcel = None
        if hello.opens and hello.key and hello.opens.parcel_bytes:
            if await self._is_new(peer, may_open):
                parcel = await receive()  # Not alone, or a dead link would keep out its next.
            if peer.closing:
                return
        async with self._alone(peer):
            await self._ledger.read_on()
            if self._ledger.state is None and hello.opens and hello.key:
                await self._require_room(
                    (lambda: bool(parcel)) if hello.opens.parcel_bytes else may_open
                )
                await self._open(hello.opens, hello.key, parcel)
            await self._ledger.commit(join)
            table = self._ledger.table
            member = permits.member_for(table, hello.token)
            assert member is not None
            peer.member, peer.run, peer.attempt = member, hello.run, hello.attempt
            if other := self.peers.get(member):
                if peer.run == other.run and peer.attempt < other.attempt:
                    raise refused("elsewhere")  # A link that its player has already given up.
                other.shut_out("elsewhere")
            # They are ahead of the log if the store has been put back to an older copy.
            if hello.seen <= table.length:
                peer.seen, peer.game = hello.seen, hello.game
            peer.make_room(table.opened.table.parcel_bytes)
            if table.opened.extras and not peer.seen:
                peer.send(telling.packs(table))
            self.peers[member] = peer
            self._elsewhere = await self._store.meet(self.id, set(self.peers))
            self._tell()

    async def _is_new(self, peer: Peer, may_open: Callable[[], bool]) -> bool:
        """Raises `Refused` if it is, and there is no room for it."""
        is_new = False
        async with self._alone(peer):
            await self._ledger.read_on()
            if self._ledger.state is None:
                await self._require_room(may_open)
                is_new = True
        return is_new

    async def _require_room(self, may_open: Callable[[], bool]) -> None:
        if not may_open() or await self._store.count() >= self._limits.tables:
            raise refused("no_room")

    async def _open(self, table: asks.NewTable, key: str, parcel: Parcel | None) -> None:
        box, extras = (parcel.box, parcel.extras) if parcel else (shipped_box(), None)
        permits.check_plan(table.plan, box)
        await self._ledger.open(log.TableOpened(log.FORMAT, table, box, log.hashed(key), extras))

    def leave(self, peer: Peer) -> None:
        if self.peers.get(peer.member) is peer:
            del self.peers[peer.member]
            self.notice()

    async def request(self, peer: Peer, request: asks.Request) -> None:
        member, id, deed = peer.member, request.id, request.deed

        def act(table: TableState) -> log.LogEntry | None:
            if (member, id) in table.done:
                return None
            permits.check_deed(table, member, deed, self.here, self._limits)
            if isinstance(deed, asks.Remove):
                return log.MemberActed(member, id, replace(deed, key=log.hashed(deed.key)))
            return log.MemberActed(member, id, deed)

        if answer := peer.refusals.get(id):
            peer.send(answer)
            return
        try:
            async with self._alone(peer):
                if peer.closing:
                    return
                is_new = (member, id) not in self._ledger.table.done
                if is_new and is_idle(deed) and not peer.remarks.take():
                    raise refused("slow_down")
                changed = await self._ledger.commit(act)
                self._tell(peer, id, everyone=changed)
        except Refused as no:
            peer.refuse(id, wire.encode(Declined(id, no.args[0])))

    def notice(self) -> None:
        """Who is here may have changed, or another server may have added to the log."""
        self._soon(self._meet)

    async def _meet(self) -> None:
        async with self._alone():
            if self.peers and self._store.shared:
                await self._ledger.read_on()
            self._elsewhere = await self._store.meet(self.id, set(self.peers))
            if self.here != self._told_here or not (self.peers and self._ledger.state):
                self._tell()

    async def _move_on(self) -> None:
        """One move. Telling of it asks for the next, and other tables go in between."""
        late: list[int] = []

        def decide(table: TableState) -> log.LogEntry | None:
            self._wind_the_clock()
            late[:] = self._clock.late
            return self._dealer.next_entry(table, late)

        async with self._alone():
            try:
                if self.peers and await self._ledger.commit(decide):
                    table = self._ledger.table
                    if table.match and table.dealt_at == table.length:
                        await telling.lay_the_board(table.match)
                    self._tell()
                elif late:
                    self._clock.follow(None)  # Nothing can be played for them.
            except Unplayable:
                self._dealer.note_failure()
                self._soon(self._move_on)

    def _wind_the_clock(self) -> None:
        """It runs only while some player is here to be kept waiting."""
        table = self._ledger.state
        kept_waiting = table and any(table.members[id].seat is not None for id in self.peers)
        self._clock.follow(table if kept_waiting else None)

    def _tell(self, asker: Peer | None = None, done: str = "", *, everyone: bool = True) -> None:
        self._wind_the_clock()
        if not self.peers:
            return
        table, here = self._ledger.table, self.here
        for peer in self.peers.values():
            if peer.seen > table.length:
                raise StoreDown("the log has lost entries")
        company, more = telling.company(table, here), self._dealer.has_work(table)
        seconds_left = self._clock.seconds_left
        seed = table.match.seed if table.match and table.match.over else ""
        for peer in self.peers.values() if everyone else filter(None, [asker]):
            member = table.members[peer.member]
            if member.removed:
                peer.shut_out("removed")
                continue
            if table.match and peer.game != table.game:
                peer.game = table.game
                peer.send(telling.dealt(table, member.seat))
            events, remarks = telling.since(table, peer.seen, member.seat, self._limits)
            recap = telling.recap(table, peer.seen, member)
            peer.seen = table.length
            changed = TableChanged(
                seen=table.length,
                you=peer.member,
                company=company,
                update=telling.update(table, member.seat, packed=True),
                events=events,
                remarks=remarks,
                recap=recap,
                more=more,
                seconds_left=seconds_left,
                seed=seed,
                done=done if peer is asker else "",
            )
            peer.send(wire.encode(changed))
        if everyone:
            self._told_here = here
        if more:
            self._soon(self._move_on)

    def _soon(self, chore: Chore) -> None:
        """In the background. If it is under way, it is done once more afterwards."""

        async def while_wanted() -> None:
            try:
                while chore in self._wanted:
                    self._wanted.remove(chore)
                    await chore()
                    await asyncio.sleep(0)
            finally:
                del self.chores[chore]

        self._wanted.add(chore)
        if chore not in self.chores:
            self.chores[chore] = asyncio.create_task(while_wanted())
