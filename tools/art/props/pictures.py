"""Framed things, and the safe that hides behind one."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.foliage import bush
from tools.art.props.materials import (
    BLUE,
    GOLD,
    LEAF,
    STEEL,
    WINE,
)


def _gilt(p: Brush, x: int, y: int, w: int, h: int) -> None:
    for k, ink in enumerate("yyc"):
        p.edge(x + k, y + k, w - 2 * k, h - 2 * k, ink)
    p.path("z", (x, y + h - 1), (x, y), (x + w - 1, y))
    for i in range(x + 1, x + w - 1, 3):
        p.art(i, y + 1, "x")
        p.art(i, y + h - 1, "x")
    for i in (x - 1, x + w - 3):
        for j in (y - 1, y + h - 3):
            p.art(i, j, ".Zz. Zzyx zyyx .xx.")


@prop
def painting(p: Brush) -> None:
    if p.alt:
        # Swung on its hinges to the far left, so that what it hid is in the clear.
        p.shape(GOLD, (3, 3), (13, 1), (13, 30), (3, 27), depth=1)
        p.poly("o", (5, 6), (10, 5), (10, 15), (5, 15))
        p.poly("h", (5, 16), (10, 14), (10, 26), (5, 24))
        p.art(7, 11, "b.b .b. .bb bbb bbb b.b b.b")
        return
    for y, h, ink in ((4, 5, "m"), (9, 3, "6"), (12, 3, "o"), (15, 10, "z")):
        p.fill(4, y, 56, h, ink)
    p.art(9, 7, "..vvvv..... vvvvvvvvvv.")
    p.poly(
        "4", (4, 18), (13, 11), (20, 17), (25, 15), (34, 21), (50, 13), (59, 18), (59, 26), (4, 26)
    )
    p.art(11, 11, "..w.. .ww6. w6.66")
    p.poly("h", (4, 24), (22, 22), (34, 21), (59, 23), (59, 27), (4, 27))
    p.fill(8, 21, 13, 2, "n")
    bush(p, 48, 7, 11, 14, 1)
    p.art(27, 7, """
        ......a.a..a.a
        .......aa..aa.
        ......a.a..a..
        .......aaaa...
        .........bb...
        .........cbbb.
        ........ccb...
        .cdddddccbb...
        vcccccccbb....
        .bcbbbbbbb....
        .bb.....bb....
        .a.a....a.a...
        .a.a....a.a...
        .a.a....a.a...
        .a.a....a.a...
    """)  # fmt: skip
    _gilt(p, 3, 3, 58, 25)


@prop
def wall_safe(p: Brush) -> None:
    p.box(5, 5, 22, 21, STEEL)
    p.fill(7, 7, 18, 17, "0")
    if p.alt:
        p.fill(10, 10, 15, 14, "2")
        p.fill(7, 15, 18, 1, "5")
        p.fill(7, 22, 18, 2, "3")
        p.shape(LEAF, (24, 7), (30, 4), (30, 28), (24, 24), depth=1)
        for y in (10, 15, 20):
            p.art(28, y, "zZ")
        return
    p.box(8, 8, 16, 15, LEAF)
    p.edge(9, 9, 14, 13, "y")
    p.oval(10, 10, 10, 10, "f")
    p.ball(11, 11, 8, 8, GOLD)
    p.art(13, 11, "..0. .... .00. .06.")
    p.art(20, 13, "w5 64 64 64 54")
    for y in (9, 19):
        p.art(6, y, "Zy zx yx")


@prop
def portrait_a(p: Brush) -> None:
    p.fill(6, 4, 20, 23, "g")
    p.oval(9, 5, 14, 16, "h")
    p.pad(8, 18, 16, 9, WINE, 4)
    p.art(11, 7, """
        ..6OOOo6..
        .6OOOOOo6.
        .6OOOOoo6.
        .6O1OO1o6.
        .wOOOdoo6.
        .wwwwww66.
        .wwOrro66.
        ..wOOoo6..
        ...wood...
        ...wwww...
        zz.rwwr.zy
        ..n.yy....
        ...n..z...
        ....n.....
    """)  # fmt: skip
    _gilt(p, 5, 3, 22, 25)


@prop
def portrait_b(p: Brush) -> None:
    p.ball(4, 1, 24, 28, GOLD)
    p.oval(6, 3, 20, 24, "c")
    p.oval(7, 4, 18, 22, "p")
    p.art(10, 6, """
        ....ddc.....
        ...dddcc....
        ..ddcccbb...
        ..dcOOOob...
        ..cO1O1ob...
        ..cOOOOob...
        ..wOOsoow...
        ....Ooo.....
        ....Ooo.....
        ..OwOOowo...
        .OOOwwwooo..
        nnOOOOooomm.
        nnnmnnmmmml.
        .nnmmzmmll..
        ..nmmmmll...
        ...mmmll....
    """)  # fmt: skip
    p.art(13, 1, "zZzzyy .yzyx.")


@prop
def mirror(p: Brush) -> None:
    p.ball(5, 3, 22, 26, GOLD)
    p.oval(7, 5, 18, 22, "c")
    p.ball(8, 6, 16, 20, BLUE)
    p.path("w", (11, 19), (20, 10))
    p.path("n", (13, 21), (21, 13))
    p.art(11, 1, "....Zz.... .z.Zzyy.y. zyzzyxyyyx")
