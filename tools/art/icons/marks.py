"""Gadgets as they lie on the map, at the scale of its furniture."""

import math

from tools.art.canvas import TILE, Canvas
from tools.art.palette import SLATE
from tools.art.props.brush import Brush
from tools.art.props.easel import Painter
from tools.art.props.materials import GOLD, LEAF

PUFF = 48
# As (x, y, radius), back to front.
_BILLOWS = ((18, 17, 12), (31, 18, 12), (12, 28, 11), (36, 29, 11), (24, 30, 14))


def wedge(p: Brush) -> None:
    p.poly("e", (8, 21), (20, 13), (24, 15), (11, 24))
    p.poly("d", (11, 24), (24, 15), (24, 23))
    p.path("v", (8, 21), (20, 13))
    p.path("v", (11, 24), (24, 15))
    p.path("s", (11, 25), (24, 24))


def noisemaker(p: Brush) -> None:
    p.art(8, 10, """
        .......ts.......
        ......tssr......
        .....ddccb......
        ...edOOcOobd....
        ...ddO0O0obc....
        .Z...OOOOo....z.
        Zzy..O0w0o...Zzy
        Zzy...ooo....Zzy
        ZzyttttzssrssZzy
        zyx..ttsssr..zyx
        .x...ttzssr.w.x.
        .....tssssr66...
        ....eed.eedc.5..
    """)  # fmt: skip


def mat(p: Brush) -> None:
    p.pad(3, 5, 57, 22, LEAF, 2)
    p.speckle(5, 7, 52, 18, "hg", 60, 2)
    for x in range(6, 54, 4):
        for y in (8, 23):
            p.fill(x, y, 2, 1, "v")
    for y in range(11, 22, 4):
        p.fill(6, y, 1, 2, "v")
    # One end has kept the curl of the roll.
    p.post(54, 4, 7, 23, LEAF)
    p.art(54, 24, ".iiiii. iifffii iifiifh .iiiih.")
    for y in (11, 19):
        p.art(1, y, "Zzee yxdd")


def mirror(p: Brush) -> None:
    p.lathe(16, 20, "1121135", GOLD)
    p.ball(10, 6, 12, 15, GOLD)
    p.oval(12, 8, 8, 11, "n")
    p.poly("m", (15, 18), (19, 13), (19, 16))
    p.path("w", (13, 13), (16, 10))


def beam_post(p: Brush) -> None:
    p.lathe(16, 17, "3222222345", GOLD)
    p.ball(10, 6, 12, 12, GOLD)
    p.oval(12, 8, 8, 8, "a")
    p.art(13, 9, ".ssss. swttts stttts stttts sttttr .srrr.")


def smoke() -> Canvas:
    """It has no outline and thins at the edge, so that puffs merge where they overlap."""
    puff = Canvas(PUFF, PUFF)
    for cx, cy, radius in _BILLOWS:
        billow = Canvas(PUFF, PUFF)
        for y in range(PUFF):
            for x in range(PUFF):
                u, v, dither = (x - cx) / radius, (y - cy) / radius, (x + y) % 2 * 0.07
                thick = sum(math.hypot(u, v) + dither < edge for edge in (1, 0.84, 0.64))
                lit = sum(math.hypot(u + 0.3, v + 0.45) + dither < edge for edge in (1.25, 0.8))
                red, green, blue, _ = SLATE[1 + lit]
                billow.dot(x, y, (red, green, blue, 50 * thick))
        puff.paste(billow)
    return puff


MARKS: dict[Painter, tuple[int, int]] = {
    wedge: (TILE, TILE),
    noisemaker: (TILE, TILE),
    mat: (2 * TILE, TILE),
    mirror: (TILE, TILE),
    beam_post: (TILE, TILE),
}
