"""The bank and its wet street, the set for both of the robbery's endings."""

from __future__ import annotations

from random import Random

import numpy as np

from tools.art.backdrops import night
from tools.art.backdrops.light import (
    COOLER,
    DARKER,
    HEIGHT,
    WARMER,
    WIDTH,
    Y,
    glow,
    noise,
    relight,
)
from tools.art.backdrops.sprites import sprite
from tools.art.canvas import Canvas
from tools.art.palette import AMBER, BRASS, INK, MOON, SLATE, WALNUT

MIDDLE, SILL, KERB = 128, 212, 244


def _terrace(c: Canvas, rng: Random) -> None:
    x = 236
    while x < WIDTH:
        wide, top = rng.randrange(64, 100, 18), rng.randrange(128, 168)
        c.rect(x, top, wide - 1, KERB - top, INK[1])
        night.bricks(c, rng, (x, top + 4, wide, KERB - top - 8), INK[0])
        c.rect(x - 1, top, wide + 1, 2, SLATE[0])
        c.rect(x + 10, top - 14, 11, 14, INK[0])
        for wx in range(x + 8, x + wide - 12, 18):
            for wy in range(top + 12, KERB - 26, 28):
                c.rect(wx, wy, 9, 16, BRASS[1] if rng.random() < 0.14 else INK[2])
                c.rect(wx + 4, wy, 1, 16, INK[0])
                c.rect(wx, wy + 7, 9, 1, INK[0])
                c.rect(wx - 1, wy + 16, 11, 1, SLATE[0])
        x += wide


def _wall(c: Canvas, rng: Random) -> None:
    c.rect(22, 100, 213, SILL - 100, INK[1])
    for row, y in enumerate(range(104, SILL, 9)):
        for x in range(23 + row % 2 * 10, 218, 20):
            c.rect(x, y, 19, 8, SLATE[0] if rng.random() < 0.15 and row > 2 else INK[2])
    for x in (45, 77, 167, 199):
        c.ellipse(x, 134, 13, 14, BRASS[0])
        c.rect(x, 141, 13, 43, BRASS[0])
        c.rect(x, 156, 13, 28, BRASS[1])
        for bar in (2, 6, 10):
            c.rect(x + bar, 134, 1, 50, INK[0])
        c.rect(x, 155, 13, 1, INK[0])
        c.rect(x - 2, 184, 17, 2, SLATE[1])
    c.ellipse(MIDDLE - 22, 128, 45, 44, SLATE[1])
    c.rect(MIDDLE - 22, 150, 45, SILL - 150, SLATE[1])
    c.ellipse(MIDDLE - 18, 132, 37, 38, AMBER[0])
    for dx, dy in ((-16, -9), (-9, -16), (0, -19), (9, -16), (16, -9)):
        c.line(MIDDLE, 151, MIDDLE + dx, 151 + dy, WALNUT[1])
    c.rect(MIDDLE - 18, 151, 37, SILL - 151, WALNUT[1])
    c.rect(MIDDLE - 14, 155, 29, SILL - 155, AMBER[0])
    c.rect(MIDDLE - 10, 160, 21, SILL - 160, AMBER[1])


def _column(c: Canvas, x: int) -> None:
    for i, tone in enumerate((1, 2, 1, 2, 2, 1, 2, 3, 2, 3, 3, 2, 2)):
        c.rect(x - 6 + i, 104, 1, SILL - 104, SLATE[tone])
    c.rect(x - 7, 104, 1, SILL - 104, INK[0])
    c.rect(x - 6, 111, 13, 2, SLATE[0])
    c.rect(x - 9, 103, 19, 6, SLATE[2])
    for side in (-11, 6):
        c.stamp(x + side, 105, ".aaaa. aabbaa abaaba aababa .aaaa.", {"a": SLATE[3], "b": SLATE[0]})
    for out, y in ((8, SILL - 7), (10, SILL - 4)):
        c.rect(x - out, y, 2 * out + 1, 4, SLATE[1])
        c.rect(x - out, y, 2 * out + 1, 1, SLATE[3])


def _pediment(c: Canvas) -> None:
    c.rect(20, 84, 217, 19, SLATE[1])
    c.rect(20, 99, 217, 1, SLATE[2])
    c.rect(20, 102, 217, 1, INK[1])
    for x in range(23, 234, 5):
        c.rect(x, 85, 2, 3, INK[1])
    for x in range(28, 230, 14):
        c.stamp(x, 91, "a.a.a " * 6, {"a": SLATE[0]})
    c.polygon([(12, 81), (MIDDLE, 38), (244, 81)], SLATE[2])
    c.polygon([(32, 79), (MIDDLE, 44), (224, 79)], INK[1])
    c.polygon([(44, 79), (MIDDLE, 48), (212, 79)], SLATE[0])
    c.line(12, 81, MIDDLE, 38, SLATE[3])
    c.line(MIDDLE, 38, 244, 81, MOON[2])
    c.rect(12, 81, 233, 3, SLATE[2])
    c.rect(12, 81, 233, 1, SLATE[3])
    for side in (-1, 1):
        for leaf in range(7):
            c.ellipse(MIDDLE - 3 + side * (19 + leaf * 7), 67 + leaf, 7, 4, SLATE[1 + leaf % 2])
    for radius, colour in ((12, BRASS[0]), (11, BRASS[1]), (9, AMBER[1])):
        c.ellipse(MIDDLE - radius, 65 - radius, 2 * radius + 1, 2 * radius + 1, colour)
    c.line(MIDDLE, 65, MIDDLE, 58, INK[0])
    c.line(MIDDLE, 65, MIDDLE + 4, 63, INK[0])


def _street(c: Canvas, rng: Random) -> None:
    c.rect(0, KERB - 10, WIDTH, 10, INK[2])
    c.rect(0, KERB - 1, WIDTH, 1, SLATE[0])
    c.rect(0, KERB, WIDTH, HEIGHT, INK[0])
    y = KERB + 3
    while y < HEIGHT:
        high = 3 + (y - KERB) // 30
        for x in range(-rng.randrange(12), WIDTH, high * 2 + 3):
            c.rect(x, y, high * 2 + 2, high - 1, INK[1 + (rng.random() < 0.55)])
            if rng.random() < 0.2:
                c.rect(x + 1, y, high, 1, SLATE[0])
        y += high
    for step in range(6):
        x, y = 16 - step * 2, SILL + step * 4
        c.rect(x, y, 2 * (MIDDLE - x) + 1, 4, SLATE[0])
        c.rect(x, y, 2 * (MIDDLE - x) + 1, 1, SLATE[2])
        c.rect(x, y + 3, 2 * (MIDDLE - x) + 1, 1, INK[2])


def reflection(c: Canvas, x: int, y: int, wide: int, long: int) -> None:
    """A lamp's broken streak on the wet stones, from `y` downwards."""
    ripples = 0.35 + noise(x, 12, 1.6)
    relight(c, WARMER, glow(x, y, wide, long) * ripples * (y <= Y) * 3.4, 0.4)


def rain(c: Canvas, rng: Random, drops: int, slant: float) -> None:
    for _ in range(drops):
        x, y, long = rng.randrange(WIDTH), rng.randrange(HEIGHT), rng.randint(5, 12)
        for i in range(long):
            px = x - round(i * slant)
            under = c.at(px, y + i)
            c.dot(px, y + i, MOON[0] if under in INK else COOLER.get(under, under))
    for _ in range(drops // 8):
        x, y = rng.randrange(WIDTH), rng.randrange(KERB, HEIGHT)
        c.stamp(x, y, "a...a .a.a.", {"a": MOON[x < 280]})


def bank() -> Canvas:
    rng = Random(8)
    clouds = [(-30, 34, 130), (196, 58, 120), (330, 40, 190), (470, 96, 180)]
    c = night.sky(214, 38, 21, clouds, night.horizon(150) * 1.3)
    night.skyline(c, 9, 140, INK[2], 0)
    _terrace(c, rng)
    _wall(c, rng)
    for out in (32, 61, 93):
        _column(c, MIDDLE - out)
        _column(c, MIDDLE + out)
    _pediment(c)
    _street(c, rng)
    relight(c, COOLER, glow(150, 320, 260, 60) * noise(6, 40, 3) * 1.9)
    relight(c, DARKER, np.clip(1 - glow(130, 190, 620, 420) * 1.7, 0, 1) * 1.2)
    relight(c, WARMER, glow(MIDDLE, SILL + 4, 50, 36) * 2.2)
    reflection(c, MIDDLE, KERB - 8, 30, 70)
    for x in (262, 520):
        relight(c, WARMER, glow(x, 160, 26, 30) * 2)
        reflection(c, x, KERB, 14, 80)
        c.paste(sprite("lamp"), x - 12, KERB - 104)
    return c
