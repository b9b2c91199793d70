"""Hedges, flower beds and treetops, all built from one clump of leaves."""

from __future__ import annotations

import math
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import AMBER, BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, PLUM, WALNUT
from tools.art.terrain.brush import SPAN, Seamless, Tones, spots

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


def canopy(rng: Random) -> Canvas:
    c = Seamless(INK[1])
    for tones, count in ((DARK, 110), (DIM, 26)):
        for x, y in spots(c, rng, count):
            foliage(c, rng, x, y, rng.randint(7, 12), tones)
    return c


def _crown(rng: Random, size: int, ramp: tuple[Tones, Tones, Tones]) -> Canvas:
    """The top of one tree, to break up a canopy or overhang a wall."""
    c = Canvas(size, size)
    middle, bough = size // 2 - 3, size // 14
    outer = middle - bough - 5
    c.ellipse(middle - outer + 6, middle - outer + 6, 2 * outer - 12, 2 * outer - 12, ramp[0][0])
    for tier, (share, count) in enumerate(((1, 15), (0.72, 11), (0.38, 7), (0.05, 1))):
        for i in range(count):
            angle = math.tau * (i + rng.random()) / count
            reach = outer * share * rng.uniform(0.75, 1)
            dx, dy = round(reach * math.cos(angle)) - tier, round(reach * math.sin(angle)) - tier
            tones = ramp[(tier > 0) + (dx + dy < -size // 8)]
            foliage(c, rng, middle + dx, middle + dy, bough + rng.randint(0, 4), tones)
    c.outline(INK[0])
    c.drop_shadow(5, 6)
    return c


def crown(rng: Random) -> Canvas:
    return _crown(rng, SPAN, (DARK, DIM, LIT))


def copper_beech(rng: Random) -> Canvas:
    dusk = (INK[1], WALNUT[0], OXBLOOD[0])
    copper = (WALNUT[0], OXBLOOD[0], OXBLOOD[1])
    return _crown(rng, SPAN, (dusk, copper, (OXBLOOD[0], OXBLOOD[1], WALNUT[3])))


def holly(rng: Random) -> Canvas:
    return _crown(rng, 3 * TILE, (DARK, DARK, DIM))


def fallen_leaves(rng: Random) -> Canvas:
    c = Canvas(2 * TILE, TILE)
    for _ in range(11):
        body, rib = rng.choice(
            ((WALNUT[3], WALNUT[2]), (OXBLOOD[2], OXBLOOD[1]), (BRASS[1], BRASS[0]))
        )
        leaf = rng.choice((".aa aab ab.", "aa. baa .ba", "aaa. .bba"))
        c.stamp(rng.randrange(59), rng.randrange(28), leaf, {"a": body, "b": rib})
    c.drop_shadow(0, 1)
    return c
