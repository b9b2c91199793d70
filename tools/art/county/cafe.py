"""The losing ending: the Blue Lamp, shut for good."""

from __future__ import annotations

from random import Random

import numpy as np

from tools.art.backdrops import night
from tools.art.backdrops.light import (
    DARKER,
    HEIGHT,
    WARMER,
    WIDTH,
    X,
    Y,
    glow,
    noise,
    paint,
    relight,
)
from tools.art.backdrops.sprites import sprite
from tools.art.canvas import Canvas
from tools.art.county.pen import Pen, curve
from tools.art.palette import AMBER, BRASS, INK, MOON, PAPER, SLATE, WALNUT

_KERB = 288


def _street(c: Canvas, rng: Random) -> None:
    p = Pen(c)
    night.skyline(c, 15, 206, INK[2])
    night.skyline(c, 5, 246, INK[1], 0)
    p.box(0, _KERB - 10, WIDTH, HEIGHT, INK[0])
    for x in range(0, WIDTH, 32):
        p.box(x, _KERB - 10, 31, 12, SLATE[0])
        p.box(x, _KERB + 2, 31, 1, SLATE[1])
        p.box(x, _KERB + 3, 31, 4, INK[1])
    for row, y in enumerate(range(_KERB + 9, HEIGHT, 6)):
        for x in range(-rng.randrange(12), WIDTH, 12 + row // 2):
            p.box(x, y, 10 + row // 2, 5, rng.choice(INK[1:]))
            p.box(x + 1, y, rng.randint(3, 8), 1, rng.choice((INK[2], SLATE[0])))


def _board(p: Pen, x: int, y: int, long: int, tilt: int) -> None:
    plank = p.at(x, y)
    plank.shape(f"0,0 {long},{tilt} {long - 1},{tilt + 9} 1,9", WALNUT[2], INK[0])
    plank.line(f"2,1 {long - 2},{tilt + 1}", WALNUT[3])
    plank.line(f"9,{5 + tilt * 9 / long} {long / 2},{5 + tilt / 2}", WALNUT[1])
    for nail, drop in ((4, 4), (long - 5, tilt + 4)):
        plank.box(nail, drop, 1, 1, SLATE[3])


def _front(p: Pen, rng: Random) -> None:
    p.box(0, 0, 200, 280, INK[1])
    night.bricks(p.canvas, rng, (0, 0, 200, 130), INK[2])
    night.bricks(p.canvas, rng, (0, 0, 200, 130), WALNUT[0])
    p.box(199, 0, 1, 280, SLATE[0])
    for x in (24, 84, 144):
        p.box(x - 3, 34, 38, 6, SLATE[0])
        p.box(x, 40, 32, 52, INK[0], SLATE[0])
        p.line(f"{x + 16},40 {x + 16},90; {x},64 {x + 31},64", SLATE[0])
        p.line(f"{x + 3},56 {x + 12},44", INK[2])
        p.box(x - 4, 92, 40, 3, SLATE[1])
    p.box(6, 124, 190, 156, MOON[0], INK[0])
    p.box(2, 119, 198, 6, SLATE[1], INK[0])
    p.box(12, 128, 178, 23, INK[1], BRASS[0])
    letters = (
        "14,2 11,0 3,0 0,3 0,11 3,14 11,14 14,12",
        "0,14 7,0 14,14; 3,9 11,9",
        "2,14 2,0 14,0; 2,7 10,7",
        "19,7 9,2 2,15 13,21; 6,8 13,12",
    )
    for i, strokes in enumerate(letters):
        p.at(56 + i * 24, 132).line(strokes, BRASS[0 if i == 3 else 1], 2)
    p.box(14, 158, 112, 100, INK[0])
    for y in range(160, 256, 5):
        p.box(16, y, 108, 4, SLATE[0])
        p.box(16, y, 108, 1, SLATE[1])
        p.box(rng.randint(16, 108), y + 2, rng.randint(3, 14), 2, WALNUT[1])
    p.box(66, 252, 8, 7, BRASS[1], INK[0])
    for x in (14, 72):
        p.box(x, 263, 54, 13, INK[2], INK[1])
    p.shape("50,184 84,186 83,222 76,228 48,226", PAPER[0], INK[1])
    p.line("55,192 79,193", INK[1], 3)
    p.line("54,200 78,201; 54,205 76,206; 54,210 78,211; 54,215 66,216", SLATE[1])
    p.box(136, 158, 52, 122, INK[0])
    p.box(140, 162, 44, 114, INK[2])
    p.box(146, 170, 32, 44, INK[0], SLATE[0])
    p.box(146, 224, 32, 44, INK[1], SLATE[0])
    for y, tilt in ((178, 12), (214, -12), (236, 7)):
        _board(p, 131, y, 62, tilt)
    p.box(132, 276, 60, 5, SLATE[1], INK[1])


def _dead_lamp(p: Pen) -> None:
    p.line("-28,-22 6,-22; 0,-22 0,-12", INK[0], 3)
    p.line(curve("-28,-2 -24,-16 -12,-21 -10,-13 -17,-13"), INK[0], 2)
    p.shape("-17,0 -5,-12 5,-12 17,0", INK[0])
    p.line("-16,-1 -5,-12 5,-12", SLATE[2])
    p.shape("-15,1 15,1 10,36 -10,36", MOON[0], INK[0])
    p.shape("-13,3 -9,3 -7,22 -10,26", MOON[1])
    p.shape("2,9 7,13 12,12 9,34 4,29 -2,30 0,22 -4,15 1,16", INK[0])
    p.line("2,9 0,3; -2,30 -3,34; 12,12 13,7; -4,15 1,16 2,9", MOON[2])
    p.line("-15,1 -10,36 10,36 15,1; -6,1 -4,36", INK[0], 2)
    p.shape("-10,37 10,37 0,44", INK[0])
    for y in (49, 60, 78):
        p.box(0, y, 1, 3, MOON[2])


def ending_lost() -> Canvas:
    rng = Random(17)
    c = Canvas(WIDTH, HEIGHT)
    p = Pen(c)
    # Flat grey cloud: any glow behind the lamp would make it look lit.
    overcast = 0.9 + Y / 62 - X / 600 + noise(4, 80, 12) * 0.7
    paint(c, (*INK, *SLATE[:2]), overcast)
    _street(c, rng)
    _front(p, rng)
    _dead_lamp(p.at(227, 108))
    p.line("28,286 30,266 48,266 50,286; 30,266 28,244 33,244 34,266; 30,276 49,276", WALNUT[1], 2)
    c.paste(sprite("cat"), 100, 264)
    relight(c, DARKER, np.clip(1 - glow(170, 200, 330, 300) * 1.9, 0, 1) * 1.2)
    # Somebody else's lamp is still lit, further down the street.
    p.box(449, 190, 3, 92, INK[0])
    relight(c, WARMER, glow(450, 182, 44, 44) * 3 + glow(450, 312, 26, 50) * noise(2, 9, 2) * 5)
    p.shape("443,174 457,174 454,190 446,190", AMBER[0], INK[0])
    p.shape("441,174 450,166 459,174", INK[0])
    puddle = glow(170, 324, 130, 24) + noise(3, 22, 4) * 0.5 > 0.72
    for x, y in np.argwhere(puddle & (Y > _KERB + 9) & (X < 400)).tolist():
        c.dot(x, y, c.at(x + y * 7 % 3 - 1, 280 - (y - _KERB) * 3))
    for _ in range(26):
        x, y = rng.randrange(WIDTH), rng.randrange(300, HEIGHT)
        p.at(x, y).line("-4,0 -2,1 2,1 4,0; 0,-1 0,-2", SLATE[1])
    for _ in range(620):
        drop = p.at(rng.randrange(WIDTH), rng.randrange(-8, HEIGHT), rng.uniform(0.6, 1.4))
        drop.line("0,0 -2,8", rng.choice((MOON[0], SLATE[0], SLATE[1])))
    return c
