"""Each gadget and power does what it says, for as long as it says."""

from dataclasses import replace

import pytest

from game.content import catalogue
from game.scene.things import Lamp
from game.testing import (
    door,
    forecast,
    guard,
    house,
    item,
    play,
    resident,
    room,
    spot,
    start,
)
from tests.helpers import kinds, reason
from tests.houses import SCREEN, YARD, inside

DARK = Lamp(id="hall_lamp", label="lamp", room="hall", lit=False)
MAID = resident("maid", "hall")


def waits_until(game, kind):
    """How many waits it takes for that kind of event to come."""
    return next(turns for turns in range(1, 30) if kind in kinds(play(game, "wait")))


def rooms_of(game, person):
    return [stop.room for stop in game.view().people[person].path]


def test_a_gadget_must_be_brought_and_runs_out():
    game = inside(kit=["mat"])
    assert reason(game, "smoke") == "not_brought"
    play(game, "muffle", "sneak study", "muffle", "sneak attic")
    assert game.view().kit == {"mat": 0} and reason(game, "muffle") == "used_up"


@pytest.mark.parametrize("kit", [["rope"], ["mat", "mat"], ["mat", "cosh", "acid", "smoke"]])
def test_a_kit_holds_three_different_gadgets(kit):
    with pytest.raises(ValueError, match="gadget"):
        start(house(), kit=kit)


def test_a_wedge_holds_for_seven_turns():
    game = inside(guard("study", "study", "hall"), kit=["wedge"])
    assert forecast(game, "wait").unseen_odds == 0
    assert forecast(game, "wedge first").unseen_odds == 1
    play(game, "wedge first")
    assert waits_until(game, "spotted") == 7 + 1


def test_people_go_round_a_wedge():
    game = inside(
        *YARD, door("back", "yard", "study"), guard("study", "study", "hall"), kit=["wedge"]
    )
    play(game, "wedge first")
    assert rooms_of(game, "guard")[:2] == ["yard", "hall"]


def test_going_through_a_wedged_door_frees_it_and_the_forecast_knows():
    game = inside(*YARD, SCREEN, guard(*["study"] * 3, "hall", "yard", "hall"), kit=["wedge"])
    play(game, "wedge gate", "hide", "wait")
    assert rooms_of(game, "guard")[:2] == ["hall", "hall"]
    assert forecast(game, "sneak yard").unseen_odds < 1
    assert "spotted" in kinds(play(game, "sneak yard"))
    assert game.view().things["gate"].workings is None


def test_a_noisemaker_draws_those_within_three_doorways_and_holds_them():
    far = (room("roof"), door("fourth", "loft", "roof"), resident("owl", "roof"))
    game = inside(*YARD, *far, guard("loft"), SCREEN, kit=["noisemaker"])
    play(game, "wind", "hide")
    assert waits_until(game, "went_off") == 3 - 1
    assert set(rooms_of(game, "owl")) == {"roof"}
    assert waits_until(game, "spotted") == 3
    assert waits_until(game, "departed") == 5 + 1


def felled(*parts):
    game = inside(DARK, MAID, *parts, kit=["cosh"])
    assert "seen" not in kinds(play(game, "cosh maid"))
    return game


def test_a_cosh_fells_for_ten_turns_and_then_the_alarm_goes_up():
    game = felled()
    assert game.view().people["maid"].stunned == 10
    assert waits_until(game, "came_round") == 10 and game.view().alarm


def test_a_cosh_is_no_use_on_someone_who_is_looking():
    game = start(house(MAID), kit=["cosh"])
    play(game, "walk hall")
    assert reason(game, "cosh maid") == "eyes_on_you"


@pytest.mark.parametrize("stowed", [False, True])
def test_a_stowed_body_is_not_found_and_stays_down_longer(stowed):
    game = felled(SCREEN, guard(*["study"] * 7, "hall"))
    play(game, *["stow maid"] * stowed, "hide", *["wait"] * (12 if stowed else 4))
    assert game.view().alarm != stowed and game.view().traces == 1


def test_a_stowed_body_works_loose_in_the_end():
    game = felled(SCREEN)
    play(game, "stow maid", "hide")
    left = game.view().people["maid"].stunned
    assert left == 17 and not any(e.kind == "came_round" for e in play(game, *["wait"] * 16))
    play(game, "wait")
    assert game.view().alarm and not game.view().people["maid"].put_away


def test_stowing_needs_a_hiding_place_and_someone_who_is_still_down():
    assert reason(felled(), "stow maid") == "no_cover"
    game = felled(SCREEN)
    play(game, *["wait"] * 9)
    assert forecast(game, "stow maid").unseen_odds < 1
    play(game, "stow maid")
    assert not game.view().people["maid"].put_away


def test_meat_puts_a_dog_next_door_to_sleep():
    game = inside(guard("study", id="dog", role="dog"), guard("attic"), kit=["meat"])
    assert reason(game, "feed guard") == "no_dog_in_reach"
    play(game, "feed dog")
    assert game.view().people["dog"].sign == "asleep"
    assert "seen" not in kinds(play(game, "sneak study", "dance", "wait"))


def test_meat_does_not_make_up_for_a_blow():
    game = inside(guard("study", id="dog", role="dog"), kit=["meat"])
    play(game, "sneak study", "attack dog", "walk hall", "feed dog")
    assert game.view().traces == 1


def test_a_mat_leaves_a_third_of_the_noise_and_draws_nobody():
    game = inside(spot("box", "hall", opens="lock"), guard("study"), kit=["mat"])
    events = play(game, "muffle", "bash box")
    assert game.view().noise["hall"] == 13 and "stirred" not in kinds(events)


def test_a_mirror_beats_one_beam_for_good():
    beams = [
        door(id, *rooms, alarm=True)
        for id, *rooms in (("first", "hall", "study"), ("second", "study", "attic"))
    ]
    game = inside(*beams, kit=["mirror"])
    play(game, "mirror first", "sneak study", "sneak hall", "sneak study")
    assert not game.view().alarm and reason(game, "sneak attic") == "wired"


def test_a_cutter_opens_an_alarmed_case_in_silence_unless_it_is_proof():
    case = spot("case", "hall", opens="lock", tier=3, alarm=True)
    game = inside(case, replace(case, id="safe", proof=True), kit=["cutter"])
    assert reason(game, "slice safe") == "needs_key"
    assert "opened" in kinds(play(game, "slice case")) and not game.view().alarm


def test_acid_eats_any_lock_in_two_silent_turns():
    game = inside(spot("box", "hall", opens="lock", tier=5), kit=["acid"], luck="worst")
    assert "opened" in kinds(play(game, "etch box"))
    assert (game.view().turn, game.view().noise["hall"], game.view().traces) == (3, 0, 1)


def test_a_stethoscope_opens_a_combination_in_four_turns():
    safe = spot("safe", "hall", opens="lock", tier=3, proof=True, combination="code")
    game = inside(safe, item("note", "loft", teaches="code"), kit=["stethoscope"])
    assert "opened" in kinds(play(game, "crack safe")) and game.view().turn == 1 + 4


def test_smoke_blinds_a_lantern_for_four_turns_and_not_a_nose():
    game = inside(guard("study", "study", *["hall"] * 9, role="warden"), kit=["smoke"])
    assert "seen" not in kinds(play(game, "smoke"))
    assert waits_until(game, "seen") == 4 + 1
    game = inside(guard("study", "study", "hall", role="dog"), kit=["smoke"])
    assert "seen" in kinds(play(game, "smoke"))


def test_an_air_pistol_darkens_the_next_room_for_good():
    game = inside(guard("attic", "attic", "study"), kit=["airgun"], security=3)
    play(game, "snuff study", *["wait"] * 9)
    assert game.view().rooms["study"].dark
    game = inside(kit=["airgun"])
    play(game, "snuff hall")
    assert reason(game, "kindle hall_lamp") == "dead_lamp"
    assert reason(game, "snuff attic") == "no_lamp_in_reach"


@pytest.mark.parametrize("thief", list(catalogue.rulebook().classes))
def test_a_power_comes_with_security_2(thief):
    power = catalogue.rulebook().classes[thief].power
    assert start(house(), thief, kit=["mat"]).view().kit == {"mat": 2}
    assert list(start(house(), thief, security=2).view().kit) == [power]


def test_flit_crosses_two_doorways_in_a_turn_unseen():
    game = inside(guard("study", role="warden"), security=2)
    assert reason(game, "flit study") == "no_dash"
    assert "seen" not in kinds(play(game, "flit attic"))
    assert (game.view().room, game.view().turn) == ("attic", 2)


def test_phase_steps_through_a_wall_or_a_shut_door_for_mana():
    locked = door("first", "hall", "study", tier=3, proof=True, alarm=True)
    target = replace(house(locked), walls={"study": ("loft",)})
    game = start(target, "mage", security=2)
    play(game, "sneak hall")
    assert reason(game, "phase loft") == "no_wall"
    play(game, "phase study", "phase loft")
    view = game.view()
    assert (view.room, view.thief.mana, view.alarm) == ("loft", 10 - 2 * 4, False)


def test_unhinge_lifts_even_a_proof_door_and_no_lid():
    parts = door("first", "hall", "study", tier=3, proof=True), spot("box", "hall", opens="lock")
    game = inside(*parts, guard("attic"), thief="warrior", security=2)
    assert reason(game, "unhinge box")
    assert "stirred" not in kinds(play(game, "unhinge first", "sneak study"))
    assert (game.view().room, game.view().turn) == ("study", 1 + 2 + 1)


def test_improvise_stands_in_once_for_a_gadget_that_was_not_brought():
    game = inside(thief="wanderer", security=2, kit=["smoke"])
    play(game, "smoke", "sneak study")
    assert reason(game, "smoke") == "used_up"
    play(game, "muffle")
    assert game.view().kit == {"smoke": 0, "improvise": 0} and reason(game, "wind")


def test_stalk_hides_the_thief_from_one_nose_for_four_turns():
    game = inside(guard("study", role="dog"), thief="ranger", security=2)
    assert "seen" not in kinds(play(game, "stalk guard", "sneak study"))
    assert waits_until(game, "seen") == 4
    game = inside(
        guard("study"), guard("study", id="mate", role="warden"), thief="ranger", security=2
    )
    play(game, "stalk guard")
    assert [m.odds for m in forecast(game, "sneak study").best.meetings] == [1, 0]


def test_a_disguise_passes_for_eight_turns():
    game = inside(guard("study", role="warden"), thief="bard", security=2)
    assert "seen" not in kinds(play(game, "disguise", "sneak study"))
    assert waits_until(game, "seen") == 8


@pytest.mark.parametrize(
    ("part", "lines"),
    [
        (item("ring", "study"), ["sneak study", "take ring"]),
        (room("study", private=True), ["sneak study"]),
        (guard("study", id="dog", role="dog"), ["sneak study"]),
    ],
)
def test_a_disguise_fails_at_thieves_work_in_a_private_room_and_with_a_dog(part, lines):
    game = inside(guard("study", role="warden"), part, thief="bard", security=2)
    play(game, "disguise", *lines[:-1])
    assert forecast(game, lines[-1]).unseen_odds == 0
    assert "seen" in kinds(play(game, lines[-1]))
