import os
import subprocess
import sys

import pygame
import pytest

from game.gui import colours
from game.gui.screens.dialog import Dialog
from game.gui.screens.title import Title
from game.gui.widgets.button import FACES
from game.play import keeping
from game.saves import shelf
from tests.helpers import SAFE_RUN
from tools.rigging import live


def labels(player):
    return [button.label for button in player.app.screen.buttons]


def test_the_first_button_robs_the_villa_and_continue_waits_for_a_save(player):
    assert labels(player)[0] == "Rob the Ashworth villa"
    assert "Continue" not in labels(player)


def test_continue_goes_on_from_the_last_move(inside, launch):
    for line in SAFE_RUN[1:5]:
        inside.command(line)
    before = inside.job.seat
    player = launch()
    player.click_button("Continue")
    assert player.job.seat.view == before.view
    assert player.job.seat.story == before.story


def test_a_finished_job_leaves_nothing_to_continue(inside):
    inside.command("leave")
    inside.click_button("Title")
    assert "Continue" not in labels(inside)


def test_a_save_made_from_the_pause_screen_outlives_the_job(inside):
    inside.press(pygame.K_ESCAPE)
    inside.click_button("Save")
    inside.press(pygame.K_ESCAPE)
    inside.command("leave")
    for label in ("Title", "Load a game", "Rogue, turn 1"):
        inside.click_button(label)
    assert inside.job.seat.view.room == "scullery"


def test_a_save_cut_short_offers_the_previous_one_and_is_set_aside(inside, launch):
    inside.command("wait")
    (save,) = shelf.newest_first()
    save.write_bytes(save.read_bytes()[:5000])
    player = launch()
    player.click_button("Continue")
    assert isinstance(player.app.screen, Dialog)
    assert "cut short" in player.app.screen.text
    player.click_button("previous save")
    assert player.job.seat.view.turn == 1
    player.command("wait")
    assert [file.stat().st_size for file in save.parent.glob("*.damaged-*")] == [5000]
    assert keeping.load(save).view.turn == 2


def test_settings_are_remembered(player, launch):
    for label in ("Settings", "Hard", "Fast"):
        player.click_button(label)
    player = launch()
    assert player.app.settings.animation_speed == 2
    for label in ("Rob", "Rogue", "Start"):
        player.click_button(label)
    assert live(player.job.seat).rewinds == 0


def test_the_night_and_the_way_in_are_the_players_choice(player):
    for label in ("Rob", "Bard", "Mon", "Garden wall", "Start"):
        player.click_button(label)
    player.settle()
    assert "lady_ashworth" in player.job.seat.view.people
    assert str(player.job.menu.rows[0].move.command) == "climb garden_wall"


def test_with_nowhere_to_write_the_game_says_so_and_plays_on(launch, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("HEIST_HOME", str(tmp_path / "a file" / "home"))
    player, notices = launch(), []
    player.app.notify = notices.append
    for label in ("Rob", "Rogue", "Start"):
        player.click_button(label)
    player.command("sneak study")
    assert player.job.seat.view.room == "study"
    assert any("Autosave failed" in notice for notice in notices)


def test_with_no_audio_device_the_game_says_so_and_runs_silent(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    player, notices = launch(), []
    player.app.notify = notices.append
    pygame.event.post(pygame.Event(pygame.QUIT))
    player.app.run()
    assert notices == ["No sound device was found, so the game is silent."]
    player.click_button("Rob")
    assert not isinstance(player.app.screen, Title)


def test_with_audio_every_sound_of_a_whole_job_loads(inside):
    assert inside.app.audio.start()
    for line in SAFE_RUN[1:]:
        inside.command(line)
    assert inside.app.screen.outcome.kind == "clean"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("arguments", [[], ["burglary", "ashworth_villa"]])
def test_with_no_display_it_says_so_and_points_to_text(arguments):
    screens = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in screens}
    command = [sys.executable, "-m", "game", *arguments]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert "no display" in done.stderr
    assert "--text" in done.stderr
    assert "Traceback" not in done.stderr


def contrast(*pair):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in (v / 255 for v in colour)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


def test_text_has_a_contrast_of_four_and_a_half_to_one():
    light = [*colours.ON_DARK.values(), *colours.SUSPICION.values(), colours.BRASS]
    inks = (colours.PEN, colours.PENCIL, colours.RED_INK, colours.GREEN_INK)
    pairs = [(text, ground) for text in light for ground in (colours.LEATHER, colours.RAISED)]
    pairs += [(ink, colours.PAPER) for ink in inks]
    pairs += [(ink, ground) for ground, _, ink in FACES.values()]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
