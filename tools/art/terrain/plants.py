"""Hedges, flower beds and treetops, all built from one clump of leaves."""

from __future__ import annotations

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import AMBER, GREEN, INK, MOON, OXBLOOD, PAPER, PLUM, SLATE, WALNUT
from tools.art.terrain.brush import SPAN, TILE, Seamless, Tones, spots

LIT: Tones = (GREEN[1], GREEN[2], GREEN[3])
DIM: Tones = (GREEN[0], GREEN[1], GREEN[2])
DARK: Tones = (INK[1], GREEN[0], GREEN[1])
BLOOMS = (
    (OXBLOOD[2], OXBLOOD[3]),
    (PAPER[1], PAPER[2]),
    (PLUM[1], MOON[2]),
    (OXBLOOD[3], AMBER[0]),
)


def foliage(c: Canvas, rng: Random, x: int, y: int, radius: int, tones: Tones) -> None:
    """A round clump of leaves, lit from the north-west."""
    for dy in range(-radius, radius + 1):
        half = math.isqrt(radius * radius - dy * dy)
        c.rect(x - half, y + dy, 2 * half + 1, 1, tones[0])
    for _ in range(radius * radius):
        dx, dy = rng.randint(-radius, radius), rng.randint(-radius, radius)
        light = -(dx * 0.6 + dy) / radius + rng.uniform(-0.3, 0.3)
        if dx * dx + dy * dy <= radius * radius and light > -0.35:
            leaf = rng.choice(("aa. .aa", ".aa aa.", "aa aa"))
            c.stamp(x + dx - 1, y + dy - 1, leaf, {"a": tones[2 if light > 0.65 else 1]})


def _clipped(c: Canvas, rng: Random, box: tuple[int, int, int, int], tones: Tones) -> None:
    """A flat-sheared mass of small leaves."""
    x, y, w, h = box
    c.rect(x, y, w, h, tones[1])
    for _ in range(w * h // 9):
        colour = rng.choice((tones[0], tones[0], tones[2]))
        leaf = rng.choice(("aa .a", "aa a.", "aa"))
        c.stamp(x + rng.randint(-1, w - 1), y + rng.randint(-1, h - 1), leaf, {"a": colour})


def hedge_across(rng: Random) -> Canvas:
    c = Seamless(height=2 * TILE)
    _clipped(c, rng, (0, 50, SPAN, 12), DARK)
    _clipped(c, rng, (0, 22, SPAN, 30), DIM)
    _clipped(c, rng, (0, 4, SPAN, 18), LIT)
    c.outline(GREEN[0])
    return c


def hedge_down(rng: Random) -> Canvas:
    c = Seamless(width=TILE)
    _clipped(c, rng, (2, 0, 28, SPAN), DIM)
    _clipped(c, rng, (4, 0, 19, SPAN), LIT)
    c.outline(INK[1])
    return c


def _plant(c: Canvas, rng: Random, x: int, y: int, bloom: int) -> None:
    foliage(c, rng, x, y, 5, rng.choice((LIT, DIM)))
    petal, heart = BLOOMS[bloom % len(BLOOMS)]
    for _ in range(3):
        at = x + rng.randint(-5, 2), y + rng.randint(-5, 1)
        c.stamp(*at, ".a. aba .a.", {"a": petal, "b": heart})


def flower_bed(rng: Random) -> Canvas:
    c = Seamless(WALNUT[0])
    for x, y in spots(c, rng, 500):
        c.rect(x, y, 2, 1, WALNUT[1])
    for y in range(8, SPAN, 16):
        for x in range(6, SPAN, 11):
            _plant(c, rng, x, y + rng.randint(-2, 2), x // 33 + y // 32)
    return c


def border(rng: Random) -> Canvas:
    """A kerbed strip of flowers for the foot of a wall, two tiles long."""
    c = Canvas(2 * TILE, TILE)
    c.rect(1, 2, 62, 22, SLATE[1])
    c.rect(1, 2, 62, 19, SLATE[3])
    c.rect(3, 4, 58, 15, WALNUT[0])
    for i, x in enumerate(range(9, 60, 9)):
        _plant(c, rng, x, 10 + rng.randint(-2, 2), i // 2)
    c.outline(INK[1])
    c.drop_shadow()
    return c


def canopy(rng: Random) -> Canvas:
    c = Seamless(INK[1])
    for tones, count in ((DARK, 110), (DIM, 26)):
        for x, y in spots(c, rng, count):
            foliage(c, rng, x, y, rng.randint(7, 12), tones)
    return c


def crown(rng: Random) -> Canvas:
    """The top of one big tree, to break up a canopy or overhang a wall."""
    c = Canvas(SPAN, SPAN)
    c.ellipse(18, 18, 88, 88, GREEN[0])
    for reach, count, lift, tones in ((44, 20, 0, DARK), (33, 15, 5, DIM), (16, 8, 10, DIM)):
        for i in range(count):
            angle = math.tau * (i + rng.random()) / count
            x = round(61 - lift / 2 + reach * math.cos(angle))
            y = round(61 - lift + reach * math.sin(angle))
            moonlit = lift and x + y < 100
            foliage(c, rng, x, y, rng.randint(9, 13), LIT if moonlit else tones)
    foliage(c, rng, 54, 50, 12, LIT)
    c.outline(INK[0])
    c.drop_shadow(5, 7)
    return c
