"""Footsteps: a heel, then a lighter toe. The seed makes each take differ."""

from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import burst, crackle, swish, thud, wood


def on_wood(rng: Rng) -> Signal:
    board, toe = rng.uniform(125, 165), rng.uniform(0.06, 0.085)
    return mix(
        (0, 1, wood(rng, board, 0.028)),
        (0, 0.4, thud(rng, 85, 0.02)),
        (toe, 0.4, wood(rng, board * 1.4, 0.018)),
        (toe, 0.05, swish(rng, 0.09, 900, 3500, 0.6)),
    )


def on_stone(rng: Rng) -> Signal:
    heel, toe = rng.uniform(520, 680), rng.uniform(0.055, 0.08)
    return mix(
        (0, 0.8, wood(rng, heel, 0.006)),
        (0, 0.6, burst(rng, 0.009, 700, 4000)),
        (0, 0.45, thud(rng, 115, 0.013)),
        (toe, 0.35, burst(rng, 0.012, 600, 3200)),
        (toe, 0.14, crackle(rng, 0.11, 120, 1800, 6000)),
    )


def on_carpet(rng: Rng) -> Signal:
    weight, toe = rng.uniform(90, 115), rng.uniform(0.065, 0.09)
    return mix(
        (0, 0.7, thud(rng, weight, 0.022)),
        (0, 0.5, burst(rng, 0.022, 180, 650, 0.008)),
        (toe, 0.3, burst(rng, 0.02, 160, 700, 0.01)),
        (0.01, 0.07, swish(rng, 0.18, 600, 2400, 0.4)),
    )


def on_grass(rng: Rng) -> Signal:
    toe = rng.uniform(0.07, 0.1)
    return mix(
        (0, 0.4, thud(rng, 85, 0.022)),
        (0, 0.7, crackle(rng, 0.17, 350, 1100, 5000)),
        (0, 0.35, swish(rng, 0.2, 600, 3800, 0.8)),
        (toe, 0.4, crackle(rng, 0.17, 200, 1500, 5500)),
    )
