"""What the bank's window warns of, and that it has room for long names."""

import pygame
import pytest
from msgspec.structs import replace

from game.core.command import Command
from game.gui.bank import dashboard
from game.gui.bank.full.crew_sheet import CrewSheet
from game.gui.bank.full.hat import HatScene
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.full.trial import ChargeScene
from game.play.match import Match, default_seats, set_up
from game.rules.bank.full.events import HatTurnedOut, VoteCalled
from game.text.bank import describe
from tests.gui.reading import words_on
from tests.helpers import at_most
from tools.rigging import bots_move, resume, seat_at

NAMES = ["Maximiliana Wood", "Bartholomewsmith", "Jo", "Anne Marie Dubos"]


def played_until(match, wanted):
    seat, still = seat_at(match), at_most(2000)
    while still(not wanted(seat)):
        seat.send(bots_move(seat))
    return seat


def long_named():
    seats = [replace(who, name=name) for who, name in zip(default_seats(4), NAMES, strict=True)]
    return Match(set_up(seats, "full", None, "1"))


def can_frisk(seat):
    return any(move.command.verb == "frisk" and move.forecast for move in seat.options)


def test_the_top_bar_warns_of_dye_and_of_dawn():
    view = seat_at(Match(set_up(default_seats(2), "standard", None, "1"))).view
    levers = view.levers
    assert "dye" not in dashboard.terms(view)
    rich = view._replace(robbers=[replace(robber, loot=9) for robber in view.robbers])
    least = 1 + levers.countdown_bonus
    assert dashboard.terms(rich) == (
        f"If it rang now: police in {least}–{least + 5}, dye ruins {2 * levers.dyed(9)} loot"
    )
    late, brink = levers.late_round, view.tension_max - levers.late_tension
    assert [
        dashboard.lateness(view._replace(round=round, tension=tension))
        for round, tension in ((1, brink), (late - 1, brink), (late, brink - 1), (late, brink))
    ] == ["", "Dawn next round", f"Dawn: +{levers.late_tension} tension", "Alarm as it ends"]


def test_ending_a_turn_warns_that_dawn_will_sound_the_alarm_and_it_does():
    seat, end = seat_at(Match(set_up(default_seats(2), "standard", None, "1"))), Command("end")
    warned, still = [], at_most(100)
    while still(seat.view.countdown is None):
        told = describe.consequences(seat, end, seat.moves[end].forecast)
        warned.append(any("sounds the alarm" in line.text for line in told))
        seat.send(end)
    assert warned == [False] * (len(warned) - 2) + [True, True]


def test_the_crew_sheet_gives_the_price_of_a_frisk(player):
    match = long_named()
    played_until(match, can_frisk)
    resume(player.app, match)
    player.settle()
    player.press(pygame.K_m)
    tips = [one.tip for one in player.app.screen.buttons if one.label.startswith("Frisk")]
    assert any("1 action point, +1 tension." in tip for tip in tips)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_sixteen_letter_names_are_not_cut(launch, monkeypatch, size):
    player, match = launch(size), long_named()
    seat, app = played_until(match, can_frisk), player.app
    resume(app, match)
    player.settle()
    over = played_until(long_named(), lambda seat: seat.view.over)
    for screen in (
        None,
        CrewSheet(app, seat, lambda move: None),
        HatScene(app, seat, HatTurnedOut((0, 1), rats=0, skims=0, missing=0), []),
        ChargeScene(app, seat, VoteCalled(0, 1)),
        Reveal(app, over),
    ):
        if screen:
            app.push(screen)
        words = [one.text for one in words_on(player, monkeypatch)]
        assert any(text.startswith("Maximil") for text in words)
        assert [text for text in words if text.endswith("…")] == []
