"""Corners in which a forecast could lie. Random play checks the rest."""

import pytest

from game.testing import door, forecast, guard, house, play, resident, room, sleeper, spot, start
from tests.helpers import kinds


def test_each_result_has_its_own_odds_turns_and_noise():
    game = start(house(sleeper("hall")), "warrior")
    play(game, "sneak hall", *["dance"] * 4)
    quiet, loud = forecast(game, "sneak attic").branches
    assert (quiet.odds, quiet.turns, quiet.noise, quiet.wakes) == (0.7, 2, {}, ())
    assert (loud.odds, loud.noise, loud.wakes) == (0.3, {"hall": 50, "study": 10}, ("sleeper",))


@pytest.mark.parametrize("people", [(), (sleeper("study"),)])
def test_a_room_never_seen_is_marked_unknown_whoever_is_in_it(people):
    game = start(house(*people), cased=())
    play(game, "sneak hall", *["dance"] * 7)
    branch = forecast(game, "dance").best
    assert (branch.unsure, branch.wakes, branch.alarm) == (("study",), (), False)


@pytest.mark.parametrize(("people", "alarm"), [((), False), ((sleeper("study"),), True)])
def test_listening_settles_it(people, alarm):
    game = start(house(*people), cased=())
    play(game, "sneak hall", "listen study", *["dance"] * 7)
    branch = forecast(game, "dance").best
    assert branch.alarm == bool(branch.unsure) == alarm


def test_noise_that_gets_through_an_empty_room_is_still_unknown():
    game = start(house(sleeper("attic")), cased=())
    play(game, "sneak hall", "listen study", *["distract study"] * 3)
    assert forecast(game, "distract study").best.unsure
    assert "woke" in kinds(play(game, "distract study"))


@pytest.mark.parametrize("line", ["attack sleeper", "drug sleeper"])
def test_a_sleeper_being_silenced_is_not_said_to_wake(line):
    game = start(house(sleeper("hall")), "bard")
    play(game, "draw", "sneak hall", "dance", "dance", "dance", "wait", "wait")
    assert game.view().noise["hall"] == 40
    assert not forecast(game, line).best.wakes and not forecast(game, line).best.alarm
    assert "alarm_raised" not in kinds(play(game, line))


def test_a_fight_or_a_failed_story_is_said_to_raise_the_alarm():
    game = start(house(guard("hall")))
    play(game, "sneak hall")
    assert forecast(game, "attack guard").sure_alarm
    assert [branch.alarm for branch in forecast(game, "persuade guard").branches] == [False, True]


def test_being_seen_is_a_sure_alarm_or_a_warning_of_one():
    game = start(house(room("hall", private=True, owner="lady"), resident("lady", "hall")))
    play(game, "peek hall")
    assert forecast(game, "walk hall").sure_alarm
    sneak = forecast(game, "sneak hall")
    assert not sneak.best.alarm and sneak.warnings == (
        "If the lady sees you, the alarm may go up.",
    )


def test_slow_work_gives_an_onlooker_a_look_every_turn():
    game = start(house(spot("desk", "hall"), resident("maid", "hall")), rank=4)
    play(game, "sneak hall")
    assert forecast(game, "search desk").sure_alarm
    assert forecast(game, "douse hall_lamp").unseen == {"maid": 0.65}
    play(game, "douse hall_lamp")
    twice, thrice = 0.85 * 0.65**2, 0.15 * 0.65**3
    assert forecast(game, "search desk").unseen["maid"] == pytest.approx(twice + thrice, abs=1e-4)


def test_a_climb_warns_of_whoever_waits_at_the_top():
    game = start(house(door("pipe", "hall", "loft", kind="drainpipe"), guard("loft")))
    play(game, "sneak hall", "peek loft")
    assert forecast(game, "climb pipe").unseen == {"guard": 0}


def test_the_watch_is_foreseen_when_the_move_itself_calls_it():
    game = start(house(room("roof"), door("hatch", "loft", "roof")))
    play(game, "sneak roof", *["dance"] * 10)
    assert not forecast(game, "walk study").best.watch
    assert forecast(game, "walk hall").best.watch
    assert "watch_arrived" in kinds(play(game, "walk hall"))


def test_a_getaway_promises_nothing_about_those_left_behind():
    game = start(house(guard("hall"), resident("maid", "hall")))
    play(game, "walk hall", "wait", "wait")
    assert game.view().thief.held_by and forecast(game, "walk study").unseen == {}
