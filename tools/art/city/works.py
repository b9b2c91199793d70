"""Ships, cranes, bridges and the railway."""

from __future__ import annotations

from random import Random

from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city.paints import dark, pale
from tools.art.city.parts import dome, door, gable, inked, roof, wall, windows
from tools.art.palette import BRASS, CLEAR, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT, Colour


def _hull(c: Canvas, y: int, w: int, h: int, colour: Colour) -> None:
    """A deck on row `y`, bow to the east."""
    c.polygon([(0, y), (w, y - 1), (w - h, y + h), (3, y + h)], colour)
    c.line(3, y + h, w - h, y + h, OXBLOOD[2])
    deck = [(0, y - 1), (4, y - h // 2 - 1), (w - h - 3, y - h // 2 - 1), (w, y - 1), (w - h, y)]
    c.polygon([*deck, (3, y)], WALNUT[3])
    c.line(1, y + 1, w - 2, y + 1, PAPER[1])


def steamer(rng: Random, length: int, funnels: int) -> Canvas:
    c, middle = Canvas(length + 2, 44), length // 4
    _hull(c, 32, length, 8, SLATE[0])
    windows(c, rng, 5, 36, length - 14, 0.6, (1, 1))
    for tier in range(2):
        x, y, w = middle + tier * 3, 27 - tier * 5, length // 2 - tier * 5
        wall(c, x, y, w, 5, p.MARBLE)
        c.rect(x - 1, y - 1, w + 2, 1, PAPER[2])
        windows(c, rng, x, y + 2, w, 0.8)
    for x in range(middle + 8, middle + 8 + funnels * 10, 10):
        c.stamp(x, 11, "kkskk kkkkk wwwww " + "hrrrd " * 7, _FUNNEL)
    masts = (8, length - 13)
    for x in masts:
        c.rect(x + 2, 28, 5, 3, GREEN[2])
        c.rect(x, 10, 1, 21, WALNUT[4])
        c.dot(x, 9, p.FLAME)
    ship = inked(c)
    for x, end in zip(masts, (1, length), strict=True):
        ship.line(x + 1, 3, end, 23, SLATE[2])
    return ship


_FUNNEL = {
    "k": INK[2],
    "s": p.STACK,
    "w": PAPER[1],
    "h": OXBLOOD[3],
    "r": OXBLOOD[2],
    "d": OXBLOOD[1],
}


def schooner(rng: Random) -> Canvas:
    c = Canvas(58, 44)
    _hull(c, 36, 46, 5, WALNUT[1])
    windows(c, rng, 3, 39, 12, 1, (1, 1))
    for x, top in ((18, 6), (33, 9)):
        c.polygon([(x - 2, top + 6), (x - 9, top + 2), (x - 13, 30), (x - 2, 30)], PAPER[1])
        for dx in (5, 8):
            c.line(x - dx, top + 6, x - dx - 1, 30, PAPER[0])
        c.rect(x, top, 1, 36 - top, WALNUT[4])
        c.rect(x - 3, top, 3, 1, OXBLOOD[3])
    c.polygon([(36, 14), (50, 30), (36, 30)], PAPER[0])
    c.line(44, 34, 53, 31, WALNUT[4])
    c.rect(1, 32, 1, 2, p.FLAME)
    return inked(c)


def tug(rng: Random) -> Canvas:
    c = Canvas(22, 18)
    _hull(c, 11, 19, 3, rng.choice((GREEN[2], OXBLOOD[1])))
    wall(c, 8, 6, 7, 5, PAPER[1])
    c.rect(7, 5, 9, 1, SLATE[2])
    windows(c, rng, 8, 7, 7, 1)
    c.stamp(4, 3, "fk ww " + "hr " * 6, {**_FUNNEL, "f": p.FLUE})
    return inked(c)


def skiff() -> Canvas:
    c = Canvas(10, 4)
    c.stamp(0, 0, ".wwwwwww.. wkkwkkwkww dwwwwwwwd. .ddddddd..", _SKIFF)
    return inked(c)


_SKIFF = {"w": WALNUT[4], "k": WALNUT[0], "d": WALNUT[2]}


def crane() -> Canvas:
    c, iron = Canvas(42, 42), BRASS[1]
    for x0, x1 in ((15, 18), (26, 23)):
        c.line(x0, 41, x1, 26, iron)
    for points in ((16, 38, 24, 31), (25, 38, 17, 31), (17, 31, 24, 31)):
        c.line(*points, BRASS[0])
    c.line(24, 22, 39, 4, iron)
    c.line(22, 19, 38, 4, pale(iron))
    c.line(18, 19, 19, 11, iron)
    wall(c, 15, 20, 11, 7, OXBLOOD[2])
    c.rect(14, 19, 12, 1, SLATE[3])
    c.rect(21, 22, 3, 2, p.LIT)
    c.rect(36, 22, 6, 5, WALNUT[4])
    c.frame(36, 22, 6, 5, WALNUT[3])
    c.dot(39, 3, p.RED_LIGHT)
    out = inked(c)
    out.line(6, 9, 25, 2, SLATE[2])
    out.line(26, 3, 26, 19, SLATE[3])
    return out


def lighthouse() -> Canvas:
    c = Canvas(17, 42)
    c.ellipse(0, 32, 17, 9, dark(p.STONE))
    for y in range(12, 37):
        half, band = 2 + (y - 6) // 10, OXBLOOD[2] if y // 5 % 2 else PAPER[2]
        c.rect(8 - half, y, 2 * half + 1, 1, band)
        c.rect(7 + half, y, 2, 1, dark(band, 0.4))
    c.rect(4, 11, 9, 1, SLATE[2])
    c.rect(6, 7, 5, 4, p.FLAME)
    dome(c, 8, 7, 3, 3, p.COPPER)
    return inked(c)


def bridge(span: int) -> Canvas:
    c = Canvas(span, 18)
    for x in range(span):
        y = round(3 * (2 * x / (span - 1) - 1) ** 2)
        c.rect(x, y, 1, 16 - y, p.STONE)
        c.rect(x, y + 1, 1, 7, SLATE[2 - (x % 3 == 0)])
        c.dot(x, y + 1, SLATE[0])
        for row in (y, y + 8):
            c.dot(x, row, p.MARBLE)
    for x in (span // 2 - 10, span // 2 + 1):
        c.ellipse(x, 11, 9, 12, INK[1])
    c.rect(0, 16, span, 2, CLEAR)
    return c


def viaduct(rng: Random, length: int) -> Canvas:
    """The line that divides Coin Street from the Warren, with its terminus and a train."""
    c = Canvas(length, 30)
    c.rect(0, 13, length, 5, SLATE[0])
    for y in (14, 16):
        c.rect(0, y, length, 1, SLATE[2])
    wall(c, 0, 18, length, 10, p.BRICK)
    c.rect(0, 18, length, 1, p.STONE)
    for x in range(36, length, 11):
        c.stamp(x, 21, "..kkk.. .kkkkk. " + "kkkkkkk " * 5, {"k": INK[1]})
    for x in range(138, 196, 19):
        c.rect(x, 10, 18, 6, GREEN[2])
        c.rect(x, 9, 18, 2, SLATE[3])
        windows(c, rng, x, 12, 18, 0.9, (2, 2))
    engine = (
        ".sk.......hhhhh .kk..g....kllk. .hhhhhhhhhkllk. fkkgkkgkkkkkkkk "
        ".kkgkkgkkkkkkkk rrrrrrrrrrrrrrr .hh..hhh.hhh.h."
    )
    key = {"s": p.STACK, "k": INK[2], "h": SLATE[2], "g": p.GOLD, "r": OXBLOOD[2]}
    c.stamp(122, 9, engine, {**key, "l": p.EMBER, "f": p.FLAME})
    roof(c, 0, 6, 33, 10, SLATE[2], 2)
    wall(c, 0, 16, 33, 12, p.BRICK)
    gable(c, 8, 16, 17, 4, SLATE[2], p.BRICK, 0.7)
    windows(c, rng, 0, 21, 33, 0.7, (2, 4))
    door(c, 13, 28, 7, 11, p.LIT)
    c.stamp(13, 18, "..k.k.. " * 3 + "kkkkkkk " + "..k.k.. " * 6, {"k": WALNUT[1]})
    return inked(c)


def mill(rng: Random) -> Canvas:
    c = Canvas(30, 42)
    for x, top in ((4, 0), (12, 6)):
        wall(c, x, top, 4, 30, p.BRICK)
        c.rect(x, top + 3, 4, 1, PAPER[0])
        c.dot(x + 1, top, p.STACK)
    wall(c, 0, 30, 27, 11, p.BRICK)
    for x in (0, 9, 18):
        gable(c, x, 30, 9, 6, p.SOOT, p.BRICK, 0.7)
    for y in (32, 37):
        windows(c, rng, 0, y, 27, 0.6, (2, 3))
    return inked(c)
