"""How loud the game is at its default volumes."""

from math import log10

import numpy as np
import pygame
import pytest

from game.core.files import asset
from game.gui.audio import LOOPS

FULL = 32768
SECONDS = 12


def samples(sound):
    """Of the left channel, which is the same as the right."""
    return np.frombuffer(sound.get_raw(), np.int16)[: SECONDS * 44100 * 2 : 2].astype(float)


@pytest.fixture
def audio(player):
    assert player.app.audio.start()
    player.app.audio._loader.join()
    return player.app.audio


def mixed(audio):
    audio.update(10)
    channels = [pygame.mixer.Channel(number) for number in range(len(LOOPS))]
    volumes = [(channel.get_volume(), channel.get_sound()) for channel in channels]
    stems = [volume * samples(sound) for volume, sound in volumes if volume]
    return sum(stem[: min(map(len, stems))] for stem in stems)


def test_a_quiet_house_is_easily_heard(audio):
    audio.score(0, outdoors=False)
    assert -26 < 10 * log10((mixed(audio) ** 2).mean() / FULL**2) < -22


def test_any_effect_fits_on_top_of_the_chase_in_the_rain(audio):
    audio.score(2, outdoors=True)
    files = [path for path in asset("sound").glob("*.ogg") if path.stem not in LOOPS]
    effect = max(abs(samples(pygame.Sound(path))).max() for path in files)
    assert abs(mixed(audio)).max() + effect * audio.settings.effects < FULL
