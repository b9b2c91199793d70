"""Indoor floors. Each keeps to neighbouring tones so that figures and loot stand out on it."""

from __future__ import annotations

import math
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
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


def marble(rng: Random) -> Canvas:
    c = Seamless()
    veins = Seamless()
    for x, y in spots(c, rng, 34):
        crack(veins, rng, x, y, rng.randint(6, 16), INK[0])
    for x, y in pixels(c):
        u, v = x + y, x - y
        pale = (u // 32 + v // 32) % 2
        body, vein = (SLATE[3], PAPER[1]) if pale else (SLATE[2], SLATE[1])
        if veins.at(x, y)[3] and (x + y * 2) % 5:
            body = vein
        c.dot(x, y, body)
    return c


def parquet(rng: Random) -> Canvas:
    c = Seamless()
    grain = cloud(rng, 4)
    tone = [rng.random() for _ in range(SPAN)]
    for x, y in pixels(c):
        u, v = x + y, x - y
        step = (u // 8 - v // 8) % 8
        if step < 4:
            along, across = u % 8 + step * 8, v % 8
            ox, oy = u // 8 - step, v // 8
        else:
            along, across = v % 8 + (7 - step) * 8, u % 8
            ox, oy = u // 8, v // 8 - (7 - step)
        plank = tone[((ox + oy) % 32 * 7 + (ox - oy) % 32 * 13) % SPAN]
        colour = WALNUT[2]
        if across == 0 or along == 0:
            colour = WALNUT[1]
        elif across in (2, 5) and grain(x, y) < plank * 0.75:
            colour = WALNUT[3]
        c.dot(x, y, colour)
    return c


def boards(rng: Random) -> Canvas:
    c = Seamless(WALNUT[2])
    for y in range(0, SPAN, 8):
        shift = rng.randrange(SPAN)
        for start, w in runs(rng, SPAN, (48, 64, 80)):
            x = start + shift
            for _ in range(rng.randint(1, 5)):
                at = x + rng.randrange(w - 14)
                c.rect(at, y + rng.randint(1, 5), rng.randint(4, 14), 1, WALNUT[3])
            c.rect(x + 1, y, rng.randint(8, w - 8), 1, WALNUT[3])
            c.rect(x, y, 1, 8, WALNUT[1])
            for nail in (2, 5):
                c.dot(x + 3, y + nail, WALNUT[1])
        c.rect(0, y + 7, SPAN, 1, WALNUT[1])
    return c


def carpet(rng: Random) -> Canvas:
    c = Seamless(BRASS[0])
    for x, y in pixels(c):
        if ((x + y) % 32 == 0 or (x - y) % 32 == 0) and x % 4 != 2:
            c.dot(x, y, WALNUT[2])
    rose = "...a... ..aba.. .a.b.a. abbcbba .a.b.a. ..aba.. ...a..."
    key = {"a": WALNUT[2], "b": BRASS[1], "c": PAPER[0]}
    for y in range(0, SPAN, 16):
        for x in range(16 - y % 32, SPAN, 32):
            c.stamp(x - 3, y - 3, rose, key)
    for x, y in spots(c, rng, 400):
        c.dot(x, y, WALNUT[3])
    return c


def quarry(rng: Random) -> Canvas:
    c = Seamless()
    for y in range(0, SPAN, 16):
        for x in range(0, SPAN, 16):
            light = WALNUT[4] if rng.random() < 0.35 else WALNUT[3]
            stone(c, rng, (x, y, 16, 16), (WALNUT[2], WALNUT[3], light), 110)
    for y in range(0, SPAN, 32):
        for x in range(0, SPAN, 32):
            key = {"a": WALNUT[2], "b": OXBLOOD[1]}
            c.stamp(x + 12, y + 12, "...a... ..aba.. .abbba. abbbbba .abbba. ..aba.. ...a...", key)
    for x, y in spots(c, rng, 5):
        crack(c, rng, x, y, 9, WALNUT[2])
    return c


def flags(rng: Random) -> Canvas:
    c = Seamless()
    masonry(c, rng, range(0, SPAN, 16), (18, 24, 30), [(SLATE[0], SLATE[1], SLATE[2])], 70)
    damp = cloud(rng, 32)
    for x, y in pixels(c):
        if c.at(x, y) == SLATE[0] and damp(x, y) > 0.62:
            c.dot(x, y, GREEN[1])
    for x, y in spots(c, rng, 9):
        crack(c, rng, x, y, 12, SLATE[0])
    return c


def glasshouse_tile(rng: Random) -> Canvas:
    c = Seamless(PAPER[0])
    for x, y in pixels(c):
        dx, dy = min(x % 16, -x % 16), min(y % 16, -y % 16)
        if dx + dy <= 3:
            c.dot(x, y, GREEN[3] if dx + dy < 3 else GREEN[2])
        elif dx == 0 or dy == 0:
            c.dot(x, y, WALNUT[4] if rng.random() < 0.9 else GREEN[3])
    return c


def medallion(_rng: Random) -> Canvas:
    """A compass rose to let into the marble."""
    c = Canvas(4 * TILE, 4 * TILE)
    rings = ((59, SLATE[1]), (57, BRASS[1]), (55, PAPER[0]), (47, BRASS[0]), (46, SLATE[1]))
    for radius, colour in rings:
        c.ellipse(64 - radius, 64 - radius, radius * 2, radius * 2, colour)

    def polar(turn: float, radius: int) -> tuple[int, int]:
        angle = turn * math.tau
        return round(63.5 + radius * math.sin(angle)), round(63.5 - radius * math.cos(angle))

    for i in range(32):
        x, y = polar(i / 32, 51)
        c.rect(x - 1, y - 1, 2, 2, SLATE[1])
    for offset, reach, sides in (
        (1 / 8, 36, (SLATE[2], SLATE[3])),
        (0, 46, (BRASS[0], PAPER[1])),
    ):
        for i in range(4):
            turn = i / 4 + offset
            for lean, colour in zip((1 / 8, -1 / 8), sides, strict=True):
                c.polygon([polar(0, 0), polar(turn, reach), polar(turn + lean, 13)], colour)
    c.ellipse(59, 59, 10, 10, BRASS[1])
    c.ellipse(61, 61, 6, 6, OXBLOOD[1])
    return c
