"""Every sound by name, with its place in the mix."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound import alarms, city, dsp, foley, interface, score, steps, stings, voices, weather
from tools.sound.dsp import Rng, Signal

SEED = 1920
# Leaves room for Vorbis overshoot and for the music underneath.
CEILING = 0.7


def loudness(x: Signal) -> float:
    """Decibels of the loudest fifth of a second, discounting the bass as the ear does."""
    window = dsp.frames(0.2)
    energy = np.cumsum(dsp.band(np.pad(x, window), 140, 16000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


@dataclass(frozen=True)
class Sound:
    make: Callable[[Rng], Signal]
    level: float
    wet: float = 0.2
    reverb: float = 0.45
    seconds: float | None = None
    loop: bool = False

    def render(self, name: str) -> Signal:
        # Seeding by name means that adding a sound changes no other.
        rng = np.random.default_rng([SEED, zlib.crc32(name.encode())])
        x = self.make(rng)
        x = dsp.band(x, 28, 14000, loop=True) if self.loop else self._finish(rng, x)
        gain: float = 10 ** ((self.level - loudness(x)) / 20)
        return x * min(gain, CEILING / float(np.abs(x).max()))

    def _finish(self, rng: Rng, x: Signal) -> Signal:
        x = dsp.band(dsp.room(rng, x, self.wet, self.reverb), 35, 11000)
        # A sliver of silence keeps the codec's pre-echo off the first sample.
        x = np.pad(x, (dsp.frames(0.004), 0))
        if self.seconds is not None:
            return dsp.fade(x[: dsp.frames(self.seconds)], 0, 0.5)
        last = np.flatnonzero(np.abs(dsp.unit(x)) > 0.002)[-1]
        return dsp.fade(x[: last + dsp.frames(0.03)], 0, 0.04)


STEPS = {
    "wood": Sound(steps.on_wood, -31),
    "stone": Sound(steps.on_stone, -32, 0.3, 0.6),
    "carpet": Sound(steps.on_carpet, -37, 0.08),
    "grass": Sound(steps.on_grass, -35, 0.03),
}

SOUNDS = {
    **{f"step_{floor}_{n}": sound for floor, sound in STEPS.items() for n in (1, 2, 3)},
    "door": Sound(foley.door, -26),
    "pick": Sound(foley.pick, -32),
    "unlock": Sound(foley.unlock, -25),
    "jam": Sound(foley.jam, -25),
    "drawer": Sound(foley.drawer, -27),
    "pry": Sound(foley.pry, -23),
    "splinter": Sound(foley.splinter, -19, 0.3, 0.7),
    "smash": Sound(foley.smash, -17, 0.3, 0.8),
    "take": Sound(foley.take, -27),
    "drop": Sound(foley.drop, -25),
    "rustle": Sound(foley.rustle, -31, 0.1),
    "climb": Sound(foley.climb, -28),
    "pebble": Sound(foley.pebble, -28, 0.35, 0.7),
    "douse": Sound(foley.douse, -30),
    "pour": Sound(foley.pour, -27),
    "blade": Sound(foley.blade, -24),
    "punch": Sound(foley.punch, -21),
    "dice": Sound(foley.dice, -27, 0.12),
    "snore": Sound(voices.snore, -30),
    "gasp": Sound(voices.gasp, -24),
    "huh": Sound(voices.huh, -23),
    "whistle": Sound(alarms.whistle, -17, 0.25, 0.9),
    "bell": Sound(alarms.bell, -18, 0.3, 0.9),
    "tick": Sound(interface.tick, -33),
    "click": Sound(interface.click, -32, 0.08, 0.2),
    "hover": Sound(interface.hover, -42, 0.05, 0.15),
    "refuse": Sound(interface.refuse, -28, 0.1, 0.25),
    "page": Sound(interface.page, -31, 0.1),
    "stamp": Sound(interface.stamp, -22),
    "spell": Sound(stings.spell, -23, 0.5, 1.2),
    "rewind": Sound(stings.rewind, -25),
    "evidence": Sound(stings.evidence, -21, 0.3, 1.2),
    "win": Sound(stings.win, -19, 0.3, 1.5, seconds=3),
    "lose": Sound(stings.lose, -19, 0.3, 1.5, seconds=3),
    "rain": Sound(weather.rain, -37, loop=True),
    "score_title": Sound(score.title, -20, loop=True),
    "score_calm": Sound(score.calm, -25, loop=True),
    "score_tense": Sound(score.tense, -29, loop=True),
    "score_chase": Sound(score.chase, -23, loop=True),
    "city_calm": Sound(city.calm, -25, loop=True),
    "city_uneasy": Sound(city.uneasy, -30, loop=True),
    "city_cornered": Sound(city.cornered, -27, loop=True),
    "street": Sound(city.street, -36, loop=True),
    "parlour": Sound(city.parlour, -41, loop=True),
}
