"""The window's size, the three volumes, and the campaign's score."""

from unittest.mock import Mock

import pygame
import pytest

from game.gui import pointer, window_size
from game.gui.audio import LOOPS
from game.gui.bank.setting_up import SettingUp
from game.saves.settings import Settings, load_settings, store_settings


def test_only_presets_that_fit_the_desktop_are_offered():
    assert window_size.presets((1366, 768)) == [(1024, 640), (1280, 720)]
    assert window_size.presets((3840, 2160))[-1] == (3840, 2160)


@pytest.mark.parametrize(
    ("remembered", "opens"), [((1300, 700), (1300, 700)), ((3840, 2160), (1920, 1080))]
)
def test_a_remembered_size_is_held_to_the_desktop(remembered, opens):
    assert window_size.opening(remembered, (1920, 1080)) == opens


@pytest.mark.parametrize("desktop", [(960, 540), (1280, 720)])
@pytest.mark.parametrize("remembered", [None, (1920, 1080)])
def test_the_window_and_its_title_bar_fit_a_small_desktop(launch, monkeypatch, desktop, remembered):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    store_settings(Settings(window=remembered))
    window = launch(None).app.window
    for width, height in (window.size, window.minimum_size, window_size.presets(desktop)[0]):
        assert width < desktop[0]
        assert height <= desktop[1] - 60


def test_on_a_dense_screen_the_pointer_lands_where_it_points(player):
    app = player.app
    app.window = Mock(wraps=app.window, size=(640, 360))
    (bank,) = [button for button in app.screen.buttons if button.label == "The bank job"]
    player.click((bank.rect.centerx // 2, bank.rect.centery // 2))
    assert isinstance(app.screen, SettingUp)
    drag = pygame.Event(pygame.MOUSEMOTION, pos=(10, 20), rel=(-3, 4), buttons=(1, 0, 0))
    scaled = pointer.in_pixels(drag, (640, 360), (1280, 720))
    assert scaled.dict == {"pos": (20, 40), "rel": (-6, 8), "buttons": (1, 0, 0)}


def test_on_a_dense_screen_the_size_remembered_is_the_windows_own(player):
    player.app.window = Mock(wraps=player.app.window, size=(1100, 700))
    player.app.window.get_surface.return_value = pygame.Surface((2200, 1400))
    player.send()
    assert player.app.screen.sheet.get_size() == (2200, 1400)
    assert player.app.settings.window == (1100, 700)


def test_the_screen_saver_may_start(player):
    assert pygame.display.get_allow_screensaver()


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
