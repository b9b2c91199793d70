"""Wall tops and the shade at their feet, as sets of sixteen that join on any side."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import BRASS, INK, MOON, PAPER, SHADOW, SLATE, WALNUT, Colour
from tools.art.terrain.brush import pixels

CAP = 10
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8

Fill = Callable[[int, int], Colour]


def _solid(joins: int, x: int, y: int) -> bool:
    """Whether there is wall top here, looking past the tile's edge into its neighbours."""
    if x < 0 or x >= TILE:
        return bool(joins & (WEST if x < 0 else EAST)) and 0 <= y < CAP
    if y < 0:
        return bool(joins & NORTH)
    return y < CAP or bool(joins & SOUTH)


def _set(rim: tuple[Colour, ...], fill: Fill) -> Canvas:
    """Piece n joins the sides whose bits are set in n; `rim` runs from the edge inwards."""
    sheet = Canvas(4 * TILE, 4 * TILE)
    for joins in range(16):
        c = Canvas(TILE, TILE)
        for x, y in pixels(c):
            if not _solid(joins, x, y):
                continue
            colour = fill(x, y)
            for depth, edge in enumerate(rim, 1):
                steps = (-depth, 0, depth)
                if not all(_solid(joins, x + dx, y + dy) for dx in steps for dy in steps):
                    colour = edge
                    break
            c.dot(x, y, colour)
        sheet.paste(c, joins % 4 * TILE, joins // 4 * TILE)
    return sheet


def _bond(joint: Colour, body: Colour, light: Colour) -> Fill:
    def fill(x: int, y: int) -> Colour:
        along = (x + y // 8 * 8) % 16
        if y % 8 == 7 or along == 7:
            return joint
        return light if y % 8 == 0 and 8 <= along < 13 else body

    return fill


def house(_rng: Random) -> Canvas:
    return _set((INK[0], WALNUT[3], WALNUT[2], INK[1]), _bond(INK[2], SLATE[0], SLATE[1]))


def cellar(_rng: Random) -> Canvas:
    return _set((INK[0], SLATE[3], SLATE[2], INK[1]), _bond(INK[2], SLATE[0], SLATE[1]))


def coping(_rng: Random) -> Canvas:
    def fill(x: int, y: int) -> Colour:
        if y % 16 == 15 or (x == 31 and y < CAP):
            return SLATE[1]
        return SLATE[1] if (x * 7 + y * y * 3) % 53 == 0 else SLATE[2]

    return _set((INK[1], SLATE[3]), fill)


def glass(_rng: Random) -> Canvas:
    def fill(x: int, y: int) -> Colour:
        if y % 16 == 15 or x == 16:
            return BRASS[1] if x == 16 and y % 16 == 15 else SLATE[3]
        return MOON[1] if (x + y) % 32 in (10, 11, 12, 15) else MOON[0]

    return _set((INK[1], PAPER[1], SLATE[2]), fill)


def shade(_rng: Random) -> Canvas:
    """Translucent shade, by the sides that have a wall. Light falls from the north-west."""
    sheet = Canvas(4 * TILE, 4 * TILE)
    for sides in range(16):
        c = Canvas(TILE, TILE)
        for x, y in pixels(c):
            casts = ((NORTH, y, 12), (EAST, 31 - x, 4), (SOUTH, 31 - y, 3), (WEST, x, 10))
            depth = max((1 - gap / reach for bit, gap, reach in casts if sides & bit), default=0)
            if depth > 0:
                alpha = SHADOW[3] if depth > 0.7 else 60 if depth > 0.35 else 28
                c.dot(x, y, (*SHADOW[:3], alpha))
        sheet.paste(c, sides % 4 * TILE, sides // 4 * TILE)
    return sheet


def gloom(_rng: Random) -> Canvas:
    """Even shade, to push back ground where nobody can go."""
    return Canvas(TILE, TILE, SHADOW)
