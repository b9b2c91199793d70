"""A key that chooses does so once, however long it is held."""

import pygame
import pytest
from pygame import Event

from game.gui.keyboard import Keyboard
from tests.campaign.rig import window


def passes(keyboard, event):
    return keyboard.read(event, typing=False, binding=False) is not None


def down(key):
    return Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)


@pytest.mark.parametrize(
    "release", [Event(pygame.KEYUP, key=pygame.K_RETURN, scancode=0), Event(pygame.WINDOWFOCUSLOST)]
)
def test_enter_passes_once_until_it_is_let_go(release):
    held, enter = Keyboard(), down(pygame.K_RETURN)
    events = (enter, enter, down(pygame.K_ESCAPE), enter, release, enter)
    assert [passes(held, event) for event in events] == [True, False, True, False, True, True]


@pytest.mark.parametrize("key", [pygame.K_DOWN, pygame.K_TAB, pygame.K_BACKSPACE])
def test_keys_that_move_or_rub_out_repeat(key):
    held = Keyboard()
    assert all(passes(held, down(key)) for _ in range(3))


def test_a_held_enter_chooses_at_the_sit_down_and_leaves_the_answer_to_be_read():
    with window(tutorial=True) as player:
        player.hover(player.button("The quiet way").rect.center)
        pygame.event.clear()
        for event in (*[down(pygame.K_RETURN)] * 5, Event(pygame.QUIT)):
            pygame.event.post(event)
        player.app.run()
        assert player.career.moves_made == 1 and player.button("Go on")
