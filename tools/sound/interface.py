"""The interface sounds like a desk: wood, paper, a rubber stamp and a clock."""

from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import burst, crackle, metal, swish, thud, wood


def click(rng: Rng) -> Signal:
    return mix((0, 1, wood(rng, 620, 0.009)), (0.022, 0.3, metal(rng, 1900, 0.004)))


def hover(rng: Rng) -> Signal:
    return mix((0, 1, wood(rng, 900, 0.005)), (0, 0.4, burst(rng, 0.006, 800, 2500, 0.003)))


def refuse(rng: Rng) -> Signal:
    return mix((0, 1, wood(rng, 210, 0.022)), (0.11, 0.9, wood(rng, 150, 0.03)))


def page(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, crackle(rng, 0.14, 60, 1500, 6000)),
        (0.02, 0.7, swish(rng, 0.27, 1000, 5500, 0.7)),
        (0.23, 0.6, burst(rng, 0.016, 400, 3000, 0.004)),
    )


def stamp(rng: Rng) -> Signal:
    return mix(
        (0, 1, thud(rng, 95, 0.035)),
        (0, 0.9, wood(rng, 175, 0.03)),
        (0, 0.6, burst(rng, 0.009, 600, 3200)),
        (0.18, 0.12, crackle(rng, 0.06, 60, 900, 3500)),
    )


def tick(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, metal(rng, 2200, 0.005)),
        (0.002, 1, wood(rng, 560, 0.013)),
        (0.03, 0.2, metal(rng, 2900, 0.004)),
    )
