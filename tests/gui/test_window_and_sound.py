"""The window's size, the three volumes, and the campaign's score."""

import pygame
import pytest

from game.gui import window_size
from game.gui.audio import LOOPS
from game.saves.settings import load_settings


def test_only_presets_that_fit_the_desktop_are_offered():
    assert window_size.presets((1366, 768)) == [(1024, 640), (1280, 720)]
    assert window_size.presets((3840, 2160))[-1] == (3840, 2160)


@pytest.mark.parametrize(
    ("remembered", "opens"), [((1300, 700), (1300, 700)), ((3840, 2160), (1920, 1080))]
)
def test_a_remembered_size_is_held_to_the_desktop(remembered, opens):
    assert window_size.opening(remembered, (1920, 1080)) == opens


def test_the_last_size_is_remembered(launch):
    player = launch()
    player.app.window.size = 1024, 700
    pygame.event.pump()
    player.send()
    assert launch(None).app.window.size == (1024, 700)


def test_an_older_file_keeps_its_rain_as_quiet_as_its_effects(heist_home):
    heist_home.mkdir(parents=True, exist_ok=True)
    (heist_home / "settings.json").write_text('{"format": 1, "effects": 0, "music": 0.2}')
    settings, notice = load_settings()
    assert (settings.ambience, settings.music, settings.text_size, notice) == (0, 0.2, "normal", "")


def test_the_city_has_its_own_score_which_tightens_with_the_grip(player):
    audio = player.app.audio
    assert audio.start()
    audio._loader.join()

    def heard():
        audio.update(10)
        return {name for n, name in enumerate(LOOPS) if pygame.mixer.Channel(n).get_volume()}

    for label in ("Begin a campaign", "Rogue", "Skip", "Go on"):
        player.click_button(label)
    assert heard() == {"street", "city_calm", "city_uneasy"}
    audio.city(10, daylight=False, indoors=True)
    assert heard() == {"rain", "parlour", "city_calm"}
    player.app.settings.ambience = 0
    audio.city(90, daylight=True, indoors=False)
    assert heard() == {"city_calm", "city_uneasy", "city_cornered"}
