"""The bank's floors: a different one for nearly every room, so that each is known at a glance."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import (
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
from tools.art.terrain.brush import SPAN, Seamless, Tones, crack, masonry, pixels, spots

Painter = Callable[[Random], Canvas]
_LOZENGE = "...a... ..aaa.. .aabaa. aabbbaa .aabaa. ..aaa.. ...a..."


def chequer(one: Colour, other: Colour, size: int) -> Painter:
    """Linoleum squares, each scuffed with the other's colour."""

    def paint(rng: Random) -> Canvas:
        c = Seamless()
        for x, y in pixels(c):
            c.dot(x, y, one if (x // size + y // size) % 2 else other)
        for x, y in spots(c, rng, 90):
            c.rect(x, y, rng.randint(1, 3), 1, other if c.at(x, y) == one else one)
        return c

    return paint


def slabs(tones: Tones, inset: Colour, heart: Colour) -> Painter:
    """Polished stone with a lozenge let into each corner."""

    def paint(rng: Random) -> Canvas:
        shade, body, light = tones
        c = Seamless(body)
        for x, y in spots(c, rng, 26):
            crack(c, rng, x, y, rng.randint(4, 11), light)
        for at in range(0, SPAN, TILE):
            c.rect(at, 0, 1, SPAN, shade)
            c.rect(0, at, SPAN, 1, shade)
        for x, y in pixels(c):
            if x % TILE == y % TILE == 0:
                c.stamp(x - 3, y - 3, _LOZENGE, {"a": inset, "b": heart})
        return c

    return paint


def pile(ground: Colour, figure: Colour, fleck: Colour) -> Painter:
    """Carpet woven in overlapping fans."""

    def paint(_rng: Random) -> Canvas:
        c = Seamless(ground)
        fan = """.....aaaaaa..... ...aa......aa... ..a..........a.. .a............a.
            .a.....bb.....a. a..............a a..............a a..............a"""
        for y in range(0, SPAN, 8):
            for x in range(y % 16, SPAN, 16):
                c.stamp(x, y, fan, {"a": figure, "b": fleck if y % 16 else figure})
        return c

    return paint


def tread_plate(_rng: Random) -> Canvas:
    c = Seamless(SLATE[2])
    key = {"a": SLATE[3], "b": SLATE[1]}
    for y in range(2, SPAN, 8):
        for x in range(2, SPAN, 8):
            c.stamp(x, y, "a.. ba. .ba ..b" if (x + y) % 16 == 4 else "..a .ab ab. b..", key)
    for at in range(0, SPAN, TILE):
        for step, colour in ((-1, SLATE[0]), (0, SLATE[3])):
            c.rect(at + step, 0, 1, SPAN, colour)
            c.rect(0, at + step, SPAN, 1, colour)
    return c


def concrete(rng: Random) -> Canvas:
    c = Seamless(SLATE[1])
    for x, y in spots(c, rng, 330):
        c.rect(x, y, rng.randint(1, 2), 1, rng.choice((SLATE[0], SLATE[0], SLATE[2])))
    for x, y in spots(c, rng, 5):
        crack(c, rng, x, y, 22, SLATE[0])
    for at in (0, 64):
        c.rect(at, 0, 1, SPAN, SLATE[0])
        c.rect(0, at, SPAN, 1, SLATE[0])
    return c


def brick_paving(rng: Random) -> Canvas:
    c = Seamless()
    tones = [(WALNUT[0], WALNUT[1], WALNUT[2])] * 3 + [(WALNUT[0], WALNUT[2], WALNUT[3])]
    masonry(c, rng, range(0, SPAN, 8), (16,), tones)
    return c


FLOORS: dict[str, Painter] = {
    "cream_slabs": slabs((WALNUT[4], PAPER[0], PAPER[1]), GREEN[1], GREEN[2]),
    "black_slabs": slabs((BRASS[0], INK[2], SLATE[0]), BRASS[0], BRASS[1]),
    "green_slabs": slabs((GREEN[0], GREEN[1], GREEN[2]), BRASS[0], PAPER[0]),
    "green_lino": chequer(GREEN[1], GREEN[2], 16),
    "brown_lino": chequer(WALNUT[2], WALNUT[3], 16),
    "grey_lino": chequer(SLATE[0], SLATE[1], 8),
    "red_pile": pile(OXBLOOD[1], OXBLOOD[0], BRASS[0]),
    "blue_pile": pile(MOON[0], INK[2], MOON[1]),
    "plum_pile": pile(PLUM[0], INK[2], PLUM[1]),
    "tread_plate": tread_plate,
    "concrete": concrete,
    "brick_paving": brick_paving,
}
