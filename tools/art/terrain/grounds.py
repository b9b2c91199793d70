"""Ground out of doors and under it: paving, turf, the street and the earth."""

from __future__ import annotations

from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import GREEN, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.terrain.brush import (
    SPAN,
    Seamless,
    cloud,
    crack,
    masonry,
    pixels,
    runs,
    spots,
    stone,
)


def terrace(rng: Random) -> Canvas:
    c = Seamless()
    # Four slabs wheel round a small square, as a mason lays them.
    wheel = ((0, 0, 21, 11), (21, 0, 11, 21), (11, 21, 21, 11), (0, 11, 11, 21), (11, 11, 10, 10))
    for y in range(0, SPAN, TILE):
        for x in range(0, SPAN, TILE):
            for dx, dy, w, h in wheel:
                light = SLATE[3] if rng.random() < 0.5 else SLATE[2]
                stone(c, rng, (x + dx, y + dy, w, h), (SLATE[1], SLATE[2], light), 130)
    moss = cloud(rng, 16)
    for x, y in pixels(c):
        if c.at(x, y) == SLATE[1] and moss(x, y) > 0.68:
            c.dot(x, y, GREEN[2])
    return c


def gravel(rng: Random) -> Canvas:
    c = Seamless(PAPER[0])
    for x, y in spots(c, rng, 420):
        c.rect(x, y, rng.choice((1, 2)), 1, rng.choice((WALNUT[4], SLATE[3], WALNUT[4])))
    for x, y in spots(c, rng, 150):
        c.rect(x, y, 2, 1, PAPER[1])
        c.rect(x, y + 1, 2, 1, rng.choice((SLATE[2], WALNUT[3])))
    return c


def lawn(rng: Random) -> Canvas:
    c = Seamless(GREEN[2])
    lush = cloud(rng, 32)
    tufts = ("a.a .a.", "a.. a.a .aa", ".a a. a.", "a a")
    for x, y in spots(c, rng, 380):
        colour = GREEN[3] if lush(x, y) + rng.uniform(-0.2, 0.2) > 0.6 else GREEN[1]
        c.stamp(x, y, rng.choice(tufts), {"a": colour})
    return c


def turf_edges(rng: Random) -> Canvas:
    """Grass overhanging a path, by the sides that have lawn: north 1, east 2, south 4, west 8."""
    sheet = Canvas(4 * TILE, 4 * TILE)
    for sides in range(16):
        c = Canvas(TILE, TILE)
        ragged = [rng.choice((2, 3, 3, 4)) for _ in range(TILE)]
        for x, y in pixels(c):
            gaps = (y, TILE - 1 - x, TILE - 1 - y, x)
            near = [max(0, 18 - gap) for bit, gap in enumerate(gaps) if sides >> bit & 1]
            # Adding the squares rounds the corner where two edges meet.
            depth = 18 - sum(n * n for n in near) ** 0.5
            edge = ragged[(x + y) // 2]
            if depth < edge + 1:
                c.dot(x, y, GREEN[2] if depth < edge else GREEN[1])
        sheet.paste(c, sides % 4 * TILE, sides // 4 * TILE)
    return sheet


def pavement(rng: Random) -> Canvas:
    c = Seamless()
    for y in range(0, SPAN, 16):
        for x in range(y % 32, SPAN + y % 32, 32):
            light = SLATE[3] if rng.random() < 0.4 else SLATE[2]
            stone(c, rng, (x, y, 32, 16), (SLATE[1], SLATE[2], light), 120)
    for x, y in spots(c, rng, 6):
        crack(c, rng, x, y, 11, SLATE[1])
    return c


def cobbles(rng: Random) -> Canvas:
    c = Seamless(INK[2])
    wet = cloud(rng, 16)
    for y in range(0, SPAN, 8):
        shift = rng.randrange(SPAN)
        for start, w in runs(rng, SPAN, (8, 10, 12)):
            x = start + shift
            sheen = wet(x, y * 2) * 0.3 + rng.uniform(0, 0.65)
            body, top = (SLATE[1], SLATE[2]) if sheen > 0.62 else (SLATE[0], SLATE[1])
            c.rect(x + 1, y, w - 3, 7, SLATE[0])
            c.rect(x, y + 1, w - 1, 5, SLATE[0])
            c.rect(x + 1, y + 1, w - 3, 4, body)
            c.rect(x + 2, y + 1, w - 6, 1, top)
            if sheen > 0.76:
                c.rect(x + 2, y + 1, 2, 1, MOON[2])
    return c


def kerb(rng: Random) -> Canvas:
    """Kerbstones and a running gutter, to lay over the top row of cobbles."""
    c = Seamless(height=TILE)
    c.rect(0, 7, SPAN, 5, SLATE[0])
    for x, w in runs(rng, SPAN, (26, 32, 38)):
        stone(c, rng, (x, 0, w, 8), (SLATE[1], SLATE[3], PAPER[1]), 70)
        c.rect(x + w - 1, 8, 1, 4, INK[2])
    c.rect(0, 12, SPAN, 2, INK[1])
    c.rect(0, 14, SPAN, 3, MOON[0])
    for x, y in spots(c, rng, 14):
        c.rect(x, 14 + y % 4, rng.randint(3, 9), 1, rng.choice((MOON[0], MOON[1])))
    return c


def tramline(_rng: Random) -> Canvas:
    c = Canvas(TILE, TILE)
    for y in (1, 26):
        for dy, colour in enumerate((INK[1], SLATE[2], SLATE[1], INK[1], SLATE[0])):
            c.rect(0, y + dy, TILE, 1, colour)
    return c


def earth(rng: Random) -> Canvas:
    c = Seamless(WALNUT[0])
    strata = cloud(rng, 32)
    for x, y in spots(c, rng, 900):
        level = strata(x, y * 3)
        if abs(level - 0.5) > 0.1:
            c.rect(x, y, rng.randint(1, 4), 1, WALNUT[1] if level > 0.5 else INK[1])
    for x, y in spots(c, rng, 16):
        w = rng.randint(3, 7)
        c.rect(x, y + 1, w, w // 2 + 1, INK[1])
        c.rect(x, y, w - 1, w // 2 + 1, rng.choice((WALNUT[1], INK[2])))
    return c


def footings(rng: Random) -> Canvas:
    c = Seamless()
    tones = [(INK[1], INK[2], SLATE[0])] * 3 + [(INK[1], SLATE[0], SLATE[1])]
    masonry(c, rng, range(0, SPAN, 8), (10, 14, 19), tones)
    return c


def sewer(rng: Random) -> Canvas:
    """A brick culvert running east and west."""
    c = Seamless(INK[1], height=2 * TILE)
    brick = [(WALNUT[0], WALNUT[1], WALNUT[2]), (WALNUT[0], OXBLOOD[0], WALNUT[1])]
    masonry(c, rng, range(8, 32, 6), (12,), brick)
    c.rect(0, 32, SPAN, 24, GREEN[0])
    c.rect(0, 32, SPAN, 3, INK[0])
    for x, y in spots(c, rng, 36):
        c.rect(x, 37 + y % 17, rng.randint(3, 12), 1, rng.choice((GREEN[1], GREEN[1], MOON[0])))
    for y in (0, 56):
        masonry(c, rng, range(y, y + 8, 8), (16,), [(INK[1], SLATE[0], SLATE[1])])
    return c


def drain(_rng: Random) -> Canvas:
    c = Canvas(TILE, TILE)
    c.rect(5, 13, 22, 13, INK[1])
    c.rect(6, 14, 20, 11, SLATE[0])
    c.rect(6, 14, 20, 1, SLATE[2])
    for x in range(8, 24, 3):
        c.rect(x, 16, 2, 7, INK[0])
    return c
