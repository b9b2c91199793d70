"""The whole job, from the title screen, with one input device at a time."""

import pygame
import pytest

from game.gui.burglary.briefing import Briefing
from game.gui.burglary.result import ResultScreen
from tests.helpers import EVIDENCE

MOUSE = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
STUDY = (
    "lockpick desk_drawer",
    "take ledger",
    "take correspondence",
    "examine painting",
    "lockpick painting_compartment",
    "take warren_ledger",
)
BEDROOM = ("pry floorboard", "take officer_pin")


def assert_robbed(player):
    result = player.app.screen
    assert isinstance(result, ResultScreen)
    assert result.outcome.kind == "clean"
    assert {item.id for item in result.outcome.evidence} == EVIDENCE
    assert 350 <= result.outcome.haul <= 500


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_with_the_mouse_alone(launch, size):
    player = launch(size)

    def choose(command):
        player.click(player.row_spot(command))
        player.settle()

    def go(room):
        player.click(player.spot(room))
        player.settle()
        assert player.job.seat.view.room == room

    def work(commands):
        for command in commands:
            player.click(player.spot(command.split()[1]))
            choose(command)

    for label in ("Rob", "Rogue", "Start"):
        player.click_button(label)
    player.settle()
    choose("sneak scullery")
    go("study")
    work(STUDY)
    player.click(player.job.panels.slots()["bedroom"].center)
    player.settle()
    work(BEDROOM)
    player.click_button("Get out")
    choose("sneak servant_entrance")

    assert_robbed(player)
    player.click_button("Another go")
    assert isinstance(player.app.screen, Briefing)
    assert player.sent == MOUSE


def test_with_keys_alone_and_no_typing(player):
    def choose(command):
        # Digits go by position, so this is the key in that place on AZERTY too.
        player.press(ord("&"), scancode=pygame.KSCAN_1 + player.row(command))
        player.settle()

    def work(commands):
        for command in commands:
            for _ in range(20):
                player.press(pygame.K_TAB)
                if player.job.marks.subject == command.split()[1]:
                    break
            player.press(pygame.K_RETURN)
            choose(command)

    for _ in ("title", "thief", "briefing", "the way in"):
        player.press(pygame.K_RETURN)
        player.settle()
    for room, commands in (("study", STUDY), ("bedroom", BEDROOM)):
        player.press(pygame.K_g)
        choose(f"sneak {room}")
        work(commands)
    player.press(pygame.K_o)
    choose("sneak servant_entrance")

    assert_robbed(player)
    assert player.sent == {pygame.KEYDOWN, pygame.KEYUP}


def test_by_typing_in_the_window(inside):
    for line in ("go to the study", *STUDY, "sneak bed", *BEDROOM, "leave"):
        inside.command(line)
    assert_robbed(inside)
    assert inside.app.settings.best_scores == {
        "ashworth_villa/rogue": inside.app.screen.outcome.score
    }
