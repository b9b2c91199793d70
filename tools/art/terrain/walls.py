"""South faces of walls, two tiles high. The top CAP rows are left for a piece from `caps`."""

from __future__ import annotations

from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import (
    BRASS,
    CLEAR,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SLATE,
    WALNUT,
    Colour,
)
from tools.art.terrain.brush import SPAN, Seamless, Tones, cloud, masonry, pixels, spots
from tools.art.terrain.caps import CAP
from tools.art.terrain.plants import foliage

HIGH = 2 * TILE
OAK: Tones = (WALNUT[1], WALNUT[2], WALNUT[3])
CREAM: Tones = (PAPER[0], PAPER[1], PAPER[2])
DAMASK = """....a.... ...aaa... .a.aaa.a. aa..a..aa .aa.b.aa. ...bbb... .aa.b.aa.
    a..aaa..a ...aaa... ....a...."""


def _face(fill: Colour) -> Canvas:
    return Seamless(fill, height=HIGH)


def _bands(c: Canvas, top: int, *colours: Colour) -> None:
    for dy, colour in enumerate(colours):
        c.rect(0, top + dy, SPAN, 1, colour)


def _repeat(c: Canvas, motif: str, key: dict[str, Colour], rise: int) -> None:
    """Hang a half-drop wallpaper."""
    for column in range(SPAN // 16):
        for y in range(CAP - column % 2 * rise // 2, 50, rise):
            c.stamp(column * 16 + 4, y, motif, key)


def _joinery(c: Canvas, top: int, tones: Tones) -> None:
    """A cornice, and panelling from `top` down to the skirting."""
    shade, body, light = tones
    _bands(c, CAP, shade, body, light, shade)
    c.rect(0, top, SPAN, HIGH - top, body)
    _bands(c, top, light, body, shade)
    tall = HIGH - top - 12
    for x in range(2, SPAN, 16):
        c.rect(x, top + 5, 12, tall, light)
        c.rect(x, top + 5, 11, tall - 1, shade)
        c.rect(x + 1, top + 6, 10, tall - 2, body)
    _bands(c, HIGH - 5, light, body, shade, shade, WALNUT[0])


def study(_rng: Random) -> Canvas:
    c = _face(GREEN[1])
    for x in range(0, SPAN, 16):
        c.rect(x, 0, 1, HIGH, GREEN[2])
    _repeat(c, "...a... ..aba.. a.aba.a .aabaa. ...a...", {"a": GREEN[2], "b": BRASS[0]}, 12)
    _joinery(c, 42, (WALNUT[0], WALNUT[1], WALNUT[2]))
    return c


def foyer(_rng: Random) -> Canvas:
    c = _face(OXBLOOD[1])
    _repeat(c, DAMASK, {"a": OXBLOOD[2], "b": BRASS[0]}, 14)
    _joinery(c, 44, OAK)
    _bands(c, CAP + 2, BRASS[1], OXBLOOD[0])
    return c


def parlour(_rng: Random) -> Canvas:
    c = _face(MOON[0])
    for x in range(0, SPAN, 16):
        for dx in (5, 7, 8, 10):
            c.rect(x + dx, 0, 1, HIGH, SLATE[1] if dx in (7, 8) else MOON[1])
        for y in range(CAP + 7, 44, 6):
            c.stamp(x - 2, y, ".aa. a..a", {"a": BRASS[0]})
    _joinery(c, 44, CREAM)
    return c


def bedroom(_rng: Random) -> Canvas:
    c = _face(PLUM[1])
    sprig = "..aa... .abaa.. ..aa.c. c.c.c.. .ccc... ..c...."
    _repeat(c, sprig, {"a": OXBLOOD[3], "b": PAPER[1], "c": PLUM[0]}, 12)
    for x in range(15, SPAN, 16):
        c.rect(x, 0, 1, HIGH, PLUM[0])
    _joinery(c, 44, CREAM)
    return c


def scullery(rng: Random) -> Canvas:
    c = _face(PAPER[0])
    for x, y in spots(c, rng, 70):
        c.rect(x, y, 2, 1, WALNUT[4])
    for row, y in enumerate(range(30, 60, 5)):
        for x in range(row % 2 * 4, SPAN, 8):
            c.rect(x, y, 8, 5, PAPER[0])
            c.rect(x, y, 7, 4, PAPER[1])
            c.rect(x + 1, y, rng.randint(0, 3), 1, PAPER[2])
    _bands(c, CAP, WALNUT[1], WALNUT[2], WALNUT[3])
    _bands(c, 26, GREEN[3], GREEN[2], GREEN[2], GREEN[1])
    _bands(c, 59, GREEN[3], GREEN[2], GREEN[2], GREEN[1], GREEN[0])
    return c


def _brick(rng: Random, mortar: Colour, bricks: tuple[Colour, ...]) -> Canvas:
    c = _face(mortar)
    for row, y in enumerate(range(CAP, HIGH - 4, 4)):
        for x in range(row % 2 * 4, SPAN, 8):
            c.rect(x, y, 7, 3, rng.choice(bricks))
    return c


def facade(rng: Random) -> Canvas:
    c = _brick(rng, OXBLOOD[0], (OXBLOOD[1],) * 9 + (WALNUT[2], WALNUT[2], WALNUT[1]))
    _bands(c, CAP, PAPER[1], PAPER[0], SLATE[1], SLATE[1], INK[2])
    for x in range(0, SPAN, 4):
        c.rect(x, CAP + 2, 2, 2, PAPER[0])
    masonry(c, rng, range(52, HIGH, 6), (16,), [(SLATE[0], SLATE[1], SLATE[2])])
    _bands(c, 50, SLATE[3], SLATE[2])
    return c


def neighbour(rng: Random) -> Canvas:
    c = _brick(rng, WALNUT[0], (WALNUT[1],) * 5 + (WALNUT[2],))
    c.rect(0, 0, SPAN, CAP, WALNUT[0])
    masonry(c, rng, range(56, HIGH, 8), (16,), [(INK[2], SLATE[0], SLATE[1])])
    return c


def garden(rng: Random) -> Canvas:
    c = _brick(rng, WALNUT[1], (WALNUT[2],) * 14 + (WALNUT[3], WALNUT[3], OXBLOOD[1]))
    damp = cloud(rng, 16)
    for x, y in pixels(c):
        if c.at(x, y) == WALNUT[1] and damp(x, y) + y / HIGH > 1.2:
            c.dot(x, y, GREEN[1])
    _bands(c, CAP, SLATE[1], WALNUT[0], WALNUT[0])
    masonry(c, rng, range(58, HIGH, 6), (16,), [(SLATE[0], SLATE[1], SLATE[2])])
    return c


def glazing(rng: Random) -> Canvas:
    c = _face(MOON[0])
    for x, y in spots(c, rng, 34):
        foliage(c, rng, x, 34 + y % 16, 5, (GREEN[0], GREEN[1], GREEN[2]))
    for x, y in pixels(c):
        if (x + y) % 64 in (0, 1, 2, 3, 7) and y < 50:
            c.dot(x, y, MOON[1])
        # Each light has a round head with a spandrel of ironwork over it.
        reach = (x % 16 - 8) ** 2 + (y - CAP - 11) ** 2
        if y < CAP + 11 and reach > 50:
            c.dot(x, y, PAPER[1] if reach < 70 else SLATE[2])
    for x in range(0, SPAN, 16):
        c.rect(x, 0, 1, HIGH, PAPER[1])
        c.rect(x + 1, CAP + 11, 1, HIGH, SLATE[2])
    _bands(c, 34, SLATE[3])
    masonry(c, rng, range(52, HIGH, 4), (8,), [(OXBLOOD[0], OXBLOOD[1], OXBLOOD[1])])
    _bands(c, 50, PAPER[1], PAPER[0], SLATE[0])
    return c


def cellar(rng: Random) -> Canvas:
    c = _face(INK[2])
    tones = [(INK[2], SLATE[1], SLATE[2]), (INK[2], SLATE[0], SLATE[1])]
    masonry(c, rng, range(CAP, HIGH, 9), (12, 16, 22), tones, 35)
    # Blind brick arches carry the house above.
    for x, y in pixels(c):
        reach = ((x % 64 - 31.5) ** 2 + (min(y - 38, 0) * 1.2) ** 2) ** 0.5
        if reach < 23:
            joint = y % 4 == 3 or (x + y // 4 * 4) % 8 == 0
            c.dot(x, y, WALNUT[0] if joint or reach > 21 else WALNUT[1])
        elif reach < 29:
            joint = (y if y > 26 else x) % 5 == 0
            c.dot(x, y, WALNUT[1] if joint else WALNUT[3] if reach > 27.5 else WALNUT[2])
    _bands(c, HIGH - 1, INK[1])
    return c


def railings(rng: Random) -> Canvas:
    """Spear-headed bars on a dwarf wall; takes no cap, and needs ground behind it."""
    c = _face(CLEAR)
    for y in (14, 34):
        _bands(c, y, SLATE[0], INK[0])
    for x in range(3, SPAN, 8):
        c.rect(x, 8, 1, 32, SLATE[0])
        c.rect(x + 1, 8, 1, 32, INK[0])
        c.stamp(x - 1, 3, ".a.. .ab. aabb .ab.", {"a": BRASS[1], "b": BRASS[0]})
        c.stamp(x + 3, 16, ".aa. a..a a..a .aa.", {"a": INK[0]})
    wall = Canvas(SPAN, 20)
    wall.paste(garden(rng), 0, -44)
    c.paste(wall, 0, 44)
    _bands(c, 39, INK[1], SLATE[3], SLATE[2], SLATE[2], SLATE[1], WALNUT[0])
    return c


def pier(rng: Random) -> Canvas:
    """A dressed-stone pilaster to stand over any outside face."""
    c = Canvas(TILE, HIGH)
    for row, y in enumerate(range(CAP, HIGH, 6)):
        inset = row % 2
        c.rect(7 + inset, y, 18 - 2 * inset, 6, SLATE[1])
        c.rect(7 + inset, y, 17 - 2 * inset, 5, PAPER[0])
        c.rect(8 + inset, y, rng.randint(6, 13), 1, PAPER[1])
    c.rect(5, 1, 22, 12, SLATE[1])
    c.rect(5, 1, 22, 9, SLATE[2])
    c.polygon([(5, 1), (26, 1), (16, 5), (5, 9)], SLATE[3])
    c.rect(5, 56, 22, 8, SLATE[1])
    c.rect(5, 56, 22, 2, SLATE[3])
    c.outline(INK[1])
    c.drop_shadow(3, 0)
    return c


def balustrade(_rng: Random) -> Canvas:
    """West post, run and east post, with the two returns above the posts."""
    c = Canvas(3 * TILE, 2 * TILE)
    key = {"a": PAPER[1], "b": PAPER[0], "c": SLATE[1]}
    baluster = "aabbc .abc. .ab.. .ab.. .abc. aabbc aabbc aabbc aabbc .abc. .ab.. .abc. aabbc"
    for x in range(26, 70, 8):
        c.stamp(x, 41, baluster, key)
    for y, tall in ((34, 7), (54, 10)):
        c.rect(24, y, 48, tall, SLATE[1])
        c.rect(24, y, 48, tall - 2, PAPER[0])
        c.rect(24, y, 48, 3, PAPER[1])
    for x in (20, 64):
        c.rect(x + 2, 0, 8, 34, PAPER[0])
        c.rect(x + 2, 0, 5, 34, PAPER[1])
        c.rect(x + 2, 15, 8, 1, SLATE[2])
        c.rect(x, 33, 12, 31, SLATE[1])
        c.rect(x, 33, 11, 29, PAPER[0])
        c.rect(x, 33, 11, 8, PAPER[1])
        c.rect(x, 41, 12, 1, SLATE[1])
        c.frame(x + 3, 45, 6, 13, SLATE[2])
    c.outline(INK[1])
    return c
