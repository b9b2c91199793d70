"""Nothing on screen tells an outcome before the stage has."""

import pygame
import pytest

from game.core.command import Command
from game.gui.screens.dialog import Dialog
from game.gui.stage.effects import TUMBLE_SECONDS
from tools.rigging import live, resume


@pytest.fixture
def doomed(rob):
    """The Warrior, one door from the watch, with a roll to make."""
    player = rob("ashworth_villa", thief="warrior", luck="worst")
    player.command("sneak servant_entrance")
    while not player.job.seat.view.watch:
        player.job.console.submit("wait")
    resume(player.app, live(player.job.seat))
    player.settle()
    return player


def panels(player):
    player.app.screen.draw(surface := player.app.surface)
    parts = (surface.subsurface(player.job.panels.rect(name)) for name in ("top", "side"))
    return [pygame.image.tobytes(part, "RGB") for part in parts], player.job.panels.story()[-1]


@pytest.mark.parametrize("speed", [1, 3])
def test_caught_is_not_told_until_the_die_has_landed(doomed, speed):
    job, before = doomed.job, panels(doomed)
    doomed.app.settings.animation_speed = speed
    job.attempt(Command("sneak", "foyer"))
    assert job.seat.view.thief.held_by
    tumbled = False
    while job.director.busy:
        if any(e.kind == "die" and e.age < TUMBLE_SECONDS for e in job.stage.effects):
            tumbled = True
            assert panels(doomed) == before
            assert not (job.stage.view.thief.held_by or job.menu)
        job.update(0.05)
    assert tumbled and panels(doomed)[1] == job.seat.story[-1] != before[1]


def test_skipping_tells_all_at_once(doomed):
    job = doomed.job
    job.attempt(Command("sneak", "foyer"))
    doomed.wait(0.1)
    doomed.press(pygame.K_RETURN)
    assert job.panels.story() == job.seat.story
    assert all(e.age > TUMBLE_SECONDS for e in job.stage.effects if e.kind == "die")


def test_a_sleeper_sleeps_until_the_thief_who_wakes_them_has_gone_by(inside):
    job = inside.job
    for line in ("sneak foyer", "dance", "dance", "dance", "dance"):
        inside.command(line)
    job.attempt(Command("walk", "scullery"))
    if isinstance(inside.app.screen, Dialog):
        inside.click_button("anyway")
    assert job.seat.view.alarm and job.director.busy
    while job.stage.thief.room != "scullery":
        assert not job.stage.view.alarm and job.stage.view.people["butler"].sign == "asleep"
        job.update(0.02)
