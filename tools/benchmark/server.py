"""What a move costs the server, and how it bears many tables. Needs Linux's /proc."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from game.cli.serve import allow_many_files
from game.online import requests as asks
from game.online.server import telling
from game.seats import wire
from tools.benchmark.measure import Row, percentile, ratio
from tools.online.offline import KEY, TABLE, OfflineTable, token
from tools.online.players import advised, new_table

SEATS, GAMES, SPELL = 4, 8, 20
TABLES, EVERY_SECONDS, SECONDS = 500, 2, 40
MOST_SECONDS, MOST_MEGABYTES = 0.1, 1
PATIENCE = 120


class Step(NamedTuple):
    """A move of a recorded game: who sends what, and what the server then stores and sends."""

    seat: int
    request: bytes
    entry: bytes
    told: list[bytes]


class Game(NamedTuple):
    opens: asks.NewTable
    steps: list[Step]


async def _record(seed: str) -> Game:
    """The full rules, with four people who play as the careful bot would."""
    table, opens, steps = OfflineTable(), new_table(SEATS, seed=seed), list[Step]()
    for seat in range(SEATS):
        await table.arrive(None if seat else opens)
    while table.state.choices:
        update = telling.update(table.state, seat := next(iter(table.state.choices)))
        assert update
        move = asks.MakeMove(seat, advised(update), table.state.length)
        request = asks.Request(f"{len(steps):016x}", move)
        await table.served.request(table.peers[seat], request)
        (entry,) = await table.store.read(TABLE, table.state.length - 1)
        steps.append(Step(seat, wire.encode(request), entry, [x.received[-1] for x in table.peers]))
    return Game(opens, steps)


class Table:
    """Four links that replay a game. They decode nothing, to leave the server its own core."""

    def __init__(self, game: Game) -> None:
        self.game, self.steps = game, iter(game.steps)
        self.links: list[ClientConnection] = []

    async def _link(self, address: str, greeting: bytes) -> ClientConnection:
        link = await connect(
            address, proxy=None, compression=None, max_size=None, open_timeout=PATIENCE
        )
        self.links.append(link)
        await link.send(greeting)
        await link.recv()
        return link

    async def sit_at_ours(self, address: str, number: int) -> None:
        for seat in range(SEATS):
            opens = None if seat else self.game.opens
            hello = asks.Hello(table=f"{number:012x}", token=token(seat), key=KEY, opens=opens)
            await self._link(address, wire.encode(hello))
        for seat, link in enumerate(self.links):
            for _ in range(SEATS - 1 - seat + 2):  # Each later arrival, the board, and the game.
                await link.recv()

    async def sit_at_bare(self, address: str, number: int) -> None:
        for _ in range(SEATS):
            await self._link(address, str(number).encode())

    async def move(self) -> float | None:
        """The seconds until all four have it, or None once the game is over."""
        if (step := next(self.steps, None)) is None:
            return None
        start = time.perf_counter()
        await self.links[step.seat].send(step.request)
        told = [await link.recv() for link in self.links]
        seconds = time.perf_counter() - start
        if told != step.told:
            raise RuntimeError("The server did not send the recorded bytes.")
        return seconds

    def close(self) -> None:
        for link in self.links:
            link.transport.abort()


class Running(NamedTuple):
    pid: int
    address: str

    @property
    def seconds(self) -> float:
        """Of processor time, in all of its threads."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(file.read_text().split()[0]) for file in threads) / 1e9

    @property
    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextlib.contextmanager
def _running(*arguments: object) -> Iterator[Running]:
    """On one core. It stops when its input ends."""
    command, pipe = [sys.executable, "-m", *map(str, arguments)], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            os.sched_setaffinity(process.pid, {max(os.sched_getaffinity(0))})
            assert process.stdout
            yield Running(process.pid, process.stdout.readline().strip())
        finally:
            process.kill()


def _ours(store: Path) -> contextlib.AbstractContextManager[Running]:
    return _running("game", "serve", "--port", 0, "--store", store, "--until-eof")


async def _cost(games: list[Game], ours: Running, bare: Running) -> Row:
    """The games move in turn, which keeps each link inside the limit on its rate."""
    sides = {server: [Table(game) for game in games] for server in (ours, bare)}
    for number in range(len(games)):
        await sides[ours][number].sit_at_ours(ours.address, number)
        await sides[bare][number].sit_at_bare(bare.address, number)
    before = {server: server.seconds for server in sides}
    for _ in range(0, max(len(game.steps) for game in games), SPELL):
        for tables in sides.values():
            for table in tables * SPELL:
                await table.move()
    moves = sum(len(game.steps) for game in games)
    each = [(server.seconds - before[server]) / moves for server in sides]
    for table in (*sides[ours], *sides[bare]):
        table.close()
    return ratio("Server, processor time for a move / a bare server's", each[0], each[1], 4)


async def _load(games: list[Game], server: Running, count: int) -> list[Row]:
    """The tables are at every stage of a game. One that ends gives its place to a new one."""
    chance, empty, waits = Random(1), server.megabytes, list[float]()
    tables = [Table(games[number % len(games)]) for number in range(count)]
    for number, table in enumerate(tables):
        await table.sit_at_ours(server.address, number)
    ahead = [chance.randrange(len(table.game.steps)) for table in tables]
    for made in range(max(ahead)):
        await asyncio.gather(*(x.move() for x, n in zip(tables, ahead, strict=True) if n > made))
    gc.collect()
    gc.freeze()  # The players' pauses are not the server's.
    start, used = time.monotonic(), server.seconds

    async def play(number: int) -> None:
        first = start + chance.uniform(0, EVERY_SECONDS)
        for turn in range(SECONDS // EVERY_SECONDS):
            due = first + turn * EVERY_SECONDS
            await asyncio.sleep(due - time.monotonic())
            if (seconds := await tables[number].move()) is not None:
                waits.append(seconds)
                continue
            tables[number].close()
            tables[number] = Table(tables[number].game)
            await tables[number].sit_at_ours(server.address, count + number)

    await asyncio.gather(*map(play, range(count)))
    share = (server.seconds - used) / (time.monotonic() - start)
    each, slow = (server.megabytes - empty) / count, percentile(waits, 0.99)
    for table in tables:
        table.close()
    name, median = f"Server, {count} tables of four", percentile(waits, 0.5)
    times = f"{slow * 1e3:.1f} ms; median {median * 1e3:.1f} ms, of {len(waits):,} moves"
    return [
        Row(f"{name}, each moving every {EVERY_SECONDS} s / one core", share, 1, f"{share:.0%}"),
        Row(f"{name}, 99th percentile to reach all four / 100 ms", slow / MOST_SECONDS, 1, times),
        Row(f"{name}, memory for each / 1 MB", each / MOST_MEGABYTES, 1, f"{each:.2f} MB"),
    ]


def rows() -> Iterator[Row]:
    if not Path("/proc/self/schedstat").exists():
        return
    allow_many_files()
    games = [asyncio.run(_record(f"speed {number}")) for number in range(GAMES)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        script = [[(step.entry, step.told) for step in game.steps] for game in games]
        (folder / "script").write_bytes(pickle.dumps(script))
        baseline = _running("tools.benchmark.bare_server", folder / "bare", folder / "script")
        with _ours(folder / "few") as ours, baseline as bare:
            yield asyncio.run(asyncio.wait_for(_cost(games, ours, bare), PATIENCE))
        with _ours(folder / "many") as ours:
            yield from asyncio.run(asyncio.wait_for(_load(games, ours, TABLES), 10 * PATIENCE))
