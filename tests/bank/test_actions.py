"""The classic rules: turns, actions, locks and loot."""

from fractions import Fraction
from itertools import product

import pytest

from game.content.bank.box import shipped_box
from game.content.bank.rules_files import pulled
from game.play.match import Match
from tests.bank.rigging import CLASSIC, Rig, of_kind, setup
from tools import bank_sweep


def test_every_building_keeps_the_rulings_and_every_game_ends(capsys):
    assert bank_sweep.main(["--games", "80"]) == 0
    assert "80 buildings of 16 tiles, 0 at fault." in capsys.readouterr().out


def test_the_sweep_would_notice_a_bad_building():
    game = Match(setup()).game
    del game.layout.laid[next(id for id, x in game.layout.laid.items() if x.tile.role == "room")]
    with_a_hole = list(bank_sweep.building_faults(game))
    assert "a tile is missing, or dealt twice" in with_a_hole


def test_the_doors_are_known_but_a_room_is_hidden_until_entered():
    rig = Rig()
    assert (len(rig.view.building.rooms), list(rig.view.rooms)) == (16, [rig.entrance])
    assert rig.view.vault is None
    assert rig.option(f"move {rig.path[1]}").forecast().unknown
    rig.play(f"move {rig.path[1]}")
    assert set(rig.view.rooms) == set(rig.path[:2])
    assert rig.refused(f"move {rig.path[3]}")


@pytest.mark.parametrize("players", range(2, 7))
def test_seats_take_turns_of_three_actions(players):
    rig, acted = Rig(players), []
    for _ in range(3 * players):
        acted.append((rig.view.seat, rig.view.action_points))
        rig.play(f"move {rig.path[rig.view.action_points % 2]}")
    assert acted == [(seat, points) for seat in range(players) for points in (3, 2, 1)]
    assert (rig.view.round, rig.view.seat) == (2, 0)


@pytest.mark.parametrize(
    ("line", "lock", "tension"),
    [
        ("move", "none", 0),
        ("hide", "none", 0),
        ("escape", "none", 0),
        ("pick", "mechanical", 1),
        ("hack", "electric", 1),
        ("distract", "none", 1),
        ("loot", "none", 1),
        ("force", "electric", 2),
    ],
)
def test_an_action_costs_one_point_and_its_tension(line, lock, tension):
    rig = Rig().stash(lock=lock)
    line = f"move {rig.path[1]}" if line == "move" else line
    rig.guard(rig.path[1]) if line == "distract" else None
    forecast = rig.option(line).forecast()
    rig.play(line)
    assert (forecast.action_points, forecast.tension, rig.view.tension) == (1, tension, tension)
    assert (rig.view.seat, rig.view.action_points) == ((1, 3) if line == "escape" else (0, 2))


@pytest.mark.parametrize(
    ("lock", "right", "wrong", "needs"),
    [("mechanical", "pick", "hack", 3), ("electric", "hack", "pick", 4)],
)
def test_each_lock_has_its_tool_and_force_always_works(lock, right, wrong, needs):
    rig = Rig().stash(lock=lock)
    assert rig.refused("loot") and rig.refused(wrong)
    rig.play(right, needs - 1)
    assert rig.option("loot").blocked
    rig.play(right, needs)
    assert not rig.option("loot").blocked
    rig = Rig().stash(lock=lock)
    rig.play("force")
    assert not rig.option("loot").blocked


def test_escape_needs_an_exit_and_is_for_good():
    rig = Rig()
    assert "no exit" in rig.put(rig.path[1]).refused("escape")
    rig.put(rig.entrance).play("escape")
    rig.end_round()
    assert (rig.view.seat, rig.view.seats("escaped")) == (1, [0])


def test_each_six_is_a_chip_and_a_push_costs_tension_but_no_action_point():
    rig = Rig().stash(worth=2)
    rig.play("loot", 6, 5, 6)
    rig.play("push", 2, 6, 3)
    assert (rig.view.looting.hand, rig.view.tension, rig.view.action_points) == (3, 2, 2)
    assert [str(option.command) for option in rig.match.options] == ["push", "keep"]
    rig.play("keep")
    assert (rig.me.loot, rig.view.rooms[rig.entrance].chips) == (6, 6)


def test_a_one_loses_only_the_earlier_rolls_and_draws_a_complication():
    rig = Rig().stash()
    rig.play("loot", 6, 6, 2)
    events = rig.play("push", 1, 6, 4)
    assert (rig.me.loot, rig.view.looting, rig.view.rooms[rig.entrance].chips) == (1, None, 8)
    assert len(of_kind(events, "complication_drawn")) == 1


def test_a_room_gives_no_more_than_it_holds():
    rig = Rig().stash(chips=2)
    rig.play("loot", 6, 6, 6)
    assert (rig.me.loot, rig.view.looting) == (2, None)
    assert rig.refused("loot")


def test_the_last_action_point_still_allows_a_push():
    rig = Rig(action_points=1).stash()
    rig.play("loot", 6, 2, 2)
    rig.play("push", 6, 2, 2)
    rig.play("keep")
    assert (rig.me.loot, rig.view.seat) == (2, 1)


def test_chips_are_worth_more_deeper_in():
    rig = Rig()
    for room in rig.view.building.rooms:
        bonus = shipped_box().tiles[rig.put(room).view.rooms[room].tile].bonus
        deep = rig.table.layout.depth(room) >= 3
        assert rig.view.rooms[room].worth == 1 + deep + bonus


@pytest.mark.parametrize(
    ("levers", "empty"),
    [
        ({}, Fraction(5, 6) ** 3),
        ({"bust_voids_roll": True}, Fraction(155, 216)),
        ({"chip_on": 5}, Fraction(4, 6) ** 3),
        ({"loot_dice": 4}, Fraction(5, 6) ** 4),
    ],
)
def test_the_loot_forecast_is_what_every_possible_roll_gives(levers, empty):
    rig, got, busts = Rig(**levers).stash(chips=2), [], 0
    forecast, start = rig.option("loot").forecast(), rig.match.game.snapshot()
    for dice in product(range(1, 7), repeat=rig.view.levers.loot_dice):
        rig.match.game.restore(start)
        (rolled,) = of_kind(rig.play("loot", *dice), "loot_rolled")
        got.append(rolled.hand)
        busts += rolled.bust
    assert Fraction(got.count(0), len(got)) == empty
    measured = (float(1 - empty), busts / len(got), sum(got) / len(got))
    assert (forecast.odds, forecast.bust, forecast.mean_chips) == pytest.approx(measured)


def test_one_roll_is_empty_58_percent_of_the_time_or_72_if_a_one_voided_it():
    voiding = pulled(CLASSIC, {"bust_voids_roll": True}, "test")
    assert [round(100 - 100 * x.loot_odds(9)[0]) for x in (CLASSIC, voiding)] == [58, 72]
