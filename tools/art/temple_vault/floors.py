"""The temple's floors and its copper roofs."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.props.materials import KEY
from tools.art.temple_vault.motifs import tones
from tools.art.terrain.brush import SPAN, Seamless, cloud, crack, masonry, pixels, spots, stone


def mosaic(rng: Random) -> Canvas:
    """Overlapping fans of lapis tesserae, each with a gold flame at its heart."""
    c = Seamless(KEY["2"])
    for y in range(0, SPAN, 2):
        for x in range(0, SPAN, 2):
            u, v = (x + y // 16 % 2 * 16) % 32 - 15, y % 16 + 1
            if math.hypot(u, 16 - v) > 16:
                u, v = 16 - abs(u), v + 16
            rim = math.hypot(u, 16 - v)
            inks = "mm4" if rim > 13.8 and v <= 16 else "lllllll3" if rim > 9 else "llll32"
            if abs(u) <= 1 and 11 <= v <= 13:
                inks = "yx"
            c.rect(x, y, 2, 2, KEY[rng.choice(inks)])
    return c


def paving(rng: Random) -> Canvas:
    c = Seamless()
    masonry(c, rng, range(0, SPAN, 16), (24, 32, 40), [tones("euv")] * 4 + [tones("deu")], 70)
    for x, y in spots(c, rng, 5):
        crack(c, rng, x, y, 9, KEY["d"])
    for x, y in spots(c, rng, 9):
        c.rect(x, y | 15, rng.randint(2, 5), 1, KEY["i"])
    return c


def encaustic(rng: Random) -> Canvas:
    c = Seamless()
    flame = "....a.. ...aa.. ..aaa.. ..aaaa. .aa.aa. .a...a. .aa.aa. ..aaa.."
    for y in range(0, SPAN, 16):
        for x in range(0, SPAN, 16):
            red = (x + y) // 16 % 2
            stone(c, rng, (x, y, 16, 16), tones("qrs" if red else "aqr"), 90)
            if not red:
                c.stamp(x + 4, y + 3, flame, {"a": KEY["x"]})
    return c


def rushes(rng: Random) -> Canvas:
    c = Seamless()
    for x, y in pixels(c):
        along, across = (x, y) if (x // 8 + y // 8) % 2 else (y, x)
        ink = "c" if across % 4 == 3 else "x" if along % 8 in (0, 7) else rng.choice("ddddde")
        c.dot(x, y, KEY[ink])
    return c


def slabs(rng: Random) -> Canvas:
    c = Seamless()
    masonry(c, rng, range(0, SPAN, 32), (28, 36, 48), [tones("234"), tones("345")], 40)
    damp = cloud(rng, 32)
    for x, y in pixels(c):
        if damp(x, y) + rng.random() * 0.3 > 0.88 and (x + y) % 2:
            c.dot(x, y, KEY["g"])
    for x, y in spots(c, rng, 8):
        crack(c, rng, x, y, 14, KEY["2"])
    return c


def inlay(rng: Random) -> Canvas:
    c = Seamless()
    for x, y in pixels(c):
        gap = abs(x % 32 - 16) + abs(y % 32 - 16)
        ink = "x" if gap == 16 else "y" if gap < 2 else "g" if gap < 16 else "f"
        c.dot(x, y, KEY["h" if ink == "g" and rng.random() < 0.04 else ink])
    return c


def _sheets(rng: Random, inks: str) -> Canvas:
    shade, body, light = tones(inks)
    c = Seamless(body)
    for x, y in spots(c, rng, 120):
        c.rect(x, y, 1, rng.randint(2, 9), rng.choice((shade, light)))
    for x in range(0, SPAN, 16):
        for y in range(x % 32, SPAN, 32):
            c.rect(x, y, 16, 1, shade)
        c.rect(x, 0, 1, SPAN, light)
        c.rect(x + 1, 0, 2, SPAN, shade)
    return c


def copper(rng: Random) -> Canvas:
    return _sheets(rng, "ghi")


def copper_shaded(rng: Random) -> Canvas:
    return _sheets(rng, "fgh")
