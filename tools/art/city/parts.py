"""Walls, roofs and windows. Light falls from the north-west."""

from __future__ import annotations

from math import sqrt
from random import Random

from tools.art.canvas import Canvas
from tools.art.city.paints import EMBER, FLAME, FLUE, GLASS, GOLD, LIT, MARBLE, dark, pale
from tools.art.palette import INK, PAPER, WALNUT, Colour


def inked(c: Canvas) -> Canvas:
    """Trim a sprite to what is drawn, and outline it."""
    used = c.surface.get_bounding_rect()
    out = Canvas(used.w + 2, used.h + 2)
    out.paste(c, 1 - used.x, 1 - used.y)
    out.outline(INK[1])
    return out


def wall(c: Canvas, x: int, y: int, w: int, h: int, colour: Colour) -> None:
    c.rect(x, y, w, h, colour)
    for row in range(y + 2, y + h, 2):
        for column in range(x + row * 3 % 5, x + w, 5):
            c.dot(column, row, dark(colour, 0.13))
    c.rect(x + w - 1, y, 1, h, dark(colour, 0.25))
    c.rect(x, y, w, 1, dark(colour, 0.55))


def roof(c: Canvas, x: int, y: int, w: int, h: int, colour: Colour, hip: int = 0) -> None:
    """A roof whose ridge runs east to west, with its ends drawn in by `hip`."""
    ridge = 0 if hip else h // 4
    for row in range(h):
        inset = round(hip * (1 - row / max(h - 1, 1)))
        tone = dark(colour, 0.4) if row < ridge else dark(colour, 0.14 * ((row - ridge) % 2 == 0))
        c.rect(x + inset, y + row, w - 2 * inset, 1, tone)
        if row > ridge:
            for column in range(x + inset + row * 2 % 3, x + w - inset, 3):
                c.dot(column, y + row, dark(tone, 0.12))
            c.rect(x + inset, y + row, 1 + (hip - inset) // 2, 1, pale(colour, 0.22))
            east = 1 + (hip - inset) // 2
            c.rect(x + w - inset - east, y + row, east, 1, dark(colour, 0.4))
    c.rect(x + hip, y + ridge, w - 2 * hip, 1, pale(colour, 0.38))


def gable(
    c: Canvas, x: int, y: int, w: int, depth: int, tiles: Colour, face: Colour, pitch: float = 1
) -> None:
    """A roof with its gable end to the viewer. `y` is the top of the wall below it."""
    for i in range(w):
        rise = int(min(i, w - 1 - i) * pitch)
        tone = pale(tiles, 0.1) if i < w / 2 else dark(tiles, 0.36)
        top = y - rise - depth + 1
        c.rect(x + i, top, 1, depth, pale(tiles, 0.4) if i == (w - 1) // 2 else tone)
        for row in range(top + 1, top + depth, 2):
            if i != (w - 1) // 2:
                c.dot(x + i, row, dark(tone, 0.13))
        c.rect(x + i, y - rise + 1, 1, rise, face)
        if rise:
            c.dot(x + i, y - rise + 1, dark(face, 0.55))


def windows(
    c: Canvas, rng: Random, x: int, y: int, w: int, lit: float, size: tuple[int, int] = (1, 2)
) -> None:
    """One storey's windows, centred on a wall `w` wide."""
    step = size[0] + 2
    count = w // step
    start = x + (w - count * step + 2) // 2
    for i in range(count):
        on = rng.random() < lit
        c.rect(start + i * step, y, *size, rng.choice((LIT, LIT, EMBER)) if on else GLASS)
        if on and size[1] > 2:
            c.rect(start + i * step, y, size[0], 1, FLAME)


def door(c: Canvas, x: int, foot: int, w: int, h: int, colour: Colour = WALNUT[0]) -> None:
    c.rect(x, foot - h + 1, w, h - 1, colour)
    c.rect(x + (w > 2), foot - h, w - 2 * (w > 2), 1, colour)


def chimney(c: Canvas, x: int, y: int, h: int, colour: Colour, smoking: bool = False) -> None:
    c.rect(x, y, 1, h, pale(colour, 0.15))
    c.rect(x + 1, y, 1, h, dark(colour, 0.45))
    c.rect(x, y, 2, 1, PAPER[0])
    if smoking:
        c.dot(x + 1, y, FLUE)


def dome(c: Canvas, x: int, foot: int, radius: int, h: int, colour: Colour) -> None:
    for row in range(h):
        half = radius * sqrt(1 - (row / h) ** 2)
        for dx in range(-round(half), round(half) + 1):
            turn = dx / half
            off = round(abs(turn + 0.4) * 3) / 3
            tone = pale(colour, 0.35) if off == 0 else dark(colour, (off - 0.33) * 0.55)
            rib = radius > 8 and any(dx == round(half * t) for t in (-0.75, -0.3, 0.3, 0.75))
            c.dot(x + dx, foot - row - 1, dark(tone, 0.25) if rib else tone)
    c.rect(x, foot - h - 3, 1, 3, GOLD)


def colonnade(c: Canvas, x: int, y: int, w: int, h: int, behind: Colour) -> None:
    c.rect(x, y, w, h, behind)
    c.rect(x, y, w, 2, WALNUT[1])
    for column in range(x, x + w - 1, 4):
        c.rect(column, y, 1, h, MARBLE)
        c.rect(column + 1, y, 1, h, dark(MARBLE, 0.3))
    c.rect(x - 1, y - 1, w + 2, 1, MARBLE)


def steps(c: Canvas, x: int, y: int, w: int, count: int) -> None:
    for i in range(count):
        c.rect(x - i, y + 2 * i, w + 2 * i, 1, MARBLE)
        c.rect(x - i, y + 2 * i + 1, w + 2 * i, 1, dark(MARBLE, 0.45))


def awning(c: Canvas, x: int, y: int, w: int, h: int, colour: Colour) -> None:
    for i in range(w):
        stripe = PAPER[2] if i // 2 % 2 else colour
        c.rect(x + i, y, 1, h, stripe)
        c.dot(x + i, y + h - 1, dark(stripe, 0.25))
