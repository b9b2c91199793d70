"""Every sound by name, with its place in the mix."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound import (
    alarms,
    city,
    dog,
    dsp,
    foley,
    gadgets,
    interface,
    score,
    steps,
    stings,
    voices,
    weather,
    workings,
)
from tools.sound.dsp import Rng, Signal

SEED = 1920
# The mixer only adds, so these leave room for an effect on top of every stem at once.
CEILING, LOOP_CEILING = 0.52, 0.33
PASSES = 4
"""Limiting takes some loudness away, and each pass wins most of it back."""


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
        for _ in range(PASSES):
            gain = 10 ** ((self.level - loudness(x)) / 20)
            x = dsp.limit(x * gain, LOOP_CEILING if self.loop else CEILING)
        return x

    def _finish(self, rng: Rng, x: Signal) -> Signal:
        x = dsp.band(dsp.room(rng, x, self.wet, self.reverb), 35, 11000)
        # A sliver of silence keeps the codec's pre-echo off the first sample.
        x = np.pad(x, (dsp.frames(0.004), 0))
        if self.seconds is not None:
            return dsp.fade(x[: dsp.frames(self.seconds)], 0, 0.5)
        last = np.flatnonzero(np.abs(dsp.unit(x)) > 0.002)[-1]
        return dsp.fade(x[: last + dsp.frames(0.03)], 0, 0.04)


STEPS = {
    "wood": Sound(steps.on_wood, -21),
    "stone": Sound(steps.on_stone, -21, 0.3, 0.6),
    "carpet": Sound(steps.on_carpet, -25, 0.08),
    "grass": Sound(steps.on_grass, -23, 0.03),
}

SOUNDS = {
    **{f"step_{floor}_{n}": sound for floor, sound in STEPS.items() for n in (1, 2, 3)},
    "door": Sound(foley.door, -18),
    "pick": Sound(foley.pick, -21),
    "unlock": Sound(foley.unlock, -17),
    "jam": Sound(foley.jam, -17),
    "drawer": Sound(foley.drawer, -18),
    "pry": Sound(foley.pry, -16),
    "splinter": Sound(foley.splinter, -13, 0.3, 0.7),
    "smash": Sound(foley.smash, -12, 0.3, 0.8),
    "take": Sound(foley.take, -18),
    "drop": Sound(foley.drop, -17),
    "rustle": Sound(foley.rustle, -21, 0.1),
    "climb": Sound(foley.climb, -19),
    "pebble": Sound(foley.pebble, -19, 0.35, 0.7),
    "douse": Sound(foley.douse, -20),
    "match": Sound(foley.match, -20),
    "pour": Sound(foley.pour, -18),
    "blade": Sound(foley.blade, -16),
    "punch": Sound(foley.punch, -15),
    "dice": Sound(foley.dice, -18, 0.12),
    "drag": Sound(foley.drag, -20),
    "switch": Sound(workings.switch, -19),
    "shutter": Sound(workings.shutter, -14, 0.3, 0.8),
    "dial": Sound(workings.dial, -22, 0.1),
    "hinge": Sound(workings.hinge, -18),
    "jingle": Sound(workings.jingle, -18),
    "clock_chime": Sound(workings.clock_chime, -17, 0.3, 1.2, seconds=3),
    "snip": Sound(gadgets.snip, -20),
    "camera": Sound(gadgets.camera, -21, 0.1),
    "wedge": Sound(gadgets.wedge, -18),
    "wind_up": Sound(gadgets.wind_up, -21, 0.1),
    "ring": Sound(gadgets.ring, -16, 0.3, 0.7),
    "cosh": Sound(gadgets.cosh, -16),
    "glass": Sound(gadgets.glass, -21),
    "hiss": Sound(gadgets.hiss, -21),
    "smoke": Sound(gadgets.smoke, -17),
    "airgun": Sound(gadgets.airgun, -18),
    "bark": Sound(dog.bark, -13, 0.3, 0.7),
    "growl": Sound(dog.growl, -18),
    "chew": Sound(dog.chew, -21, 0.1),
    "snore": Sound(voices.snore, -20),
    "gasp": Sound(voices.gasp, -16),
    "huh": Sound(voices.huh, -16),
    "whistle": Sound(alarms.whistle, -12, 0.25, 0.9),
    "bell": Sound(alarms.bell, -13, 0.3, 0.9),
    "alarm_bell": Sound(alarms.alarm_bell, -13, 0.3, 0.9),
    "tick": Sound(interface.tick, -22),
    "click": Sound(interface.click, -21, 0.08, 0.2),
    "hover": Sound(interface.hover, -30, 0.05, 0.15),
    "refuse": Sound(interface.refuse, -19, 0.1, 0.25),
    "page": Sound(interface.page, -21, 0.1),
    "stamp": Sound(interface.stamp, -15),
    "spell": Sound(stings.spell, -16, 0.5, 1.2),
    "phase": Sound(stings.phase, -17, 0.5, 1.2),
    "rewind": Sound(stings.rewind, -17),
    "evidence": Sound(stings.evidence, -15, 0.3, 1.2),
    "medal": Sound(stings.medal, -15, 0.3, 1.2),
    "unmask": Sound(stings.unmask, -13, 0.3, 1.5, seconds=2.4),
    "skid": Sound(alarms.skid, -16, 0.25, 0.7),
    "win": Sound(stings.win, -13, 0.3, 1.5, seconds=3),
    "lose": Sound(stings.lose, -13, 0.3, 1.5, seconds=3),
    "rain": Sound(weather.rain, -25, loop=True),
    "score_title": Sound(score.title, -15, loop=True),
    "score_calm": Sound(score.calm, -15, loop=True),
    "score_tense": Sound(score.tense, -20, loop=True),
    "score_chase": Sound(score.chase, -18, loop=True),
    "city_calm": Sound(city.calm, -14, loop=True),
    "city_uneasy": Sound(city.uneasy, -19, loop=True),
    "city_cornered": Sound(city.cornered, -18, loop=True),
    "street": Sound(city.street, -24, loop=True),
    "parlour": Sound(city.parlour, -29, loop=True),
}
