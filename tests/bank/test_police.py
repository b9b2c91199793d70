"""The classic rules: the track, the alarm, the countdown and who wins."""

import pytest

from game.text.bank import describe, hints, reports
from tests.bank.rigging import Rig, of_kind


@pytest.mark.parametrize(("players", "top"), [(2, 14), (3, 16), (4, 18), (5, 20), (6, 22)])
def test_the_alarm_sounds_at_ten_plus_two_a_player(players, top):
    rig = Rig(players).stash(lock="mechanical").track(top - 2)
    assert rig.view.tension_max == top and not rig.option("pick").forecast().alarm
    rig.play("pick", 1)
    assert rig.view.countdown is None and rig.option("pick").forecast().alarm
    rig.play("pick", 1, 4)
    assert (rig.view.tension, rig.view.countdown, rig.view.alarm_round) == (top, 4, 1)


def test_tension_past_the_top_eats_into_the_countdown_even_to_the_end():
    for die, left in ((4, 3), (1, 0)):
        rig = Rig().stash(lock="electric").track(13)
        rig.play("force", die)
        assert (rig.view.tension, rig.view.countdown, rig.view.over) == (14, left, not left)


def test_the_countdown_drops_each_round_and_for_each_point_of_tension():
    rig = Rig().stash(lock="electric").track(14, countdown=6)
    rig.play("force")
    assert rig.view.countdown == 4
    rig.end_round()
    assert rig.view.countdown == 3


def test_at_zero_everyone_inside_is_arrested_and_loses_their_loot():
    rig = Rig(3, goals={"payroll": [9] * 5}).stash().track(16, countdown=1)
    rig.put(rig.entrance, loot=9).put(rig.entrance, seat=1, loot=5).play("escape")
    assert rig.option("loot").forecast().police
    rig.play("loot", 6, 6, 6)
    view = rig.view
    assert (view.seats("escaped"), view.seats("arrested"), view.loot) == ([0], [1, 2], 9)
    assert view.won and not view.looting and not rig.match.options
    told = " ".join(line.text for line in reports.result(rig.seat))
    assert "Vera escaped with 9" in told and "Otto was arrested" in told and "Loot: 9" in told
    assert rig.refused("end")


def test_the_last_round_is_warned_of():
    rig = Rig().track(14, countdown=1)
    option = rig.option("end")
    (line,) = describe.consequences(rig.seat, option.command, option.forecast())
    assert "police arrive" in line.text


def test_a_crew_short_of_loot_is_told_to_run_only_when_time_is_short():
    rig = Rig(countdown_per_tension=0)
    rig.put(rig.path[2])
    assert "Make the most of it" in hints.hint(rig.track(14, countdown=6).seat, typed=True)
    assert "An exit is 2 doors" in hints.hint(rig.track(14, countdown=1).seat, typed=True)


def test_from_round_twelve_each_round_adds_two_so_idlers_are_caught():
    rig, tensions = Rig(), []
    while not rig.view.over:
        events = rig.end_round()
        tensions.append(rig.view.tension)
    assert tensions[10:14] == [0, 2, 4, 6]
    assert of_kind(events, "game_ended")[0].police


@pytest.mark.parametrize(
    ("mission", "robber", "leaving", "headline"),
    [
        ("payroll", {"loot": 4}, 2, "A clean getaway"),
        ("payroll", {"loot": 4}, 1, "Paid, at a price"),
        ("payroll", {"loot": 3}, 2, "Not worth the petrol"),
        ("payroll", {"loot": 9}, 0, "The whole crew is nicked"),
        ("vault", {"loot": 9}, 2, "The buyer is not buying"),
        ("vault", {"loot": 9, "from_vault": True}, 2, "A clean getaway"),
        ("all_out", {"loot": 9}, 1, "Somebody talked"),
        ("all_out", {"loot": 9}, 2, "A clean getaway"),
    ],
)
def test_a_mission_sets_what_it_takes_to_win(mission, robber, leaving, headline):
    rig = Rig(mission=mission, goals={mission: [4] * 5}).track(14, countdown=1)
    rig.put(rig.entrance, **robber)
    for seat in range(2):
        rig.play("escape" if seat < leaving else "end")
    assert rig.view.over and describe.verdict(rig.seat)[0] == headline
    assert rig.view.won == (headline in ("A clean getaway", "Paid, at a price"))


def test_only_chips_from_the_vault_count_as_from_the_vault():
    rig = Rig()
    rig.put(rig.path[-1]).stash().play("loot", 1, 2, 2)
    assert not rig.me.from_vault
    rig.play("loot", 1, 6, 2)
    assert rig.me.from_vault


def test_a_mission_can_start_the_track_high_but_never_at_the_top():
    assert Rig(mission="smash_and_grab").view.tension == 6
    assert Rig(mission="smash_and_grab", track_base=1, track_per_player=1).view.tension == 2


def test_no_hint_warns_of_the_alarm_once_it_is_ringing():
    rig = Rig(countdown_per_tension=0)
    rig.put(rig.path[2], loot=1).stash(worth=3).play("hide")
    assert "the alarm sounds" in hints.hint(rig.seat, typed=True)
    said = hints.hint(rig.track(14, countdown=6).seat, typed=True)
    assert "`loot`" in said and "the alarm sounds" not in said
