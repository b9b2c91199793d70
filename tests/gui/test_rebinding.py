"""Keys can be changed, and everything that names one follows."""

import pygame
import pytest

from game.gui import keys
from game.gui.screens.controls import NAMES
from game.saves.settings import load_settings
from tests.gui.reading import words_on


def rebind(player, **wanted):
    for label in ("Settings", "Controls"):
        player.click_button(label)
    for action, key in wanted.items():
        button = next(one for one in player.app.screen.buttons if one.label == NAMES[action])
        player.click(button.rect.center)
        player.press(key)


def start_a_job(player):
    for label in ("Rob", "Rogue", "Start"):
        player.click_button(label)
    player.settle()
    player.press(pygame.K_ESCAPE)


def shown(player, monkeypatch):
    return [one.text for one in words_on(player, monkeypatch)]


def test_every_action_is_on_the_controls_page():
    assert NAMES.keys() == keys.DEFAULTS.keys()


def test_new_keys_are_remembered_shown_and_obeyed(launch, monkeypatch):
    rebind(launch(), wait=ord("ù"), type=pygame.K_F5)
    player = launch()
    start_a_job(player)
    assert {keys.label(ord("ù")), "Type a command (F5)"} <= {*shown(player, monkeypatch)}
    player.press(pygame.K_w)
    player.type("t")
    assert player.job.seat.view.turn == 0 and not player.job.line.active
    player.press(ord("ù"))
    player.press(pygame.K_F5)
    assert player.job.seat.view.turn == 1 and player.job.line.active
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_F1)
    assert {f"H, {keys.label(ord('ù'))}", "F5"} <= {*shown(player, monkeypatch)}


def test_a_key_in_use_is_swapped_in_plain_sight_and_reset_undoes_it(player, monkeypatch):
    rebind(player, hide=pygame.K_F11)
    assert not player.app.settings.full_screen
    assert "Hide is now F11. Full screen had that key, and is now H." in shown(player, monkeypatch)
    player.click_button("Reset")
    assert keys.bound_to("hide") == "H" and load_settings()[0].keys == {}


@pytest.mark.parametrize(
    "press", [(pygame.K_ESCAPE,), (pygame.K_SPACE,), (pygame.K_LSHIFT,), (233, pygame.KSCAN_2)]
)
def test_keys_with_a_fixed_meaning_are_not_taken(player, press):
    rebind(player)
    player.click_button("Hide")
    player.press(*press)
    assert player.app.settings.keys == {}
    assert player.app.screen.wants_any_key == (press[0] != pygame.K_ESCAPE)


def test_a_bound_letter_is_only_a_letter_while_typing(launch):
    rebind(launch(), full_screen=pygame.K_f, older=pygame.K_u, left=pygame.K_a)
    player = launch()

    def write(text):
        for letter in text:
            player.press(ord(letter))
            player.type(letter)

    for label in ("The bank job", "Seed"):
        player.click_button(label)
    write("faun")
    assert player.app.screen.seed.text.endswith("faun")
    player.click_button("Back")
    start_a_job(player)
    write("tpique fur")
    assert player.job.line.text == "pique fur"
    assert not (player.app.settings.full_screen or player.job.panels.story_open)


@pytest.mark.parametrize("bad", ['"No such key"', '"Escape"', '"G"', '""', "7", '"\\u0000"'])
def test_a_bad_binding_falls_back_with_a_notice_and_the_rest_stand(launch, heist_home, bad):
    heist_home.mkdir(parents=True, exist_ok=True)
    (heist_home / "settings.json").write_text(f'{{"keys": {{"wait": "N", "hide": {bad}}}}}')
    player = launch()
    assert [keys.bound_to(action) for action in ("wait", "hide", "go")] == ["N", "H", "G"]
    assert "(hide)" in player.app.notices.texts[0]
