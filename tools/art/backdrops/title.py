"""The title screen: the thief, the prize and the watch. The left stays quiet for the menu."""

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
    Field,
    X,
    Y,
    glow,
    noise,
    paint,
    region,
    relight,
)
from tools.art.backdrops.sprites import sprite
from tools.art.backdrops.villa import LIT, MIDDLE, villa
from tools.art.canvas import Canvas
from tools.art.palette import GREEN, INK, MOON, SLATE, WALNUT

_RAILS, _KERB, _LAMP, _RIDGE = 286, 296, 358, 268


def _foliage(c: Canvas, rng: Random, x: int, y: int, across: int, down: int) -> None:
    for colour, share, size in ((INK[0], 1.0, 9), (GREEN[0], 0.85, 6), (GREEN[1], 0.55, 3)):
        for _ in range(across * down // 9):
            dx, dy = rng.uniform(-1, 1), rng.uniform(-1, 1)
            if dx * dx + dy * dy < 1:
                px, py = dx * share - (1 - share) * 0.7, dy * share - (1 - share) * 0.8
                c.ellipse(x + int(px * across), y + int(py * down), size, size * 2 // 3, colour)


def _railings(c: Canvas, rng: Random) -> None:
    for x in (*range(330, MIDDLE - 44, 20), *range(MIDDLE + 50, WIDTH + 10, 20)):
        _foliage(c, rng, x, 268, 14, 9)
    for x in range(320, WIDTH, 5):
        gate = abs(x - MIDDLE) < 26
        top = 240 + (x - MIDDLE) ** 2 // 50 if gate else 252
        c.rect(x, top, 1, _RAILS - top, INK[0])
        c.stamp(x - 1, top - 2, ".s. skk .k.", {"s": SLATE[2], "k": INK[0]})
    for y in (258, 275):
        c.rect(320, y, WIDTH, 1, INK[0])
    for left, right in ((320, MIDDLE - 26), (MIDDLE + 26, WIDTH)):
        c.rect(left, 279, right - left, 7, INK[2])
        c.rect(left, 279, right - left, 1, SLATE[1])
        for x in range(left, right, 12):
            c.rect(x, 280, 1, 6, INK[1])
    for x in (MIDDLE - 38, MIDDLE + 27, 604):
        c.paste(sprite("pier", "charcoal"), x - 2, _RAILS - 50)


def _street(c: Canvas, rng: Random) -> None:
    c.rect(0, _RAILS, WIDTH, HEIGHT, INK[0])
    c.rect(0, _RAILS, WIDTH, _KERB - _RAILS, INK[2])
    for x in range(0, WIDTH, 22):
        c.line(x, _RAILS, x + (x - 400) // 30, _KERB, INK[1])
        c.rect(x, _KERB, 21, 3, INK[1])
        c.rect(x, _KERB - 1, 21, 1, SLATE[0])
    y = _KERB + 4
    while y < HEIGHT:
        high, x = 3 + (y - _KERB) // 15, -rng.randrange(9)
        while x < WIDTH:
            wide, tone = high * 2 + rng.randint(0, 4), rng.choice((1, 2, 2))
            c.rect(x + 1, y, wide - 3, high - 1, INK[tone])
            c.rect(x, y + 1, wide - 1, max(1, high - 3), INK[tone])
            if rng.random() < 0.6:
                c.rect(x + 1, y, wide // 2, 1, (INK[2], SLATE[0])[tone - 1])
            x += wide
        y += high


def _wet(c: Canvas) -> None:
    """Puddles, and each light drawn down the street in broken streaks."""
    road, ripple = Y > _KERB + 3, noise(5, 9, 1.2)
    pools = glow(440, 338, 70, 12) + glow(560, 316, 50, 8)
    water = road & (pools + (noise(6, 18, 3) - 0.5) * 0.5 > 0.3)
    paint(c, (INK[1], INK[2], MOON[0]), ripple * 1.2 + 0.5, water, 0)
    sway = (noise(8, 200, 1.3) - 0.5) * 12

    def streak(x: int, half: int, reach: int) -> Field:
        column = np.clip(1 - abs(X + sway - x) / half, 0, 1)
        return np.asarray(column * np.clip(1 - (Y - 305) / reach, 0, 1) * road * (0.4 + ripple))

    relight(c, COOLER, streak(455, 34, 90) * (0.5 + water * 1.6), 0.2)
    warm = streak(_LAMP, 15, 90) * 3.6 + glow(_LAMP + 4, 302, 96, 34) * 3.4 * (Y >= _RAILS)
    for x in sorted({MIDDLE, *(x for x, _ in LIT)}):
        warm += streak(x, 10, 65) * (1.7 + water * 2)
    relight(c, WARMER, warm, 0.5)


def _near_roof(c: Canvas, rng: Random) -> None:
    """The roof across the street, close to the eye, with the stack that the thief stands on."""
    c.rect(272, 150, 52, 130, INK[0])
    for row, y in enumerate(range(164, 280, 6)):
        for x in range(272 - row % 2 * 6, 323, 13):
            left, right = max(x, 273), min(x + 12, 323)
            light = (x - 272) / 46 - row / 26 + rng.uniform(-0.25, 0.25)
            c.rect(left, y, right - left, 5, WALNUT[0] if light > 0.1 else INK[1])
            if light > 0.4:
                c.rect(left + 1, y, right - left - 1, 1, WALNUT[1])
        c.rect(323, y, 1, 5, MOON[1] if row < 5 else WALNUT[2])
    for x, y, w, h in ((269, 157, 58, 5), (265, 149, 69, 7)):
        c.rect(x, y, w, h + 1, INK[0])
        c.rect(x + 1, y, w - 2, h - 1, INK[1])
        c.rect(x + w - 1, y, 1, h - 1, MOON[0])
    c.rect(265, 149, 69, 1, MOON[1])
    c.polygon([(0, _RIDGE), (328, _RIDGE), (312, HEIGHT), (0, HEIGHT)], INK[0])
    for row, y in enumerate(range(_RIDGE, HEIGHT, 9)):
        for x in range(308 - row * 3 // 2 - row % 2 * 7, -14, -14):
            shine = (x - 130) / 170 - row / 22 + rng.uniform(-0.25, 0.25)
            for inset, high in ((0, 6), (1, 7), (3, 8)) if shine > 0.1 else ():
                c.rect(x + inset, y, 13 - 2 * inset, high, INK[1])
            if shine > -0.5:
                c.rect(x + 3, y + 7, 7, 1, MOON[0] if shine > 0.65 else INK[1 + (shine > 0.1)])
    c.polygon([(323, _RIDGE), (330, _RIDGE), (314, HEIGHT), (307, HEIGHT)], INK[0])
    c.line(329, _RIDGE, 313, HEIGHT, WALNUT[2])
    c.line(324, _RIDGE, 308, HEIGHT, INK[2])
    for x in range(-8, 320, 20):
        c.rect(x, _RIDGE - 4, 20, 6, INK[0])
        c.rect(x + 1, _RIDGE - 4, 18, 1, MOON[0] if x > 240 else INK[1 + (x > 120)])


def title() -> Canvas:
    rng = Random(1920)
    # A brighter sky on the right gives the villa's roofs an outline.
    haze = night.horizon(205) * 0.7 + glow(520, 170, 300, 210) * 2.3
    clouds = [(505, 74, 170), (140, 52, 130), (372, 34, 110)]
    c = night.sky(316, 92, 52, clouds, haze)
    night.skyline(c, 4, 216, INK[1], 325)
    night.skyline(c, 9, 250, INK[0], 325)
    c.rect(320, 262, WIDTH, 30, INK[0])
    c.paste(villa())
    _foliage(c, rng, 632, 205, 26, 62)
    _street(c, rng)
    _railings(c, rng)
    _wet(c)
    cone = np.clip(1 - abs(X - _LAMP) / np.maximum(1, (Y - 196) * 0.6), 0, 1) * (Y < _RAILS)
    relight(c, WARMER, glow(_LAMP, 211, 32, 32) ** 1.4 * 3.6 + cone * (Y > 216) * 1.7, 0.9)
    c.paste(sprite("lamp"), _LAMP - 12, 192)
    relight(c, DARKER, region([(384, 311), (393, 309), (452, 322), (440, 328)]).astype(float) * 2)
    c.paste(sprite("constable", "blue", outline=True), _LAMP + 20, 269)
    _near_roof(c, rng)
    c.paste(sprite("cat").mirrored(), 172, 131)
    c.paste(sprite("lookout"), 250, 58)
    return c
