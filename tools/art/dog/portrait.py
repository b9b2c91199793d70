"""The dog's portrait, posed and lit as the cast's are."""

from tools.art.canvas import Canvas
from tools.art.portraits import SIZE
from tools.art.props.brush import Brush
from tools.art.props.materials import BOTTLE, COAL, GOLD, IRON, PINE, RED
from tools.art.props.parts import planks


def portrait() -> Canvas:
    p = Brush(SIZE, SIZE, "dog")
    p.shape(IRON, (0, 64), (5, 52), (15, 42), (42, 44), (52, 64), depth=4)
    p.shape(PINE, (15, 34), (12, 47), (18, 65), (44, 65), (45, 40), depth=5)
    p.poly("v", (26, 55), (39, 55), (36, 64), (29, 64))
    p.speckle(13, 52, 32, 12, "de", 24, 2)
    p.shape(RED, (12, 44), (28, 49), (45, 46), (45, 52), (28, 55), (11, 50))
    for x, y in ((14, 47), (20, 49), (27, 51), (34, 50), (41, 49)):
        p.art(x, y, "w6 64")
    p.ball(28, 55, 7, 7, GOLD)
    p.shape(COAL, (34, 18), (39, 6), (43, 1), (47, 11), (45, 24))
    p.poly("b", (39, 17), (43, 7), (44, 19))
    p.shape(
        PINE,
        *((17, 19), (27, 14), (38, 15), (45, 21), (48, 33), (42, 46), (27, 48)),
        *((17, 44), (18, 42), (12, 39), (15, 36), (11, 33), (15, 29)),
        depth=4,
    )
    p.poly("e", (18, 26), (26, 19), (30, 21), (23, 27), (26, 35), (21, 40), (15, 36))
    p.speckle(13, 17, 30, 28, "de", 26, 2)
    p.shape(IRON, (14, 25), (13, 11), (17, 1), (24, 8), (28, 17))
    p.poly("c", (17, 20), (17, 7), (23, 16))
    p.poly("o", (18, 18), (18, 12), (20, 16))
    p.poly("b", (33, 16), (36, 16), (39, 30), (34, 30))
    p.shape(COAL, (31, 41), (51, 43), (49, 49), (41, 50))
    p.poly("q", (32, 40), (52, 41), (49, 46), (40, 46))
    p.shape(IRON, (35, 28), (41, 27), (53, 32), (56, 38), (52, 42), (40, 42), (29, 39), (31, 33))
    p.path("4", (37, 29), (47, 33))
    p.ball(47, 31, 10, 7, COAL)
    p.pad(42, 44, 6, 8, RED, 3)
    for x in (35, 39, 49):
        p.art(x, 41 + (x > 36), "wv wv w." if x > 36 else "wv w.")
    p.art(23, 23, "bbb...... .b0000b.. b1zZ000b. .1yz00z1b ..1yyy11b ...bbb...")
    p.art(39, 22, "....bb .b000b b0Z00b b1y0yb .bbbb.")
    for y in range(SIZE):
        # The moon rims the far side.
        if edge := [x for x in range(40, SIZE) if p.at(x, y)[3]]:
            p.fill(edge[-1], y, 1, 1, "m")
    p.outline()
    fence = Brush(SIZE, SIZE, "fence")
    planks(fence, 0, -1, SIZE, SIZE + 2, BOTTLE, 11)
    fence.shade(0, 0, 11, SIZE)
    p.underlay(fence)
    return p
