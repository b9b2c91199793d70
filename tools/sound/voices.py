"""Wordless people: breath and a buzzing source through a throat's formants."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, mix
from tools.sound.materials import swish


def _hum(rng: Rng, pitch: Signal) -> Signal:
    seconds = len(pitch) / dsp.RATE
    angle = dsp.phase(pitch * (1 + 0.008 * dsp.wander(rng, seconds, 30)))
    source = np.sum([np.sin(k * angle) / k**1.3 for k in range(1, 26)], axis=0)
    source += 0.08 * dsp.noise(rng, seconds, 400, 3000)
    x = dsp.resonate(source, (260, 3, 0.8), (600, 6, 1), (1150, 8, 0.7), (2400, 10, 0.3))
    return dsp.unit(dsp.fade(x, 0.03, seconds / 2.5))


def huh(rng: Rng) -> Signal:
    """Two notes, the second bending up like a question."""
    return mix(
        (0, 0.12, swish(rng, 0.09, 500, 1800)),
        (0.03, 0.8, _hum(rng, curve(0.16, 150, 147, 143))),
        (0.21, 1, _hum(rng, curve(0.28, 165, 192, 220, 228))),
    )


def gasp(rng: Rng) -> Signal:
    air = dsp.noise(rng, 0.36, 400, 5000)
    # The mouth opens during the breath, so one vowel gives way to a brighter one.
    shut = dsp.resonate(air, (620, 6, 1), (1150, 8, 0.8), (2500, 9, 0.3))
    wide = dsp.resonate(air, (880, 6, 1), (1500, 8, 0.9), (2850, 9, 0.45))
    breath = shut * curve(0.36, 0, 1, 0.5, 0, 0, 0) + wide * curve(0.36, 0, 0.2, 0.9, 1, 0.6, 0)
    return mix((0, 1, dsp.unit(breath)), (0.1, 0.12, _hum(rng, curve(0.2, 220, 300))))


def snore(rng: Rng) -> Signal:
    # The soft palate flaps about thirty times a second and chops the breath.
    flaps = dsp.phase(curve(0.85, 26, 35, 38, 29) + dsp.wander(rng, 0.85, 20))
    pulses = (0.5 - 0.5 * np.cos(flaps)) ** 10
    source = pulses * (0.8 + dsp.noise(rng, 0.85, 100, 2500))
    rasp = dsp.resonate(source, (140, 4, 0.7), (430, 5, 1), (980, 6, 0.6), (2200, 7, 0.15))
    return mix(
        (0, 1, dsp.unit(dsp.fade(rasp, 0.35, 0.25))),
        (0.95, 0.16, swish(rng, 0.7, 700, 1900)),
    )
