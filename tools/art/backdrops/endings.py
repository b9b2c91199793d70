"""The two ways a night ends. The result card covers the right, so the story is on the left."""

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
)
from tools.art.backdrops.sprites import sprite
from tools.art.canvas import Canvas
from tools.art.palette import AMBER, BRASS, INK, MOON, SLATE, WALNUT

_FLOOR = 272


def _chimney(c: Canvas, rng: Random, x: int, top: int, base: int) -> None:
    c.rect(x, top, 24, base - top, INK[0])
    night.bricks(c, rng, (x + 1, top + 6, 24, base - top - 6), WALNUT[0])
    c.rect(x - 2, top, 28, 4, INK[1])
    c.rect(x - 2, top, 28, 1, MOON[1])
    for pot in (2, 10, 18):
        high = rng.randint(7, 13)
        c.rect(x + pot, top - high, 5, high, INK[0])
        c.rect(x + pot - 1, top - high, 7, 1, MOON[1])


def _house(c: Canvas, rng: Random, left: int, right: int, ridge: int) -> None:
    eaves = ridge + 54
    c.rect(left, eaves, right - left, HEIGHT, INK[0])
    night.bricks(c, rng, (left, eaves + 8, right - left, HEIGHT - eaves), INK[1])
    for row, y in enumerate(range(ridge, eaves, 6)):
        a, b = left + 10 - row * 2, right - 10 + row * 2
        c.rect(a, y, b - a, 6, INK[0])
        for x in range(a + row % 2 * 4, b - 7, 9):
            shine = rng.random() * 1.5 - row / 9 - abs(x - 160) / 420
            c.rect(x, y, 8, 5, INK[2] if shine > 0 else INK[1])
            if shine > 0.35:
                c.rect(x + 1, y + 4, 6, 1, MOON[int(shine > 0.9)])
    c.rect(left + 8, ridge - 2, right - left - 16, 3, INK[0])
    c.rect(left + 8, ridge - 2, right - left - 16, 1, MOON[1])
    c.rect(left - 8, eaves, right - left + 16, 2, SLATE[0])
    for x in range(left + 16, right - 24, 38):
        lit = rng.random() < 0.4
        c.rect(x, eaves + 16, 17, 28, AMBER[0] if lit else INK[2])
        c.rect(x, eaves + 16, 17, 6, BRASS[1] if lit else INK[1])
        c.rect(x + 8, eaves + 16, 1, 28, INK[0])
        c.rect(x, eaves + 30, 17, 1, INK[0])
        c.rect(x - 2, eaves + 45, 21, 2, SLATE[0])


def getaway() -> Canvas:
    rng = Random(21)
    clouds = [(-20, 70, 120), (246, 150, 130), (330, 70, 200), (480, 140, 170)]
    c = night.sky(160, 132, 76, clouds, night.horizon(240) * 1.7)
    night.skyline(c, 15, 256, INK[2], 0)
    night.skyline(c, 5, 292, INK[1], 0)
    for x, top, base in ((40, 180, 220), (262, 196, 236), (500, 226, 270)):
        _chimney(c, rng, x, top, base)
    for house in ((-30, 122, 214), (196, 400, 228), (440, 670, 262)):
        _house(c, rng, *house)
    c.paste(sprite("runner"), 100, 102)
    c.paste(sprite("cat"), 232, 208)
    for x, y in ((112, 146), (106, 158), (109, 173), (100, 184), (103, 201)):
        c.paste(sprite("spill"), x, y)
    return c


def _masonry(c: Canvas, rng: Random) -> None:
    c.rect(0, 0, WIDTH, HEIGHT, INK[0])
    rows = [(y, 17, 30) for y in range(0, _FLOOR, 17)]
    for y, high, least in (*rows, (274, 11, 46), (285, 15, 54), (300, 23, 66), (323, 37, 80)):
        x = -rng.randrange(30)
        while x < WIDTH:
            wide, tone = least + rng.randrange(18), rng.random() < 0.8
            c.rect(x + 1, y, wide - 3, high - 1, INK[1 + tone])
            c.rect(x, y + 1, wide - 1, high - 3, INK[1 + tone])
            c.rect(x + 2, y, rng.randrange(8, wide - 4), 1, SLATE[0] if tone else INK[2])
            for _ in range(4):
                px, py = x + rng.randrange(wide - 4), y + rng.randrange(2, high - 2)
                c.rect(px, py, rng.randint(1, 4), 1, INK[2 - tone])
            x += wide


def _barred_window(c: Canvas) -> None:
    c.ellipse(76, 40, 80, 72, SLATE[0])
    c.rect(76, 76, 80, 50, SLATE[0])
    for x, y in ((76, 76), (86, 52), (105, 41), (127, 41), (146, 52), (156, 76)):
        c.line(116, 78, x, y, INK[1])
    opening = (glow(116, 78, 31, 29) > 0) | region([(86, 78), (146, 78), (146, 118), (86, 118)])
    view = Canvas(WIDTH, HEIGHT)
    paint(view, MOON, glow(106, 76, 60, 60) * 1.7)
    night.moon(view, 106, 76, 15)
    night.skyline(view, 3, 134, INK[2])
    for x, y in np.argwhere(opening).tolist():
        c.dot(x, y, view.at(x, y))
    for x in (97, 115, 133):
        c.rect(x, 49 if x == 115 else 53, 3, 68, INK[0])
        c.rect(x, 58, 1, 60, SLATE[2])
    c.rect(85, 97, 63, 2, INK[0])
    c.rect(74, 119, 84, 6, SLATE[1])
    c.rect(74, 119, 84, 1, MOON[2])
    c.rect(76, 125, 80, 3, INK[0])


def cell() -> Canvas:
    c, rng = Canvas(WIDTH, HEIGHT), Random(13)
    _masonry(c, rng)
    relight(c, DARKER, np.clip(1 - abs(Y - _FLOOR) / 16, 0, 1) * 1.8)
    for group in range(5):
        x, y = 62 + group % 3 * 17, 168 + group // 3 * 17
        for i in range(4 if group < 4 else 2):
            c.line(x + i * 3, y + rng.randrange(2), x + i * 3, y + 9, SLATE[2])
        if group < 4:
            c.line(x - 1, y + 7, x + 11, y + 2, SLATE[2])
    relight(c, DARKER, (1 - glow(160, 190, 440, 300)) * 2.3 - 0.65 + (noise(2, 14, 60) - 0.5) * 0.4)
    shaft = region([(86, 119), (146, 70), (300, 292), (300, 326), (170, 326)])
    relight(c, COOLER, shaft * (1.25 - (Y - 100) / 230), 0.8)
    for i in range(4):
        x = 160 + i * 30
        pane = region([(x, 296), (x + 23, 296), (x + 44, 328), (x + 17, 328)])
        relight(c, COOLER, pane.astype(float) * 1.7, 0.3)
    _barred_window(c)
    for x, y in ((100, 200), (246, 200)):
        for link in range(13):
            c.frame(x + (link // 3 if x < 150 else -link // 3), y + link * 4, 3, 4, SLATE[link % 2])
    c.rect(100, 258, 152, 14, INK[0])
    c.rect(98, 250, 154, 9, WALNUT[1])
    c.rect(98, 250, 154, 2, WALNUT[2])
    c.rect(140, 250, 104, 1, MOON[2])
    c.rect(98, 257, 154, 2, WALNUT[0])
    c.paste(sprite("prisoner", "charcoal", outline=True), 140, 180)
    c.paste(sprite("mouse", "tan", outline=True), 228, 300)
    for _ in range(70):
        x, y = rng.randrange(40, 150), rng.randrange(278, 312)
        c.line(x, y, x + rng.randint(-6, 6), y + rng.randint(-1, 2), rng.choice(WALNUT[:3]))
    for _ in range(110):
        x, y = rng.randrange(90, 290), rng.randrange(128, 280)
        if shaft[x, y] and c.at(x, y) == MOON[0]:
            c.dot(x, y, MOON[rng.choice((1, 1, 2))])
    # The corridor's lamp, through the grille in the door.
    relight(c, WARMER, glow(640, 250, 150, 150) * 2.2 * ((X + Y / 6) % 26 > 6))
    return c
