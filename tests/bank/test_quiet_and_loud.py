"""What `standard` adds: fallen chips, lying low, the dye, the fading countdown and noise."""

import pytest

from game.rules.bank import components as c
from game.text.bank import describe
from tests.bank.rigging import Rig, of_kind


def pushing(**levers):
    """Seat 0 has three chips in hand, and seat 1 stands by."""
    rig = Rig(chip_clatter=1, friend_catches=1, loot_tension=0, push_tension=0, **levers).stash()
    rig.play("loot", 6, 6, 6)
    return rig


@pytest.mark.parametrize(
    ("friend", "saved"),
    [({}, 1), ({"hidden": True}, 0), ({"held": True}, 0), ({"status": "escaped"}, 0)],
)
def test_a_friend_with_free_hands_catches_a_chip_and_the_rest_are_loud(friend, saved):
    rig = pushing()
    rig.table.change_robber(1, **friend)
    assert rig.option("push").forecast().at_stake == 3 - saved
    (roll,) = of_kind(rig.play("push", 1, 6, 2), "loot_rolled")
    assert (roll.lost, roll.caught) == (3 - saved, saved)
    assert (rig.me.loot, rig.view.tension) == (1 + saved, 3 - saved)


def test_a_friend_next_door_catches_nothing_and_a_guard_hears_the_fall():
    rig = pushing().guard()
    rig.put(rig.path[1], seat=1)
    (roll,) = of_kind(rig.play("push", 1, 2, 2, 2), "guard_rolled")
    assert (rig.me.loot, roll.tension, roll.woke) == (0, 3, True)


def test_a_push_warns_that_its_bust_would_sound_the_alarm():
    def warning(tension):
        seat = pushing().track(tension).seat
        push = seat.options[0]
        return " ".join(x.text for x in describe.consequences(seat, push.command, push.forecast))

    assert "alarm" in warning(12) and "alarm" not in warning(11)


@pytest.mark.parametrize(("round", "countdown", "tension"), [(1, None, 3), (3, None, 7), (1, 5, 5)])
def test_hiding_calms_only_before_the_alarm_and_the_late_hours(round, countdown, tension):
    rig = Rig(hide_calm=1, late_round=3).track(5, countdown)
    rig.table.world.put(c.TABLE, c.Turn(round, 0, 3))
    rig.plays("hide", "end", "hide", "end")
    assert rig.view.tension == tension


def test_a_crew_that_hides_for_ever_is_still_arrested():
    rig = Rig(hide_calm=5, late_round=3)
    rig.plays("hide", "end", "hide")
    for _ in range(20):
        rig.end_round()
    assert rig.view.over and rig.view.seats("arrested") == [0, 1]


def test_the_dye_takes_its_share_only_from_those_inside():
    rig = Rig(3, dye_one_in=4).stash(lock="electric").track(12)
    rig.table.change_robber(0, loot=11)
    rig.table.change_robber(1, loot=3)
    rig.table.change_robber(2, loot=20, status="escaped")
    rig.track(14)
    (burst,) = of_kind(rig.play("force", 6), "dye_burst")
    assert burst.lost == (2, 0, 0)
    assert [robber.loot for robber in rig.view.robbers] == [9, 3, 20]
    assert not of_kind(rig.play("loot", 2, 2, 2), "dye_burst")


@pytest.mark.parametrize(("round", "countdown"), [(1, 11), (4, 8), (8, 4), (11, 4)])
def test_the_later_the_alarm_the_shorter_the_countdown(round, countdown):
    rig = Rig(countdown_bonus=8, countdown_fade=7).stash(lock="electric").track(12)
    rig.table.world.put(c.TABLE, c.Turn(round, 0, 3))
    rig.play("force", 3)
    assert rig.view.countdown == countdown


def test_each_lap_of_noise_takes_one_off_the_countdown_as_forecast():
    rig = Rig(noise_per_player=2, countdown_per_tension=0, force_tension=3).track(14, 2)
    seen = []
    for _ in range(3):
        police = rig.stash(lock="electric").option("force").forecast().police
        rig.play("force")
        seen.append((rig.view.noise, rig.view.countdown, police))
    assert seen == [(3, 2, False), (2, 1, False), (1, 0, True)]
    assert rig.view.over


def test_tension_past_the_top_is_the_first_noise():
    rig = Rig(noise_per_player=2, countdown_per_tension=0, force_tension=3).track(13)
    rig.stash(lock="electric").play("force", 4)
    assert (rig.view.noise, rig.view.countdown) == (2, 4)
