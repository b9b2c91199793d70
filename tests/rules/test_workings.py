"""Switches, alarms, locks, pockets, burdens and goals do what their help says."""

from dataclasses import replace

import pytest

from game.scene.things import Lamp
from game.testing import door, forecast, guard, house, item, play, resident, sleeper, spot, start
from tests.helpers import kinds, reason
from tests.houses import FUSES, SCREEN, YARD, inside

BEAM = door("first", "hall", "study", alarm=True, switch="fuses")
CASE = spot("case", "hall", opens="lid", alarm=True, switch="fuses")
SAFE = spot("safe", "hall", opens="lock", tier=1, proof=True, combination="code")
KEY = item("key", "hall", kind="key", carried_by="guard")


def test_a_switch_kills_its_lamps_until_it_is_put_back():
    game = inside(FUSES, Lamp(id="hall_lamp", label="lamp", room="hall", switch="fuses"))
    play(game, "flip fuses")
    assert game.view().rooms["hall"].dark
    assert reason(game, "kindle hall_lamp") == "dead_lamp"
    play(game, "flip fuses")
    assert not game.view().rooms["hall"].dark


def test_an_alarmed_doorway_is_crossed_only_by_name_and_rings_as_forecast():
    game = inside(FUSES, BEAM)
    assert reason(game, "sneak study") == "wired"
    assert forecast(game, "sneak first").sure_alarm
    assert {"rang", "alarm_raised"} <= set(kinds(play(game, "sneak first")))


def test_an_alarmed_case_rings_as_it_opens():
    game = inside(FUSES, CASE)
    assert forecast(game, "pry case").sure_alarm
    assert "rang" in kinds(play(game, "pry case"))


def test_a_thrown_switch_silences_both():
    game = inside(FUSES, BEAM, CASE)
    play(game, "flip fuses", "pry case", "sneak study")
    assert not game.view().alarm


@pytest.mark.parametrize(("stands", "opens"), [("down", True), ("up", False)])
def test_a_switch_moves_a_shutter(stands, opens):
    game = inside(FUSES, door("first", "hall", "study", shutter=stands, switch="fuses"))
    for is_open in (not opens, opens):
        assert (game.view().things["first"].workings.shutter == "up") == is_open
        assert is_open or reason(game, "sneak study") == "shuttered"
        play(game, "flip fuses")


def test_whoever_comes_by_puts_a_switch_back_and_the_thief_stops_short_of_the_bell():
    last = door("third", "attic", "loft", alarm=True, switch="fuses")
    game = inside(FUSES, last, *YARD, guard("yard", "yard", "yard", "yard", "hall"))
    play(game, "flip fuses")
    assert forecast(game, "sneak loft").best.stops == "attic"
    assert {"switched", "halted"} <= set(kinds(play(game, "sneak loft")))
    assert game.view().room == "attic" and not game.view().alarm


@pytest.mark.parametrize("verb", ["lockpick", "magic_open", "force", "bash", "etch"])
def test_a_proof_lock_gives_way_only_to_its_key(verb):
    box = spot("box", "hall", opens="lock", tier=1, proof=True, key="key")
    game = inside(box, item("key", "hall", kind="key"), thief="mage", kit=["acid"])
    assert reason(game, f"{verb} box") == "needs_key"
    assert "opened" in kinds(play(game, "take key", "use key"))


def test_a_combination_is_learnt_by_reading_and_then_dialled():
    game = inside(SAFE, item("note", "hall", teaches="code"))
    assert reason(game, "dial safe") == "no_combination"
    assert [(need.kind, need.met) for need in game.view().needs] == [("note", False)]
    assert "learned" in kinds(play(game, "examine note"))
    assert "opened" in kinds(play(game, "dial safe"))
    assert game.view().traces == 0


def test_a_pocket_is_picked_from_hiding_and_the_thief_stays_hidden():
    game = inside(KEY, SCREEN, guard("study", "study", "study", "hall", "hall", "hall"))
    assert reason(game, "take key") == "unknown_thing"
    events = play(game, "hide", "wait", "pickpocket guard")
    assert game.view().carrying == ("key",) and game.view().thief.hidden
    assert "seen" not in kinds(events)
    assert reason(game, "pickpocket guard") == "empty_pockets"


def test_a_failed_dip_is_felt_and_a_sleeper_feels_nothing():
    parts = (KEY, Lamp(id="hall_lamp", label="lamp", room="hall", lit=False))
    game = start(house(*parts, guard("hall")), rank=0)
    play(game, "sneak hall")
    clumsy = start(game.target, rank=0, luck="worst")
    clumsy.restore(game.snapshot())
    assert "caught" in kinds(play(clumsy, "pickpocket guard"))
    assert forecast(inside(KEY, sleeper("hall", "guard"), rank=0), "pickpocket guard").odds == 1


@pytest.mark.parametrize("alarm", [False, True])
def test_a_cut_telephone_puts_the_watch_back_called_or_not(alarm):
    game = start(house(spot("phone", "hall", works="telephone"), CASE, FUSES, cadence=6))
    play(game, "sneak hall", *["pry case"] * alarm)
    due = game.view().watch_due
    play(game, "cut phone")
    assert (game.view().watch_due, game.view().traces) == (due + 8, 1)
    while not game.view().watch:
        play(game, "wait")
    assert game.view().turn == due + 8


def test_cutting_the_telephone_at_the_last_moment_is_forecast_to_keep_the_watch_out():
    game = start(house(spot("phone", "hall", works="telephone"), cadence=2))
    play(game, "sneak hall")
    assert forecast(game, "wait").best.watch and not forecast(game, "cut phone").best.watch
    assert "watch_arrived" not in kinds(play(game, "cut phone"))


def test_heavy_loot_adds_a_turn_and_noisy_loot_a_noise_to_each_doorway():
    game = inside(item("bust", "hall", heavy=True), item("bells", "hall", noisy=True))
    play(game, "take bust", "take bells", "sneak attic")
    assert game.view().turn == 3 + 4
    assert game.view().noise["study"] == 8


def test_noisy_loot_spoils_a_sneak_past_someone():
    game = inside(item("bells", "hall", noisy=True), resident("maid", "study"))
    assert forecast(game, "sneak study").unseen_odds > 0
    play(game, "take bells")
    assert forecast(game, "sneak study").unseen_odds == 0


def test_bulky_loot_fits_no_window():
    game = inside(item("canvas", "hall", bulky=True), door("sash", "hall", "street", kind="window"))
    play(game, "take canvas")
    assert reason(game, "slip_through sash") == "too_big"
    assert list(game.ways_out()) == ["front"]


@pytest.mark.parametrize(("goal", "missed"), [("take", True), ("swap", False)])
def test_nobody_misses_a_swapped_prize(goal, missed):
    gem = item("gem", "hall", inside="box", value=90, prize=True, goal=goal)
    box = spot("box", "hall", opens="lock")
    game = inside(gem, box, SCREEN, guard(*["study"] * 9, "hall"))
    play(game, "lockpick box")
    assert missed or reason(game, "take gem") == "to_swap"
    events = play(game, f"{goal} gem", "hide", *["wait"] * 3)
    assert ("noticed" in kinds(events)) == missed
    assert game.view().goals[0].carried


def test_a_photograph_needs_light_and_is_paid_for_only_outside():
    plans = item("plans", "hall", value=70, sensitivity=4, prize=True, goal="photograph")
    game = inside(plans)
    assert reason(game, "take plans") == "to_photograph"
    play(game, "douse hall_lamp")
    assert reason(game, "photograph plans") == "needs_light"
    play(game, "kindle hall_lamp", "photograph plans")
    filmed = game.snapshot()
    play(game, "sneak front")
    outcome = game.outcome()
    assert (outcome.haul, outcome.loot, outcome.everything) == (70, (), True)
    assert [item.id for item in outcome.evidence] == ["plans"]
    game.restore(filmed)
    play(game, "/heist abort")
    assert (game.outcome().haul, game.outcome().evidence) == (0, ())


def test_a_plant_is_carried_in_and_is_worth_nothing_until_it_is_in_place():
    letter = item("letter", "study", inside="desk", value=50, prize=True, goal="plant")
    game = inside(letter, spot("desk", "study", opens="lid"))
    assert game.view().carrying == ("letter",) and game.view().haul == 0
    assert reason(game, "plant letter") == "not_the_place"
    carrying = game.snapshot()
    play(game, "sneak front")
    assert (game.outcome().haul, game.outcome().everything) == (0, False)
    game.restore(carrying)
    play(game, "sneak study")
    assert reason(game, "plant letter") == "open_it_first"
    play(game, "pry desk", "plant letter")
    assert reason(game, "take letter") == "to_plant"
    play(game, "sneak front")
    assert (game.outcome().haul, game.outcome().everything) == (50, True)


@pytest.mark.parametrize(("verb", "met"), [("lockpick", True), ("force", False)])
def test_no_trace_is_a_goal(verb, met):
    parts = spot("box", "hall", opens="lock"), item("gem", "hall", inside="box", prize=True)
    game = start(replace(house(*parts), no_trace=True))
    play(game, "sneak hall", f"{verb} box", "take gem", "sneak front")
    assert game.outcome().everything == met
