"""The ways out. Each wears the same green sign, and nothing else in the bank does."""

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import COPPER, DARKWOOD, GOLD, IRON, STONE
from tools.art.props.parts import panes, rivets


def _sign(p: Brush) -> None:
    p.fill(17, 1, 30, 11, "0")
    p.fill(18, 2, 28, 9, "i")
    p.fill(19, 3, 26, 7, "h")
    lettering(p, 32, 4, "EXIT", "w")
    for x in (20, 41):
        p.art(x, 5, ".Z. ZZZ")


@prop
def revolving_door(p: Brush) -> None:
    p.oval(2, 44, 60, 18, "x")
    p.oval(4, 45, 56, 15, "h")
    p.fill(4, 16, 56, 35, "g")
    p.oval(8, 46, 48, 12, "i")
    for x, w in ((5, 10), (49, 10)):
        panes(p, x, 18, w, 34, 1, 2, "ylmn")
    for edge, ink in ((17, "i"), (46, "h")):
        leaf = ((32, 16), (edge, 20), (edge, 58), (32, 51))
        p.poly(ink, *leaf)
        p.path("z", *leaf, leaf[0])
        p.path("Z", (edge, 40), (32, 35))
        middle = (edge + 32) // 2
        p.path("w", (middle - 3, 31), (middle + 3, 24))
    p.post(30, 16, 4, 37, GOLD)
    for x in (1, 59):
        p.post(x, 14, 4, 41, DARKWOOD)
    p.oval(1, 8, 62, 14, "y")
    p.oval(1, 6, 62, 14, "b")
    p.oval(1, 2, 62, 14, "d")
    p.oval(3, 3, 59, 12, "c")
    _sign(p)


@prop
def sewer_grate(p: Brush) -> None:
    p.pad(3, 6, 58, 54, STONE, 26)
    p.box(3, 34, 58, 26, STONE)
    p.fill(4, 33, 55, 3, "5")
    for x, y in ((3, 50), (3, 40), (4, 28), (11, 15)):
        p.path("3", (x, y), (32, max(y, 34)), (63 - x, y))
    for inset, ink in ((0, "0"), (4, "f"), (9, "g"), (14, "h"), (18, "i")):
        p.oval(10 + inset, 13 + inset, 44 - 2 * inset, 42 - 2 * inset, ink)
        p.fill(10 + inset, 34, 44 - 2 * inset, 24 - inset // 2, ink)
    p.poly("h", (24, 50), (40, 50), (50, 61), (14, 61))
    p.speckle(14, 51, 36, 10, "hi", 22, 5)
    for x, top in ((14, 22), (20, 16), (42, 16), (48, 22)):
        p.post(x, top, 2, 58 - top, COPPER)
    # Somebody has been here before, with a jack.
    for dx, ink in enumerate("dc"):
        p.path(ink, (27 + dx, 14), (23 + dx, 28), (23 + dx, 44), (26 + dx, 57))
        p.path(ink, (35 + dx, 14), (39 + dx, 28), (39 + dx, 44), (36 + dx, 57))
    _sign(p)


@prop
def loading_shutter(p: Brush) -> None:
    p.fill(4, 8, 56, 50, "g")
    p.fill(4, 44, 56, 14, "h")
    for y in range(46, 58, 3):
        for x in range(6 + y % 2 * 3, 56, 6):
            p.fill(x, y, 4, 2, "i")
    for y in range(10, 36, 4):
        p.box(4, y, 56, 4, STONE)
    p.box(4, 36, 56, 3, GOLD)
    p.art(29, 39, "6....5 .6665.")
    for x in (1, 58):
        for y in range(8, 58):
            for i in range(5):
                p.fill(x + i, y, 1, 1, "y" if (i + y) // 4 % 2 else "1")
    p.box(1, 3, 62, 8, IRON)
    rivets(p, 4, 6, 58)
    _sign(p)
