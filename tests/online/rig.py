"""Servers on one thread, and players on the test's, all on 127.0.0.1.

esper's state is global, so while a server runs, the rules are touched only through `Rig.call`.
"""

import asyncio
import contextlib
import itertools
import os
import threading
import time
from unittest import mock

from msgspec.structs import replace
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.core.command import Command
from game.online import requests as asks
from game.online.invitation import new_secret
from game.online.limits import usual_limits
from game.online.replies import Declined, Reply, ShutOut, TableChanged
from game.online.server import log
from game.online.server.listening import Server
from game.online.sitting import Sitting
from game.online.stores import open_store
from game.seats import wire
from tools.online.players import advised, new_table
from tools.online.servers import LOOPBACK

PATIENCE = 15


class Player(Sitting):
    """With a home of their own, and a note of all that they have heard."""

    def __init__(self, key, name="", opens=None, *, home, parcel=b""):
        self.home, self.heard = home, []
        with self.at_home():
            super().__init__(key, name, opens, parcel=parcel)

    def at_home(self):
        return mock.patch.dict(os.environ, HEIST_HOME=str(self.home))

    def poll(self, seconds=0):
        was, os.environ["HEIST_HOME"] = os.environ["HEIST_HOME"], str(self.home)
        heard = super().poll(seconds)
        os.environ["HEIST_HOME"] = was
        self.heard += [heard] if heard else []
        return heard

    def until(self, done):
        give_up = time.monotonic() + PATIENCE
        while not done():
            assert not self.ended, self.ended
            assert time.monotonic() < give_up, "it never happened"
            self.poll(0.01)
        return self

    def end(self):
        """The key of the reason why the sitting ends."""
        return self.until(lambda: self.ended).ended.key.removeprefix("online.")

    def answer(self, id):
        """The refusal's key, if it was refused."""
        self.until(lambda: id not in self.unanswered)
        why = next(heard.refusal for heard in self.heard if heard.answered == id)
        return why and why.key.partition(".")[2]

    def do(self, deed):
        return self.answer(self.ask(deed))

    def play(self, line):
        return self.answer(self.move(Command.parse(line)))

    def catch_up(self, other):
        return self.until(lambda: self.latest.seen >= other.latest.seen)

    def sees(self, name, *, here):
        return self.until(lambda: (name, here) in [(x.name, x.here) for x in self.company.members])

    @property
    def view(self):
        return self.latest.update.view

    @property
    def remarks(self):
        return [(x.what, x.name, x.text) for heard in self.heard for x in heard.remarks]

    @property
    def events(self):
        return [event for heard in self.heard for event in heard.events]


def play_until(players, done, choose=advised):
    """It returns with no move on its way."""
    while True:
        ahead = max(players, key=lambda one: one.latest.seen)
        ahead.until(lambda ahead=ahead: not ahead.expects_more)
        for one in players:
            one.catch_up(ahead)
        if done():
            return
        mover = next(one for one in players if one.latest.update.acting is not None)
        assert mover.answer(mover.move(choose(mover.latest.update))) is None


class Bare:
    """A link that sends whatever a test says, as another program might."""

    def __init__(self, address, **how):
        self.socket = connect(address, proxy=None, max_size=None, close_timeout=0.1, **how)
        self.socket.__enter__()

    def send(self, *messages):
        with contextlib.suppress(ConnectionClosed):
            for one in messages:
                self.socket.send(one if isinstance(one, bytes | str) else wire.encode(one))
        return self

    def next(self, kind, fits=lambda reply: True):
        while True:
            reply = wire.decode(self.socket.recv(PATIENCE), Reply)
            if isinstance(reply, kind) and fits(reply):
                return reply

    def answer(self, id):
        return self.next(
            TableChanged | Declined, lambda x: id == (x.id if isinstance(x, Declined) else x.done)
        )

    def shut_out(self):
        return self.next(ShutOut).why


def hello_of(player, **changes):
    key = player.key
    return replace(asks.Hello(table=key.invitation.table, token=key.token), **changes)


def opening(number=0, table=None):
    opens = table or new_table(2, 0, "classic")
    return asks.Hello(table=f"{number:012x}", token=new_secret(), key=new_secret(), opens=opens)


class RunningServer:
    def __init__(self, rig, where, limits, tls):
        self.rig, self.where, self.limits, self.tls, self.port = rig, where, limits, tls, 0
        self.start()

    def start(self):
        async def start():
            self._stack = stack = contextlib.AsyncExitStack()
            self.store = await open_store(self.where, self.limits.expiry_seconds)
            stack.push_async_callback(self.store.close)
            self.server = Server(self.store, self.limits)
            listening = self.server.listening(LOOPBACK, self.port, self.tls)
            self.port = await stack.enter_async_context(listening)

        self.rig.wait(start())
        self.address = f"ws{'s' * bool(self.tls)}://{LOOPBACK}:{self.port}"

    def stop(self):
        self.rig.wait(self._stack.aclose())

    def log(self, player):
        stored = self.rig.wait(self.store.read(player.key.invitation.table, 0))
        return list(map(log.decode, stored))

    def deeds(self, player):
        return [entry.deed for entry in self.log(player) if isinstance(entry, log.MemberActed)]

    def cut(self, player):
        peers = self.server.tables[player.key.invitation.table].peers
        self.rig.call(lambda: peers[player.me.id].socket.transport.abort())

    def open(self, table=None, name="Ann", parcel=b""):
        home = self.rig.home(name)
        player = Player.open(self.address, table or new_table(), name, home=home, parcel=parcel)
        self.rig.closing.append(player.close)
        return player

    def table(self, people=2, bots=0, rules="full", seed="1", **how):
        """Its people, once it has been dealt."""
        host = self.open(new_table(people + bots, bots, rules, seed, **how))
        host.until(lambda: host.latest)
        players = [host, *(self.rig.sit(host, name) for name in ("Bob", "Cy", "Di")[: people - 1])]
        return [one.until(lambda one=one: one.seat) for one in players]

    def lobby(self, players=3, bots=0):
        host = self.open(replace(new_table(players, bots), starts_itself=False))
        return host.until(lambda: host.latest)

    def bare(self, *messages, **how):
        link = Bare(self.address, **how)
        self.rig.closing.append(link.socket.close)
        return link.send(*messages)


class Rig:
    def __init__(self, folder):
        self.folder, self.closing, self._servers = folder, [], []
        self._loop, self._numbers = asyncio.new_event_loop(), itertools.count()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def call(self, work):
        async def called():
            return work()

        return self.wait(called())

    def home(self, name):
        return self.folder / f"home-{name.encode().hex()}"

    def serve(self, store=None, tls=None, **limits):
        where = store or str(self.folder / "tables.sqlite")
        self._servers.append(RunningServer(self, where, replace(usual_limits(), **limits), tls))
        return self._servers[-1]

    def pretend(self, handler, **how):
        """The address of a server that does whatever `handler` does."""

        async def start():
            return await serve(handler, LOOPBACK, 0, **how)

        server = self.wait(start())
        self.closing.append(lambda: (self.call(server.close), self.wait(server.wait_closed())))
        return f"ws://{LOOPBACK}:{next(iter(server.sockets)).getsockname()[1]}"

    def join(self, invitation, name, **how):
        """From the home that goes with that name."""
        with mock.patch.dict(os.environ, HEIST_HOME=str(self.home(name))):
            player = Player.join(invitation, name, home=self.home(name), **how)
        self.closing.append(player.close)
        return player

    def sit(self, host, name, **how):
        player = self.join(host.key.invitation, name, **how)
        return player.until(lambda: player.latest)

    def close(self):
        for close in reversed(self.closing):
            close()
        for server in self._servers:
            server.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
