"""How a sound is finished, and brought to its place in the mix."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound import dsp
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
