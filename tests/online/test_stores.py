"""Each store keeps the same promises, and several servers can share Redis."""

import asyncio
import contextlib
import sqlite3
import stat
import sys

import pytest

from game.core.errors import FileFault
from game.online import requests as asks
from game.online.server import log
from game.online.stores import open_store
from game.rules.bank.verbs import READY
from tests.online.rig import play_until
from tools.online.offline import TABLE, OfflineTable
from tools.online.players import new_table
from tools.online.servers import free_port, own_redis


@contextlib.asynccontextmanager
async def opened(where, expiry=60):
    store = await open_store(where, expiry)
    try:
        yield store
    finally:
        await store.close()


def test_of_entries_made_on_one_log_only_one_is_kept(store_at):
    async def race():
        async with opened(store_at) as one, opened(store_at) as other:
            for length in range(3):
                tries = [(store, bytes([length, n])) for n, store in enumerate([one, other] * 3)]
                kept = await asyncio.gather(*(x.append("t", length, entry) for x, entry in tries))
                assert kept.count(True) == 1
                assert await other.read("t", length) == [tries[kept.index(True)][1]]
            assert not await one.append("t", 4, b"gap") and not await one.append("u", 1, b"gap")
        async with opened(store_at) as again:
            assert (len(await again.read("t", 0)), await again.count()) == (3, 1)

    asyncio.run(race())


def test_a_table_expires_when_it_has_not_changed_for_the_stated_time(store_at):
    async def age():
        async with opened(store_at, 0.05) as store:
            await store.append("t", 0, b"old")
            await asyncio.sleep(0.08)
            await store.expire()
            assert (await store.read("t", 0), await store.count()) == ([], 0)
            assert not await store.append("t", 1, b"late")

    asyncio.run(age())


def test_no_token_or_invitation_is_stored_as_it_is(rig, store_at):
    server = rig.serve(store_at)
    ann, bob = server.table()
    secrets = [ann.key.token, bob.key.token, ann.key.invitation.key]
    assert ann.do(asks.Remove(1)) is None
    stored = b"".join(rig.wait(server.store.read(ann.key.invitation.table, 0))).decode()
    for secret in (*secrets, ann.key.invitation.key):
        assert secret not in stored and log.hashed(secret) in stored
    assert len({*secrets, ann.key.invitation.key}) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_only_their_owner_can_read_the_store_and_the_keys(server):
    files = server.rig.folder / "tables.sqlite", server.lobby().home / "tables"
    assert [stat.S_IMODE(file.stat().st_mode) & 0o077 for file in files] == [0, 0]


@pytest.mark.parametrize(
    ("made_by", "said"),
    [
        ("CREATE TABLE accounts (id)", "other program"),
        ("PRAGMA user_version = 99", "newer release"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_our_store_is_refused_and_left_alone(tmp_path, made_by, said):
    file = tmp_path / "other"
    if made_by:
        with contextlib.closing(sqlite3.connect(file)) as db:
            db.execute(made_by)
    else:
        file.write_text("A shopping list. " * 20)
    before = file.read_bytes()
    with pytest.raises(FileFault, match=said):
        asyncio.run(open_store(str(file), 60))
    assert file.read_bytes() == before


def test_a_redis_that_refuses_us_is_named_without_the_password(redis_url):
    in_front = redis_url.replace("//", "//me:hunter2@")
    for url in (in_front, f"{redis_url}?username=me&password=hunter2"):
        with pytest.raises(FileFault, match=redis_url) as fault:
            asyncio.run(open_store(url, 60))
        assert "hunter2" not in str(fault.value)


def test_any_server_serves_any_seat_and_a_bot_moves_once(rig, redis_url):
    one, other = rig.serve(redis_url), rig.serve(redis_url)
    ann = one.lobby(3, bots=1)
    bob = rig.join(ann.key.invitation._replace(address=other.address), "Bob")
    bob.until(lambda: bob.latest).sees("Ann", here=True)
    assert ann.sees("Bob", here=True).do(asks.Cover(1)) == "still_here"
    assert ann.do(asks.Begin()) is None
    players = [x.until(lambda x=x: x.seat) for x in (ann, bob)]
    ids = [x.move(READY) for x in players]
    assert [x.answer(id) for x, id in zip(players, ids, strict=True)] == [None, None]
    play_until(players, lambda: ann.view.round == 2)
    entries = one.log(ann)
    assert sum(isinstance(entry, log.GameDealt) for entry in entries) == 1
    assert entries.count(log.BotMoved(2, READY)) == 1
    assert ann.view.robbers == bob.view.robbers
    other.stop()
    ann.sees("Bob", here=False)


def test_play_goes_on_after_redis_itself_is_killed_and_started_again(rig, redis_url):
    port = free_port()
    with own_redis(rig.folder, durable=True, port=port) as url:
        ann, bob = rig.serve(url).table()
        assert ann.play("ready") is None
    id = bob.move(READY)
    bob.until(lambda: not bob.linked)
    with own_redis(rig.folder, durable=True, port=port):
        assert bob.answer(id) is None
        assert ann.catch_up(bob).view.full.act == "planning"


def test_a_server_notices_that_a_log_has_lost_its_end_and_grown_another():
    async def fail_over():
        one = OfflineTable()
        await one.seat_everyone(new_table(seed="1"))
        await one.move(0, READY)
        one.store.logs[TABLE].pop()
        other = OfflineTable(one.store)
        await other.arrive()
        await other.arrive()
        await other.move(1, READY)
        await one.move(0, READY)
        return one.state.match.view.full.act

    assert asyncio.run(fail_over()) == "planning"


def test_entries_that_wait_together_share_a_flush_and_are_answered_only_after_it(tmp_path):
    async def crowd(file):
        async with opened(file) as store, opened(file) as reader:
            statements = []
            store._db.set_trace_callback(statements.append)

            async def kept(table):
                assert await store.append(table, 0, b"entry")
                return await reader.read(table, 0)

            assert await asyncio.gather(*map(kept, "abcde")) == [[b"entry"]] * 5
            assert statements.count("COMMIT") == 1

    asyncio.run(crowd(str(tmp_path / "tables.sqlite")))
