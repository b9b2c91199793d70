"""The grand buildings of Temple Hill, Coin Street and Old Town."""

from __future__ import annotations

from random import Random

from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city.paints import dark, pale
from tools.art.city.parts import (
    awning,
    chimney,
    colonnade,
    dome,
    door,
    gable,
    inked,
    roof,
    steps,
    wall,
    windows,
)
from tools.art.palette import GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT


def temple(rng: Random) -> Canvas:
    c = Canvas(62, 74)
    roof(c, 0, 38, 61, 10, p.COPPER, 4)
    wall(c, 1, 48, 59, 16, dark(p.MARBLE, 0.12))
    for x in (7, 53):
        wall(c, x - 4, 36, 9, 12, p.MARBLE)
        windows(c, rng, x - 4, 39, 9, 0.5, (1, 3))
        dome(c, x, 36, 5, 7, p.COPPER)
        windows(c, rng, x - 6, 53, 13, 0.7, (2, 6))
    colonnade(c, 16, 30, 30, 11, p.EMBER)
    dome(c, 30, 29, 15, 19, p.GILT)
    c.rect(28, 6, 5, 5, p.MARBLE)
    c.rect(30, 7, 1, 3, p.FLAME)
    dome(c, 30, 6, 2, 3, p.GOLD)
    gable(c, 14, 49, 33, 4, p.COPPER, p.MARBLE, 0.5)
    c.ellipse(28, 44, 5, 4, p.GOLD)
    colonnade(c, 16, 51, 30, 13, p.EMBER)
    steps(c, 14, 64, 34, 4)
    return inked(c)


def vault(_: Random) -> Canvas:
    c = Canvas(35, 22)
    roof(c, 0, 0, 35, 7, p.COPPER, 3)
    wall(c, 1, 7, 33, 13, p.MARBLE)
    for inset, colour in enumerate((INK[2], p.GOLD, dark(p.GOLD))):
        c.ellipse(12 + inset, 9 + inset, 11 - 2 * inset, 11 - 2 * inset, colour)
    c.stamp(15, 12, "g.g.g .ggg. ggfgg .ggg. g.g.g", {"g": p.GOLD, "f": p.FLAME})
    for x in (4, 26):
        c.stamp(x, 11, "kekek " * 5, {"k": INK[1], "e": p.EMBER})
    return inked(c)


def temple_gate(_: Random) -> Canvas:
    """The portico at the head of the great stair."""
    c = Canvas(44, 62)
    gable(c, 9, 14, 25, 6, p.COPPER, p.MARBLE, 0.5)
    colonnade(c, 11, 16, 22, 9, p.EMBER)
    steps(c, 13, 25, 18, 13)
    for y, out in ((28, 0), (40, 6)):
        for x in (8 - out, 33 + out):
            c.stamp(x, y, ".f. efe mmm .m. mmm", {"f": p.FLAME, "e": p.EMBER, "m": p.MARBLE})
    return inked(c)


def ashworth_villa(rng: Random) -> Canvas:
    """The house on the title screen."""
    c, face = Canvas(49, 50), SLATE[3]
    roof(c, 0, 16, 49, 10, p.LEAD, 3)
    wall(c, 1, 26, 47, 17, face)
    c.rect(1, 34, 47, 1, p.MARBLE)
    for x in (2, 31):
        for y in (28, 36):
            windows(c, rng, x, y, 16, 0.65, (2, 4))
        for dx in (3, 10):
            chimney(c, x + dx, 13, 4, face)
            c.stamp(x + dx - 1, 20, ".mm. mggm mggm", {"m": p.MARBLE, "g": p.GLASS})
    wall(c, 18, 16, 13, 28, pale(face, 0.4))
    roof(c, 17, 4, 15, 12, p.LEAD, 5)
    c.stamp(24, 0, "ggg gg. g.. g..", {"g": p.GOLD})
    c.ellipse(21, 19, 7, 7, p.SIGN)
    c.stamp(23, 21, "rrr rrr .r.", {"r": p.RED_LIGHT})
    gable(c, 18, 34, 13, 2, p.MARBLE, face, 0.5)
    door(c, 22, 44, 5, 8, OXBLOOD[2])
    c.rect(23, 36, 3, 2, p.FLAME)
    steps(c, 20, 44, 9, 2)
    return inked(c)


def bank(rng: Random) -> Canvas:
    c = Canvas(47, 42)
    roof(c, 0, 8, 47, 10, SLATE[2], 4)
    dome(c, 23, 12, 9, 9, p.COPPER)
    wall(c, 0, 18, 47, 16, pale(p.STONE))
    c.rect(0, 17, 47, 1, p.MARBLE)
    for x in (1, 38):
        for y in (21, 27):
            windows(c, rng, x, y, 8, 0.4, (2, 4))
    gable(c, 9, 20, 29, 3, SLATE[2], p.MARBLE, 0.5)
    c.ellipse(21, 16, 5, 4, p.GOLD)
    colonnade(c, 11, 22, 26, 12, p.LIT)
    steps(c, 9, 34, 30, 2)
    return inked(c)


def orangery(_: Random) -> Canvas:
    c = Canvas(47, 30)
    c.ellipse(0, 10, 47, 16, GREEN[3])
    c.rect(0, 17, 47, 9, p.LIT)
    c.ellipse(14, 3, 19, 22, GREEN[3])
    c.ellipse(16, 7, 15, 18, p.GREEN_LIGHT)
    c.rect(14, 17, 19, 9, p.LIT)
    for x in (4, 11, 32, 39):
        c.stamp(x - 1, 19, ".ggg. geggg gggeg .ggg. ..g..", {"g": GREEN[2], "e": p.EMBER})
    c.stamp(19, 8, ".gg...gg. g.ggggg.g ..ggggg.. .g..g..g." + " ....g...." * 9, {"g": GREEN[2]})
    for x in range(47):
        for y in range(26):
            if c.at(x, y)[3] and (x % 4 == 1 or y in (7, 12, 17)):
                c.dot(x, y, p.MARBLE if y <= 17 else GREEN[2])
    c.rect(0, 25, 47, 2, p.MARBLE)
    c.rect(23, 0, 1, 4, p.GOLD)
    return inked(c)


def club(rng: Random) -> Canvas:
    c = Canvas(41, 38)
    roof(c, 0, 8, 41, 9, p.LEAD, 3)
    wall(c, 0, 17, 41, 17, p.BRICK)
    for y in (17, 25):
        c.rect(0, y, 41, 1, p.MARBLE)
        windows(c, rng, 0, y + 2, 41, 0.8, (2, 4))
    gable(c, 12, 17, 17, 3, p.LEAD, p.MARBLE, 0.6)
    colonnade(c, 14, 19, 14, 7, p.LIT)
    door(c, 18, 34, 5, 6, p.FLAME)
    awning(c, 16, 26, 10, 3, GREEN[2])
    c.stamp(18, 5, "g...g ggggg gfgfg ggggg .ggg. .ggg.", {"g": p.GOLD, "f": p.FLAME})
    for x in (5, 34):
        chimney(c, x, 5, 5, p.BRICK, x == 34)
    return inked(c)


def clock_tower(rng: Random) -> Canvas:
    c = Canvas(39, 72)
    roof(c, 0, 47, 39, 10, OXBLOOD[2], 3)
    wall(c, 1, 57, 37, 11, p.STONE)
    windows(c, rng, 1, 60, 37, 0.6, (2, 5))
    wall(c, 13, 32, 13, 37, pale(p.STONE, 0.2))
    c.rect(23, 33, 3, 36, dark(p.STONE, 0.2))
    for y in (38, 49):
        c.rect(13, y + 7, 13, 1, p.MARBLE)
        windows(c, rng, 15, y, 8, 0.4, (1, 5))
    door(c, 17, 69, 5, 8, p.EMBER)
    wall(c, 12, 19, 15, 15, pale(p.STONE, 0.35))
    roof(c, 11, 3, 17, 16, p.COPPER, 8)
    c.rect(19, 0, 1, 4, p.GOLD)
    c.ellipse(13, 20, 13, 13, WALNUT[1])
    c.ellipse(14, 21, 11, 11, p.FLAME)
    c.line(19, 26, 19, 22, INK[0])
    c.line(19, 26, 17, 24, INK[0])
    return inked(c)


def town_wall() -> Canvas:
    """The old north wall, from the country road to the river."""
    c = Canvas(124, 20)
    wall(c, 34, 12, 90, 6, dark(p.STONE, 0.2))
    c.stamp(34, 10, "mm." * 30 + " " + "m" * 90, {"m": p.STONE})
    for x in (0, 21, 115):
        wall(c, x + 1, 8, 7, 11, p.STONE)
        roof(c, x, 1, 9, 7, p.TILE, 4)
        c.rect(x + 4, 11, 1, 3, p.LIT)
    wall(c, 29, 11, 5, 7, dark(p.STONE, 0.2))
    return inked(c)


def estate(rng: Random) -> Canvas:
    """Drawn small, for it is miles away."""
    c = Canvas(33, 20)
    roof(c, 2, 5, 29, 4, p.LEAD, 2)
    wall(c, 2, 9, 29, 8, PAPER[1])
    for y in (10, 14):
        windows(c, rng, 6, y, 21, 0.45)
    for x in (0, 26):
        wall(c, x + 1, 7, 5, 11, p.MARBLE)
        roof(c, x, 1, 7, 6, p.LEAD, 3)
        windows(c, rng, x + 1, 10, 5, 1)
    gable(c, 13, 9, 7, 2, p.LEAD, p.MARBLE)
    return inked(c)
