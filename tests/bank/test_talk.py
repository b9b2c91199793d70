"""Calls, and what bots say and do about them."""

import pytest

from game.core.command import Command
from game.core.errors import Refused
from game.play.match import Match, default_seats, set_up
from game.rules.bank import components as c
from game.rules.bank.components import TABLE
from tests.bank.rigging import Rig, of_kind
from tests.bots.playing import Position
from tools.rigging import console_at

TALKERS = ("careful", "searching")


def table(rules="standard", bot="careful", seed="talk"):
    match = Match(set_up(default_seats(3, 2, bot), rules, None, seed))
    return match, console_at(match)


@pytest.mark.parametrize(
    ("typed", "what", "to"),
    [
        ("call here", "{here}", (1, 2)),
        ("Call Otto over here", "{here}", (1,)),
        ("call mina", "{here}", (2,)),
        ("call go to {far} otto", "{far}", (1,)),
        ("shout leave now", "leave", (1, 2)),
        ("call everyone out", "leave", (1, 2)),
        ("call off", "off", (1, 2)),
    ],
)
def test_a_call_is_typed_freely_and_costs_nothing(typed, what, to):
    match, console = table()
    before = match.view
    rooms = {"here": before.entrance, "far": [*before.building.hops(before.entrance)][-1]}
    (called,) = console.submit(typed.format(**rooms)).events
    assert (called.what, called.to) == (what.format(**rooms), to)
    assert match.view._replace(talk=None) == before._replace(talk=None)


@pytest.mark.parametrize(
    "typed", ["call", "call f9", "call the moon", "call vera", "call otto mina out", "say leave"]
)
def test_a_call_that_is_not_understood_changes_nothing(typed):
    match, console = table()
    assert not console.submit(typed).ok and not match.begun


@pytest.mark.parametrize("line", ["call z9", "call leave nobody", "say work", "say leave a1"])
def test_the_rules_refuse_talk_that_means_nothing(line):
    with pytest.raises(Refused):
        table()[0].play(Command.parse(line))


def test_classic_has_no_talk():
    _, console = table("classic")
    assert not console.submit("call leave").ok
    assert not of_kind(console.submit("end").events, "said")


def test_any_seat_may_call_out_of_turn_and_it_is_replayed():
    rig = Rig(3, talk=True)
    rig.match.play(Command("call", "leave"), 2)
    assert rig.view.seat == 0 and rig.view.talk.calls == [c.Call(2), c.Call(2), None]
    twin = rig.match.afresh()
    for move in rig.match.moves():
        twin.play(*move)
    assert twin.view.talk == rig.view.talk


def test_a_call_changes_no_die_not_even_a_bots():
    def story(*calls):
        _, console = table(bot="random")
        for line in calls:
            assert console.submit(line).ok
        return [console.submit("end").events for _ in range(3)]

    assert story("call leave", "call here") == story()


@pytest.mark.parametrize("bot", TALKERS)
def test_bots_say_what_they_mean_to_do_in_text_and_json(bot):
    _, console = table(bot=bot)
    reply = console.submit("end")
    said = of_kind(reply.events, "said")
    assert {event.seat for event in said} == {1, 2}
    shown = console.as_json()[1]["talk"][2]
    assert (shown["aim"], shown["room"]) == (said[-1].aim, said[-1].room)
    assert said[-1].room.upper() in shown["text"] and "Mina: “" in reply.text


@pytest.mark.parametrize("bot", TALKERS)
def test_bots_go_where_they_are_called_and_leave_when_told_even_after_a_load(bot):
    match, console = table(bot=bot)
    hops = match.view.building.hops(match.view.entrance)
    room = next(room for room in hops if hops[room] == 1)
    console.submit(f"call {room}")
    events = console.submit("end").events
    for seat in (1, 2):
        assert next(x.room for x in of_kind(events, "moved") if x.seat == seat) == room
    console.submit("call leave")
    match = Match.from_save(match.to_save(), "save")
    console = console_at(match)
    for _ in range(3):
        console.submit("choose 1" if match.view.card else "end")
    assert match.view.seats("escaped") == [1, 2]


def called(position, what):
    position.game.apply(Command("call", what), 1)
    return position


def test_a_bot_says_why_it_will_not_come():
    position = Position().put(TABLE, c.Track(18, 1, 1))
    far = [*position.game.layout.building.hops(position.here)][-1]
    assert called(position, far).move() == f"move {position.entrance}"
    assert position.said == ["no_time", "leave"]


def test_a_possible_traitor_cannot_call_the_crew_out_early():
    position = Position(traitor="true")
    position.game.apply(Command("ready"))
    position.game.apply(Command("ready"))
    assert called(position, "leave").move() == "loot"
    assert position.said[0] == "no_trust"


@pytest.mark.parametrize("bot", TALKERS)
def test_a_bot_does_not_leave_its_open_stash_to_follow_you(bot):
    position = Position()
    yours = position.entrance
    position.put(yours, c.Revealed("vault", 12, 9, "none", exit=True)).robber(1, room=yours)
    assert position.move(bot) == f"move {yours}"
    position.put(c.seat_id(0), c.Aim("work", position.here))
    assert position.move(bot) == "loot"
    assert called(position, yours).move(bot) == f"move {yours}"
