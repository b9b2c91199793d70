"""What a security level changes: guards, roles, escalations, foresight and the briefing."""

import pytest

from game.rules.burglary.target import Escalation, Stop
from game.scene.things import Lamp
from game.testing import door, forecast, guard, house, play, sleeper, spot, start
from tests.helpers import kinds, reason
from tests.houses import SCREEN, WORKED, YARD, inside

DARK = Lamp(id="study_lamp", label="lamp", room="study", lit=False)
AJAR = door("second", "study", "attic", tier=1, ajar=True)


def step(does, turn=3, **fields):
    return Escalation(id=does, turn=turn, does=does, **fields)


@pytest.mark.parametrize(
    ("security", "role", "alarm"),
    [(1, "guard", False), (2, "guard", True), (2, "resident", False), (1, "dog", True)],
)
def test_who_raises_the_alarm_at_one_sight(security, role, alarm):
    game = inside(guard("study", role=role), security=security)
    play(game, "walk study")
    assert game.view().alarm == alarm


@pytest.mark.parametrize(
    ("role", "sneaking", "hidden"), [("guard", 1, 1), ("warden", 0, 1), ("dog", 0, 0)]
)
def test_a_lantern_beats_the_dark_and_a_nose_beats_hiding(role, sneaking, hidden):
    game = inside(DARK, guard("study", role=role), security=2)
    assert forecast(game, "sneak study").unseen_odds == sneaking
    game = inside(SCREEN, guard("study", "study", "hall", role=role))
    assert forecast(game, "hide").unseen_odds == hidden


def test_a_dog_takes_no_talk_and_notices_no_trace():
    dog = guard(*["study"] * 6, "hall", id="dog", role="dog")
    game = inside(dog, spot("box", "hall", opens="lock"), kit=["acid"])
    assert "noticed" not in kinds(play(game, "etch box", "wait", "wait", "wait"))
    assert reason(game, "persuade dog") == "no_talking"


@pytest.mark.parametrize(("security", "hits"), [(1, 2), (2, 4), (3, 5)])
def test_guards_are_tougher_at_each_level(security, hits):
    game = inside(guard("hall"), thief="warrior", security=security)
    play(game, *["attack guard"] * (hits - 1))
    assert game.view().people["guard"].sign != "down"
    play(game, "attack guard")
    assert game.view().people["guard"].sign == "down"


def test_the_seed_sets_where_a_round_starts_only_from_security_2():
    target = house(guard("study", "attic", "loft", "attic"))

    def starts(security):
        games = (start(target, luck="fair", seed=seed, security=security) for seed in "abcdefgh")
        return {game.view().people["guard"].path[0].room for game in games}

    assert starts(1) == {"study"} and len(starts(2)) > 1


def test_a_house_with_no_escalations_gets_the_usual_three_from_security_2():
    due = [
        [
            (step.does, step.turn)
            for step in start(house(sleeper("loft")), security=n).escalations.values()
        ]
        for n in (1, 2, 3)
    ]
    assert due[0] == []
    assert {does for does, _ in due[1]} == {"relight", "relock", "rise"} == {d for d, _ in due[2]}


def test_after_relight_people_light_the_rooms_that_they_are_in():
    game = inside(DARK, step("relight"), guard("study"), security=2)
    assert forecast(game, "sneak study").unseen_odds == 1
    assert "tightened" in kinds(play(game, "wait", "wait", "wait"))
    assert not game.view().rooms["study"].dark
    assert forecast(game, "sneak study").unseen_odds < 1


def test_relock_locks_a_door_on_the_turn_announced_and_stops_a_thief_on_the_way():
    game = inside(AJAR, guard("loft"), step("relock", 2, door="second"), security=2)
    assert game.view().escalations[0].turns == 1
    assert forecast(game, "sneak attic").best.stops == "study"
    assert "halted" in kinds(play(game, "sneak attic"))
    assert game.view().escalations[0].turns == 0
    assert reason(game, "sneak attic") == "door_locked"


@pytest.mark.parametrize(("verb", "state"), [("lockpick", "locked"), ("force", "broken")])
def test_relock_cannot_mend_a_broken_lock(verb, state):
    game = inside(door("first", "hall", "study", tier=1), step("relock", 6), security=2)
    play(game, f"{verb} first", *["wait"] * 4)
    assert game.view().things["first"].state == state


def test_a_sleeper_rises_onto_a_round_unless_drugged():
    rise = step("rise", who="sleeper", round=(Stop("hall", 0), Stop("study", 1)))
    game = inside(sleeper("hall"), rise, SCREEN, thief="bard", security=2)
    path = game.view().people["sleeper"].path
    assert [(s.room, s.awake) for s in path[1:4]] == [
        ("hall", False),
        ("hall", True),
        ("study", True),
    ]
    play(game, "drug sleeper", "wait", "wait")
    assert game.view().people["sleeper"].sign == "asleep"


def test_someone_who_rises_during_a_long_move_is_forecast_to_see_it():
    box = spot("box", "hall", opens="lock", tier=1)
    game = inside(sleeper("hall"), box, step("rise", 2, who="sleeper"), security=2)
    assert forecast(game, "lockpick box").unseen_odds == 0
    assert "seen" in kinds(play(game, "lockpick box"))


def test_reroute_gives_a_new_round():
    reroute = step("reroute", who="guard", round=(Stop("attic", 0), Stop("study", 1)))
    game = inside(guard("loft"), reroute, security=2)
    rooms = [stop.room for stop in game.view().people["guard"].path]
    assert rooms[:6] == ["loft", "loft", "loft", "attic", "study", "attic"]


@pytest.mark.parametrize(("security", "sooner"), [(2, 3), (3, 4)])
def test_a_trace_that_is_found_hastens_the_night(security, sooner):
    parts = (spot("box", "hall", opens="lock"), SCREEN, step("relight", 30))
    game = inside(*parts, guard(*["study"] * 5, "hall"), security=security, kit=["acid"])
    assert "hastened" in kinds(play(game, "etch box", "hide", "wait"))
    assert game.view().escalations[0].turns == 30 - 5 - sooner


def test_skirt_takes_the_way_that_meets_nobody():
    game = inside(*YARD, door("back", "yard", "attic"), guard("study"), security=2)
    assert [step.end for step in forecast(game, "skirt attic").route] == ["yard", "attic"]
    assert "spotted" not in kinds(play(game, "skirt attic"))
    assert reason(inside(guard("study")), "skirt attic") == "no_clear_way"


def test_only_a_fully_cased_thief_is_briefed():
    briefed, partly = start(WORKED, security=2), start(WORKED, security=2, cased=["layout"])
    assert {need.kind for need in briefed.view().needs} == {"key", "note", "switch"}
    assert "screen" in briefed.view().things
    assert not partly.view().needs and "screen" not in partly.view().things


def test_without_the_schedule_nothing_is_foreseen():
    game = inside(guard("study", "study", "study", "hall"), security=2, cased=["layout", "cadence"])
    assert not game.view().people
    play(game, "peek study")
    seen = game.view().people["guard"]
    assert not seen.path and not seen.round
    assert forecast(game, "wait").unseen_odds == 1
    assert "seen" in kinds(play(game, "wait"))


def test_an_escalation_names_nobody_whom_the_thief_does_not_know():
    known, blind = (start(house(sleeper("loft", "cook")), security=2, cased=c) for c in (None, ()))
    assert "cook" in repr(known.view().escalations) and "cook" not in repr(blind.view())
