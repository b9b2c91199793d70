"""Things the crew handles, opens and breaks. Layers read (start, gain, sound)."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, mix
from tools.sound.materials import (
    bubble,
    burst,
    crackle,
    creak,
    metal,
    modes,
    swish,
    thud,
    wood,
)


def door(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, metal(rng, 950, 0.012)),
        (0.05, 0.7, wood(rng, 170, 0.025)),
        (0.09, 0.45, creak(rng, curve(0.48, 55, 130, 210, 240, 150), 480)),
        (0.1, 0.1, swish(rng, 0.5, 120, 600)),
    )


def pick(rng: Rng) -> Signal:
    pins = ((0, 0.6), (0.09, 0.4), (0.21, 0.8), (0.26, 0.35), (0.39, 1))
    return mix(
        *((at, gain, metal(rng, rng.uniform(2100, 3100), 0.008)) for at, gain in pins),
        (0.03, 0.12, swish(rng, 0.17, 2500, 6000, 1)),
        (0.25, 0.12, swish(rng, 0.14, 2500, 6000, 1)),
    )


def unlock(rng: Rng) -> Signal:
    return mix(
        (0, 0.45, metal(rng, 2000, 0.01)),
        (0.03, 0.15, swish(rng, 0.13, 1200, 4000, 1)),
        (0.14, 1, metal(rng, 780, 0.028)),
        (0.14, 0.7, wood(rng, 200, 0.025)),
        (0.17, 0.25, metal(rng, 1760, 0.06)),
    )


def jam(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, creak(rng, curve(0.17, 70, 40), 1200)),
        (0.14, 0.8, metal(rng, 2600, 0.012)),
        (0.15, 1, metal(rng, 410, 0.015)),
        (0.26, 0.6, metal(rng, 380, 0.012)),
        (0.26, 0.5, wood(rng, 150, 0.02)),
    )


def drawer(rng: Rng) -> Signal:
    runners = dsp.resonate(swish(rng, 0.36, 150, 3000, 0.8), (260, 5, 1), (610, 6, 1), (1400, 4, 1))
    return mix(
        (0, 0.25, metal(rng, 1300, 0.01)),
        (0.02, 0.55, dsp.unit(dsp.fade(runners))),
        (0.03, 0.25, creak(rng, curve(0.32, 35, 70, 50), 240)),
        (0.33, 0.8, wood(rng, 185, 0.028)),
        (0.37, 0.15, metal(rng, 1500, 0.015)),
    )


def pry(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, metal(rng, 620, 0.04)),
        (0.05, 0.8, creak(rng, curve(0.55, 22, 40, 48, 95, 140), 310)),
        (0.35, 0.4, crackle(rng, 0.25, 30, 700, 4000)),
        (0.55, 0.9, wood(rng, 210, 0.028)),
    )


def splinter(rng: Rng) -> Signal:
    snaps = [
        (at, 0.7 * np.exp(-at * 6), wood(rng, rng.uniform(300, 900), 0.012))
        for at in rng.uniform(0.01, 0.36, 16)
    ]
    return mix(
        (0, 1, wood(rng, 120, 0.055)),
        (0, 0.8, burst(rng, 0.025, 600, 4500)),
        (0.01, 1, crackle(rng, 0.45, 260, 600, 4500)),
        (0.42, 0.2, wood(rng, 330, 0.02)),
        *snaps,
    )


def smash(rng: Rng) -> Signal:
    shards = [
        (at, rng.uniform(0.15, 0.5) * np.exp(-at * 2.6), metal(rng, hertz, rng.uniform(0.01, 0.06)))
        for at, hertz in zip(rng.beta(1, 2.6, 70), rng.uniform(1300, 5200, 70), strict=True)
    ]
    blow = [(0, 0.9, thud(rng, 110)), (0, 1, burst(rng, 0.07, 500, 5000))]
    return dsp.band(mix(*blow, (0, 0.6, metal(rng, 840, 0.09)), *shards), 50, 6500)


def take(rng: Rng) -> Signal:
    coins = ((0.07, 0.5, 2350), (0.12, 0.7, 2960), (0.19, 0.35, 2630))
    return mix(
        (0, 0.45, swish(rng, 0.17, 500, 3000, 0.7)),
        *((at, gain, metal(rng, hertz, 0.05)) for at, gain, hertz in coins),
    )


def drop(rng: Rng) -> Signal:
    return mix(
        (0, 1, thud(rng, 80, 0.045)),
        (0, 0.6, wood(rng, 140, 0.03)),
        (0.03, 0.12, metal(rng, 1900, 0.025)),
        (0.12, 0.3, wood(rng, 170, 0.02)),
    )


def rustle(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, swish(rng, 0.25, 500, 3400, 1)),
        (0.16, 1, swish(rng, 0.22, 800, 4400, 1)),
        (0.32, 0.6, swish(rng, 0.28, 400, 2800, 1)),
        (0.05, 0.4, crackle(rng, 0.5, 90, 1500, 5000)),
    )


def climb(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, wood(rng, 190, 0.022)),
        (0.04, 0.4, swish(rng, 0.3, 400, 2800, 1)),
        (0.2, 0.25, creak(rng, curve(0.22, 45, 90), 350)),
        (0.26, 0.6, wood(rng, 230, 0.02)),
        (0.32, 0.35, swish(rng, 0.25, 600, 3200, 1)),
        (0.56, 0.8, thud(rng, 95, 0.03)),
    )


def _bounces(
    rng: Rng, start: float, gap: float, hertz: float, count: int, keep: float
) -> list[tuple[float, float, Signal]]:
    """Each bounce keeps a share of the last one's speed, so it is sooner and softer."""
    return [
        (
            start + gap * (1 - keep**i) / (1 - keep),
            keep**i,
            wood(rng, hertz * rng.uniform(0.88, 1.15), 0.008),
        )
        for i in range(count)
    ]


def pebble(rng: Rng) -> Signal:
    return mix(*_bounces(rng, 0, 0.19, 1350, 7, 0.66))


def dice(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, wood(rng, 240, 0.02)),
        *_bounces(rng, 0, 0.11, 1050, 9, 0.8),
        *_bounces(rng, 0.037, 0.14, 880, 9, 0.78),
    )


def douse(rng: Rng) -> Signal:
    return mix(
        (0, 1, burst(rng, 0.04, 180, 1100, 0.02)),
        (0.05, 0.3, burst(rng, 0.09, 2500, 6000, 0.03)),
        (0.05, 0.2, crackle(rng, 0.35, 40, 2000, 6000)),
    )


def match(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, crackle(rng, 0.1, 30, 1500, 5000)),
        (0.09, 1, burst(rng, 0.1, 900, 5200, 0.015)),
        (0.14, 0.4, burst(rng, 0.16, 150, 700, 0.06)),
    )


def pour(rng: Rng) -> Signal:
    # The air column shortens as the glass fills, so the splashing climbs in pitch.
    drops = [
        (at, rng.uniform(0.1, 0.35), bubble(rng.uniform(700, 1500) * (1 + at), 0.007))
        for at in rng.uniform(0.05, 0.75, 60)
    ]
    glugs = [(0.06 + 0.125 * i, 0.7, bubble(290 + 38 * i, 0.022)) for i in range(5)]
    stream = (0.04, 0.16, swish(rng, 0.85, 900, 4500, 1))
    return mix((0, 0.35, metal(rng, 2100, 0.05)), stream, *drops, *glugs)


def blade(rng: Rng) -> Signal:
    ring = modes(0.5, [(2870, 0.1, 1), (4130, 0.07, 0.6), (5920, 0.05, 0.3)], 0.03)
    return mix(
        (0, 0.7, swish(rng, 0.17, 1500, 6000, 0.3)),
        (0.04, 0.2, ring),
        (0.12, 0.7, thud(rng, 120, 0.025)),
        (0.12, 0.4, crackle(rng, 0.1, 150, 800, 4000)),
    )


def punch(rng: Rng) -> Signal:
    return mix(
        (0, 0.2, swish(rng, 0.09, 300, 1500)),
        (0.06, 1, thud(rng, 90, 0.045)),
        (0.06, 0.9, burst(rng, 0.016, 350, 2200)),
        (0.09, 0.12, swish(rng, 0.16, 500, 2500, 1)),
    )


def drag(rng: Rng) -> Signal:
    """Two heaves of a heavy coat over boards, and the heels bumping after."""
    return mix(
        (0, 0.9, swish(rng, 0.55, 140, 1100, 0.8)),
        (0.05, 0.25, swish(rng, 0.45, 900, 3000, 1)),
        (0.4, 0.4, wood(rng, 130, 0.02)),
        (0.58, 1, swish(rng, 0.6, 120, 950, 0.8)),
        (0.63, 0.25, swish(rng, 0.5, 800, 2800, 1)),
        (1.04, 0.5, thud(rng, 80, 0.03)),
    )
