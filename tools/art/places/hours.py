"""How day and dusk recolour a place, which is drawn in the colours of night."""

from __future__ import annotations

from itertools import pairwise
from typing import Literal

from tools.art.backdrops.light import Steps
from tools.art.palette import (
    AMBER,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SKIN,
    SLATE,
    WALNUT,
    Colour,
)

Hour = Literal["night", "day", "dusk"]


def fixed(colour: Colour) -> Colour:
    """Just off the palette, where no light moves it. A finished picture has it put back."""
    return colour[0], colour[1], colour[2] ^ 1, colour[3]


SKIES: dict[Hour, tuple[Colour, ...]] = {
    "day": (MOON[1], MOON[2], MOON[2], PAPER[2]),
    "dusk": (PLUM[0], PLUM[1], OXBLOOD[3], SKIN[0], AMBER[0]),
}
"""From overhead to the horizon."""
FAR_ROOFS: dict[Hour, Colour] = {"day": SLATE[2], "dusk": PLUM[0]}
FIXED = {*SKIES["day"], *SKIES["dusk"], *FAR_ROOFS.values(), AMBER[1]}

LIGHTER: Steps = {
    darker: lighter
    for ramp in ((*INK, *SLATE, PAPER[1]), WALNUT, OXBLOOD, GREEN, MOON, PLUM, PAPER)
    for darker, lighter in pairwise(ramp)
}
SUNLIT: Steps = {
    INK[0]: INK[1],
    INK[1]: SLATE[0],
    INK[2]: SLATE[1],
    SLATE[0]: SLATE[2],
    SLATE[1]: SLATE[3],
    SLATE[2]: PAPER[1],
    SLATE[3]: PAPER[2],
    WALNUT[0]: WALNUT[2],
    WALNUT[1]: WALNUT[3],
    WALNUT[2]: WALNUT[3],
    WALNUT[3]: WALNUT[4],
    OXBLOOD[0]: OXBLOOD[1],
    OXBLOOD[1]: OXBLOOD[2],
    GREEN[0]: GREEN[1],
    GREEN[1]: GREEN[2],
    GREEN[2]: GREEN[3],
    MOON[0]: SLATE[2],
    MOON[1]: SLATE[3],
    PAPER[0]: PAPER[1],
    PAPER[1]: PAPER[2],
}
AFTERGLOW: Steps = {
    INK[1]: INK[2],
    INK[2]: PLUM[0],
    SLATE[1]: PLUM[1],
    SLATE[2]: WALNUT[4],
    SLATE[3]: SKIN[1],
    MOON[0]: PLUM[1],
    MOON[1]: OXBLOOD[3],
    MOON[2]: SKIN[0],
    WALNUT[0]: WALNUT[1],
    WALNUT[1]: WALNUT[2],
}
