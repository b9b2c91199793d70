"""A player's link to a server. It runs on a thread of its own, and comes back when it is cut."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import queue
import random
import threading
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from game.core.files import cause
from game.core.reasons import Reason
from game.online import requests as asks
from game.online.limits import usual_limits
from game.online.replies import (
    PASSING,
    Dealt,
    Declined,
    ParcelWanted,
    Reply,
    ShutOut,
    TableChanged,
    TablePacks,
)
from game.seats import wire

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 3.0
FIRST_TRIES = 8
PART_BYTES = 16_000
MOST_UNREAD, MOST_UNREAD_BYTES = 2000, 32 << 20
"""Beyond these it stops reading, so that no server can fill the player's memory."""
_QUIET = logging.Logger(__name__, logging.CRITICAL + 1)


class LinkDown(NamedTuple):
    """It is trying again."""


class LinkEnded(NamedTuple):
    why: Reason
    in_doubt: bool = False
    """The server may have admitted them, although it has not said so."""


Arrival = TablePacks | Dealt | TableChanged | Declined | LinkDown | LinkEnded


class _Ended(Exception):
    pass


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """The game contacts nothing but the address that it was given."""
        return exc


class ServerLink:
    """Requests go one at a time, and each is sent again on every new link until it is answered."""

    def __init__(
        self, address: str, hello: asks.Hello, wake: Callable[[], object], parcel: bytes = b""
    ) -> None:
        """`wake` is called, on the link's thread, whenever something has arrived."""
        self.arrivals: queue.SimpleQueue[Arrival] = queue.SimpleQueue()
        self._address, self._hello, self._wake = address, hello, wake
        self._parcel = parcel
        self._unanswered: list[asks.Request] = []
        self._reached = self._admitted = False
        self._was_told = False
        """How the table stands, on this link."""
        self._last_refusal: Reason | None = None
        self._sizes: deque[int] = deque()
        """Of the last messages, as many as there are arrivals still to be read."""
        self._loop = asyncio.new_event_loop()
        self._changed = asyncio.Event()
        self._task = self._loop.create_task(self._stay_linked())
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        async def wait() -> None:
            await asyncio.wait([self._task])

        # The runner also ends the tasks that websockets leaves behind.
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(wait())

    def _call(self, work: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # It has ended.
            self._loop.call_soon_threadsafe(work)

    def send(self, request: asks.Request) -> None:
        """One that no server would read is declined here, since it would cost them the link."""

        def add() -> None:
            if _is_sendable(request):
                self._unanswered.append(request)
                self._changed.set()
            else:
                self._pass_on(Declined(request.id, Reason("online.unsendable")))

        self._call(add)

    def close(self) -> None:
        self._call(self._task.cancel)

    def _pass_on(self, arrival: Arrival) -> None:
        self.arrivals.put(arrival)
        self._wake()

    async def _stay_linked(self) -> None:
        if not _is_sendable(self._hello):
            return self._pass_on(LinkEnded(Reason("online.unsendable")))
        pause = FIRST_PAUSE
        while True:
            self._was_told, attempt = False, self._hello.attempt
            why: str = Reason("online.hung_up")
            try:
                await self._one_link()
            except _Ended as ended:
                return self._pass_on(LinkEnded(ended.args[0], attempt > 0))
            except (OSError, TimeoutError, ValueError, WebSocketException) as error:
                why = cause(error)[:200] or Reason("online.no_reply")
            except Exception:  # Whatever a server sends, the player must not be left waiting.
                return self._pass_on(LinkEnded(Reason("online.nonsense"), self._reached))
            # A first try that finds nobody is a wrong address far more often than a bad link.
            if not self._admitted and (not self._reached or attempt >= FIRST_TRIES):
                reason = Reason("online.unreachable", address=self._address, why=why.rstrip("."))
                return self._pass_on(LinkEnded(self._last_refusal or reason, self._reached))
            if self._was_told:
                pause = FIRST_PAUSE
                self._pass_on(LinkDown())
            await asyncio.sleep(pause * random.uniform(0.5, 1))
            pause = min(LONGEST_PAUSE, 2 * pause)
            self._hello = replace(self._hello, attempt=attempt + 1)

    async def _one_link(self) -> None:
        limits = usual_limits()
        socket = await _Connect(
            self._address,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=limits.reply_bytes,
            open_timeout=limits.hello_seconds,
            ping_interval=limits.ping_seconds,
            ping_timeout=limits.ping_seconds,
            close_timeout=1,
            logger=_QUIET,
        )
        self._reached = True
        sending = asyncio.create_task(self._send_all(socket))
        try:
            await self._read_all(socket)
        finally:
            sending.cancel()
            try:
                await socket.close()
            finally:
                # It may be cancelled while it hangs up, which would leave the socket open.
                socket.transport.abort()

    async def _send_all(self, socket: ClientConnection) -> None:
        with contextlib.suppress(ConnectionClosed):
            await socket.send(wire.encode(self._hello))
            sent = None
            while True:
                self._changed.clear()
                if self._unanswered and self._unanswered[0] is not sent:
                    await socket.send(wire.encode(sent := self._unanswered[0]))
                    continue
                try:
                    patience = usual_limits().answer_seconds if self._unanswered else None
                    async with asyncio.timeout(patience):
                        await self._changed.wait()
                except TimeoutError:
                    return socket.transport.abort()

    async def _read_all(self, socket: ClientConnection) -> None:
        patience, dealt, parcel = usual_limits().answer_seconds, None, self._parcel
        while True:
            try:
                async with asyncio.timeout(None if self._was_told else patience):
                    data = await socket.recv(decode=False)
                reply = wire.decode(data, Reply)
            except ConnectionClosed as closed:
                if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
                    raise _Ended(Reason("online.nonsense")) from None
                raise
            except (ValueError, RecursionError):
                raise _Ended(Reason("online.nonsense")) from None
            if isinstance(reply, ShutOut):
                self._last_refusal = _reason_for(reply)
                if reply.why in PASSING and reply.version == asks.PROTOCOL:
                    return
                raise _Ended(self._last_refusal)
            if isinstance(reply, ParcelWanted):
                if not parcel:
                    raise _Ended(Reason("online.nonsense"))
                await _send_parcel(socket, parcel)
                parcel = b""
                continue
            if isinstance(reply, Dealt) and dealt is not None and reply.game <= dealt:
                continue
            dealt = reply.game if isinstance(reply, Dealt) else dealt
            self._take(reply)
            self._sizes.append(len(data))
            while self._is_backed_up():
                await asyncio.sleep(FIRST_PAUSE)

    def _is_backed_up(self) -> bool:
        while len(self._sizes) > self.arrivals.qsize():
            self._sizes.popleft()
        return len(self._sizes) > MOST_UNREAD or sum(self._sizes) > MOST_UNREAD_BYTES

    def _take(self, reply: TablePacks | Dealt | TableChanged | Declined) -> None:
        """Whatever a link has repeated is passed on only once.

        Its first word on the table is always taken: the store may have gone back to an older copy.
        """
        hello, asked = self._hello, self._unanswered[0].id if self._unanswered else None
        answers = reply.id if isinstance(reply, Declined) else getattr(reply, "done", "")
        if answers == asked:
            del self._unanswered[0]
            self._changed.set()
        if isinstance(reply, Declined):
            if not reply.id:
                raise _Ended(reply.why)
            if answers == asked:
                self._pass_on(reply)
        elif isinstance(reply, TablePacks):
            self._pass_on(reply)
        elif isinstance(reply, Dealt):
            self._hello = replace(hello, game=reply.game)
            self._pass_on(reply)
        elif reply.seen >= hello.seen or answers == asked or not self._was_told:
            self._admitted = self._was_told = True
            self._parcel = b""
            game = hello.game if reply.update else 0
            self._hello = replace(hello, seen=reply.seen, game=game, key=None, opens=None)
            news = reply if reply.seen > hello.seen else replace(reply, events=[], remarks=[])
            self._pass_on(replace(news, done=answers if answers == asked else ""))


async def _send_parcel(socket: ClientConnection, parcel: bytes) -> None:
    # If the server hangs up, its reason is still to be read.
    with contextlib.suppress(ConnectionClosed):
        async with asyncio.timeout(usual_limits().pack_seconds + usual_limits().answer_seconds):
            for start in range(0, len(parcel), PART_BYTES):
                await socket.send(wire.encode(asks.ParcelPart(parcel[start : start + PART_BYTES])))


def _is_sendable(message: asks.Hello | asks.Request) -> bool:
    try:
        wire.decode(data := wire.encode(message), type(message))
    except (ValueError, OverflowError):
        return False
    return len(data) <= usual_limits().message_bytes


def _reason_for(shut_out: ShutOut) -> Reason:
    if shut_out.version != asks.PROTOCOL:
        return Reason("online.version", theirs=shut_out.version, ours=asks.PROTOCOL)
    try:
        return Reason(f"online.{shut_out.why}")
    except KeyError:
        return Reason("online.nonsense")
