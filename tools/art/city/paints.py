"""What the city is made of, in plain daylight. Night and rain are applied afterwards."""

from __future__ import annotations

from tools.art.palette import (
    AMBER,
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SLATE,
    WALNUT,
    Colour,
)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(a[i] + (b[i] - a[i]) * share) for i in range(3))
    return red, green, blue, 255


def dark(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, INK[1], share)


def pale(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, PAPER[2], share)


MARBLE = mix(PAPER[2], SLATE[3], 0.25)
STONE = mix(PAPER[0], SLATE[2], 0.5)
BRICK = mix(OXBLOOD[2], WALNUT[2], 0.6)
TILE = mix(OXBLOOD[3], WALNUT[2], 0.4)
COPPER = mix(GREEN[3], MOON[1], 0.42)
LEAD = mix(MOON[1], SLATE[1], 0.55)
SOOT = mix(PLUM[1], SLATE[0], 0.55)
LAWN = mix(GREEN[2], GREEN[1], 0.3)
GOLD = pale(BRASS[1], 0.15)
GILT: Colour = (255, 190, 84, 255)
GLASS = INK[2]
WATER = mix(MOON[0], GREEN[1], 0.25)

# Whatever is painted in one of these shines by itself at night.
LIT, FLAME = AMBER
EMBER: Colour = (226, 138, 66, 255)
BLUE_LIGHT: Colour = (130, 205, 255, 255)
GREEN_LIGHT: Colour = (178, 222, 150, 255)
RED_LIGHT: Colour = (240, 84, 70, 255)
SIGN: Colour = (250, 204, 100, 255)
LIGHTS = (LIT, FLAME, EMBER, SIGN, BLUE_LIGHT, GREEN_LIGHT, RED_LIGHT)
# These give off smoke.
FLUE: Colour = (20, 14, 18, 255)
STACK: Colour = (21, 14, 18, 255)
