"""The crew's touring car and the police wagon, both seen from the side and facing right."""

from __future__ import annotations

from math import cos, sin, tau

from tools.art.canvas import Canvas
from tools.art.palette import (
    AMBER,
    BRASS,
    CLEAR,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    SLATE,
    WALNUT,
    Colour,
)


def _disc(c: Canvas, x: int, y: int, radius: int, colour: Colour) -> None:
    c.ellipse(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, colour)


def _wheel(c: Canvas, x: int, y: int, radius: int, spinning: bool) -> None:
    _disc(c, x, y, radius + 1, INK[0])
    _disc(c, x, y, radius, PAPER[1] if spinning else SLATE[1])
    _disc(c, x, y, radius - 3, WALNUT[0])
    if spinning:
        for out, colour in ((8, WALNUT[2]), (7, WALNUT[1]), (5, WALNUT[3]), (4, WALNUT[1])):
            _disc(c, x, y, out, colour)
        c.line(x - 7, y - 3, x - 3, y - 7, WALNUT[4])
        c.line(x + 7, y + 3, x + 3, y + 7, WALNUT[4])
    else:
        for spoke in range(10):
            turn, out = tau * spoke / 10, radius - 3
            c.line(x, y, x + round(cos(turn) * out), y + round(sin(turn) * out), WALNUT[3])
    _disc(c, x, y, 2, BRASS[1])
    c.dot(x, y - 1, AMBER[1])


def _wing(c: Canvas, x: int, y: int, radius: int) -> None:
    wing = Canvas(c.width, c.height)
    _disc(wing, x, y - 1, radius, MOON[1])
    _disc(wing, x, y, radius, INK[1])
    wing.rect(0, y + 1, c.width, c.height, CLEAR)
    c.paste(wing)


def _nose(c: Canvas, x: int, y: int) -> None:
    """The radiator and a headlamp."""
    c.rect(x, y, 5, 24, BRASS[1])
    c.rect(x + 3, y + 1, 1, 22, AMBER[1])
    c.rect(x + 1, y - 3, 2, 3, AMBER[0])
    c.ellipse(x + 3, y + 3, 10, 10, BRASS[0])
    c.ellipse(x + 9, y + 2, 5, 12, AMBER[1])


def tourer() -> Canvas:
    """168x92, with its nose lifted by the speed. The game seats whoever got away."""
    c = Canvas(168, 92)
    c.polygon(
        [(15, 44), (104, 47), (112, 44), (147, 46), (147, 70), (23, 70), (16, 60)], OXBLOOD[2]
    )
    c.rect(22, 61, 125, 10, OXBLOOD[1])
    c.line(16, 45, 104, 48, OXBLOOD[3])
    c.line(112, 45, 146, 47, OXBLOOD[3])
    c.line(17, 52, 146, 52, AMBER[0])
    for x in (54, 82):
        c.frame(x, 48, 24, 20, OXBLOOD[0])
        c.rect(x + 3, 55, 4, 1, AMBER[1])
    for x in range(117, 143, 4):
        c.rect(x, 54, 1, 7, OXBLOOD[0])
    c.polygon([(109, 45), (106, 27), (108, 27), (113, 44)], MOON[2])
    c.line(109, 45, 105, 26, BRASS[1])
    c.line(103, 39, 106, 46, INK[0])
    for x, y in ((3, 44), (8, 34)):
        c.ellipse(x, y, 16, 17, WALNUT[3])
        c.ellipse(x + 3, y, 12, 13, WALNUT[4])
        c.polygon([(x + 6, y + 1), (x, y - 3), (x + 6, y - 5)], WALNUT[4])
        c.line(x + 3, y + 1, x + 7, y - 1, WALNUT[1])
    c.rect(3, 60, 18, 2, SLATE[1])
    _nose(c, 147, 45)
    c.rect(50, 71, 70, 3, INK[1])
    c.rect(50, 71, 70, 1, SLATE[2])
    for x in (38, 135):
        _wing(c, x, 74, 18)
        _wheel(c, x, 76, 13, True)
    tilted = Canvas(c.width, c.height)
    for x in range(c.width):
        tilted.surface.blit(c.surface, (x, -(x // 24)), (x, 0, 1, c.height))
    tilted.outline()
    return tilted


def wagon() -> Canvas:
    """112x70: a barred van with a star on its side and a lamp on its roof."""
    c = Canvas(112, 70)
    c.rect(4, 12, 54, 43, MOON[0])
    c.rect(4, 44, 54, 11, INK[2])
    c.frame(4, 12, 54, 43, INK[1])
    c.rect(5, 31, 52, 1, PAPER[1])
    for x in (10, 34):
        c.rect(x, 17, 19, 11, INK[0])
        for bar in range(2, 19, 3):
            c.rect(x + bar, 17, 1, 11, SLATE[3])
    star = "....a.... ...aaa... aaaaaaaaa .aaabaaa. ..aaaaa.. .aaa.aaa. .a.....a."
    c.stamp(39, 34, star, {"a": AMBER[0], "b": BRASS[0]})
    c.rect(58, 13, 17, 22, INK[1])
    c.rect(74, 13, 2, 22, MOON[2])
    c.rect(58, 34, 38, 21, MOON[0])
    c.rect(58, 34, 38, 1, MOON[1])
    c.frame(58, 35, 17, 19, INK[1])
    for x in range(79, 94, 3):
        c.rect(x, 38, 1, 6, INK[1])
    c.rect(2, 9, 77, 4, INK[1])
    c.rect(3, 9, 75, 1, MOON[2])
    lamp = "..aaa.. .abbba. .bcccb. .bcccb. .abbba. ddddddd"
    c.stamp(62, 3, lamp, {"a": OXBLOOD[2], "b": OXBLOOD[3], "c": AMBER[1], "d": BRASS[0]})
    _nose(c, 95, 32)
    c.rect(30, 55, 50, 2, SLATE[1])
    for x in (22, 87):
        _wing(c, x, 56, 14)
        _wheel(c, x, 57, 10, False)
    c.outline()
    return c
