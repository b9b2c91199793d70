"""From security 2, a hiding place serves once and the dark fails against a light."""

from dataclasses import replace

import pytest

from game.core.errors import Refused
from game.testing import Escalation, forecast, guard, house, play, spot, start
from tests.helpers import kinds

SCREEN = spot("screen", "hall", cover=True)


def in_the_hall(*parts, role="guard", thief="rogue", security=2, relight=99):
    """Someone comes through on turns 4 and 5, and every six turns after."""
    rounds = guard(*["study"] * 4, "hall", "hall", role=role)
    step = Escalation(id="lights", turn=relight, does="relight")
    target = replace(house(rounds, *parts), escalations={"lights": step})
    games = (start(target, thief, security=security, seed=str(n)) for n in range(99))
    game = next(g for g in games if g.view().people["guard"].path[4].room == "hall" != path(g, 3))
    play(game, "sneak hall")
    return game


def path(game, turn):
    return game.view().people["guard"].path[turn].room


def sit_it_out(game):
    return kinds(play(game, *["wait"] * (6 - game.view().turn)))


def test_a_hiding_place_is_sure_for_the_clumsiest_and_serves_once():
    game = in_the_hall(SCREEN, thief="warrior")
    assert forecast(game, "hide").odds == 1
    play(game, "hide")
    told = sit_it_out(game)
    assert told.count("cover_used") == 1 and "seen" not in told
    assert "seen" not in kinds(play(game, *["wait"] * 6))
    screen = game.view().things["screen"]
    assert (screen.cover, screen.workings.hiding) == (False, "used")
    play(game, "examine screen")
    with pytest.raises(Refused, match="no hiding place left"):
        play(game, "hide")


def test_it_keeps_if_nobody_came():
    game = in_the_hall(SCREEN)
    play(game, "hide", "examine screen")
    assert game.view().things["screen"].cover


@pytest.mark.parametrize(("role", "keeps"), [("guard", True), ("warden", False)])
def test_it_keeps_in_the_dark_unless_a_lantern_comes(role, keeps):
    game = in_the_hall(SCREEN, role=role)
    play(game, "douse hall_lamp", "hide")
    assert "seen" not in sit_it_out(game)
    assert game.view().things["screen"].cover == keeps


@pytest.mark.parametrize(
    ("role", "relight", "seen"), [("guard", 99, False), ("warden", 99, True), ("guard", 1, True)]
)
def test_the_dark_alone_fails_against_a_lantern_or_a_match_as_forecast(role, relight, seen):
    game, foreseen, told = in_the_hall(role=role, relight=relight), 1, []
    play(game, "douse hall_lamp", "hide")
    while game.view().turn < 6 and "seen" not in told:
        foreseen = forecast(game, "wait").unseen_odds
        told = kinds(play(game, "wait"))
        assert ("seen" in told) == (foreseen == 0)
    assert ("seen" in told) == seen


def test_at_security_1_one_hides_anywhere_and_any_number_of_times():
    game = in_the_hall(security=1)
    assert "hid" in kinds(play(game, "hide")) and "seen" not in sit_it_out(game)
    game = in_the_hall(SCREEN, security=1)
    play(game, "hide")
    assert "cover_used" not in sit_it_out(game) and game.view().things["screen"].cover
