"""Rain on a street at night."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal
from tools.sound.materials import bubble

SECONDS = 12.0


def rain(rng: Rng) -> Signal:
    """Every layer is periodic, and no drop stands out enough to give the loop away."""
    n = dsp.frames(SECONDS)
    gusts = 1 + 0.08 * dsp.wander(rng, SECONDS, 0.4)
    wash = dsp.noise(rng, SECONDS, 500, 3800) + 0.6 * dsp.noise(rng, SECONDS, 90, 600)
    out = 0.4 * wash * gusts
    for count, low, high in ((7000, 1800, 6500), (1200, 700, 2600)):
        hits = np.zeros(n)
        hits[rng.integers(0, n, count)] = rng.uniform(-1, 1, count) ** 3
        out += 2 * dsp.unit(dsp.band(hits, low, high, loop=True))
    drips = [
        (at, rng.uniform(0.1, 0.5), bubble(rng.uniform(900, 2800), rng.uniform(0.003, 0.008)))
        for at in rng.uniform(0, SECONDS, 140)
    ]
    return dsp.band(out + dsp.wrap(dsp.mix(*drips), SECONDS), 60, 7500, loop=True)
