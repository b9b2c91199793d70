"""A seat outlasts its link, its window and its server."""

import asyncio
import os
import shutil
import socket
import sqlite3

import pytest
from msgspec.structs import replace

from game.online import keyring, link
from game.online import requests as asks
from game.online.invitation import Invitation
from game.online.limits import usual_limits
from game.online.replies import TableChanged
from game.online.server import listening, telling
from game.online.server.telling import MOVES_RECAPPED
from game.rules.bank.full.events import Briefed
from game.rules.bank.verbs import READY
from game.seats import wire
from game.text.bank.narrator import narrate
from game.text.online.console import TableConsole
from game.text.online.wording import say
from tests.online.rig import hello_of
from tools.online.offline import OfflineTable
from tools.online.players import advised, new_table
from tools.online.proxy import BadProxy, Odds
from tools.online.servers import LOOPBACK


def test_a_cut_link_comes_back_by_itself_with_what_was_missed(server):
    ann, bob = server.table()
    seat = bob.seat
    server.cut(bob)
    bob.until(lambda: not bob.linked)
    assert ann.play("ready") is ann.do(asks.Chat("Bob?")) is None
    assert bob.play("ready") is None
    assert bob.events[:2] == [Briefed(0), Briefed(1)] and bob.seat is seat
    assert bob.remarks.count(("said", "Ann", "Bob?")) == 1


def test_a_move_made_while_the_server_is_down_is_played_when_it_is_back(rig, store_at):
    server = rig.serve(store_at)
    ann, bob = server.table()
    assert ann.play("ready") is None
    server.stop()
    id = bob.until(lambda: not bob.linked).move(READY)
    server.start()
    assert bob.answer(id) is None
    assert ann.catch_up(bob).view.full.act == "planning" and ann.events == bob.events


def test_the_same_home_gets_the_same_seat_and_cards_another_day(rig, server):
    ann, bob = server.table()
    ann.close()
    bob.close()
    server.stop()
    server.port = 0
    server.start()
    again = rig.join(bob.key.invitation._replace(address=server.address), "Bob")
    assert again.until(lambda: again.latest).me.seat == 1
    assert again.seat.secret(1) == bob.seat.secret(1) is not None
    with again.at_home():
        assert [key.invitation.address for key in keyring.held_keys()] == [server.address]


def test_whoever_comes_back_is_told_the_moves_since_their_own_as_their_seat_saw_them(rig, server):
    ann, bob, cy = server.table(3)
    assert ann.play("ready") is bob.play("ready") is None
    bob.close()
    assert cy.play("ready") is None
    missed = cy.heard[-1].events
    again = rig.join(bob.key.invitation, "Bob")
    heard = again.until(lambda: again.seat).heard[-1]
    assert list(heard.recap) == missed and missed[0] == Briefed(2) and not again.events
    lines = [line.text for line in TableConsole(again).tell(heard).lines]
    told = [line.text for line in narrate(again.seat, missed)]
    assert lines[lines.index(say("recap")) + 1 :][: len(told)] == told
    assert not any(heard.recap for one in (ann, bob, cy) for heard in one.heard)


def test_a_recap_is_short_and_is_given_once():
    async def play():
        table = OfflineTable()
        await table.seat_everyone(new_table(2, rules="classic", seed="1"))
        for _ in range(MOVES_RECAPPED + 3):
            seat = next(iter(table.state.choices))
            await table.move(seat, advised(telling.update(table.state, seat)))
        followed = table.peers[2].received[-MOVES_RECAPPED:]
        late = await table.arrive(watch=True)
        await table.ask(0, asks.Chat("Hello"))
        return ([wire.decode(x, TableChanged) for x in xs] for xs in (followed, late.received[1:]))

    followed, (first, second) = asyncio.run(play())
    assert list(first.recap) == [event for one in followed for event in one.events]
    assert first.recap and not second.recap


def test_a_token_goes_to_another_host_name_only_if_the_table_has_moved(rig, server):
    ann, bob = server.table()
    bob.close()
    here = ann.key.invitation
    with bob.at_home():
        keyring.forget(bob.key)
        keyring.keep(replace(bob.key, invitation=here._replace(address="ws://old.invalid")))
    refused = rig.join(here, "Bob")
    assert refused.end() == "maybe_moved" and refused.key.token != bob.key.token
    assert "--moved" in refused.ended and "ws://old.invalid" in refused.ended
    assert rig.sit(ann, "Bob", moved=True).me.seat == 1


def test_a_second_window_takes_the_seat_and_the_first_is_told(rig, server):
    ann, bob = server.table()
    second = rig.sit(ann, "Bob")
    assert (bob.end(), second.play("ready")) == ("elsewhere", None)


def test_a_link_that_was_given_up_and_comes_late_does_not_unseat_its_player(server):
    ann, _ = server.table()
    current = server.bare(hello_of(ann, run="window", attempt=2))
    seen = current.next(TableChanged).seen
    assert server.bare(hello_of(ann, run="window", attempt=1)).shut_out() == "elsewhere"
    current.send(asks.Request("1", asks.MakeMove(0, READY, seen)))
    assert current.answer("1").events == [Briefed(0)]


def test_a_request_that_is_never_answered_is_sent_again_on_a_new_link(server, monkeypatch):
    ann, _ = server.table()
    table = server.server.tables[ann.key.invitation.table]

    async def swallow(*_):
        del table.request

    monkeypatch.setattr(link, "usual_limits", lambda: replace(usual_limits(), answer_seconds=0.1))
    table.request = swallow
    id = ann.move(READY)
    ann.until(lambda: not ann.linked)
    monkeypatch.setattr(link, "usual_limits", usual_limits)
    assert ann.answer(id) is None


def test_everything_sent_twice_is_heard_once(rig, server):
    proxy = BadProxy([server.address].copy, Odds(repeat=1), "twice")
    rig.closing.append(proxy.close)
    server.address = proxy.address
    ann, bob = server.table()
    assert (bob.play("loot"), bob.play("ready"), ann.play("ready")) == ("not_on_offer", None, None)
    assert bob.catch_up(ann).events[:2] == [Briefed(1), Briefed(0)] and bob.events == ann.events
    assert [sum(bool(x.refusal) for x in bob.heard), sum(x.new_game for x in bob.heard)] == [1, 1]


def test_players_go_on_from_a_store_that_was_put_back_to_an_older_copy(rig, server):
    ann, _ = server.table()
    server.stop()
    shutil.copy(server.where, rig.folder / "copy")
    server.start()
    assert ann.play("ready") is None
    server.stop()
    shutil.copy(rig.folder / "copy", server.where)
    server.start()
    assert ann.until(lambda: ann.seat.options).play("ready") is None


def test_a_server_with_the_wrong_store_does_not_cost_anyone_their_seat(rig, server):
    ann, _ = server.table()
    server.stop()
    right, server.where = server.where, str(rig.folder / "empty.sqlite")
    server.start()
    assert ann.end() == "no_table"
    with ann.at_home():
        assert keyring.held_keys() == []
    server.stop()
    server.where = right
    server.start()
    assert rig.sit(ann, "Ann").is_host


def test_a_key_that_no_server_knows_is_deleted_in_the_end():
    key = keyring.SeatKey(Invitation.new("ws://old.invalid"), "0" * 32, admitted=True, lost=True)
    keyring.keep(key)
    (keyring.folder() / "torn.json").write_text("{")
    assert keyring.held_keys() == [] and keyring.key_for(key.invitation) == key
    for file in keyring.folder().iterdir():
        os.utime(file, (0, 0))
    assert keyring.held_keys() == [] and not keyring.holds(key)


def test_an_address_where_nobody_listens_is_named_and_leaves_no_key(rig):
    with socket.socket() as silent:
        silent.bind((LOOPBACK, 0))
        address = f"ws://{LOOPBACK}:{silent.getsockname()[1]}"
        bob = rig.join(Invitation.new(address), "Bob")
        assert bob.end() == "unreachable" and address in bob.ended
    assert not list(rig.home("Bob").glob("tables/*.json"))


def test_an_old_table_expires_and_a_deserted_one_leaves_memory(rig, monkeypatch):
    monkeypatch.setattr(listening, "BEAT_SECONDS", 0.02)
    server = rig.serve()
    old, new = server.lobby(), server.lobby()
    with sqlite3.connect(server.where) as db:
        age = "UPDATE tables SET changed = changed - ? * 86400 WHERE id = ?"
        db.executemany(age, [(14.01, old.key.invitation.table), (13.9, new.key.invitation.table)])
    db.close()
    new.until(lambda: rig.wait(server.store.count()) == 1)
    old.ask(asks.Chat("Anyone?"))
    assert (old.end(), new.do(asks.Chat("Here"))) == ("no_table", None)
    new.until(lambda: list(server.server.tables) == [new.key.invitation.table])


@pytest.mark.parametrize(
    ("number", "entry", "why"),
    [(0, b'{"format": 99}', "newer_table"), (2, b'{"type": "Unheard"}', "damaged_table")],
)
def test_a_table_that_cannot_be_read_is_refused_and_left_alone(rig, server, number, entry, why):
    ann, _ = server.table()
    server.stop()
    with sqlite3.connect(server.where) as db:
        db.execute("UPDATE entries SET entry = ? WHERE number = ?", (entry, number))
    db.close()
    server.start()
    assert ann.end() == why
    assert rig.wait(server.store.read(ann.key.invitation.table, number))[0] == entry
    with ann.at_home():
        assert keyring.held_keys() == [ann.key]
