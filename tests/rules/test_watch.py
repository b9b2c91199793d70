"""When the watch comes, how it searches, and what meeting it costs."""

import pytest

from game.testing import door, forecast, house, item, play, room, sleeper, start
from tests.helpers import kinds, refusal, villa

LETTER = item("letter", "hall", value=10, sensitivity=4)


def caught(thief="rogue", **terms):
    game = start(house(LETTER, cadence=3), thief, **terms)
    play(game, "walk hall", "take letter", "wait")
    assert game.view().thief.held_by == "watch"
    return game


def test_the_watch_enters_the_foyer_as_turn_thirty_ends():
    game = start(villa())
    play(game, "sneak study", *["wait"] * 25)
    assert not forecast(game, "wait").best.watch
    play(game, "wait")
    assert (game.view().turn, game.view().watch) == (29, False)
    assert forecast(game, "wait").best.watch
    play(game, "wait")
    assert game.view().watch and game.view().people["watch"].room == "foyer"


@pytest.mark.parametrize(("turn", "watch"), [(30, False), (31, True)])
def test_leaving_on_turn_thirty_beats_the_watch(turn, watch):
    game = start(villa())
    play(game, "sneak scullery", *["wait"] * (turn - 2))
    assert not forecast(game, "sneak servant_entrance").best.watch
    play(game, "sneak servant_entrance")
    view = game.view()
    assert (view.turn, view.watch, view.outcome) == (turn, watch, "clean")


def test_the_watch_comes_three_turns_after_an_alarm():
    game = start(house(sleeper("loft")))
    play(game, "sneak loft", *["dance"] * 5)
    assert game.view().alarm and game.view().watch_due == game.view().turn + 3
    play(game, "wait", "wait")
    assert not game.view().watch
    play(game, "wait")
    assert game.view().watch


@pytest.mark.parametrize(("start_in", "outcome"), [("attic", "fled"), ("loft", None)])
def test_those_three_turns_are_three_doorways(start_in, outcome):
    game = start(house())
    play(game, f"sneak {start_in}", *["dance"] * 11, "sneak front")
    assert game.view().outcome == outcome
    assert game.view().thief.held_by == ("" if outcome else "watch")


def test_an_alarm_does_not_put_off_the_cadence():
    game = start(house(cadence=14))
    play(game, "sneak study", *["dance"] * 11)
    assert game.view().watch_due == 14
    assert "watch_arrived" in kinds(play(game, "wait"))


def test_the_watch_searches_room_by_room():
    game = start(house(cadence=4))
    play(game, "sneak loft", "wait", "wait")
    assert not game.view().thief.held_by
    assert "caught" in kinds(play(game, "wait"))


def test_the_watch_is_stopped_by_no_lock_or_drainpipe():
    roof = room("roof"), door("pipe", "loft", "roof", kind="drainpipe")
    game = start(
        house(
            *roof,
            door("second", "study", "attic", tier=1),
            door("wall", "street", "roof", kind="wall"),
            cadence=3,
        )
    )
    play(game, "climb wall", *["wait"] * 5)
    assert game.view().thief.held_by == "watch"


@pytest.mark.parametrize("lair", ["scullery", "study", "bedroom", "cellar", "parlour"])
def test_hiding_survives_the_first_sweep_and_not_the_second(lair):
    game = start(villa())
    events = play(game, f"sneak {lair}", "hide")
    while not game.view().thief.held_by and game.view().turn < 99:
        events += play(game, "wait")
    assert "overlooked" in kinds(events)
    assert (game.view().thief.held_by, game.view().sweep) == ("watch", 2)


def test_a_thief_passed_over_by_the_first_sweep_can_still_leave_clean():
    game = start(house(cadence=3))
    play(game, "sneak hall", "hide", "wait", "wait", "sneak front")
    assert game.view().watch and game.view().outcome == "clean"


def test_the_dark_is_no_help_against_the_watch():
    game = start(house(cadence=3), "ranger")
    assert "caught" in kinds(play(game, "sneak hall", "douse hall_lamp", "wait"))


def test_caught_you_may_fight_talk_run_or_submit_and_drop_first():
    game = caught()
    verbs = {option.command.verb for option in game.options() if not option.blocked}
    assert verbs == {"attack", "persuade", "submit", "walk", "drop", "draw"}
    assert "has you" in refusal(game, "dance")


@pytest.mark.parametrize(("first", "bounty"), [([], 100 + 4 * 20), (["drop letter"], 100)])
def test_submitting_to_the_watch_is_an_arrest(first, bounty):
    game = caught()
    play(game, *first, "submit")
    outcome = game.outcome()
    assert (outcome.kind, outcome.haul, outcome.evidence) == ("caught", 0, ())
    assert (outcome.bounty, outcome.fine, outcome.guard_standing) == (bounty, 50, -25)


@pytest.mark.parametrize(
    "escape",
    [["walk front"], ["persuade watch", "sneak front"], [*["attack watch"] * 3, "sneak front"]],
)
def test_getting_away_keeps_the_loot_but_costs_a_bounty_and_standing(escape):
    game = caught()
    play(game, *escape)
    outcome = game.outcome()
    assert (outcome.kind, outcome.loot) == ("fled", ("letter",))
    assert (outcome.bounty, outcome.fine, outcome.guard_standing) == (100, 0, -25)


def test_stepping_out_of_hiding_to_talk_is_meeting_the_watch():
    game = start(house(cadence=3))
    play(game, "sneak hall", "hide", "wait", "persuade watch", "sneak front")
    assert (game.outcome().bounty, game.outcome().guard_standing) == (100, -25)


@pytest.mark.parametrize("line", ["attack watch", "walk front"])
def test_losing_a_fight_is_a_cell_and_a_fine(line):
    game = caught(luck="worst")
    play(game, line, line)
    assert game.view().thief.health == 1 and not game.view().over
    play(game, line)
    outcome = game.outcome()
    assert (outcome.kind, outcome.cause, outcome.seized) == ("caught", "beaten", ("letter",))
    assert outcome.fine == 50


def test_a_thief_still_on_the_street_has_missed_the_night():
    game = start(house(cadence=2))
    play(game, "wait", "wait")
    outcome = game.outcome()
    assert (outcome.kind, outcome.cause, outcome.bounty) == ("aborted", "too_late", 0)
