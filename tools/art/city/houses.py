"""The ordinary buildings of each district."""

from __future__ import annotations

from random import Random

from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city.paints import dark, mix, pale
from tools.art.city.parts import awning, chimney, dome, door, gable, inked, roof, wall, windows
from tools.art.palette import BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, PLUM, SLATE, WALNUT, Colour

CLOTHS = (OXBLOOD[2], OXBLOOD[3], GREEN[3], MOON[1], BRASS[1], PLUM[1])
TOP = 24  # Every wall starts on this row, leaving room for any roof.


def shell(rng: Random, w: int, storeys: int, face: Colour, lit: float) -> tuple[Canvas, int]:
    """A wall with windows and a door, and the row that it stands on."""
    c, foot = Canvas(w + 8, 60), TOP + storeys * 4 + 1
    wall(c, 2, TOP, w, foot - TOP, face)
    for storey in range(storeys):
        windows(c, rng, 2, TOP + 2 + storey * 4, w, lit)
    door(c, 3 + rng.randrange(max(w // 3, 1)) * 3, foot, 2, 3)
    return c, foot


def gabled(rng: Random) -> Canvas:
    """Old Town: steep red roofs over half-timbering."""
    w, storeys = rng.choice((7, 9, 9, 11, 13)), rng.choice((1, 2, 2))
    face = rng.choice((PAPER[0], PAPER[1], mix(PAPER[0], WALNUT[3], 0.5)))
    tiles = dark(rng.choice((p.TILE, p.TILE, OXBLOOD[2], p.BRICK, OXBLOOD[3])), rng.random() / 5)
    c, foot = shell(rng, w, storeys, face, 0.3)
    for y in range(TOP + 4, foot - 1, 4):
        c.rect(2, y, w, 1, WALNUT[2])
    if w < 12:
        gable(c, 2, TOP, w, 6, tiles, face, 1.3)
        c.rect(2 + w // 2, TOP - 2, 1, 2, p.LIT if rng.random() < 0.3 else WALNUT[1])
    else:
        roof(c, 2, TOP - 8, w, 8, tiles)
        gable(c, 6, TOP - 3, 5, 2, tiles, face)
    if rng.random() < 0.5:
        chimney(c, w - 1, TOP - 9, 4, p.BRICK, rng.random() < 0.15)
    return inked(c)


def shop(rng: Random) -> Canvas:
    """The Market: ochre roofs over lit shop fronts."""
    w, ochre = rng.randint(8, 15), mix(p.GILT, p.TILE, 0.5)
    c, foot = shell(rng, w, 2, rng.choice((PAPER[0], WALNUT[4], WALNUT[3])), 0.3)
    tiles = dark(rng.choice((WALNUT[4], ochre, ochre, WALNUT[3], SLATE[2])), rng.random() / 5)
    roof(c, 2, TOP - 7, w, 7, tiles, rng.choice((0, 0, 3)))
    chimney(c, rng.randint(4, w - 2), TOP - 8, 3, p.BRICK, rng.random() < 0.08)
    if rng.random() < 0.7:
        windows(c, rng, 2, foot - 2, w, 0.6, (2, 2))
        awning(c, 2, foot - 5, w, 3, rng.choice(CLOTHS))
    return inked(c)


def tenement(rng: Random) -> Canvas:
    """The Warren: tall, patched and leaning."""
    w, face = rng.randint(9, 14), rng.choice((p.BRICK, WALNUT[2], dark(p.STONE), WALNUT[3]))
    c, foot = shell(rng, w, rng.choice((2, 2, 3, 3, 4)), face, 0.3)
    tiles = rng.choice((p.SOOT, mix(PLUM[1], PAPER[0], 0.25), mix(PLUM[1], SLATE[2], 0.6)))
    if w % 2 and rng.random() < 0.6:
        gable(c, 2, TOP, w, 6, tiles, face, 0.8)
    else:
        roof(c, 2, TOP - 7, w, 7, tiles)
        c.rect(rng.randint(3, w - 2), TOP - 3, 3, 2, rng.choice((WALNUT[2], SLATE[2])))
    for x in rng.sample(range(2, w, 3), rng.randint(1, 2)):
        chimney(c, x, TOP - rng.randint(8, 10), 5, p.BRICK, rng.random() < 0.13)
    crooked, lean, kink = Canvas(c.width, c.height), rng.choice((-1, 1)), rng.randint(8, 12)
    for y in range(foot):
        crooked.surface.blit(c.surface, (lean * min((foot - y) // kink, 2), y), (0, y, c.width, 1))
    return inked(crooked)


def villa(rng: Random) -> Canvas:
    """Coin Street: stucco under blue mansards."""
    w, face = rng.choice((14, 17, 20)), rng.choice((PAPER[1], p.MARBLE, PAPER[0]))
    c, foot = shell(rng, w, 2, face, 0.45)
    roof(c, 1, TOP - 7, w + 2, 7, rng.choice((p.LEAD, MOON[1], p.LEAD)), 3)
    for x in (5, w - 3):
        chimney(c, x, TOP - 9, 3, face)
    bay = rng.choice((1, w // 2 - 1))
    wall(c, bay, TOP, 7, foot - TOP + 1, pale(face))
    gable(c, bay, TOP, 7, 3, p.LEAD, pale(face))
    windows(c, rng, bay, TOP + 2, 7, 0.6)
    door(c, bay + 2, foot + 1, 3, 4, OXBLOOD[1])
    return inked(c)


def cloister(rng: Random) -> Canvas:
    """Temple Hill: white walls and green copper."""
    w = rng.choice((9, 11, 15, 17))
    c, _ = shell(rng, w, 1 + (w < 12), dark(p.MARBLE, rng.random() / 4), 0.25)
    if w < 12:
        c.rect(2, TOP - 3, w, 3, p.MARBLE)
        dome(c, 2 + w // 2, TOP - 1, w // 2 - 1, w // 2 + 1, p.COPPER)
    else:
        roof(c, 1, TOP - 6, w + 2, 6, dark(p.COPPER, rng.random() / 4), 3)
    return inked(c)


def warehouse(rng: Random) -> Canvas:
    """The Docks: brick bays under tin."""
    bays, face = rng.choice((1, 2, 2, 3)), rng.choice((p.BRICK, WALNUT[2], dark(p.BRICK)))
    c, foot = shell(rng, bays * 9, rng.choice((1, 2, 2)), face, 0.2)
    tin = rng.choice((SLATE[1], SLATE[2], mix(SLATE[1], p.COPPER, 0.3)))
    long = bays > 1 and rng.random() < 0.6
    if long:
        roof(c, 2, TOP - 8, bays * 9, 8, rng.choice((tin, WALNUT[3], p.COPPER)))
    for x in range(2, bays * 9, 9):
        if long:
            c.rect(x + 3, TOP - 4, 3, 2, rng.choice((MOON[2], p.GLASS)))
        else:
            gable(c, x, TOP, 9, 6, tin, face, 0.75)
        door(c, x + 2, foot, 5, 4, rng.choice((WALNUT[0], GREEN[1], WALNUT[0], INK[2], p.EMBER)))
    return inked(c)
