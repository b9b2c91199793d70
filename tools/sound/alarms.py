"""The sounds that mean the house is up."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import burst, modes


def _blast(rng: Rng, seconds: float) -> Signal:
    t = dsp.clock(seconds)
    # The pea circles the chamber, bending and choking the tone once a lap.
    pea = dsp.phase(36 + 2.5 * dsp.wander(rng, seconds, 14))
    pressure = 1 - 0.09 * np.exp(-t / 0.025) - 0.06 * np.exp((t - seconds) / 0.04)
    # Pitched below a real whistle, to stay out of the ear's most tender octave.
    angle = dsp.phase(2080 * pressure * (1 + 0.04 * np.sin(pea)))
    tone = np.sin(angle) + 0.07 * np.sin(2 * angle) + 0.015 * np.sin(3 * angle)
    air = dsp.noise(rng, seconds, 1400, 3800)
    return dsp.fade((tone + 0.3 * air) * (0.68 + 0.32 * np.sin(pea + 1)), 0.02, 0.06)


def whistle(rng: Rng) -> Signal:
    return mix((0, 0.85, _blast(rng, 0.2)), (0.27, 1, _blast(rng, 0.7)))


def bell(rng: Rng) -> Signal:
    """An electric gong, struck seventeen times a second and left to ring."""
    # Close pairs of modes beat against each other, as in any cast bell.
    partials = [(880, 0.4, 1), (883, 0.36, 0.5), (1497, 0.2, 0.5), (2105, 0.16, 0.8)]
    partials += [(2112, 0.14, 0.4), (3310, 0.07, 0.45), (4720, 0.04, 0.25)]
    gong = mix((0, 1, modes(1.4, partials)), (0, 0.7, burst(rng, 0.004, 700, 4500)))
    return mix(*((i / 17 + rng.uniform(0, 0.003), rng.uniform(0.75, 1), gong) for i in range(20)))


def alarm_bell(rng: Rng) -> Signal:
    """A tripped wire's bell: smaller and faster than the house's gong, in two bursts."""
    partials = [(1320, 0.16, 1), (1326, 0.14, 0.5), (2260, 0.09, 0.55), (3480, 0.05, 0.3)]
    gong = mix((0, 1, modes(0.8, partials)), (0, 0.8, burst(rng, 0.003, 900, 5000)))
    strikes = [start + i / 25 + rng.uniform(0, 0.002) for start in (0.02, 0.75) for i in range(13)]
    relay = (0, 1, burst(rng, 0.006, 400, 2500))
    return mix(relay, *((at, rng.uniform(0.75, 1), gong) for at in strikes))


def skid(rng: Rng) -> Signal:
    """Tyres that squeal over an engine pulling away."""
    seconds = 0.9
    pitch = dsp.curve(seconds, 1250, 1500, 1380, 1100) * (1 + 0.025 * dsp.wander(rng, seconds, 40))
    squeal = np.sin(dsp.phase(pitch)) + 0.4 * np.sin(2 * dsp.phase(pitch))
    engine = dsp.band(dsp.phase(dsp.curve(seconds, 48, 60, 95)) % dsp.TAU - np.pi, 70, 700)
    return dsp.mix(
        (0, 0.3, squeal * dsp.curve(seconds, 0, 1, 0.8, 0.3, 0)),
        (0, 0.3, engine * dsp.curve(seconds, 0, 0.7, 1, 1, 0)),
        (0, 0.2, dsp.noise(rng, seconds, 900, 4000) * dsp.curve(seconds, 0, 1, 0.4, 0)),
    )
