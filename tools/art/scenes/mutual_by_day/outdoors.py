"""The city's night-time stone and slate, with the sun on them."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import INK, MOON, PAPER, SLATE, WALNUT, Colour
from tools.art.terrain import grounds, roofs, walls
from tools.art.terrain.brush import SPAN, Seamless, pixels

NIGHT = (*INK, *SLATE)
SANDSTONE = (WALNUT[2], WALNUT[3], WALNUT[4], PAPER[0], PAPER[1], PAPER[2], PAPER[2])
PAVING = (SLATE[1], SLATE[2], SLATE[2], PAPER[0], PAPER[1], PAPER[1], PAPER[2])
GRANITE = (SLATE[0], SLATE[1], SLATE[1], SLATE[2], SLATE[3], PAPER[1], PAPER[2])
CLAY = (WALNUT[1], WALNUT[1], WALNUT[2], WALNUT[3], WALNUT[4], WALNUT[4], PAPER[1])
SHADED_CLAY = (WALNUT[0], WALNUT[0], WALNUT[1], WALNUT[1], WALNUT[2], WALNUT[3], WALNUT[4])


def sunlit(night: Canvas, ramp: tuple[Colour, ...]) -> Canvas:
    swap = dict(zip(NIGHT, ramp, strict=True)) | {MOON[0]: ramp[4], MOON[1]: ramp[5]}
    for x, y in pixels(night):
        night.dot(x, y, swap.get(night.at(x, y), night.at(x, y)))
    return night


def pavement(rng: Random) -> Canvas:
    return sunlit(grounds.pavement(rng), PAVING)


def setts(rng: Random) -> Canvas:
    return sunlit(grounds.cobbles(rng), GRANITE)


def kerb(rng: Random) -> Canvas:
    return sunlit(grounds.kerb(rng), GRANITE)


def roof_south(rng: Random) -> Canvas:
    return sunlit(roofs.south(rng), CLAY)


def roof_north(rng: Random) -> Canvas:
    return sunlit(roofs.north(rng), SHADED_CLAY)


def ashlar(rng: Random) -> Canvas:
    """The bank's front: a cornice, dressed stone, and a rusticated plinth."""
    c = Seamless(PAPER[1], height=walls.HIGH)
    for row, y in enumerate(range(16, 48, 8)):
        c.rect(0, y + 7, SPAN, 1, PAPER[0])
        for x in range(row % 2 * 8, SPAN, 16):
            c.rect(x, y, 1, 8, PAPER[0])
            c.rect(x + 1, y, rng.randrange(3, 13), 1, PAPER[2])
    bands = ((0, 1, 0), (1, 7, 5), (8, 2, 3), (10, 4, 2), (14, 2, 3), (48, 1, 5), (49, 15, 3))
    for y, high, tone in (*bands, (56, 1, 2), (63, 1, 0)):
        c.rect(0, y, SPAN, high, SANDSTONE[tone])
    for x in range(0, SPAN, 4):
        c.rect(x, 10, 2, 3, PAPER[2])
    for x in range(0, SPAN, 32):
        c.rect(x, 49, 1, 7, WALNUT[4])
        c.rect(x + 16, 57, 1, 6, WALNUT[4])
    return c


def ridge(_rng: Random) -> Canvas:
    """Two tiles high, to lie across the line where two slopes meet."""
    c = Canvas(SPAN, walls.HIGH)
    for y, high, tone in ((27, 10, 0), (28, 7, 3), (28, 3, 5), (29, 1, 6)):
        c.rect(0, y, SPAN, high, CLAY[tone])
    for x in range(0, SPAN, 16):
        c.rect(x, 28, 1, 8, WALNUT[2])
    return c


def gutter(_rng: Random) -> Canvas:
    c = Canvas(SPAN, 32)
    for y, high, tone in ((0, 7, 0), (1, 4, 3), (1, 1, 4)):
        c.rect(0, y, SPAN, high, GRANITE[tone])
    return c


# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (pavement, setts, kerb, roof_south, roof_north, ashlar, ridge, gutter)
