"""A house's machinery, and the loot that gives a thief away. Layers read (start, gain, sound)."""

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, mix
from tools.sound.materials import burst, crackle, creak, metal, modes, swish, thud, wood
from tools.sound.notation import hertz


def switch(rng: Rng) -> Signal:
    return mix(
        (0, 0.35, metal(rng, 1700, 0.006)),
        (0.05, 1, metal(rng, 900, 0.012)),
        (0.05, 0.8, wood(rng, 260, 0.018)),
        (0.055, 0.3, crackle(rng, 0.09, 60, 2000, 7000)),
    )


def shutter(rng: Rng) -> Signal:
    """Slats clatter over the drum, ever faster, until the bottom rail lands."""
    slats = [
        (0.75 * (i / 24) ** 0.7, 0.25 + 0.012 * i, metal(rng, rng.uniform(420, 640), 0.018))
        for i in range(24)
    ]
    return mix(
        *slats,
        (0, 0.25, swish(rng, 0.8, 150, 1400, 1)[::-1]),
        (0.77, 1, thud(rng, 70, 0.06)),
        (0.77, 0.9, metal(rng, 210, 0.13)),
        (0.88, 0.3, metal(rng, 330, 0.05)),
    )


def dial(rng: Rng) -> Signal:
    """The wheel slows to its number, and a tumbler drops."""
    ticks = [(0.03 * i + 0.0035 * i * i, 0.5, metal(rng, 2500, 0.004)) for i in range(9)]
    return mix(*ticks, (0.6, 1, metal(rng, 690, 0.02)), (0.6, 0.4, thud(rng, 150, 0.015)))


def hinge(rng: Rng) -> Signal:
    """Two pins squeal out, and the door is stood aside."""
    return mix(
        (0, 0.5, creak(rng, curve(0.24, 260, 420, 520), 1050)),
        (0.23, 0.7, metal(rng, 1500, 0.04)),
        (0.33, 0.45, creak(rng, curve(0.2, 300, 560), 1180)),
        (0.52, 0.7, metal(rng, 1720, 0.04)),
        (0.78, 1, wood(rng, 110, 0.04)),
    )


def jingle(rng: Rng) -> Signal:
    """Tubes tuned to the score's key knock together."""
    notes = ("A6", "D6", "F6", "D7", "E6", "A6", "F6")
    return mix(
        *(
            (
                0.06 * i + rng.uniform(0, 0.03),
                0.88**i,
                modes(0.7, [(f, 0.14, 1), (f * 2.76, 0.06, 0.4), (f * 5.4, 0.02, 0.2)]),
            )
            for i, f in enumerate(map(hertz, notes))
        )
    )


def clock_chime(rng: Rng) -> Signal:
    """A longcase clock whirs, then strikes a falling minor third."""

    def rod(note: str) -> Signal:
        f = hertz(note)
        partials = [(f / 2, 0.9, 0.35), (f, 0.7, 1), (f + 1.5, 0.7, 0.4), (f * 2, 0.4, 0.5)]
        partials += [(f * 2.76, 0.25, 0.4), (f * 5.4, 0.09, 0.2)]
        return dsp.mix((0, 1, modes(2.2, partials, 0.001)), (0, 0.2, burst(rng, 0.005, 500, 3000)))

    whir = [(0.03 * i, 0.12, metal(rng, 1500, 0.005)) for i in range(6)]
    return mix(*whir, (0.2, 0.85, rod("F4")), (0.75, 1, rod("D4")))
