"""The thief's gadgets at work. Layers read (start, gain, sound)."""

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, mix
from tools.sound.materials import bubble, burst, crackle, creak, metal, modes, swish, thud, wood


def snip(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, swish(rng, 0.08, 2500, 7000, 0.6)),
        (0.07, 1, metal(rng, 2400, 0.01)),
        (0.075, 0.3, modes(0.25, [(520, 0.05, 1), (1047, 0.04, 0.6), (1590, 0.03, 0.4)])),
    )


def camera(rng: Rng) -> Signal:
    """The leaves open and shut, and the film is wound on."""
    winding = [(0.26 + 0.028 * i, 0.22, metal(rng, 1900, 0.004)) for i in range(7)]
    return mix(
        (0, 0.8, metal(rng, 2800, 0.006)),
        (0.01, 0.2, burst(rng, 0.02, 2000, 6000)),
        (0.08, 1, metal(rng, 1700, 0.008)),
        (0.08, 0.4, wood(rng, 480, 0.01)),
        *winding,
    )


def wedge(rng: Rng) -> Signal:
    """Slid in and kicked twice. It rings higher as it tightens."""
    return mix(
        (0, 0.3, swish(rng, 0.16, 400, 2200, 1)),
        (0.15, 0.8, wood(rng, 220, 0.022)),
        (0.35, 1, wood(rng, 290, 0.018)),
        (0.36, 0.25, creak(rng, curve(0.12, 150, 70), 520)),
    )


def wind_up(rng: Rng) -> Signal:
    """Three turns of the key, against a stiffening spring."""
    return mix(
        *(
            (0.27 * turn + 0.026 * i, 0.5 + 0.08 * i, metal(rng, 1500 + 220 * turn, 0.005))
            for turn in range(3)
            for i in range(7)
        )
    )


def ring(rng: Rng) -> Signal:
    """The toy clashes its tin cymbals until the spring runs down."""
    partials = [(f, rng.uniform(0.04, 0.1), 1500 / f) for f in rng.uniform(1500, 6000, 14)]
    tin = mix((0, 1, modes(0.5, partials)), (0, 0.6, burst(rng, 0.025, 2000, 7000)))
    clashes = [(0.11 * i + 0.003 * i * i, rng.uniform(0.8, 1) - 0.03 * i, tin) for i in range(10)]
    return mix(*clashes, (0, 0.2, creak(rng, curve(1.3, 70, 60, 30), 900)))


def cosh(rng: Rng) -> Signal:
    """Duller than a punch, and a body folds after it."""
    return mix(
        (0, 0.25, swish(rng, 0.12, 250, 1200)),
        (0.1, 1, thud(rng, 130, 0.03)),
        (0.1, 0.7, wood(rng, 310, 0.014)),
        (0.24, 0.15, swish(rng, 0.25, 400, 2200, 1)),
        (0.46, 0.6, thud(rng, 65, 0.055)),
    )


def glass(rng: Rng) -> Signal:
    """The diamond scores its ring, and a tap frees the disc."""
    score = dsp.resonate(swish(rng, 0.6, 2000, 7000, 1), (3100, 25, 1), (4700, 30, 0.7))
    return mix(
        (0, 0.45, dsp.unit(dsp.fade(score))),
        (0.03, 0.2, creak(rng, curve(0.5, 500, 760, 620), 1900)),
        (0.64, 0.8, metal(rng, 2300, 0.008)),
        (0.76, 0.5, bubble(480, 0.012)),
        (0.78, 0.6, metal(rng, 2900, 0.07)),
    )


def hiss(rng: Rng) -> Signal:
    fizz = [
        (at, 0.25 * (1.1 - at), bubble(rng.uniform(1500, 3800), 0.004))
        for at in rng.uniform(0.1, 1, 45)
    ]
    return mix(
        (0, 0.5, bubble(800, 0.014)),
        (0.06, 1, dsp.fade(dsp.noise(rng, 1.2, 3000, 7500) * dsp.decay(1.2, 0.5, 0.08), 0, 0.4)),
        (0.1, 0.5, crackle(rng, 1.1, 240, 2000, 7000)),
        *fizz,
    )


def smoke(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, burst(rng, 0.008, 500, 4000)),
        (0, 0.7, thud(rng, 120, 0.03)),
        (0.02, 1, burst(rng, 0.17, 180, 1300, 0.04)),
        (0.04, 0.3, swish(rng, 0.9, 1200, 4000)),
    )


def airgun(rng: Rng) -> Signal:
    """A spring, a spit of air, and the slug arriving across the room."""
    return mix(
        (0, 0.5, metal(rng, 1300, 0.006)),
        (0.015, 1, burst(rng, 0.028, 900, 6000)),
        (0.015, 0.6, thud(rng, 190, 0.014)),
        (0.02, 0.2, modes(0.2, [(340, 0.05, 1), (695, 0.04, 0.6)])),
        (0.2, 0.3, metal(rng, 3000, 0.025)),
    )
