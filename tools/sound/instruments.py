"""The band. Pitched instruments share one signature, so any can play any line."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import TAU, Rng, Signal
from tools.sound.materials import burst, modes

Instrument: TypeAlias = Callable[[Rng, float, float], Signal]


def bass(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A gut string plucked near the end of the fingerboard, through a large body."""
    seconds += 0.07
    point = rng.uniform(0.16, 0.2)
    partials = [
        (hertz * k * (1 + 3e-5 * k * k), 1.1 / k**0.8, np.sin(np.pi * k * point) / k**1.25)
        for k in range(1, 19)
    ]
    string = modes(seconds, partials, 0.004)
    body = dsp.resonate(string, (105, 3, 0.5), (210, 3, 0.8), (460, 2, 0.7))
    note = dsp.unit(dsp.fade(string + body, 0, 0.06))
    return dsp.mix((0, 1, note), (0, 0.09, burst(rng, 0.012, 200, 1400)))


def vibes(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A bar tuned 1:4:10, with the motor's fans opening and closing its tube."""
    seconds += 0.5
    bar = modes(seconds, [(hertz, 1.7, 1), (hertz * 4, 0.3, 0.25), (hertz * 10, 0.05, 0.05)], 0.002)
    motor = 0.82 + 0.18 * np.cos(TAU * 4.5 * dsp.clock(seconds))
    mallet = burst(rng, 0.004, 400, 2000)
    return dsp.mix((0, 1, dsp.fade(bar * motor, 0, 0.45)), (0, 0.04, mallet))


def horn(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A muted trumpet: it scoops into the note and brightens as it is blown harder."""
    seconds += 0.06
    t = dsp.clock(seconds)
    vibrato = 0.005 * np.clip((t - 0.25) / 0.5, 0, 1) * np.sin(TAU * 5.1 * t)
    bend = vibrato - 0.025 * np.exp(-t / 0.025) + 0.001 * dsp.wander(rng, seconds, 18)
    angle = dsp.phase(hertz * (1 + bend))
    breath = dsp.fade(dsp.curve(seconds, 0.9, 1, 0.85, 0.65), 0.04, min(0.25, seconds / 3))
    lips = 0.05 * breath * dsp.noise(rng, seconds, 800, 3500)
    for k in range(1, int(6500 / hertz)):
        lips += np.sin(k * angle) * breath ** (1 + 0.25 * k) / k**0.9
    mute = dsp.resonate(lips, (520, 1.2, 0.45), (1350, 3, 1), (2300, 4, 0.45))
    return dsp.unit(dsp.fade(dsp.band(mute, 180, 4200)))


def tremolo(rng: Rng, hertz: float, seconds: float) -> Signal:
    """Three cellos bowing fast, none quite with the others."""
    seconds += 0.4
    t = dsp.clock(seconds)
    out = np.zeros_like(t)
    for detune in (0.998, 1, 1.002):
        angle = dsp.phase(hertz * detune * (1 + 0.001 * dsp.wander(rng, seconds, 8)))
        string = np.sum([np.sin(k * angle) / k for k in range(1, 15)], axis=0)
        out += string * (0.2 + np.sin(np.pi * 9 * t + rng.uniform(0, 0.7)) ** 2)
    body = dsp.resonate(out, (190, 2, 1), (420, 3, 0.8), (1100, 2, 0.35))
    return dsp.unit(dsp.fade(body, 0.35, 0.5))


def tom(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A membrane's modes, sharp at first while the stick stretches the skin."""
    t = dsp.clock(seconds)
    angle = dsp.phase(hertz * (1 + 0.25 * np.exp(-t / 0.02)))
    skin = np.zeros_like(t)
    for ratio, gain in ((1, 1), (1.59, 0.55), (2.14, 0.45), (2.65, 0.3), (3.16, 0.2)):
        skin += gain * np.sin(ratio * angle) * dsp.decay(seconds, seconds / 5 / ratio)
    return dsp.unit(dsp.mix((0, 1, dsp.fade(skin, 0, 0.1)), (0, 0.6, burst(rng, 0.01, 300, 2800))))


def brush(rng: Rng) -> Signal:
    """Wire brushes tapped on a snare."""
    head = modes(0.2, [(190, 0.03, 1), (330, 0.02, 0.6)], 0.002)
    return dsp.mix((0, 1, burst(rng, 0.045, 1500, 6500, 0.004)), (0, 0.25, head))


def cymbal(rng: Rng, life: float) -> Signal:
    partials = [(f, life * rng.uniform(0.4, 1), 1.0) for f in rng.uniform(2800, 9000, 30)]
    return dsp.mix((0, 0.5, modes(5 * life, partials)), (0, 0.5, burst(rng, life, 4000, 9000)))
