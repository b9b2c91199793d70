"""The stuffed animals in the loft."""

from tools.art.pikes_pawnshop.parts import tag
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    COAL,
    DARKWOOD,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    NAVY,
    RED,
    ROSE,
    SACK,
)
from tools.art.props.parts import glint, rivets, wood


@prop
def bear(p: Brush) -> None:
    wood(p, 12, 56, 40, 6, DARKWOOD)
    for x in (20, 33):
        p.pad(x, 42, 12, 16, IRON, 4)
    for x in (8, 46):
        p.pad(x, 13, 10, 19, IRON, 5)
        p.art(x + 2, 11, "w.w.w w.w.w")
    p.pad(11, 22, 42, 11, IRON, 5)
    p.pad(17, 19, 30, 31, IRON, 12)
    p.oval(25, 28, 14, 18, "5")
    for x in (22, 36):
        p.ball(x, 4, 7, 7, IRON)
    p.pad(22, 6, 21, 18, IRON, 8)
    p.speckle(8, 6, 48, 50, "32", 90, 2)
    p.art(
        27,
        11,
        "z0.......z0 ........... ...ee0ee... ..ee000ee.. "
        "..eeeeeee.. ..ewqqqwe.. ..eqsssqe.. ...ewewe...",
    )
    p.lathe(32, 1, "334444", RED)
    tag(p, 52, 23)


@prop
def crocodile(p: Brush) -> None:
    for x in (34, 58):
        p.pad(x, 19, 9, 9, LEAF)
        p.art(x + 3, 28, "w.w.w")
    p.shape(LEAF, (2, 8), (14, 14), (34, 9), (60, 9), (71, 12), (70, 22), (34, 23), (13, 20))
    p.shape(LEAF, (68, 18), (92, 21), (92, 24), (68, 23))
    p.poly("r", (72, 17), (88, 14), (88, 20))
    p.shape(LEAF, (66, 11), (72, 7), (77, 10), (92, 8), (93, 12), (70, 18))
    for x in range(77, 92, 3):
        p.fill(x, 17 - (x - 72) // 4, 1, 2, "w")
        p.fill(x, 19, 1, 2, "w")
    rivets(p, 30, 7, 34, 4, ".i. ihg")
    rivets(p, 16, 15, 50, 4, "ii gg")
    p.art(71, 10, "Z0 z0")
    tag(p, 48, 20)


@prop
def cased_pike(p: Brush) -> None:
    p.box(2, 5, 60, 22, GOLD)
    p.fill(4, 7, 56, 18, "l")
    p.shape(
        LEAF, (7, 10), (15, 15), (26, 11), (44, 11), (57, 16), (44, 20), (24, 20), (15, 17), (7, 22)
    )
    p.speckle(18, 12, 26, 7, "hv", 24)
    p.art(47, 13, "z0...... ........ ........ .0w0w0w0")
    glint(p, 4, 7, 20, 18)


@prop
def owl_dome(p: Brush) -> None:
    p.pad(6, 2, 20, 26, NAVY, 9)
    p.ball(10, 9, 12, 16, SACK)
    p.art(
        11,
        7,
        "d........d dd......dd .ZZZ..ZZZ. .Z0Z..Z0Z. .ZZZccZZZ. "
        "....cc.... .......... .d.d..d.d. .......... ..d.dd.d..",
    )
    p.path("n", (8, 16), (8, 8), (11, 5))
    wood(p, 4, 25, 24, 5)


@prop
def flamingo(p: Brush) -> None:
    p.disc(7, 54, 18, 6, DARKWOOD)
    p.path("t", (15, 36), (15, 56))
    p.path("t", (13, 36), (7, 44), (16, 46))
    for dx, ink in ((0, "o"), (1, "t"), (2, "t")):
        p.path(ink, (20 + dx, 30), (23 + dx, 24), (17 + dx, 15), (17 + dx, 10))
    p.ball(17, 6, 9, 7, ROSE)
    p.art(22, 8, "0.ww. ..www ...00 ...0.")
    p.ball(5, 25, 19, 13, ROSE)
    p.shape(ROSE, (2, 36), (8, 28), (16, 30), (12, 35))
    tag(p, 22, 19)


@prop
def zebra(p: Brush) -> None:
    for x in (10, 16, 35, 41):
        p.pad(x, 38, 5, 19, LINEN, 1)
    p.pad(8, 25, 39, 18, LINEN, 7)
    p.shape(LINEN, (35, 28), (43, 10), (50, 9), (60, 20), (57, 24), (49, 20), (46, 34))
    for y in range(8, 57):
        for x in range(7, 54):
            stripe = y if y > 42 else y - x // 2 if x > 38 else x + abs(y - 33) // 3
            if p.at(x, y)[3] and stripe % 5 < 2:
                p.fill(x, y, 1, 1, "2")
    p.ball(55, 18, 6, 6, IRON)
    p.art(46, 5, ".w.w vw.w vwvw vwvw")
    p.art(51, 13, "ww w0")
    p.path("3", (8, 29), (5, 34), (5, 43))
    wood(p, 5, 56, 48, 5, DARKWOOD)
    tag(p, 48, 23)


@prop
def stag(p: Brush) -> None:
    """Pike hangs his hat on it."""
    for x in (22, 27, 44, 50):
        p.pad(x, 41, 4, 16, SACK, 1)
    p.pad(20, 29, 35, 15, SACK, 7)
    p.shape(SACK, (30, 32), (23, 17), (15, 16), (6, 23), (8, 26), (17, 25), (21, 38))
    p.speckle(28, 30, 24, 7, "uw", 22, 2)
    for dx in (0, 1):
        p.path("w", (17 + dx, 16), (11 + dx, 9), (10 + dx, 2))
        p.path("w", (21 + dx, 16), (28 + dx, 9), (30 + dx, 3))
    p.path("v", (4, 6), (12, 10), (17, 4))
    p.path("v", (23, 4), (27, 10), (36, 9))
    p.lathe(32, 1, "24444466", IRON)
    p.art(6, 20, "........00 ........0. .......... 00........ 00........")
    wood(p, 16, 56, 43, 5, DARKWOOD)
    tag(p, 25, 26)


@prop
def penguin(p: Brush) -> None:
    p.ball(8, 8, 16, 21, COAL)
    p.ball(11, 2, 11, 11, COAL)
    p.oval(12, 12, 9, 16, "w")
    p.art(14, 6, "w...w.. ..ttt.. ...t...")
    p.art(10, 28, "tttt...tttt")
    tag(p, 22, 15)
