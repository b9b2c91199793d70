"""Water, stone and the hunter, all with a cellar's echo."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, mix
from tools.sound.materials import bubble, crackle, metal, swish, thud, wood
from tools.sound.mix import Sound

SECONDS = 14.0


def _bubbles(rng: Rng, seconds: float, count: int, low: float, high: float) -> Signal:
    return mix(
        *(
            (at, rng.uniform(0.2, 1), bubble(rng.uniform(low, high), rng.uniform(0.006, 0.02)))
            for at in rng.uniform(0, seconds, count)
        )
    )


def drips(rng: Rng) -> Signal:
    """Drops in a vault, over the far rumble of the river."""
    river = dsp.noise(rng, SECONDS, 45, 320) * (1 + 0.2 * dsp.wander(rng, SECONDS, 0.3))
    drops = dsp.room(rng, _bubbles(rng, SECONDS, 26, 700, 1900), 0.7, 1.8)
    trickle = dsp.wrap(_bubbles(rng, SECONDS, 420, 500, 1500), SECONDS)
    return 0.3 * river + dsp.unit(dsp.wrap(drops, SECONDS)) + 0.06 * trickle


def splash(rng: Rng) -> Signal:
    return mix(
        (0, 1, swish(rng, 0.35, 400, 4000, 0.6)), (0.1, 0.5, _bubbles(rng, 0.5, 22, 400, 1400))
    )


def flood(rng: Rng) -> Signal:
    rush = dsp.noise(rng, 2, 90, 2400) * curve(2, 0, 1, 0.8, 0.5, 0.2, 0)
    return mix(
        (0, 0.8, thud(rng, 70, 0.1)), (0, 1, rush), (0.2, 0.3, _bubbles(rng, 1.6, 70, 200, 900))
    )


def rubble(rng: Rng) -> Signal:
    bricks = [(at, 1.1 - at, thud(rng, rng.uniform(90, 240))) for at in rng.uniform(0.1, 0.9, 14)]
    return mix(
        (0, 1.4, thud(rng, 65, 0.09)), (0.05, 0.8, crackle(rng, 1.1, 260, 400, 4000)), *bricks
    )


def chisel(rng: Rng) -> Signal:
    return mix(*((n * 0.3, 1, metal(rng, f, 0.09)) for n, f in enumerate((1250, 1230, 1260, 620))))


def bells(rng: Rng) -> Signal:
    times = rng.uniform(0, 1.1, 16)
    return mix(*((at, 1.2 - at, metal(rng, rng.choice((1320, 1570, 1980)), 0.2)) for at in times))


def clicks(rng: Rng) -> Signal:
    times = (0, 0.26, 0.44, 0.56, 0.64, 0.7, 0.75)
    return mix(*((at, 1 - at / 2, wood(rng, 1100 + 500 * at, 0.008)) for at in times))


def _cry(rng: Rng, seconds: float, *pitches: float) -> Signal:
    angle = dsp.phase(curve(seconds, *pitches) * (1 + 0.04 * dsp.wander(rng, seconds, 60)))
    voice = np.tanh(4 * np.sin(angle)) * (1 + 0.6 * np.sin(angle / 3))
    breath = voice + 1.5 * dsp.noise(rng, seconds, 600, 5000)
    throat = dsp.resonate(breath, (820, 5, 1), (1500, 6, 0.7), (2900, 7, 0.5))
    return dsp.unit(dsp.fade(throat, 0.06, seconds / 2))


SOUNDS = {
    "delve_drips": Sound(drips, -28, loop=True),
    "delve_splash": Sound(splash, -19, 0.4, 1.0),
    "delve_flood": Sound(flood, -15, 0.4, 1.2),
    "delve_rubble": Sound(rubble, -13, 0.4, 1.2),
    "delve_chisel": Sound(chisel, -15, 0.5, 1.4),
    "delve_bells": Sound(bells, -15, 0.5, 1.4),
    "delve_clicks": Sound(clicks, -20, 0.6, 1.3),
    "delve_snarl": Sound(lambda rng: _cry(rng, 0.7, 90, 130, 170, 110), -18, 0.5, 1.3),
    "delve_shriek": Sound(lambda rng: _cry(rng, 1.1, 380, 760, 820, 700, 420), -14, 0.5, 1.4),
}
