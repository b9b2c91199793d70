"""What could keep every table waiting is done a little at a time."""

import asyncio
import contextlib
import gc
import signal
import weakref

import pytest

from game.core.signals import stops_interrupt
from game.online import requests as asks
from game.online.server import collecting, telling
from game.online.server.stopping import cancel_all, stops_cancel
from game.seats import wire
from tools.online.offline import OfflineTable
from tools.online.players import advised, new_table


class Cycle:
    def __init__(self):
        self.itself = self


def test_new_garbage_goes_at_once_and_old_only_when_memory_has_outgrown_the_links(monkeypatch):
    blocks, links, usual = [1000], [0], gc.get_threshold()
    monkeypatch.setattr(collecting.sys, "getallocatedblocks", lambda: blocks[0])
    monkeypatch.setattr(collecting, "EVERY_SECONDS", 0)

    async def after_a_while(*watched):
        for _ in range(2):
            await asyncio.sleep(0)
        return [one() is not None for one in watched]

    async def watch():
        task = asyncio.create_task(collecting.collect_little_and_often(lambda: links[0]))
        old = Cycle()
        watched = weakref.ref(Cycle()), weakref.ref(old)
        assert await after_a_while(*watched) == [False, True]
        del old
        blocks[0], links[0] = 5000, 4 * collecting.BARE_LINKS
        assert await after_a_while(*watched) == [False, True]
        links[0] = collecting.BARE_LINKS
        assert await after_a_while(*watched) == [False, False]
        task.cancel()

    gc.disable()
    try:
        asyncio.run(watch())
    finally:
        gc.enable()
    assert gc.get_threshold()[:2] == usual[:2] and gc.get_threshold()[2] != collecting.NEVER


def test_another_table_moves_between_a_deal_and_its_board():
    async def play():
        playing, dealing = OfflineTable(), OfflineTable()
        await playing.seat_everyone(new_table(2, seed="one"))
        await dealing.arrive(new_table(2, seed="other"))
        seated = asyncio.create_task(dealing.arrive())
        while dealing.state.match is None:
            await asyncio.sleep(0)
        told = len(dealing.peers[0].received)
        await playing.ask(0, asks.Chat("Still here"))
        assert b"Still here" in playing.peers[1].received[-1]
        assert len(dealing.peers[0].received) == told
        await seated
        assert len(dealing.peers[0].received) == told + 2

    asyncio.run(play())


@pytest.mark.parametrize("rules", ["classic", "full"])
def test_a_packed_update_has_the_same_bytes(rules):
    async def play():
        table = OfflineTable()
        await table.seat_everyone(new_table(2, rules=rules, seed="packed"))
        for _ in range(12):
            for seat in (0, 1, None):
                plain, packed = (telling.update(table.state, seat, packed=x) for x in (False, True))
                assert wire.encode(packed) == wire.encode(plain)
            seat = next(iter(table.state.choices))
            await table.move(seat, advised(telling.update(table.state, seat)))

    asyncio.run(play())


def test_an_interrupt_lets_the_step_under_way_and_the_closing_finish():
    done = []

    async def serve():
        with stops_cancel():
            try:
                signal.raise_signal(signal.SIGTERM)
                done.append("step")
                await asyncio.sleep(5)
                done.append("never")
            finally:
                await asyncio.sleep(0)
                done.append("closing")

    with stops_interrupt():
        with pytest.raises(KeyboardInterrupt):
            asyncio.run(serve())
        assert signal.getsignal(signal.SIGTERM) is signal.default_int_handler
    assert done == ["step", "closing"]


def test_a_chore_that_swallows_its_cancellation_still_ends():
    async def stubborn():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.Future()

    async def stop():
        chore = asyncio.create_task(stubborn())
        await asyncio.sleep(0)
        await asyncio.wait_for(cancel_all([chore]), 10)
        return chore.cancelled()

    assert asyncio.run(stop())
