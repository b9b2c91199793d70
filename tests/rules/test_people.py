"""People who are awake: what they hear, see and notice, and what can be done about it."""

import pytest

from game.testing import forecast, guard, house, item, play, resident, room, sleeper, spot, start
from tests.helpers import kinds, refusal

CRATE = spot("crate", "hall", opens="lid")
BOX = spot("box", "hall", opens="lock", tier=1)


def whereabouts(game, person="guard"):
    """Where someone really is, which the view may not know."""
    return next(part.room for part in game.snapshot()[person] if type(part).__name__ == "Place")


def trail(game, *lines):
    rooms = []
    for line in lines:
        play(game, line)
        rooms.append(whereabouts(game))
    return rooms


def suspicion(game, person):
    return game.view().people[person].suspicion


def test_a_guard_keeps_to_the_route():
    game = start(house(guard("study", "attic", "loft", "attic")))
    assert trail(game, *["wait"] * 5) == ["attic", "loft", "attic", "study", "attic"]


@pytest.mark.parametrize(
    ("post", "line", "comes"),
    [
        ("study", "pry crate", True),
        ("study", "dance", False),
        ("attic", "force box", False),
        ("loft", "bash box", True),
    ],
)
def test_one_act_of_fifteen_draws_someone_next_door_and_a_bash_draws_everyone(post, line, comes):
    game = start(house(CRATE, BOX, guard(post)))
    play(game, "sneak hall")
    assert (post in forecast(game, line).heard_in) == comes
    assert ("hall" in trail(game, line, "hide", "wait", "wait")) == comes


def test_someone_awake_does_not_hear_totals():
    game = start(house(guard("study")))
    assert set(trail(game, "sneak hall", *["dance"] * 9)) == {"study"}


def test_more_noise_does_not_pin_a_guard_in_place():
    crates = spot("crate", "hall", opens="lid"), spot("chest", "hall", opens="lid")
    game = start(house(*crates, guard("attic")))
    play(game, "sneak hall")
    assert trail(game, "distract study", "bash crate", "bash chest") == ["attic", "study", "hall"]


def test_a_distraction_sounds_in_its_room_and_holds_a_guard_there_three_turns():
    game = start(house(guard("loft")))
    play(game, "sneak hall", "distract attic")
    assert (game.view().noise["attic"], game.view().noise["hall"]) == (20, 0)
    arrival, *after = trail(game, *["wait"] * 5)
    assert (arrival, after) == ("attic", ["attic", "attic", "attic", "loft"])


@pytest.mark.parametrize("luck", ["best", "worst"])
def test_a_guard_falls_for_it_once_even_if_it_was_botched(luck):
    game = start(house(guard("loft")), luck=luck)
    play(game, "sneak hall", "distract attic", *["wait"] * 5)
    assert set(trail(game, "distract attic", "wait", "wait")) == {"loft"}


def test_sneaking_stops_when_someone_awake_comes_into_view():
    game = start(house(guard("study")))
    assert "interrupted" in kinds(play(game, "sneak loft"))
    assert (game.view().room, game.view().turn) == ("study", 2)


def test_nobody_swaps_places_with_a_guard_unseen():
    game = start(house(guard("study", "study", "hall")), luck="worst")
    assert "seen" in kinds(play(game, "sneak hall", "sneak study"))


def test_sneaking_and_darkness_each_help():
    game = start(house(guard("study")))
    play(game, "sneak hall", "peek study")
    assert forecast(game, "walk study").unseen == {"guard": 0}
    assert forecast(game, "sneak study").unseen == {"guard": 0.6}
    play(game, "sneak study", "douse study_lamp")
    assert game.view().rooms["study"].dark
    assert forecast(game, "wait").unseen == {"guard": 0.6}
    play(game, "sneak hall", "peek study")
    assert forecast(game, "sneak study").unseen == {"guard": 1}


def test_no_darkness_hides_a_thief_smashing_things():
    game = start(house(BOX, guard("hall")), "ranger")
    assert "seen" not in kinds(play(game, "sneak hall", "douse hall_lamp", "wait"))
    assert "seen" in kinds(play(game, "bash box"))


def test_suspicion_climbs_with_each_sight():
    game, levels = start(house(resident("maid", "hall"))), []
    for line in ("walk hall", "wait", "wait"):
        assert not game.view().alarm
        play(game, line)
        levels.append(suspicion(game, "maid"))
    assert levels == ["wary", "alarmed", "hostile"] and game.view().alarm


@pytest.mark.parametrize(
    ("hall", "lines"),
    [
        (room("hall"), ["draw", "walk hall"]),
        (room("hall"), ["sneak hall", "take ring"]),
        (room("hall", private=True), ["walk hall"]),
    ],
)
def test_a_weapon_a_theft_or_a_private_room_alarms_at_first_sight(hall, lines):
    game = start(house(hall, item("ring", "hall"), resident("maid", "hall")))
    play(game, *lines)
    assert suspicion(game, "maid") == "alarmed" and not game.view().alarm
    assert "alarm_raised" in kinds(play(game, "wait"))


def test_being_seen_in_someones_own_room_makes_them_hostile_for_good():
    game = start(house(room("hall", private=True, owner="lady"), resident("lady", "hall")))
    play(game, "walk hall")
    assert game.view().alarm
    play(game, "walk front")
    assert (game.outcome().kind, game.outcome().suspicion) == ("fled", {"lady": "hostile"})


def test_suspicion_fades_slowly_but_a_witness_remains():
    game = start(house(resident("maid", "study")))
    play(game, "walk study", "sneak hall", "wait", "wait", "peek study")
    assert suspicion(game, "maid") == "wary"
    play(game, *["wait"] * 12, "peek study")
    assert suspicion(game, "maid") == "clear"
    play(game, "sneak front")
    assert game.outcome().kind == "seen"


def test_a_guard_searches_where_they_last_saw_you():
    game = start(house(guard("study", "attic", "loft", "attic")))
    play(game, "sneak hall", "wait", "wait", "wait")
    assert trail(game, "walk study", "sneak hall", "wait", "wait") == [*["study"] * 3, "attic"]


def test_hiding_clears_a_glimpse():
    game = start(house(resident("maid", "hall")))
    assert "forgot" in kinds(play(game, "walk hall", "hide"))
    assert "seen" not in kinds(play(game, "wait", "listen study", "sneak front"))
    assert game.outcome().kind == "clean"


@pytest.mark.parametrize("line", ["wait", "persuade maid"])
def test_hiding_does_not_clear_a_long_look_or_a_conversation(line):
    game = start(house(resident("maid", "hall")))
    play(game, "walk hall", line, "hide", "sneak front")
    assert game.outcome().kind == "seen"


@pytest.mark.parametrize(
    ("lines", "noticed"),
    [(["lockpick box"], False), (["lockpick box", "take ring"], True), (["force box"], True)],
)
def test_a_forced_lock_or_an_emptied_drawer_is_noticed_once(lines, noticed):
    walker = guard(*["attic"] * 8, "study", "hall", "study")
    game = start(house(BOX, item("ring", "hall", inside="box"), walker))
    events = play(game, "sneak hall", *lines, "hide", *["wait"] * 30)
    assert kinds(events).count("noticed") == noticed


def test_finding_a_body_raises_the_alarm():
    game = start(house(sleeper("hall"), guard(*["attic"] * 4, "study", "hall", "study")))
    play(game, "sneak hall", "attack sleeper", "hide", "wait")
    assert not game.view().alarm
    assert "noticed" in kinds(play(game, "wait")) and game.view().alarm


def test_seeing_an_attack_raises_the_alarm_at_once():
    game = start(house(sleeper("hall"), resident("maid", "hall")))
    play(game, "sneak hall")
    assert forecast(game, "attack sleeper").sure_alarm
    assert "alarm_raised" in kinds(play(game, "attack sleeper"))


def test_evidence_helps_to_talk_a_guard_down():
    game = start(house(item("letter", "hall", sensitivity=4), guard("study")))
    play(game, "sneak study")
    empty_handed = forecast(game, "persuade guard").odds
    play(game, "sneak hall", "take letter", "sneak study")
    assert 0 < empty_handed < forecast(game, "persuade guard").odds < 1


def test_a_guard_talked_down_looks_away_for_a_while_and_only_once():
    game = start(house(guard("hall")))
    play(game, "walk hall", "persuade guard")
    assert "one story" in refusal(game, "persuade guard")
    assert "seen" not in kinds(play(game, "wait", "wait", "wait"))
    assert "seen" in kinds(play(game, "wait"))


def test_a_story_that_fails_turns_its_hearer_hostile():
    game = start(house(resident("maid", "hall")), luck="worst")
    play(game, "walk hall")
    assert kinds(play(game, "persuade maid")).count("seen") == 1
    assert suspicion(game, "maid") == "hostile"
