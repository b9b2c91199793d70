"""A job's three medals. Each has its own outline, which its empty socket keeps."""

import math

from tools.art.canvas import Canvas
from tools.art.palette import INK, SLATE
from tools.art.props.brush import Brush
from tools.art.props.materials import BLUE, COPPER, GOLD, LEAF, MARBLE, RED


def unseen(p: Brush) -> None:
    """A silver round, with a shut eye."""
    p.shape(BLUE, (9, 1), (22, 1), (19, 9), (12, 9), depth=1)
    p.fill(15, 1, 2, 8, "w")
    p.ball(5, 7, 22, 22, MARBLE)
    p.oval(7, 9, 18, 18, "2")
    p.oval(8, 10, 17, 17, "l")
    p.art(9, 15, """
        w............w
        ww..........ww
        .www......www.
        ..wwwwwwwwww..
        .n..wwwwww..n.
        n...n.nn.n...n
        ...n..nn..n...
    """)  # fmt: skip


def swift(p: Brush) -> None:
    """A winged copper lozenge, with a lightning bolt."""
    p.shape(RED, (12, 1), (19, 1), (19, 9), (12, 9), depth=1)
    p.fill(15, 1, 2, 7, "z")
    wing = Brush(32, 32)
    wing.art(1, 8, """
        ww.........
        wwwww......
        .vwwwwwww..
        .uuvvwwwwww
        .wwwuuvwwww
        ..vwwwwwwww
        ...uuvvwww.
        ...wwwuvw..
        ....vwwww..
        ......uv...
    """)  # fmt: skip
    p.paste(wing)
    p.paste(wing.mirrored())
    p.shape(COPPER, (15, 6), (16, 6), (24, 17), (16, 29), (15, 29), (7, 17))
    p.poly("r", (15, 9), (16, 9), (21, 17), (16, 25), (15, 25), (10, 17))
    p.art(13, 12, "...ZZ. ..ZZ.. .ZZz.. ZZZZZZ zzzZZz ..ZZz. ..Zz.. .Zz... .z....")


def everything(p: Brush) -> None:
    """A gold star, set with a stone."""
    p.shape(LEAF, (8, 1), (23, 1), (23, 5), (16, 10), (8, 5), depth=1)
    for x in (11, 19):
        p.fill(x, 1, 2, 6, "v")
    turns = [(k * math.tau / 10, 7 if k % 2 else 14) for k in range(10)]
    p.shape(GOLD, *((round(16 + r * math.sin(a)), round(18 - r * math.cos(a))) for a, r in turns))
    for a, r in turns[::2]:
        p.path(
            "z", (16, 18), (round(16 + (r - 2) * math.sin(a)), round(18 - (r - 2) * math.cos(a)))
        )
    p.oval(11, 13, 11, 11, "c")
    p.art(
        12,
        14,
        "..ZZZzz.. .Ztttssy. Ztwwttssy Ztwtttsry Zttttssry zsttssrry zssssrrqx .yrrrrqx. ..yyyxx..",
    )


def socket(medal: Canvas) -> Canvas:
    """A hollow in the medal's shape, so lit on its lower right."""
    hollow = Canvas(medal.width, medal.height)
    for y in range(medal.height):
        for x in range(medal.width):
            if not medal.at(x, y)[3]:
                continue
            if not (medal.at(x + 1, y)[3] and medal.at(x, y + 1)[3]):
                hollow.dot(x, y, SLATE[2])
            elif not (medal.at(x - 1, y)[3] and medal.at(x, y - 1)[3]):
                hollow.dot(x, y, SLATE[1])
            else:
                hollow.dot(x, y, INK[2 if medal.at(x - 2, y - 3)[3] else 0])
    return hollow


MEDALS = (unseen, swift, everything)
