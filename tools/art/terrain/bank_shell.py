"""The bank's outside: wall tops, facade and roof, opaque because rooms are pasted over them."""

from __future__ import annotations

from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import BRASS, INK, MOON, SLATE
from tools.art.terrain.brush import Seamless, cloud, pixels, spots
from tools.art.terrain.caps import CAP

PITCH = 6 * TILE
"""From one room's west wall to the next's."""
_RIM = (INK[0], SLATE[2], SLATE[1], INK[2])


def cap_across(c: Canvas) -> None:
    """Lay the top of an east-west wall along the top of a face."""
    for y, colour in enumerate((*_RIM[:3], *[SLATE[0]] * 4, SLATE[1], SLATE[2], INK[0])):
        c.rect(0, y, c.width, 1, colour)
    for x in range(15, c.width, 16):
        c.rect(x, 3, 1, 4, INK[2])


def cap_along(_rng: Random) -> Canvas:
    c = Canvas(TILE, TILE, SLATE[0])
    for y in (0, 16):
        c.rect(0, y + 15, TILE, 1, INK[2])
        c.rect(6, y, 9, 1, SLATE[1])
    for x, colour in enumerate(_RIM):
        c.rect(x, 0, 1, TILE, colour)
        c.rect(TILE - 1 - x, 0, 1, TILE, colour)
    return c


def junction(_rng: Random) -> Canvas:
    """A square capstone, which ends or joins any of the four walls that may meet at it."""
    c = Canvas(TILE, TILE, SLATE[0])
    for inset, colour in enumerate(_RIM):
        c.frame(inset, inset, TILE - 2 * inset, TILE - 2 * inset, colour)
    c.polygon([(5, 5), (26, 5), (5, 26)], SLATE[1])
    c.polygon([(26, 26), (15, 16), (5, 26)], INK[2])
    c.polygon([(26, 26), (16, 16), (26, 5)], SLATE[0])
    c.stamp(14, 14, ".aa. aabb abbb .bb.", {"a": BRASS[1], "b": BRASS[0]})
    return c


def _barred_window(c: Canvas, x: int) -> None:
    c.ellipse(x - 3, 19, 26, 24, SLATE[2])
    c.rect(x - 3, 31, 26, 21, SLATE[2])
    for inset, colour in ((0, INK[1]), (1, MOON[0])):
        c.ellipse(x + inset, 22 + inset, 20 - 2 * inset, 18, colour)
        c.rect(x + inset, 31, 20 - 2 * inset, 20, colour)
    for start in (42, 46):
        c.line(x + 2, start, x + 15, start - 13, MOON[1])
    for dx in (4, 8, 11, 15):
        c.rect(x + dx, 24, 1, 27, INK[1])
    c.rect(x, 33, 20, 1, INK[1])
    c.rect(x + 8, 18, 4, 5, SLATE[3])
    c.rect(x - 4, 51, 28, 2, SLATE[3])
    c.rect(x - 4, 53, 28, 1, INK[2])


def facade(rng: Random) -> Canvas:
    """One bay of rusticated granite: a column, then two windows with room for a door between."""
    c = Canvas(PITCH, 2 * TILE, SLATE[1])
    for x, y in spots(c, rng, 160):
        c.dot(x, y, rng.choice((SLATE[0], SLATE[2])))
    for row, y in enumerate(range(17, 64, 8)):
        c.rect(0, y + 7, PITCH, 1, SLATE[0])
        for x in range(row % 2 * 8, PITCH, 16):
            c.rect(x, y, 1, 7, SLATE[0])
    for y, colour in enumerate((SLATE[3], SLATE[2], SLATE[2], INK[2], INK[2], SLATE[0]), CAP):
        c.rect(0, y, PITCH, 1, colour)
    for x in range(0, PITCH, 4):
        c.rect(x, CAP + 3, 2, 2, SLATE[2])
    c.rect(0, 57, PITCH, 7, SLATE[0])
    c.rect(0, 57, PITCH, 1, SLATE[2])
    for x in (54, 150):
        _barred_window(c, x)
    c.rect(0, 16, TILE, 48, INK[2])
    for dx, tone in enumerate("123323322322121121100100"):
        c.rect(4 + dx, 16, 1, 42, SLATE[int(tone)])
    for y, x in ((CAP, 0), (CAP + 5, 2), (53, 2), (58, 0)):
        c.rect(x, y, TILE - 2 * x, 5, SLATE[0])
        c.rect(x, y, TILE - 2 * x - 1, 4, SLATE[2])
        c.rect(x, y, TILE - 2 * x - 1, 1, SLATE[3])
    c.rect(0, 63, PITCH, 1, INK[1])
    cap_across(c)
    return c


def roof(rng: Random) -> Canvas:
    """One room's worth of rolled lead, with a gutter on the lines where its walls would stand."""
    c = Seamless(INK[2], PITCH, PITCH)
    wet = cloud(rng, 16)
    for x, y in pixels(c):
        if y % 3 == 0 and wet(x // 2 + y % 7, y * 2) > 0.76:
            c.dot(x, y, SLATE[0])
    for x in range(TILE, PITCH, TILE):
        for y in range(TILE + x // TILE % 2 * 32, PITCH, 64):
            c.rect(x, y, TILE, 1, INK[1])
            c.rect(x + 2, y + 1, 12, 1, SLATE[0])
        c.rect(x, 0, 2, PITCH, SLATE[0])
        c.rect(x + 2, 0, 1, PITCH, INK[1])
    for at, size, colour in ((0, TILE, INK[2]), (0, 2, SLATE[0]), (2, 2, INK[1])):
        c.rect(at, 0, size, PITCH, colour)
    c.rect(0, 0, PITCH, CAP, SLATE[0])
    c.rect(0, CAP, PITCH, 2, INK[1])
    c.rect(10, 0, 12, PITCH, SLATE[0])
    c.rect(22, CAP, 2, PITCH - CAP, INK[1])
    for at in range(15, PITCH, 16):
        c.rect(10, at, 12, 1, INK[2])
        c.rect(at, 0, 1, CAP, INK[2])
    return c


def parapet(_rng: Random) -> Canvas:
    """The inner face of the north parapet, under its coping."""
    c = Canvas(TILE, TILE, INK[2])
    c.rect(0, CAP, TILE, 14, SLATE[0])
    for x in range(2, TILE, 8):
        c.stamp(x, CAP + 1, "aaaa .aa. .aa. aaaa aaaa aaaa .aa. .aa. aaaa", {"a": INK[1]})
    c.rect(0, 22, TILE, 1, SLATE[1])
    c.rect(0, 24, TILE, 4, INK[1])
    cap_across(c)
    return c


def roof_lantern(rng: Random) -> Canvas:
    """The same, with a hipped skylight. Nobody is under it, so it stays dark."""
    c = roof(rng)
    c.rect(76, 84, 80, 58, INK[1])
    c.rect(71, 77, 82, 60, INK[0])
    c.rect(72, 78, 80, 58, SLATE[0])
    c.rect(72, 78, 80, 52, SLATE[1])
    c.rect(75, 81, 74, 46, MOON[0])
    c.polygon([(75, 126), (95, 102), (128, 102), (148, 81), (148, 126)], INK[2])
    for x in range(84, 148, 11):
        c.rect(x, 81, 1, 46, SLATE[0])
    for x, ridge in ((75, 95), (148, 128)):
        for y in (81, 126):
            c.line(x, y, ridge, 102, SLATE[1])
    c.line(95, 102, 128, 102, SLATE[2])
    for x in (98, 101):
        c.line(x, 97, x + 12, 85, MOON[1])
    return c


def roof_vents(rng: Random) -> Canvas:
    """The same, with a hatch and two cowls."""
    c = roof(rng)
    c.rect(61, 125, 32, 28, INK[1])
    c.rect(57, 120, 32, 29, INK[0])
    c.rect(58, 121, 30, 27, SLATE[0])
    c.frame(58, 121, 30, 23, SLATE[1])
    c.rect(70, 138, 6, 2, BRASS[0])
    for x, y in ((128, 84), (150, 96)):
        c.ellipse(x + 2, y + 16, 18, 8, INK[1])
        c.rect(x + 3, y + 6, 10, 15, INK[0])
        c.rect(x + 4, y + 6, 8, 14, SLATE[0])
        c.rect(x + 5, y + 11, 2, 9, SLATE[1])
        c.ellipse(x - 1, y - 1, 18, 12, INK[0])
        c.ellipse(x, y, 16, 10, SLATE[1])
        c.rect(x + 4, y + 2, 4, 2, SLATE[2])
    return c


def kerbs(_rng: Random) -> Canvas:
    """Kerbstones round three tiles by three, to slice round a pavement of any size."""
    c = Canvas(3 * TILE, 3 * TILE)
    for inset, colour in enumerate((INK[1], SLATE[1], SLATE[3], SLATE[3], SLATE[3], SLATE[1])):
        c.frame(inset, inset, 96 - 2 * inset, 96 - 2 * inset, colour)
    for at in range(16, 96, TILE):
        for edge in (1, 91):
            c.rect(at, edge, 1, 4, SLATE[1])
            c.rect(edge, at, 4, 1, SLATE[1])
    return c
