"""The staged scenes of the full game, and what they may show."""

import pygame
import pytest

from game.bots import BOTS
from game.gui.bank.full.acts import Acts
from game.gui.bank.full.hat import HatScene
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.full.trial import ChargeScene, RoleScene, VoteScene
from game.gui.bank.scene import Scene
from game.play.match import Match, default_seats, set_up
from game.play.players import ask
from game.rules.bank.full.events import HatTurnedOut
from game.seats.bank import BankSeat
from tests.gui.reading import words_on
from tests.helpers import at_most
from tools.rigging import bots_move, resume, seat_at
from tools.tour import seed_that_is_won


def picture(player):
    player.send()
    return pygame.image.tobytes(player.app.surface, "RGB")


def hat(player, **totals):
    seat = seat_at(Match(set_up(default_seats(4), "full", None, "1")))
    assert isinstance(seat, BankSeat)
    turned_out = HatTurnedOut((0, 2), **{"rats": 0, "skims": 0, "missing": 0, **totals})
    player.app.push(HatScene(player.app, seat, turned_out, []))
    return player.app.screen


def test_the_hat_gives_nothing_away_before_its_cards_turn(player):
    pictures = []
    for totals in ({}, {"rats": 1, "snoops": 1}):
        scene = hat(player, **totals)
        player.wait(0.8)
        pictures.append(picture(player))
    assert pictures[0] == pictures[1]
    assert scene.played == ["steady", "snoop", "rat"]


@pytest.mark.parametrize("reduced", [True, False])
def test_a_scene_ends_on_the_same_picture_watched_skipped_or_stilled(player, reduced):
    hat(player, rats=1)
    player.wait(10)
    watched = picture(player)
    player.app.settings.reduced_motion = reduced
    scene = hat(player, rats=1)
    assert (picture(player) == watched) == reduced
    if not reduced:
        player.click(scene.buttons[0].rect.center)
    assert player.app.screen is scene
    assert picture(player) == watched


def test_a_conviction_is_staged_in_order_and_the_debrief_names_each_card(player, monkeypatch):
    resume(player.app, Match(set_up(default_seats(4), "full", None, seed_that_is_won(4))))
    seat, staged = player.app.console.seat, []
    for _ in range(2000):
        screen = player.app.screen
        if isinstance(screen, Reveal):
            break
        if isinstance(screen, Scene):
            staged.append(type(screen))
            screen.back()
        elif isinstance(screen, Acts):
            screen._go_on() if screen._swerved else screen._choose(bots_move(seat))
        elif screen.busy:
            screen.director.skip()
            screen.stage.effects.clear()
            screen.update(0)
        else:
            screen._play(bots_move(seat))
    full = seat.view.full
    assert staged.count(HatScene) == len(full.debrief.hats)
    assert staged[staged.index(RoleScene) - 2 :][:3] == [ChargeScene, VoteScene, RoleScene]
    player.app.screen.back()
    player.click_button("Debrief")
    words = [one.text for one in words_on(player, monkeypatch)]
    for card in ("steady", "skim", "rat", "snoop"):
        assert words.count(card.title()) == sum(one.count(card) for one in full.debrief.hats)
    assert "The night turned here" in words


def test_each_bot_at_the_wheel_is_seen_there_and_its_outcome_waits_to_be_read(player):
    match = Match(set_up(default_seats(4, 3), "full", None, seed_that_is_won(4)))
    still = at_most(2000)
    while still(match.view.full.act != "getaway"):
        match.play(ask(BOTS["careful"], match.game, match.view.seat, match.moves_made))
    escaped = {match.game.setup.seats[n].character for n in match.view.seats("escaped")}
    resume(player.app, match)
    player.app.screen.update(0)
    acts, read = player.app.screen, []
    still = at_most(2000)
    while still(match.view.full.act == "getaway"):
        made, driver = match.moves_made, match.acting
        if not driver.bot:
            acts._choose(bots_move(acts.seat))
        player.wait(20)
        assert match.moves_made == made + 1
        assert (acts._road.riders[0], set(acts._road.riders)) == (driver.character, escaped)
        read.append(driver.bot)
        acts._go_on()
        acts.update(0)
    assert all(read[-2:])
