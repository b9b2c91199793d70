"""How wood, metal, cloth and water sound when struck, rubbed or poured."""

from collections.abc import Iterable

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import TAU, Rng, Signal


def modes(
    seconds: float, partials: Iterable[tuple[float, float, float]], attack: float = 0.0003
) -> Signal:
    """Damped partials, each (hertz, life, gain). A softer striker has a longer attack."""
    t = dsp.clock(seconds)
    out = np.zeros_like(t)
    for hertz, life, gain in partials:
        if hertz < 14000:
            out += gain * np.sin(TAU * hertz * t) * np.exp(-t / life)
    return dsp.unit(dsp.fade(out * (1 - np.exp(-t / attack)), 0, seconds / 5))


def burst(rng: Rng, life: float, low: float, high: float, attack: float = 0.0004) -> Signal:
    seconds = 7 * life + attack
    x = dsp.noise(rng, seconds, low, high) * dsp.decay(seconds, life, attack)
    return dsp.unit(dsp.fade(x, 0, life))


def wood(rng: Rng, hertz: float, life: float = 0.03) -> Signal:
    """A plank: close, uneven modes whose upper ones die at once."""
    ratios = (1, 1.58, 2.31, 3.12, 4.27, 5.6, 7.3, 9.4, 12.1)
    partials = [
        (hertz * r * rng.uniform(0.95, 1.05), life / r**0.65, rng.uniform(0.6, 1) / r**0.55)
        for r in ratios
    ]
    contact = burst(rng, life / 4, hertz * 2, min(hertz * 12, 7000))
    return dsp.unit(dsp.mix((0, 1, modes(7 * life, partials)), (0, 0.4, contact)))


def metal(rng: Rng, hertz: float, life: float = 0.02) -> Signal:
    """A small metal or glass part: sparse, inharmonic modes."""
    ratios = (1, 1.47, 2.09, 2.76, 3.9, 5.4)
    partials = [
        (hertz * r * rng.uniform(0.97, 1.03), life / r**0.5, rng.uniform(0.5, 1) / r)
        for r in ratios
    ]
    contact = burst(rng, 0.002, 1200, 7000)
    return dsp.unit(dsp.mix((0, 1, modes(7 * life, partials)), (0, 0.5, contact)))


def thud(rng: Rng, hertz: float, life: float = 0.04) -> Signal:
    """Something soft and heavy. The noise keeps it audible on small speakers."""
    t = dsp.clock(7 * life)
    body = np.sin(dsp.phase(hertz * (1 + 0.6 * np.exp(-t / 0.015))))
    body = dsp.fade(body * dsp.decay(7 * life, life, 0.002))
    return dsp.unit(dsp.mix((0, 1, body), (0, 0.7, burst(rng, life * 0.7, 120, 600, 0.003))))


def swish(rng: Rng, seconds: float, low: float, high: float, rough: float = 0.0) -> Signal:
    """A swell of air, or of cloth and paper as `rough` nears one."""
    x = dsp.noise(rng, seconds, low, high) * np.exp(0.6 * rough * dsp.wander(rng, seconds, 90))
    return dsp.unit(x * dsp.curve(seconds, 0, 0.8, 1, 0.6, 0.3, 0) ** 2)


def crackle(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    """Many tiny fractures, thinning out: grit, stalks, fibres."""
    x = np.zeros(dsp.frames(seconds))
    at = (rng.beta(1.2, 3, count) * (len(x) - 1)).astype(int)
    x[at] = rng.uniform(-1, 1, count) ** 3
    return dsp.unit(dsp.fade(dsp.band(x, low, high)))


def creak(rng: Rng, slips: Signal, body: float) -> Signal:
    """Stick-slip friction: `slips` releases a second, each ringing a wooden body."""
    seconds = len(slips) / dsp.RATE
    turns = dsp.phase(slips * (1 + 0.05 * dsp.wander(rng, seconds, 40))) // TAU
    x = np.diff(turns, prepend=0) * np.exp(0.3 * dsp.wander(rng, seconds, 25))
    x = dsp.resonate(
        x, (body, 14, 1), (body * 1.73, 18, 0.9), (body * 2.9, 22, 0.6), (body * 4.6, 20, 0.3)
    )
    return dsp.unit(dsp.fade(x, seconds / 4, seconds / 3))


def bubble(hertz: float, life: float) -> Signal:
    """A bubble's pitch climbs as it nears the surface."""
    rise = dsp.curve(6 * life, hertz, hertz * 1.6)
    return dsp.fade(np.sin(dsp.phase(rise)) * dsp.decay(6 * life, life, life / 10), 0, life)
