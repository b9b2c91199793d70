"""The good ending: the crew leaves on the dawn boat, and the boss waves from the quay."""

from __future__ import annotations

from random import Random

import numpy as np

from tools.art.backdrops import night
from tools.art.backdrops.light import (
    DARKER,
    HEIGHT,
    WIDTH,
    X,
    Y,
    glow,
    noise,
    paint,
    relight,
    solid,
)
from tools.art.canvas import Canvas
from tools.art.county.pen import Pen, curve
from tools.art.palette import (
    AMBER,
    BRASS,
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

_DAWN = (INK[2], *PLUM, OXBLOOD[3], SKIN[0], *AMBER, PAPER[2])
_HORIZON = 232
_SUN = 188
_SHIP = (0, 62, 0.72)
"""Its origin and scale."""
_QUAY = 326


def _sea_and_sky() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    light = Y / _HORIZON * 2.9 + glow(_SUN, _HORIZON, 330, 250) * 3.0 + 0.1
    paint(c, _DAWN, light + (noise(1, 110, 5) - 0.5) * 0.4, grain=0.5)
    paint(c, _DAWN, X * 0 + 7, glow(_SUN, _HORIZON - 10, 34, 34) > 0)
    cloud = (noise(5, 90, 9) + noise(6, 22, 4) * 0.25 > 0.88) & (Y < 170) & (Y > 70 - X / 5)
    paint(c, _DAWN, light - 0.9, cloud, 0.2)
    paint(c, _DAWN, light + 1.4, cloud & ~np.roll(cloud, -2, 1), 0.2)
    for seed, base, colour in ((15, 222, PLUM[1]), (5, 240, PLUM[0])):
        town = Canvas(WIDTH, HEIGHT)
        night.skyline(town, seed, base, colour, 0)
        c.paste(town, 290 - seed)
    depth = (Y - _HORIZON) / (HEIGHT - _HORIZON)
    ripple = noise(7, 16, 1.6) * (1 - depth) + noise(8, 30, 3) * depth - 0.5
    path = np.clip(1 - abs(X - _SUN) / (50 + depth * 60), 0, 1)
    tone = 2.4 - depth * 2.2 - X / 700 + path * (3.6 + ripple * 4) + ripple * 2
    paint(c, _DAWN, tone, Y >= _HORIZON, 0.15)
    p = Pen(c)
    p.box(246, 230, 400, 7, INK[2])
    p.shape("250,230 253,194 259,194 262,230", PLUM[0])
    p.box(253, 187, 7, 7, AMBER[1], PLUM[0])
    p.shape("251,187 256,181 261,187", PLUM[0])
    return c


def _boss(p: Pen) -> None:
    """Back to us, one hand lifting a hat."""
    p.shape("-7,-18 -1,-18 -2,0 -8,0", INK[0])
    p.shape("2,-18 7,-18 7,-3 11,0 2,0", INK[0])
    p.shape("-4,-53 4,-53 9,-49 8,-34 17,-17 6,-15 -10,-17 -8,-34 -10,-48", INK[1])
    p.shape("-9,-49 -15,-36 -11,-27 -8,-29 -11,-36 -6,-42", INK[1])
    p.shape("6,-51 16,-55 20,-66 24,-65 20,-51 8,-43", INK[1])
    p.line("8,-42 8,-34 16,-18; 24,-64 20,-51 10,-44", SKIN[0])
    p.line("-7,-34 7,-34; 0,-32 2,-17", INK[2])
    p.oval(0, -58, 4, 5, SKIN[0])
    p.shape("-5,-56 -5,-62 -1,-65 4,-63 4,-61 0,-60 -1,-55", WALNUT[0])
    p.box(2, -59, 1, 1, INK[0])
    p.oval(22, -67, 2, 2, SKIN[0])
    p.shape("18,-74 22,-74 27,-78 33,-73 30,-68 31,-64", INK[0])
    p.shape("-5,-54 5,-54 12,-48 22,-47 28,-42 19,-43 10,-44 3,-50 -5,-51", OXBLOOD[2])


def _partner(p: Pen, coat: Colour, hat: Colour, *, waves: bool) -> None:
    p.shape("-8,-38 8,-38 10,0 -10,0", coat, INK[0])
    if waves:
        p.shape("5,-38 12,-56 17,-54 10,-32", coat, INK[0])
        p.oval(15, -58, 3, 3, SKIN[1])
    p.oval(0, -44, 6, 6, SKIN[1], INK[0])
    p.line("-2,-44 -2,-44; 3,-44 3,-44", INK[0])
    p.shape("-9,-48 -5,-49 -5,-55 5,-55 5,-49 9,-48", hat, INK[0])


def _quay(c: Canvas, rng: Random) -> None:
    p = Pen(c)
    p.shape([(150, _QUAY), (WIDTH, _QUAY), (WIDTH, HEIGHT), (108, HEIGHT)], INK[2], INK[0])
    for row, y in enumerate(range(_QUAY + 3, HEIGHT, 6)):
        for x in range(150 - row * 7, WIDTH, 15):
            p.box(x, y, 13, 4, rng.choice((SLATE[0], SLATE[0], PLUM[0])))
            if abs(x - _SUN) < 50:
                p.box(x + 1, y, rng.randint(4, 11), 1, OXBLOOD[3])
    p.line(f"108,{HEIGHT} 150,{_QUAY} {WIDTH},{_QUAY}", SKIN[0])
    p.shape("158,340 160,322 156,318 158,314 172,314 174,318 170,322 172,340", INK[1], INK[0])
    p.line("158,315 171,315", SKIN[0])
    p.line(curve("172,330 160,336 146,330 138,346"), PAPER[0], 2)
    p.shape("212,346 236,346 262,359 222,359", INK[1])
    boss = Canvas(WIDTH, HEIGHT)
    _boss(Pen(boss, WIDTH - 226, 348, 1.5))
    c.paste(boss.mirrored())


def _steamer() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    p = Pen(c, *_SHIP)
    p.line("-4,40 96,186; -4,90 76,186", INK[1])
    p.shape("24,186 32,98 66,101 60,186", OXBLOOD[1], INK[0])
    p.shape("56,185 62,102 65,102 59,185", OXBLOOD[3])
    p.shape("25,185 33,100 40,101 33,185", OXBLOOD[0])
    p.shape("32,96 66,99 65,116 30,113", INK[0])
    p.shape("30,122 64,125 64,131 29,128", PAPER[1])
    p.box(78, 164, 8, 24, SLATE[2], INK[0])
    p.oval(84, 163, 8, 8, SLATE[2], INK[0])
    p.oval(87, 163, 4, 6, OXBLOOD[1])
    p.box(-2, 190, 102, 60, SLATE[2], INK[0])
    p.box(0, 191, 99, 7, SLATE[1])
    p.box(96, 198, 3, 50, SKIN[1])
    p.box(-2, 185, 112, 6, PAPER[1], INK[0])
    for x in (6, 28, 50):
        p.box(x, 204, 14, 17, AMBER[0], INK[1])
        p.box(x + 1, 205, 12, 4, BRASS[1])
    p.box(74, 202, 16, 46, WALNUT[1], INK[0])
    p.oval(82, 212, 4, 4, AMBER[0], BRASS[0])
    crew = ((OXBLOOD[2], PAPER[1]), (BRASS[1], INK[1]), (MOON[1], MOON[0]), (GREEN[2], WALNUT[2]))
    for place, (coat, hat) in enumerate(crew):
        _partner(p.at(116 + place * 25, 246 - place % 2 * 4), coat, hat, waves=place != 1)
    for x in range(2, 206, 12):
        p.box(x, 224, 1, 24, INK[0])
    p.line("0,232 206,232; 0,240 206,240; 206,224 206,248", INK[0])
    p.box(0, 221, 208, 3, WALNUT[1])
    p.box(100, 221, 108, 1, AMBER[0])
    p.oval(108, 235, 8, 8, PAPER[2], INK[0])
    p.line("101,235 115,235; 108,228 108,242", OXBLOOD[2], 3)
    p.oval(108, 235, 4, 4, INK[1])
    p.line("204,248 216,176", INK[0], 2)
    p.shape("216,178 226,181 235,180 246,187 234,190 224,194 214,192", MOON[1], MOON[0])
    p.shape([(-2, 248), *curve("212,248 210,272 176,286 178,312"), (-2, 312)], INK[1], INK[0])
    p.line(curve("211,250 209,272 175,286 177,302"), OXBLOOD[3])
    p.box(0, 248, 213, 4, PAPER[0])
    p.line("0,256 209,256", BRASS[0])
    p.box(0, 302, 177, 10, OXBLOOD[0])
    for x in range(12, 190, 22):
        p.oval(x, 269, 3, 3, AMBER[0] if x % 3 else INK[2], BRASS[0])
    for y in (280, 291):
        p.box(0, y, 174, 1, INK[0])
        for x in range(y % 4, 172, 5):
            p.box(x, y + 2, 1, 1, INK[2])
    return c


def ending_won() -> Canvas:
    c, rng = _sea_and_sky(), Random(3)
    p = Pen(c)
    shadow = (X + noise(9, 20, 2) * 40 < 148) & (Y > 280) & (Y < 322)
    paint(c, (*INK, PLUM[0]), (Y - 280) / 16 + noise(9, 24, 2) * 1.4 - 0.3, shadow, 0.2)
    plume = Canvas(WIDTH, HEIGHT)
    for i in range(34):
        size = rng.uniform(0.6, 1.1) * min(14 + i * 0.5, 36 - i)
        puff = Pen(plume, *_SHIP).at(49 + i * 7, 96 - 12 * i**0.5 + rng.uniform(-0.5, 0.5) * i)
        puff.oval(0, 0, size + 3, size * 0.7, INK[0])
    smoke = solid(plume)
    paint(c, (*INK[1:], PLUM[0]), X / 150 + noise(11, 12, 8) * 0.9 - 0.1, smoke, 0.4)
    paint(c, (OXBLOOD[3],), X * 0, smoke & ~np.roll(smoke, (-1, -2), (0, 1)))
    ship = _steamer()
    c.paste(ship)
    relight(c, DARKER, np.where(solid(ship), 0.6 - X / 90, 0.0))
    for _ in range(260):
        x = rng.triangular(-10, 260, 128)
        y = 286 + max(0, x - 130) * 0.12 + rng.gauss(0, 1 if x < 122 else 3)
        p.box(x, y, rng.randint(2, 8), 1, rng.choice((PAPER[1], SKIN[1], SLATE[3], PLUM[1])))
    _quay(c, rng)
    for x, y in ((206, 128), (232, 146), (150, 116), (300, 110)):
        p.at(x, y).line("-7,-1 -4,-3 0,0 4,-4 8,-3", INK[1])
    return c
