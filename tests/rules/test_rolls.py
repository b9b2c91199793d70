"""Skill, luck, locks and spells."""

import pytest

from game.core.errors import Refused
from game.testing import door, forecast, house, item, play, spot, start
from tests.helpers import kinds, refusal, villa_session


def at_a_box(thief="rogue", tier=1, stuck=False, **terms):
    box = spot("box", "hall", opens="lock", tier=tier, stuck=stuck, key="key")
    vase = item("vase", "hall", inside="box", value=100, fragile=True)
    others = spot("safe", "hall", opens="lock", tier=1), item("key", "hall", kind="key")
    game = start(house(box, vase, *others), thief, **terms)
    play(game, "walk hall")
    return game


def dice(events):
    return [event.die for event in events if event.kind == "rolled"]


def test_a_roll_is_a_d20_plus_rank_plus_stat():
    # Rank 3 and Dexterity 3 against 15: a 9 or better.
    assert forecast(at_a_box(tier=2), "lockpick box").odds == 0.6
    for seed in range(30):
        game = at_a_box(tier=2, luck="fair", seed=str(seed))
        events = play(game, "lockpick box")
        assert ("opened" in kinds(events)) == (dice(events)[0] >= 9)


def test_a_failure_spends_turns_and_noise_and_may_jam_the_lock():
    game = at_a_box(tier=2, luck="worst")
    play(game, "lockpick box")
    view = game.view()
    assert (view.turn, view.noise["hall"], view.things["box"].state) == (4, 5, "stuck")
    assert "stuck" in refusal(game, "lockpick box")


@pytest.mark.parametrize(("tier", "rank"), [(1, 3), (2, 5)])
def test_a_thief_ranked_for_the_tier_cannot_fail(tier, rank):
    assert forecast(at_a_box(tier=tier, rank=rank), "lockpick box").odds == 1
    assert forecast(at_a_box(tier=tier, rank=rank - 1), "lockpick box").odds < 1


def test_a_higher_tier_needs_a_higher_rank():
    assert "Lockpicking 5" in refusal(at_a_box(tier=3), "lockpick box")


@pytest.mark.parametrize(
    ("line", "turns"),
    [("lockpick box", 4), ("search desk", 3), ("climb pipe", 3), ("examine desk", 1)],
)
def test_a_fumble_is_one_turn_slower_and_only_for_three_verbs(line, turns):
    pipe = door("pipe", "hall", "loft", kind="drainpipe", tier=1)
    game = start(
        house(spot("box", "hall", opens="lock", tier=1), spot("desk", "hall"), pipe), luck="worst"
    )
    assert "failed" not in kinds(play(game, "sneak hall", line))
    assert game.view().turn == 1 + turns


def test_a_failed_sneak_is_a_walk_heard_in_each_room_left():
    game = start(house(), "warrior", luck="worst")
    events = play(game, "sneak attic")
    view = game.view()
    assert (view.room, view.turn, len(dice(events))) == ("attic", 3, 1)
    assert view.noise == {"street": 10, "hall": 10, "study": 10, "attic": 0, "loft": 0}


def test_spells_are_not_rolled_and_fail_only_when_the_mana_is_gone():
    assert "opened" in kinds(play(at_a_box("mage", luck="worst"), "magic_open box"))
    game = at_a_box("wanderer")
    assert not dice(play(game, "magic_open box"))
    assert "no mana" in refusal(game, "magic_open safe")


def test_arcane_rank_sets_the_tier_reached_and_the_cost():
    assert "Arcane 8" in refusal(at_a_box("mage", tier=3), "magic_open box")
    costs = [forecast(at_a_box("mage", rank=rank), "magic_open box").mana for rank in (3, 5, 7)]
    assert costs == [3, 2, 1]


def test_a_prepared_spell_is_cheaper():
    prepared = forecast(at_a_box("mage"), "magic_open box").mana
    assert prepared < forecast(at_a_box("mage", stuck=True), "knock box").mana


def test_knock_frees_a_stuck_lock_which_can_then_be_opened():
    game = at_a_box("mage", stuck=True)
    assert "stuck" in refusal(game, "magic_open box")
    play(game, "knock box")
    assert game.view().things["box"].state == "locked"
    assert "opened" in kinds(play(game, "magic_open box"))


@pytest.mark.parametrize(("luck", "haul"), [("best", 100), ("worst", 50)])
def test_breaking_in_can_damage_what_is_inside(luck, haul):
    game = at_a_box("warrior", luck=luck)
    play(game, "force box", "take vase")
    assert (game.view().haul, game.view().things["box"].state) == (haul, "broken")


def test_a_key_opens_any_tier_and_leaves_no_trace():
    game = at_a_box(tier=5, luck="worst")
    play(game, "take key", "use key", "take vase", "sneak front")
    assert (game.outcome().haul, game.outcome().traces) == (100, 0)


@pytest.mark.parametrize("seed", "abcde")
def test_reordering_does_not_roll_again(seed):
    one, other = (at_a_box(luck="fair", seed=seed) for _ in range(2))
    first = dice(play(one, "lockpick box", "lockpick safe"))
    assert dice(play(other, "lockpick safe", "wait", "lockpick box")) == first[::-1]


@pytest.mark.parametrize("seed", "abcde")
def test_naming_the_door_instead_of_the_room_does_not_roll_again(seed):
    one, other = (start(house(), luck="fair", seed=seed) for _ in range(2))
    assert dice(play(one, "sneak hall")) == dice(play(other, "sneak front"))


def test_a_second_try_is_a_new_roll():
    game = at_a_box(luck="fair")
    assert len(set(dice(play(game, *["examine box"] * 6)))) > 1


def test_rewinding_does_not_roll_again():
    session = villa_session()
    play(session, "sneak study")
    before, events = session.game.snapshot(), play(session, "lockpick desk_drawer")
    session.rewind()
    assert session.game.snapshot() == before
    assert play(session, "lockpick desk_drawer") == events


@pytest.mark.parametrize(("difficulty", "allowed"), [("easy", 8), ("normal", 3), ("hard", 0)])
def test_difficulty_limits_rewinds(difficulty, allowed):
    session = villa_session(difficulty=difficulty)
    play(session, *["wait"] * 8)
    for _ in range(allowed):
        session.rewind()
    with pytest.raises(Refused):
        session.rewind()
    assert session.view.turn == 8 - allowed


def test_rewinding_sends_the_watch_back_out():
    session = villa_session()
    play(session, "sneak study", *["wait"] * 27)
    assert session.view.watch
    session.rewind()
    assert not session.view.watch and "watch" not in session.view.people
