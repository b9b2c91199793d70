"""A bank in opening hours. Layers read (start, gain, sound)."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import metal, modes, swish, thud, wood
from tools.sound.mix import Sound

SECONDS = 16.0


def _ding(hertz: float, life: float) -> Signal:
    partials = (hertz, life, 1), (hertz * 2.76, life / 2, 0.4), (hertz * 5.4, life / 4, 0.2)
    return modes(6 * life, partials)


def banking_hall(rng: Rng) -> Signal:
    """Low voices under marble, with a typewriter, coins and a date stamp."""
    murmur = np.zeros(dsp.frames(SECONDS))
    for low in (180, 260, 380, 520, 800):
        syllables = np.clip(dsp.wander(rng, SECONDS, 5), 0, None)
        phrases = np.clip(0.6 + 0.5 * dsp.wander(rng, SECONDS, 0.4), 0, None)
        murmur += dsp.noise(rng, SECONDS, low, low * 1.5) * (0.3 + syllables * phrases)
    work = []
    for start in (0.7, 6.1, 11.4):
        keys = start + np.cumsum(rng.uniform(0.08, 0.22, 16))
        work += [
            (at, rng.uniform(0.2, 0.4), wood(rng, rng.uniform(900, 1300), 0.008)) for at in keys
        ]
        work.append((keys[-1] + 0.2, 0.08, _ding(2400, 0.2)))
    for start in (4.2, 9.6, 14.8):
        work += [(start + n * 0.11, 0.12, metal(rng, rng.uniform(3200, 4400))) for n in range(5)]
        work.append((start + 0.9, 0.4, thud(rng, 130)))
    echoing = dsp.room(rng, mix(*work), 0.5, 1.4)
    return 0.5 * dsp.unit(murmur) + 0.6 * dsp.unit(dsp.wrap(echoing, SECONDS))


def desk_bell(rng: Rng) -> Signal:
    return mix((0, 0.4, metal(rng, 1500, 0.006)), *((at, 1, _ding(2100, 0.16)) for at in (0, 0.17)))


def handbell(_rng: Rng) -> Signal:
    return mix(*((n * 0.27, 1 - n % 2 * 0.3, _ding(1040 + n % 2 * 6, 0.2)) for n in range(5)))


def coat_hanger(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, metal(rng, 1700, 0.02)),
        (0.06, 0.4, wood(rng, 620, 0.015)),
        (0.1, 0.7, swish(rng, 0.3, 500, 3500, 0.8)),
        (0.42, 0.8, swish(rng, 0.22, 300, 2500, 0.8)),
    )


def tracing(rng: Rng) -> Signal:
    strokes = ((0, 0.2), (0.25, 0.1), (0.38, 0.1), (0.55, 0.26))
    return mix(*((at, 1, swish(rng, seconds, 2500, 7000, 1)) for at, seconds in strokes))


SOUNDS = {
    "banking_hall": Sound(banking_hall, -27, loop=True),
    "desk_bell": Sound(desk_bell, -17, 0.3, 0.8),
    "handbell": Sound(handbell, -16, 0.3, 0.9),
    "coat_hanger": Sound(coat_hanger, -20),
    "tracing": Sound(tracing, -22, 0.1),
}
