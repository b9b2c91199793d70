"""The thief is told what they have cased, seen or heard, and nothing else."""

import dataclasses

import pytest

from game.testing import guard, house, item, play, sleeper, spot, start
from tests.helpers import refusal, villa
from tools.random_play import Playthrough


def everything_shown(game):
    options = [(o.command, o.about, o.blocked, o.forecast and o.forecast()) for o in game.options()]
    return game.view(), options


@pytest.mark.parametrize(
    ("people", "holds"),
    [((), "empty"), ((sleeper("study"),), "asleep"), ((guard("study"),), "awake")],
)
def test_listening_tells_empty_asleep_or_awake_but_not_who(people, holds):
    game = start(house(*people), cased=())
    play(game, "sneak hall", "listen study")
    assert game.view().rooms["study"].holds == holds and not game.view().people


def test_peeking_shows_the_room_beyond():
    game = start(house(sleeper("study"), item("ring", "study")), cased=())
    play(game, "sneak hall")
    assert "ring" not in game.view().things and "attic" not in game.view().rooms
    play(game, "peek study")
    view = game.view()
    assert view.people["sleeper"].in_view and "ring" in view.things and "attic" in view.rooms


@pytest.mark.parametrize(("needs", "other"), [("examine", "search"), ("search", "examine")])
def test_examining_and_searching_each_find_their_own_things(needs, other):
    game = start(
        house(spot("desk", "hall"), item("ring", "hall", inside="desk", revealed_by=needs))
    )
    play(game, "sneak hall", f"{other} desk")
    assert refusal(game, "take ring") == refusal(game, "take unicorn")
    play(game, f"{needs} desk", "take ring")


def test_someone_out_of_view_is_shown_where_last_seen():
    game = start(house(guard("study", "study", "study", "attic", "loft", "attic")))
    play(game, "sneak hall", "peek study", "wait", "wait")
    assert (game.view().people["guard"].room, game.view().people["guard"].in_view) == (
        "study",
        False,
    )


def test_only_casing_reveals_the_floorboard():
    others = [fact for fact in villa().facts if fact != "floorboard_cache"]
    game = start(villa(), cased=others)
    play(game, "sneak bedroom", "search wardrobe", "examine wardrobe")
    assert "floorboard" not in repr(everything_shown(game))
    for verb in (verb for verb, row in game.rulebook.verbs.items() if row.objects):
        for secret in ("floorboard", "officer_pin"):
            assert refusal(game, f"{verb} {secret}") == refusal(game, f"{verb} unicorn")


def test_the_cadence_is_shown_only_if_cased():
    assert start(villa(), cased=["patrol"]).view().cadence == 30
    assert start(villa(), cased=()).view().cadence is None


@pytest.mark.parametrize("seed", range(10))
def test_uncased_the_villa_looks_the_same_without_its_secrets(seed):
    """Until the watch is really due, nothing tells it from a villa with no cache and no patrol."""
    real = villa()
    bare = dataclasses.replace(
        real,
        cadence=999,
        spots={id: spot for id, spot in real.spots.items() if id != "floorboard"},
        items={id: item for id, item in real.items.items() if id != "officer_pin"},
    )
    twin = start(bare, luck="fair", seed=str(seed), cased=())
    played = Playthrough(real, str(seed), twin.terms)
    for game in (played.game, twin) if seed % 2 else ():
        play(game, "sneak scullery", "sneak foyer", "sneak bedroom")
    events = []
    while played.going and twin.view().turn < 25:
        shown = everything_shown(played.game)
        assert shown == everything_shown(twin)
        assert "floorboard" not in repr(shown) and "officer_pin" not in repr(shown)
        played.step()
        events += twin.apply(played.commands[-1])
    assert events == played.events
