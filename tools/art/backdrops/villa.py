"""The house on the title screen."""

from __future__ import annotations

from random import Random

from tools.art.backdrops.light import HEIGHT, WARMER, WIDTH, X, glow, relight
from tools.art.backdrops.night import bricks
from tools.art.backdrops.sprites import sprite
from tools.art.canvas import Canvas
from tools.art.palette import AMBER, BRASS, INK, MOON, OXBLOOD, SLATE, WALNUT

LEFT, RIGHT, MIDDLE, EAVES, GROUND = 372, 612, 492, 158, 272
_BAYS = (392, 418, 444, 540, 566, 592)
_UPPER, _LOWER = 172, 220
LIT = ((418, _UPPER), (566, _UPPER), (392, _LOWER), (540, _LOWER), (566, _LOWER))


def _ledge(c: Canvas, x: int, y: int, w: int, teeth: bool = False) -> None:
    c.rect(x, y, w, 3, SLATE[1])
    c.rect(x, y, w, 1, SLATE[2])
    c.rect(x, y, w // 3, 1, SLATE[3])
    c.rect(x + 2, y + 3, w - 3, 3 if teeth else 1, INK[1])
    for tooth in range(x + 3, x + w - 2, 4) if teeth else ():
        c.rect(tooth, y + 3, 2, 2, SLATE[1])


def _window(c: Canvas, x: int, y: int, h: int, lit: bool, half: int = 6) -> None:
    left, w = x - half, 2 * half + 1
    for grow, colour in ((2, SLATE[1]), (1, INK[0]), (0, AMBER[0] if lit else INK[1])):
        c.ellipse(left - grow, y - grow, w + 2 * grow, w + 2 * grow, colour)
        c.rect(left - grow, y + half, w + 2 * grow, h - half + grow, colour)
    if lit:
        c.ellipse(left + 2, y + 7, w - 4, h - 9, AMBER[1])
        for edge, way in ((left, 1), (left + w - 1, -1)):
            drape = [(edge, y + half), (edge + 3 * way, y + half), (edge, y + h * 3 // 4)]
            c.polygon(drape, OXBLOOD[3])
            c.line(edge, y + half, edge, y + h - 1, OXBLOOD[2])
    else:
        c.polygon([(left, y + 14), (left, y + 8), (x + 1, y + 1), (x + 4, y + 3)], MOON[0])
        c.line(left, y + 10, left + 3, y + 7, MOON[1])
    bar = WALNUT[2] if lit else SLATE[0]
    c.rect(x, y, 1, h, bar)
    for dy in (half, (h + half) // 2):
        c.rect(left, y + dy, w, 1, bar)
    c.rect(x - 1, y - 4, 3, 3, SLATE[2])
    _ledge(c, left - 3, y + h, w + 6)


def _mansard(
    c: Canvas, rng: Random, left: int, right: int, top: int, base: int, inset: int
) -> None:
    for y in range(top, base):
        step = round(inset * ((base - y) / (base - top)) ** 1.6)
        c.rect(left + step, y, right - left - 2 * step, 1, INK[1] if y % 3 == 0 else INK[2])
        for x in range(left + step + y // 3 % 2 * 2, right - step - 3, 4):
            if y % 3 == 1 and rng.random() < 0.75 - (x - left) / (right - left):
                c.rect(x, y, 3, 1, MOON[0])
        c.rect(left + step, y, 2, 1, MOON[1])
    _ledge(c, left + inset - 1, top - 2, right - left - 2 * inset + 2)
    c.rect(left + inset, top - 5, right - left - 2 * inset, 1, INK[0])
    for i, x in enumerate(range(left + inset, right - inset, 3)):
        c.rect(x, top - 7 - i % 2 * 2, 1, 5 + i % 2 * 2, INK[0])


def _wall(c: Canvas, rng: Random, left: int, right: int, top: int) -> None:
    c.rect(left, top, right - left, GROUND - top, SLATE[0])
    bricks(c, rng, (left, top + 6, right - left, GROUND - top - 6), INK[2])
    for y in range(216, GROUND, 6):
        c.rect(left, y, right - left, 1, INK[2])
    for i, y in enumerate(range(top + 6, GROUND, 5)):
        w = 4 + i % 2 * 3
        c.rect(left, y, w, 4, SLATE[1])
        c.rect(left, y, 1, 4, SLATE[3])
        c.rect(right - w, y, w, 4, SLATE[1])
    _ledge(c, left - 2, 209, right - left + 4)
    _ledge(c, left - 4, top, right - left + 8, teeth=True)


def _porch(c: Canvas) -> None:
    c.rect(MIDDLE - 29, 222, 59, GROUND - 222, INK[1])
    c.ellipse(MIDDLE - 10, 228, 21, 20, AMBER[0])
    for dx, dy in ((-7, 231), (0, 228), (7, 231)):
        c.line(MIDDLE, 238, MIDDLE + dx, dy, WALNUT[1])
    c.rect(MIDDLE - 10, 238, 21, 30, OXBLOOD[1])
    c.rect(MIDDLE, 238, 1, 30, WALNUT[0])
    for dx in (-8, 3):
        c.frame(MIDDLE + dx, 241, 6, 11, OXBLOOD[0])
        c.frame(MIDDLE + dx, 255, 6, 10, OXBLOOD[0])
    for dx in (-29, -20, 16, 25):
        c.rect(MIDDLE + dx, 222, 5, 46, SLATE[1])
        c.rect(MIDDLE + dx, 222, 2, 46, SLATE[2])
        c.rect(MIDDLE + dx - 1, 224, 7, 2, SLATE[2])
    c.polygon([(MIDDLE - 34, 218), (MIDDLE, 203), (MIDDLE + 34, 218)], SLATE[1])
    c.polygon([(MIDDLE - 23, 216), (MIDDLE, 207), (MIDDLE + 23, 216)], INK[2])
    c.line(MIDDLE - 34, 217, MIDDLE, 202, SLATE[3])
    c.ellipse(MIDDLE - 2, 210, 5, 5, BRASS[1])
    _ledge(c, MIDDLE - 34, 218, 69, teeth=True)
    for step in range(4):
        _ledge(c, MIDDLE - 31 - step * 2, 267 + step * 4, 63 + step * 4)


def _prize(c: Canvas) -> None:
    """The tower's round window, and what the thief has come for."""
    for radius, colour in ((14, SLATE[2]), (12, INK[0]), (11, BRASS[1]), (9, AMBER[0])):
        c.ellipse(MIDDLE - radius, 141 - radius, 2 * radius + 1, 2 * radius + 1, colour)
    c.paste(sprite("ruby"), MIDDLE - 7, 132)


def villa() -> Canvas:
    c, rng = Canvas(WIDTH, HEIGHT), Random(7)
    for x in (400, 432, 548, 580):
        c.rect(x, 104, 12, 28, INK[2])
        c.rect(x, 104, 2, 28, MOON[1] if x < MIDDLE else MOON[0])
        _ledge(c, x - 1, 103, 14)
        for pot in (1, 5, 9):
            c.rect(x + pot, 98, 2, 5, INK[0])
    _mansard(c, rng, LEFT - 2, RIGHT + 2, 126, EAVES, 16)
    for x in (405, 438, 546, 579):
        c.rect(x - 7, 138, 15, 20, SLATE[0])
        c.polygon([(x - 9, 139), (x, 131), (x + 9, 139)], SLATE[1])
        c.line(x - 9, 139, x, 131, SLATE[3])
        _window(c, x, 141, 15, x == 546, 4)
    _wall(c, rng, LEFT, RIGHT, EAVES)
    c.rect(MIDDLE + 30, EAVES, 6, GROUND - EAVES, INK[1])
    _mansard(c, rng, MIDDLE - 31, MIDDLE + 32, 68, 116, 19)
    c.rect(MIDDLE, 42, 1, 24, INK[0])
    c.stamp(MIDDLE, 42, "kkkkk.... kkkkkkkkk kkkkkk... kkk", {"k": INK[0]})
    c.ellipse(MIDDLE - 2, 53, 5, 4, INK[0])
    _window(c, MIDDLE, 92, 16, False, 4)
    _wall(c, rng, MIDDLE - 29, MIDDLE + 30, 116)
    for x in _BAYS:
        for y in (_UPPER, _LOWER):
            _window(c, x, y, 28 if y == _UPPER else 32, (x, y) in LIT)
    for x in (MIDDLE - 10, MIDDLE + 10):
        _window(c, x, 168, 28, False)
    _porch(c)
    spill = sum((glow(x, y + 18, 22, 32) for x, y in LIT), X * 0)
    stone = sum((glow(MIDDLE, 240, 40, 34), glow(MIDDLE, 141, 30, 30)), spill)
    relight(
        c, {k: v for k, v in WARMER.items() if k in (*SLATE, *INK[1:])}, stone.clip(0, 0.6) * 1.5
    )
    _prize(c)
    return c
