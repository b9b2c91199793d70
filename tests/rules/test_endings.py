"""Ways out, searches, violence, and calling it off."""

import pytest

from game.testing import door, guard, house, item, play, resident, sleeper, start
from tests.helpers import refusal

LOOT = item("ring", "hall", value=50, sensitivity=1), item("letter", "hall", sensitivity=4)
BACK_DOOR = door("back", "street", "study")


def held_by_a_guard(*first):
    game = start(house(*LOOT, guard("study")))
    play(game, "sneak hall", *first, "walk study")
    while not game.view().thief.held_by:
        play(game, "wait")
    return game


def test_sneaking_to_an_outside_door_ends_the_job():
    game = start(house(*LOOT))
    play(game, "sneak hall", "take ring", "take letter", "sneak loft", "sneak front")
    outcome = game.outcome()
    assert (outcome.kind, outcome.haul, game.view().evidence) == ("clean", 50, ("letter",))
    assert (outcome.bounty, outcome.notoriety, outcome.guard_standing) == (0, 0, 0)
    assert game.options() == [] and game.to_act() is None
    assert "over" in refusal(game, "wait")


def test_the_exits_are_the_way_in_and_those_that_were_cased():
    uncased, cased = start(house(BACK_DOOR), cased=()), start(house(BACK_DOOR))
    for game in (uncased, cased):
        play(game, "sneak front", "sneak study")
    assert "never cased" in refusal(uncased, "sneak back")
    play(uncased, "sneak front")
    play(cased, "sneak back")
    assert uncased.view().over and cased.view().over


@pytest.mark.parametrize(("loot", "bounty"), [(["ring"], 20), (["ring", "letter"], 100)])
def test_a_guards_search_sets_a_bounty_by_sensitivity(loot, bounty):
    game = held_by_a_guard(*(f"take {id}" for id in loot))
    play(game, "submit")
    outcome = game.outcome()
    assert (outcome.kind, outcome.bounty, outcome.haul) == ("caught", bounty, 0)


def test_loot_dropped_before_the_search_leaves_suspicion_only():
    game = held_by_a_guard("take ring", "take letter")
    play(game, "drop all", "submit")
    outcome = game.outcome()
    assert (outcome.kind, outcome.suspicion) == ("seen", {"guard": "hostile"})
    assert (outcome.bounty, outcome.fine, outcome.guard_standing) == (0, 0, 0)


def test_empty_pockets_do_not_excuse_violence():
    game = held_by_a_guard()
    play(game, "attack guard", "submit")
    assert game.outcome().kind == "caught"


def test_a_fight_with_a_guard_can_be_won():
    game = held_by_a_guard("take ring")
    play(game, "attack guard", "attack guard")
    assert game.view().people["guard"].sign == "down" and not game.view().thief.held_by
    play(game, "sneak hall", "persuade watch", "sneak front")
    outcome = game.outcome()
    assert (outcome.kind, outcome.haul, outcome.notoriety, outcome.murders) == ("fled", 50, 5, ())


def test_a_blade_makes_it_murder():
    game = start(house(sleeper("hall")))
    play(game, "draw", "sneak hall", "attack sleeper", "sneak front")
    outcome = game.outcome()
    assert (outcome.murders, outcome.notoriety, outcome.watch_hostile_days) == (("sleeper",), 25, 7)
    assert outcome.kind != "clean"


def test_abort_puts_everything_back_and_wipes_the_intel():
    game = start(house(*LOOT))
    play(game, "sneak hall", "take ring", "take letter", "sneak study", "drop ring", "/heist abort")
    view, outcome = game.view(), game.outcome()
    assert (view.outcome, view.carrying, view.evidence, view.haul) == ("aborted", (), (), 0)
    assert view.things["ring"].rooms == view.things["letter"].rooms == ("hall",)
    assert outcome.intel_wiped and (outcome.bounty, outcome.score) == (0, 0)


def test_abort_keeps_suspicion_already_earned():
    game = start(house(resident("maid", "hall")))
    play(game, "walk hall", "wait", "/heist abort")
    assert game.outcome().suspicion == {"maid": "alarmed"}


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["dance"] * 5, "alarm"),
        (["wait"] * 8, "watch"),
        (["attack sleeper"], "enemy"),
        (["draw", "attack sleeper"], "enemy"),
    ],
)
def test_abort_is_no_way_out_of_a_corner(lines, reason):
    game = start(house(sleeper("study"), cadence=10))
    play(game, "sneak study", *lines)
    assert reason in refusal(game, "/heist abort")
