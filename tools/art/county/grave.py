"""The last ending: a hat left on a headstone."""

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
    X,
    Y,
    glow,
    noise,
    paint,
    region,
    relight,
    solid,
)
from tools.art.canvas import Canvas
from tools.art.county.pen import Pen, curve
from tools.art.palette import AMBER, GREEN, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT


def _bough(p: Pen, rng: Random, start: complex, reach: complex, width: int) -> None:
    end = start + reach
    p.line([(start.real, start.imag), (end.real, end.imag)], INK[0], max(1, width))
    if abs(reach) > 7:
        for turn in (-1, 1):
            bend = complex(rng.uniform(0.62, 0.76), turn * rng.uniform(0.12, 0.42))
            _bough(p, rng, end, reach * bend, width * 2 // 3)


def _churchyard(c: Canvas, rng: Random) -> None:
    p = Pen(c)
    night.skyline(c, 15, 236, INK[2], 0)
    for x in range(0, WIDTH, 7):
        p.at(x, 222).line("0,0 0,40; -1,3 1,3", INK[0])
    p.line("0,230 640,230; 0,250 640,250", INK[0])
    turf = noise(4, 120, 400) * 12 + 252 < Y
    lit = glow(150, 290, 300, 90) * 1.7 + noise(5, 9, 3) * 0.8
    paint(c, (INK[0], *GREEN[:2]), lit, turf, 0.4)
    for x in (30, 226, *range(290, WIDTH, 56)):
        stone = p.at(x, rng.randint(268, 290), rng.uniform(0.9, 1.3))
        cross = "-3,0 -3,-24 -10,-24 -10,-30 -3,-30 -3,-39 3,-39 3,-30 10,-30 10,-24 3,-24 3,0"
        outline = rng.choice((cross, "-10,0 -9,-22 -4,-28 5,-28 10,-22 10,0"))
        stone.at(-1, -1).shape(outline, MOON[0])
        stone.shape(outline, INK[1])
    _bough(p, rng, 4 + 280j, 6 - 74j, 13)
    _bough(p, rng, 560 + 270j, -4 - 56j, 9)


def _headstone(c: Canvas) -> None:
    slab = Canvas(WIDTH, HEIGHT)
    top = curve("92,190 100,188 104,166 136,160 168,166 172,188 180,190")
    Pen(slab).shape([(92, 290), *top, (180, 290)], INK[0])
    body = solid(slab)
    tone = 2.5 - (Y - 160) / 120 + (noise(6, 9, 14) - 0.5) * 0.6
    paint(c, (INK[2], *SLATE), tone, body, 0.4)
    paint(c, (INK[2],), X * 0, body & ~np.roll(body, -6, 0))
    paint(c, (MOON[2],), X * 0, body & ~np.roll(body, (1, 2), (0, 1)))
    paint(c, GREEN, noise(7, 3, 3) * 2, body & (noise(8, 8, 7) * 44 + Y > 306))
    p = Pen(c)
    letters = (
        "0,18 0,0 9,0 12,3 12,7 9,10 0,10; 6,10 12,18; 25,0 25,18;"
        "38,18 38,0 47,0 50,3 50,7 47,10 38,10"
    )
    for drop, ink in ((1, SLATE[3]), (0, INK[1])):
        p.at(108 + drop, 204 + drop).line(letters, ink, 2)
    p.line("106,234 162,234; 114,242 154,242; 122,250 146,250", INK[2], 2)
    p.line("173,226 166,232 168,240 163,248", INK[1])
    p.box(84, 286, 104, 12, SLATE[0], INK[0])
    p.box(85, 286, 102, 2, SLATE[2])


def _hat(p: Pen) -> None:
    p.shape(curve("-38,-8 -30,2 0,5 34,4 42,-1 22,-9 -16,-12 -38,-8"), INK[1], INK[0])
    p.shape(curve("-20,-6 -18,-22 -12,-34 2,-27 16,-32 22,-18 23,-3"), INK[1], INK[0])
    p.shape("-16,-15 -12,-27 -6,-27 -9,-14", INK[2])
    p.line(curve("-3,-26 4,-21 12,-26"), INK[0])
    p.shape("-19,-13 0,-10 22,-10 23,-3 0,-3 -20,-6", OXBLOOD[1])
    p.line("-19,-13 0,-10 12,-10", OXBLOOD[2])
    p.line(curve("-36,-6 -29,1 0,4 30,3"), SLATE[1])


def ending_grave() -> Canvas:
    rng = Random(31)
    clouds = [(170, 78, 130), (360, 120, 190), (470, 50, 150)]
    c = night.sky(140, 128, 62, clouds, night.horizon(230) * 1.6)
    p = Pen(c)
    _churchyard(c, rng)
    relight(c, COOLER, glow(260, 262, 520, 26) * noise(9, 60, 5) * 2.6)
    relight(c, DARKER, region([(86, 296), (188, 296), (226, 360), (60, 360)]).astype(float) * 0.55)
    _headstone(c)
    _hat(p.at(137, 165))
    mound = glow(138, 322, 66, 28)
    paint(
        c,
        (INK[0], *WALNUT[:3]),
        (346 - Y) / 26 + noise(10, 3, 2) * 1.2 - 0.4,
        mound + noise(11, 5, 4) * 0.14 > 0.16,
        0.3,
    )
    for x, y in ((122, 306), (116, 313), (128, 314)):
        p.line([(x, y), (156, 322)], GREEN[2])
        p.oval(x, y, 4, 3, PAPER[1], PAPER[0])
        p.box(x - 2, y - 2, 3, 2, PAPER[2])
    p.box(146, 317, 3, 6, MOON[1])
    for _ in range(330):
        x, y = rng.randrange(WIDTH), rng.randrange(282, HEIGHT)
        if mound[x, y] == 0 and not (82 < x < 190 and y < 302):
            p.at(x, y).line("0,0 0,-5; -1,0 -3,-3; 1,0 3,-4", GREEN[rng.randrange(2) + (x < 250)])
    relight(c, WARMER, glow(198, 298, 44, 36) ** 1.5 * 3)
    p.box(194, 296, 9, 13, PAPER[1], WALNUT[2])
    p.shape("198,286 200,292 198,295 196,292", AMBER[1], AMBER[0])
    return c
