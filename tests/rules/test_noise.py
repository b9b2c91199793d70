"""Both sides of each noise threshold. `dance` makes 10 noise, and dousing a lamp makes 1."""

import pytest

from game.testing import door, forecast, house, item, play, sleeper, start
from tests.helpers import kinds, refusal


@pytest.mark.parametrize(("room", "safe"), [("hall", 40), ("study", 70), ("attic", 100)])
def test_a_sleeper_wakes_above_forty_and_thirty_more_for_each_doorway(room, safe):
    game = start(house(sleeper(room)))
    play(game, "sneak hall", *["dance"] * (safe // 10))
    view = game.view()
    assert view.noise["hall"] == safe and not view.alarm
    assert (view.people["sleeper"].hears, view.people["sleeper"].sign) == (40, "asleep")

    branch = forecast(game, "douse hall_lamp").best
    assert (branch.noise, branch.wakes, branch.alarm) == ({"hall": safe + 1}, ("sleeper",), True)
    assert "woke" in kinds(play(game, "douse hall_lamp"))
    assert game.view().alarm


def test_the_alarm_is_one_room_above_a_hundred():
    game = start(house())
    play(game, "sneak study", *["dance"] * 10, "sneak hall", *["dance"] * 10)
    assert not game.view().alarm
    assert forecast(game, "douse hall_lamp").sure_alarm
    play(game, "douse hall_lamp")
    assert game.view().alarm


def test_a_sleeper_hears_the_loudest_room_and_not_the_sum():
    game = start(house(sleeper("study")))
    for room, dances in (("hall", 7), ("study", 4), ("attic", 7)):
        play(game, f"sneak {room}", *["dance"] * dances)
    assert game.view().people["sleeper"].sign == "asleep"


def test_a_map_may_give_a_door_its_own_muffling():
    game = start(house(sleeper("study"), door("first", "hall", "study", muffling=10)))
    assert "woke" not in kinds(play(game, "sneak hall", *["dance"] * 5))
    assert "woke" in kinds(play(game, "douse hall_lamp"))


def test_totals_never_fade_and_residents_add_nothing():
    game = start(house(sleeper("study")))
    play(game, "sneak hall", *["dance"] * 8, "hide", *["wait"] * 5)
    assert {room: n for room, n in game.view().noise.items() if n} == {"hall": 80}


def test_work_on_an_outside_door_sounds_in_the_house():
    game = start(house(door("front", "street", "hall", tier=1)))
    play(game, "force front")
    assert (game.view().noise["street"], game.view().noise["hall"]) == (0, 30)


def test_a_drugged_sleeper_is_all_but_impossible_to_wake():
    game = start(house(sleeper("hall")), "wanderer")
    events = play(game, "sneak hall", "drug sleeper", *["dance"] * 12)
    assert "woke" not in kinds(events) and game.view().thief.draughts == 0


def test_drugging_takes_a_draught_and_uses_it_up():
    vial = item("vial", "hall", kind="draught")
    game = start(house(sleeper("hall"), sleeper("hall", "maid"), vial))
    play(game, "sneak hall")
    assert "no sleeping draught" in refusal(game, "drug sleeper")
    play(game, "take vial", "drug sleeper")
    assert game.view().carrying == ()
    assert "no sleeping draught" in refusal(game, "drug maid")
