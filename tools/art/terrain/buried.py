"""Things lying in the earth round a cellar, kept dim so that nobody takes them for loot."""

from __future__ import annotations

import math
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import BRASS, GREEN, INK, PAPER, SLATE, WALNUT
from tools.art.terrain.brush import SPAN, crack, pixels


def roots(rng: Random) -> Canvas:
    """A tree's roots, spreading from under its stump."""
    c = Canvas(SPAN, SPAN)

    def grow(x: float, y: float, heading: float, girth: float) -> None:
        while girth > 0.7 and math.hypot(x - 64, y - 64) < 60:
            size = math.ceil(girth)
            c.rect(round(x - girth / 2), round(y - girth / 2), size, size, WALNUT[1])
            heading += rng.uniform(-0.22, 0.22)
            x, y, girth = x + math.cos(heading), y + math.sin(heading), girth * 0.97
            if rng.random() < 0.04:
                grow(x, y, heading + rng.choice((-0.8, 0.8)), girth * 0.75)

    for i in range(5):
        grow(64, 64, math.tau * i / 5 + rng.uniform(-0.2, 0.2), rng.uniform(4, 7))
    for x, y in pixels(c):
        if c.at(x, y)[3] and not c.at(x, y - 1)[3] and c.at(x, y + 1)[3]:
            c.dot(x, y, WALNUT[2])
    c.drop_shadow()
    return c


def boulders(rng: Random) -> Canvas:
    c = Canvas(2 * TILE, 2 * TILE)
    for x, y, size in ((26, 24, 17), (46, 40, 11), (17, 47, 7), (33, 53, 4)):
        rock = Canvas(c.width, c.height)
        turns = [(i + rng.uniform(-0.3, 0.3)) * math.tau / 7 for i in range(7)]
        for scale, lift, colour in ((1, 0, INK[2]), (0.72, size // 5, SLATE[0])):
            reach = size * scale
            corners = [(reach * math.cos(t), reach * 0.8 * math.sin(t)) for t in turns]
            rock.polygon([(round(x + u - lift), round(y + v - lift)) for u, v in corners], colour)
        crack(rock, rng, x - 2, y - size // 2, size // 2, INK[2])
        rock.outline(INK[1])
        c.paste(rock)
    return c


def bones(_rng: Random) -> Canvas:
    """Every old family has one."""
    c = Canvas(2 * TILE, TILE)
    lid = [(2, 9), (17, 3), (61, 9), (61, 22), (17, 28), (2, 22)]
    c.polygon(lid, WALNUT[1])
    c.polygon([(4, 10), (17, 5), (59, 11), (59, 20), (17, 26), (4, 21)], INK[1])
    skull = """..aaaa... .aaaaaa.. aaa..aab. aaa..aaab aaaaa.aba
        aaa..aaab aaa..aab. .aaaaaa.. ..bbbb..."""
    c.stamp(6, 11, skull, {"a": PAPER[0], "b": WALNUT[3]})
    c.line(16, 15, 33, 15, WALNUT[3])
    for x, half in ((19, 4), (22, 5), (25, 4), (28, 3), (33, 3), (34, 4)):
        c.line(x, 15 - half, x, 15 + half, PAPER[0])
    for side in (-1, 1):
        for x0, y0, x1, y1 in ((18, 7, 26, 7), (28, 7, 34, 6), (36, 3, 44, 2), (46, 2, 55, 2)):
            c.line(x0, 15 + side * y0, x1, 15 + side * y1, WALNUT[4])
        c.line(56, 15 + side * 2, 57, 15 + side * 4, PAPER[0])
    return c


def crock(rng: Random) -> Canvas:
    c = Canvas(TILE, TILE)
    c.ellipse(3, 8, 19, 15, WALNUT[1])
    c.ellipse(4, 8, 16, 10, WALNUT[2])
    c.rect(20, 11, 5, 8, WALNUT[1])
    c.rect(24, 9, 2, 12, WALNUT[2])
    crack(c, rng, 12, 8, 12, WALNUT[0])
    for x, y in ((27, 20), (22, 25), (14, 26)):
        c.rect(x, y, 3, 2, WALNUT[1])
    c.outline(INK[1])
    return c


def gas_main(rng: Random) -> Canvas:
    """An iron pipe running north and south."""
    c = Canvas(TILE, 2 * TILE)
    for dx, colour in enumerate((INK[0], SLATE[0], SLATE[1], SLATE[0], SLATE[0], INK[2], INK[0])):
        c.rect(10 + dx * 2 - (dx > 0), 0, 1 if dx in (0, 6) else 2, c.height, colour)
    for _ in range(9):
        c.rect(rng.randint(11, 19), rng.randrange(60), 2, 3, rng.choice((WALNUT[1], GREEN[1])))
    c.rect(7, 28, 18, 7, INK[0])
    c.rect(8, 29, 16, 5, SLATE[0])
    c.rect(8, 29, 16, 1, SLATE[1])
    for x in (10, 15, 21):
        c.dot(x, 31, BRASS[0])
    return c


def earth_edges(rng: Random) -> Canvas:
    """Soil spilling over masonry, by the sides that have earth: bits as in `caps`."""
    sheet = Canvas(SPAN, SPAN)
    for sides in range(16):
        c = Canvas(TILE, TILE)
        ragged = [rng.choice((0, 2, 4, 7)) for _ in range(8)]
        for x, y in pixels(c):
            for bit, (gap, along) in enumerate(((y, x), (31 - x, y), (31 - y, x), (x, y))):
                edge = ragged[along // 8 + bit]
                if sides >> bit & 1 and gap <= edge:
                    c.dot(x, y, WALNUT[0] if gap < edge else INK[1])
        sheet.paste(c, sides % 4 * TILE, sides // 4 * TILE)
    return sheet
