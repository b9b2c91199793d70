"""The lobby, the host's powers, the clock, watchers and the rematch."""

import time

import pytest
from msgspec.structs import replace

from game.core.errors import Refused
from game.online import keyring
from game.online import requests as asks
from game.online.server import log
from game.rules.bank.full.events import Briefed
from game.rules.bank.verbs import READY
from tests.online.rig import play_until
from tools.online.players import new_table


def test_the_lobby_settles_names_characters_bots_and_rules(rig, server):
    ann = server.lobby(3)
    bob = rig.sit(ann, "Bob")
    assert (bob.me.seat, bob.is_host, bob.in_lobby) == (1, False, True)
    assert bob.do(asks.Introduce("Robert", "mina")) is None
    assert bob.do(asks.Introduce(character="vera")) == "character_taken"
    assert bob.do(asks.Introduce(character="nobody")) == "no_such_character"
    assert ann.do(asks.Begin()) == "empty_seats"
    plan = replace(ann.company.plan, levers=new_table(rules="classic").plan.levers, rules="classic")
    assert bob.do(asks.Arrange(plan)) == bob.do(asks.Begin()) == "host_only"
    assert bob.play("ready") == "not_begun"
    assert [ann.do(deed) for deed in (asks.Arrange(plan), asks.Cover(2), asks.Begin())] == [
        None
    ] * 3
    fixed = bob.until(lambda: bob.seat).seat.fixed
    crew = [(who.name, who.character, who.bot) for who in fixed.crew]
    assert crew == [("Ann", "vera", ""), ("Robert", "mina", ""), ("Otto", "otto", "careful")]
    assert (fixed.rules, fixed.people, bob.view.full) == ("classic", (1,), None)
    assert bob.do(asks.Introduce("Late")) == "begun"


def test_a_plan_that_cannot_be_played_is_refused_with_its_reason(rig, server):
    ann = server.lobby(2)
    rig.sit(ann, "Bob")
    plan = ann.company.plan
    first, second = plan.seats
    changes = {
        "no_such_mission": {"mission": "moon"},
        "one_character_twice": {"seats": (first, first)},
        "no_such_bot": {"seats": (first, second, replace(second, character="mina", bot="hal"))},
        "long_name": {"seats": (first, replace(second, name="x" * 25))},
        "seat_in_use": {"seats": (first, replace(second, bot="careful"))},
        "lever_too_high": {"levers": replace(plan.levers, laden_from=1000)},
        "bad_rules": {"levers": replace(plan.levers, goals={})},
    }
    for why, change in changes.items():
        assert ann.do(asks.Arrange(replace(plan, **change))) == why
    for why in ("long_name", "bad_rules"):
        assert server.open(asks.NewTable(replace(plan, **changes[why]))).end() == why
    assert rig.wait(server.store.count()) == 1 and ann.company.plan == plan


def test_nobody_can_take_a_name_that_looks_like_anothers(rig, server):
    ann = server.lobby(5)
    names = [rig.sit(ann, name).me.name for name in ("A\u200bNN", "\u200b\n", "Lefty\nAnn")]
    assert names == ["A\u200bNN 2", "Mina", "Lefty Ann"]
    spare = ann.company.plan.seats[4].name
    assert [ann.do(x) for x in (asks.Introduce(spare), asks.Cover(4), asks.Begin())] == [None] * 3
    crew = ann.until(lambda: ann.seat).seat.crew
    assert (crew[0].name, crew[4].name) == (spare, f"{spare} 2")


def test_a_bot_covers_someone_who_is_away_until_they_take_the_seat_back(rig, server):
    ann, bob = server.table()
    assert ann.do(asks.Cover(1)) == "still_here"
    bob.close()
    assert ann.sees("Bob", here=False).do(asks.Cover(1)) is None
    ann.until(lambda: Briefed(1) in ann.events)
    bob = rig.sit(ann, "Bob")
    assert (bob.company.covered, bob.play("pass")) == ((1,), "covered")
    assert bob.do(asks.HandBack(1)) is None
    assert bob.do(asks.HandBack(1)) == "not_covered"
    assert ann.play("ready") is ann.play("pass") is bob.catch_up(ann).play("pass") is None


def test_only_while_the_host_is_away_may_a_guest_cover_a_seat(rig, server):
    ann, bob, cy = server.table(3)
    cy.close()
    assert bob.sees("Cy", here=False).do(asks.Cover(2)) == "host_only"
    ann.close()
    assert bob.sees("Ann", here=False).do(asks.Cover(0)) is None
    assert rig.sit(ann, "Wes", watch=True).do(asks.Cover(2)) == "host_only"
    assert bob.do(asks.HandBack(0)) == "host_only"


def test_someone_removed_stays_out_and_a_bot_keeps_their_cards(rig, server):
    ann, bob = server.table()
    old = ann.key.invitation
    assert (bob.do(asks.Remove(0)), ann.do(asks.Remove(0))) == ("host_only", "not_yourself")
    assert ann.answer(ann.remove(bob.me.id)) is None
    assert bob.end() == "removed"
    with bob.at_home():
        assert keyring.held_keys() == []
        keyring.keep(bob.key)
    assert rig.join(old, "Bob").end() == "removed"
    assert rig.join(old, "Bob", watch=True).end() == "no_table"
    assert rig.join(ann.key.invitation, "Cy").end() == "table_full"
    assert ann.until(lambda: Briefed(1) in ann.events).do(asks.HandBack(1)) == "not_covered"


def test_a_host_who_quits_in_the_act_of_removing_still_gets_the_new_invitation(rig, server):
    ann = server.lobby(2)
    bob = rig.sit(ann, "Bob")
    ann.remove(1)
    assert bob.end() == "removed"
    ann.close()
    back = rig.sit(ann, "Ann")
    assert back.key.invitation != ann.key.invitation
    assert rig.sit(back, "Cy").me.seat == 1


def test_when_the_clock_runs_out_a_bot_finishes_the_turn_and_no_more(server):
    began = time.monotonic()
    _, bob = server.table(rules="classic", clock=1)
    assert bob.latest.seconds_left == 1
    bob.until(lambda: bob.latest.update.acting == 1)
    assert time.monotonic() - began >= 1
    assert bob.remarks.count(("timed_out", "Ann", "")) == 1
    assert (bob.company.covered, bob.latest.seconds_left) == ((), 1)


def test_the_clock_stands_while_only_watchers_are_there(rig, server):
    (ann,) = server.table(1, 1, "classic", clock=60)
    wes = rig.sit(ann, "Wes", watch=True)
    assert wes.latest.seconds_left > 50
    ann.close()
    assert wes.sees("Ann", here=False).latest.seconds_left is None


def test_a_watcher_sees_the_table_and_may_talk_but_has_no_cards_or_moves(rig, server):
    ann, _ = server.table()
    wes = rig.sit(ann, "Wes", watch=True)
    update = wes.latest.update
    assert (update.moves, update.secrets, update.view.full.secret) == ((), {}, None)
    with pytest.raises(Refused, match="watching"):
        wes.move(READY)
    assert wes.do(asks.MakeMove(0, READY, wes.latest.seen)) == "watching"
    assert wes.do(asks.PointAt("z9")) == "no_such_room"
    assert wes.do(asks.Chat("Go on")) is wes.do(asks.PointAt(wes.view.entrance)) is None
    said = [("said", "Wes", "Go on"), ("pointed", "Wes", wes.view.entrance)]
    assert ann.catch_up(wes).remarks[-2:] == said


def test_the_end_gives_the_seed_and_a_rematch_deals_another_game(rig, server):
    (ann,) = server.table(1, 1, "classic")
    assert (ann.do(asks.Rematch()), ann.latest.seed, ann.company.seeded) == ("not_over", "", True)
    play_until([ann], lambda: ann.view.over)
    first, late = ann.seat, asks.MakeMove(0, READY._replace(verb="end"), ann.latest.seen)
    assert (ann.latest.seed, ann.do(asks.Rematch())) == ("1", None)
    ann.until(lambda: ann.seat is not first)
    assert (ann.company.game, ann.company.seeded, ann.latest.seed) == (2, False, "")
    assert ann.do(late) == "stale"
    seeds = [entry.seed for entry in server.log(ann) if isinstance(entry, log.GameDealt)]
    assert [len(seed) for seed in seeds] == [1, 32]
    assert ann.play("end") is None
    before = ann.until(lambda: not ann.expects_more).latest.update
    ann.close()
    server.stop()
    server.start()
    assert rig.sit(ann, "Ann").view.robbers == before.view.robbers
