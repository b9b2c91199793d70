"""No move is lost or doubled, and every refusal arrives."""

import asyncio

import pytest

from game.bots import BOTS
from game.core.command import Command
from game.online import requests as asks
from game.online.replies import Declined, TableChanged
from game.online.server import log
from game.online.stores import StoreDown
from game.rules.bank.full.events import Briefed
from game.rules.bank.game import Bank
from game.rules.bank.verbs import END, PASS, READY
from tests.online.rig import hello_of, play_until
from tools import kill_servers
from tools.online import audit
from tools.online.players import eager_to_vote

EVERY_ACT = "night 8"
"""With four players, its game has a huddle, a vote and a split."""


def test_moves_chosen_at_the_same_moment_all_count_in_every_act(server):
    players, acts = server.table(4, seed=EVERY_ACT), set()
    ann = players[0]
    while not ann.view.over:
        play_until(players, lambda: ann.view.over or ann.view.face_down, eager_to_vote)
        movers = [one for one in players if one.latest.update.acting is not None]
        acts |= {ann.view.full.act} if len(movers) > 1 else set()
        made = ann.latest.update.moves_made
        ids = [(one, one.move(eager_to_vote(one.latest.update))) for one in reversed(movers)]
        assert [one.answer(id) for one, id in ids] == [None] * len(movers)
        play_until(players, lambda: True)
        assert ann.latest.update.moves_made == made + len(movers)
    assert acts == {"briefing", "huddle", "vote", "split"}
    assert ann.view.full.debrief and ann.view.full.takes == players[2].view.full.takes


def test_a_request_sent_again_is_answered_again_and_done_once(server):
    ann, bob = server.table(rules="classic")
    request = asks.Request("same", asks.MakeMove(0, END, ann.latest.seen))
    link = server.bare(hello_of(ann), request, request)
    assert link.answer("same").seen == link.answer("same").seen
    assert bob.until(lambda: bob.seat.options).play("end") is None
    server.stop()
    server.start()
    assert isinstance(server.bare(hello_of(ann), request).answer("same"), TableChanged)
    assert [deed.seat for deed in server.deeds(ann)] == [0, 1]


def test_a_refusal_is_not_undone_by_a_repeat_that_would_now_pass(server):
    ann, bob = server.table(rules="classic")
    early = asks.Request("early", asks.MakeMove(1, END, 10**6))
    link = server.bare(hello_of(bob), early)
    assert link.answer("early").why.key == "core.wait"
    assert ann.play("end") is None
    assert isinstance(link.send(early).answer("early"), Declined)


def test_a_double_click_plays_one_move_and_the_second_is_stale(server):
    (ann,) = server.table(1, 1, "classic")
    ids = [ann.move(END), ann.move(END)]
    assert [ann.answer(id) is None for id in ids] == [True, False]
    play_until([ann], lambda: True)
    assert ann.do(asks.MakeMove(0, END, 3)) == "stale"
    assert len(server.deeds(ann)) == 1


def test_each_refusal_reaches_its_sender_and_nobody_else(server):
    ann, bob = server.table()
    assert bob.do(asks.MakeMove(0, READY, bob.latest.seen)) == "not_your_seat"
    assert bob.play("loot") == bob.play("move " + "x" * 200) == "not_on_offer"
    assert bob.do(asks.Chat("x" * 301)) == bob.do(asks.Chat("\udc80")) == "unsendable"
    assert (bob.play("ready"), bob.play("ready")) == (None, "wait")
    assert not any(heard.refusal for heard in ann.catch_up(bob).heard)
    assert ann.events == [Briefed(1)]


def test_nobody_is_told_of_a_move_until_it_is_stored(rig, server):
    ann, bob = server.table()
    append, asked, allowed = server.store.append, [], asyncio.Event()

    async def slowly(*entry):
        asked.append(entry)
        await allowed.wait()
        return await append(*entry)

    server.store.append = slowly
    id = ann.move(READY)
    ann.until(lambda: asked)
    server.store.append = append
    other, _ = server.table()
    assert other.play("ready") is None
    assert not (ann.poll() and ann.events) and not (bob.poll() and bob.events)
    rig.call(allowed.set)
    assert ann.answer(id) is None and bob.catch_up(ann).events == [Briefed(0)]


@pytest.mark.parametrize("written", [False, True])
def test_a_move_survives_a_store_that_fails_on_it(server, written):
    ann, bob = server.table()
    append = server.store.append

    async def failing(*entry):
        server.store.append = append
        if written:
            await append(*entry)
        raise StoreDown

    server.store.append = failing
    assert ann.play("ready") is None
    assert bob.catch_up(ann).events == ann.events == [Briefed(0)]
    assert len(server.deeds(ann)) == 1


def failing_on(monkeypatch, command):
    play = Bank._play

    def broken(bank, offer):
        events = play(bank, offer)
        return 1 / 0 if offer.command == command else events

    monkeypatch.setattr(Bank, "_play", broken)


def test_a_move_that_the_rules_fail_on_is_not_stored_and_play_goes_on(server, monkeypatch):
    (ann,) = server.table(1, 1)
    assert ann.play("ready") is None
    failing_on(monkeypatch, PASS)
    assert ann.until(lambda: ann.view.full.act == "planning").play("pass") == "unplayable"
    assert ann.play("buy fast_car") is None
    assert [str(deed.command) for deed in server.deeds(ann)] == ["ready", "buy fast_car"]


@pytest.mark.parametrize("choice", [lambda *_: 1 / 0, lambda *_: Command("fly"), lambda *_: PASS])
def test_a_bot_that_fails_still_makes_a_move(server, monkeypatch, choice):
    monkeypatch.setitem(BOTS, "careful", choice)
    failing_on(monkeypatch, PASS)
    (ann,) = server.table(1, 1)
    assert ann.play("ready") is None
    assert ann.until(lambda: ann.view.full.act == "planning").play("buy fast_car") is None
    ann.until(lambda: not ann.expects_more)
    moved = [entry.command.verb for entry in server.log(ann) if isinstance(entry, log.BotMoved)]
    assert moved == ["ready", "buy"]


def test_a_bot_that_never_stops_talking_holds_up_nobody(server, monkeypatch):
    hailing = Command("say", "leave")
    monkeypatch.setitem(BOTS, "careful", lambda *_: hailing)
    (ann,), (bob, _) = server.table(1, 1, "standard"), server.table(rules="classic")
    assert ann.play("end") is None
    ann.until(lambda: ann.latest.update.moves_made > 3)
    assert bob.play("end") is ann.do(asks.Chat("Get on with it")) is None
    assert ann.latest.more


def test_kills_cuts_delays_and_repeats_lose_nothing(monkeypatch):
    monkeypatch.setattr(kill_servers, "ODDS", kill_servers.Odds(0.02, 0.05, 0.2, 0.02))
    counts, faults = kill_servers.run(2, "test", redis=False, tables=1)
    assert (counts["kills"], faults) == (2, []) and counts["repeats"]


def test_the_audit_would_notice_a_lost_or_doubled_move(server):
    ann, bob = server.table(rules="classic")
    witnesses = [audit.Witness(ann), audit.Witness(bob)]
    for one in witnesses:
        one.sitting.until(lambda one=one: one.sitting.seat.options)
        one.sitting.move(END)
        while one.listen() or one.sitting.unanswered:
            pass
    entries = server.log(ann)
    server.stop()
    assert set(audit.faults(entries, witnesses)) == set()
    assert "lost" in audit.faults(entries[:-1], witnesses)
    assert "played twice" in audit.faults([*entries, entries[-2]], witnesses)
