"""A large dog: a rough voice through a long muzzle."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, mix
from tools.sound.materials import bubble, burst, crackle, thud


def _throat(rng: Rng, pitch: Signal, breath: float) -> Signal:
    seconds = len(pitch) / dsp.RATE
    angle = dsp.phase(pitch * (1 + 0.05 * dsp.wander(rng, seconds, 120)))
    buzz = dsp.unit(np.sum([np.sin(k * angle) / k**0.8 for k in range(1, 20)], axis=0))
    # Every other pulse is weaker, which is heard as roughness.
    voice = (buzz + breath * dsp.noise(rng, seconds, 250, 3500)) * (1 + 0.45 * np.sin(angle / 2))
    return np.asarray(voice)


def _woof(rng: Rng, top: float) -> Signal:
    voice = _throat(rng, top * curve(0.22, 0.7, 1, 0.95, 0.78, 0.6, 0.5), 0.8)
    # The jaws snap wide and then close, so a bright vowel gives way to a dark one.
    wide = dsp.resonate(voice, (640, 4, 1), (1250, 5, 0.8), (2300, 6, 0.35))
    shut = dsp.resonate(voice, (340, 4, 1), (760, 5, 0.5))
    x = wide * curve(0.22, 0.4, 1, 0.6, 0.15, 0, 0) + shut * curve(0.22, 0.6, 0.6, 0.8, 0.6, 0.2, 0)
    return dsp.unit(dsp.fade(np.tanh(2 * dsp.unit(x)), 0.008, 0.06))


def bark(rng: Rng) -> Signal:
    return mix((0, 1, _woof(rng, 340)), (0.31, 0.9, _woof(rng, 315)))


def growl(rng: Rng) -> Signal:
    flaps = dsp.phase(curve(1.2, 24, 31, 33, 26) + 2 * dsp.wander(rng, 1.2, 15))
    voice = _throat(rng, curve(1.2, 72, 88, 96, 90, 70), 0.5) * (0.6 + 0.4 * np.sin(flaps)) ** 2
    x = dsp.resonate(voice, (230, 3, 1), (520, 5, 0.9), (1150, 6, 0.4), (2200, 7, 0.12))
    return dsp.unit(dsp.fade(x, 0.2, 0.35))


def chew(rng: Rng) -> Signal:
    def bite() -> Signal:
        return mix(
            (0, 0.5, thud(rng, 140, 0.018)),
            (0, 0.8, crackle(rng, 0.13, 70, 600, 3200)),
            (0.03, 0.4, burst(rng, 0.025, 500, 1800, 0.01)),
            (0.1, 0.25, bubble(rng.uniform(600, 900), 0.008)),
        )

    bites = [(at, gain, bite()) for at, gain in ((0, 1), (0.22, 0.7), (0.41, 0.9), (0.65, 0.6))]
    return mix(*bites, (0.92, 0.35, bubble(190, 0.025)))
