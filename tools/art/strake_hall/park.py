"""The gate, the park and the front of the house."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BOTTLE, GOLD, IRON, KEY, SANDSTONE, STONE, WOOD, Ramp
from tools.art.props.parts import panes

VERDIGRIS = tuple(KEY[k] for k in "fghin")


def beast(p: Brush, x: int, y: int, ramp: Ramp) -> None:
    """A horse facing east, 54 by 44, which with antlers passes for a stag."""
    for left, lean in ((11, 2), (33, 3), (6, -1), (29, 0)):
        a, b = x + left, x + left + lean
        p.shape(ramp, (a, y + 24), (a + 5, y + 24), (b + 3, y + 35), (b + 3, y + 43), (b, y + 43))
        p.fill(b, y + 42, 4, 2, "1")
    p.shape(ramp, (x + 6, y + 17), (x + 1, y + 21), (x, y + 32), (x + 4, y + 26), depth=1)
    body = (5, 18), (10, 15), (27, 16), (35, 6), (40, 3), (41, 0), (43, 4), (52, 12), (50, 15)
    chest = (42, 12), (39, 23), (34, 29), (18, 29), (6, 27)
    p.shape(ramp, *((x + i, y + j) for i, j in (*body, *chest)), depth=3)
    p.fill(x + 44, y + 7, 1, 2, "0")


@prop
def park_gate(p: Brush) -> None:
    for x in range(33, 96, 5):
        if p.alt and 42 < x < 84:
            continue
        top = 22 + abs(x - 63) // 3
        p.fill(x, top, 2, 92 - top, "4")
        p.art(x - 1, top - 4, ".z.. .zy. zyyx .yx.")
    for y in (44, 72, 88):
        for x, w in ((30, 12), (86, 12)) if p.alt else ((30, 68),):
            p.fill(x, y, w, 2, "5")
    if not p.alt:
        p.ball(54, 49, 20, 20, GOLD)
        p.art(61, 54, ".qqqq qq... qq... .qqq. ...qq ...qq qqqq.")
    for x in (8, 96):
        for y in range(30, 94, 8):
            p.box(x + y // 8 % 2, y, 24 - y // 8 % 2 * 2, 8, SANDSTONE)
        p.box(x - 3, 23, 30, 8, SANDSTONE, 3)
        p.lathe(x + 12, 18, "33457", SANDSTONE)
        p.ball(x + 4, 3, 16, 16, SANDSTONE)


@prop
def fir(p: Brush) -> None:
    p.ground(10, 84, 46, 11)
    p.post(28, 76, 8, 15, WOOD)
    for tier in range(5, -1, -1):
        top, half = 2 + tier * 11, 8 + tier * 4
        hem = [(32 + i, top + 22 - i // 3 % 2 * 4) for i in range(half, -half - 1, -3)]
        p.shape(BOTTLE, (32, top), *hem, depth=4)
        p.speckle(32 - half, top, half, 20, "gh", 12 + tier * 9, 3)


@prop
def deer(p: Brush) -> None:
    p.ground(6, 56, 44, 7)
    beast(p, 3, 17, WOOD)
    for side in (-1, 1):
        p.path("v", (44 + side, 18), (44 + side * 7, 11), (44 + side * 8, 2))
        p.path("v", (44 + side * 3, 6), (44 + side * 6, 12), (44 + side * 13, 8))
    p.speckle(12, 33, 22, 7, "cv", 14)


@prop
def sundial(p: Brush) -> None:
    p.lathe(16, 12, "654334455443345788", SANDSTONE)
    p.disc(4, 3, 24, 11, SANDSTONE)
    p.oval(8, 5, 17, 7, "y")
    p.path("c", (16, 8), (22, 10))


def wheel(p: Brush, x: int, y: int, size: int, ink: str) -> None:
    r, d = size // 2, size * 7 // 20
    for i, j in ((r - 1, 0), (0, r - 1), (d, d), (d, -d)):
        p.path(ink, (x + r - i, y + r - j), (x + r + i, y + r + j))
    p.ring(x, y, size + 1, size + 1, "4")
    p.ring(x + 1, y + 1, size - 1, size - 1, ink)
    p.ball(x + r - 2, y + r - 2, 5, 5, GOLD)


@prop
def cannon(p: Brush) -> None:
    p.shape(WOOD, (2, 26), (26, 13), (34, 18), (6, 29))
    p.shape(GOLD, (14, 9), (54, 2), (56, 8), (17, 19), (12, 15))
    p.path("c", (50, 3), (52, 9))
    wheel(p, 19, 9, 20, "s")
    for x, y in ((46, 23), (53, 23), (49, 17)):
        p.ball(x, y, 7, 7, IRON)


@prop
def equestrian(p: Brush) -> None:
    p.box(8, 66, 48, 22, SANDSTONE)
    p.box(4, 86, 56, 8, SANDSTONE)
    p.box(4, 58, 56, 10, SANDSTONE, 3)
    p.box(22, 73, 20, 8, GOLD)
    beast(p, 6, 19, VERDIGRIS)
    p.pad(24, 32, 6, 17, VERDIGRIS)
    p.pad(21, 17, 11, 19, VERDIGRIS)
    p.ball(23, 10, 8, 8, VERDIGRIS)
    p.shape(VERDIGRIS, (19, 11), (27, 4), (35, 11))
    # He points the way, and it is behind him.
    p.shape(VERDIGRIS, (22, 19), (11, 14), (10, 17), (22, 23), depth=1)
    p.path("n", (10, 14), (3, 3))


@prop
def mullion(p: Brush, glass: str = "2lmn") -> None:
    p.box(10, 17, 44, 34, SANDSTONE, 3)
    for x in (13, 26, 39):
        panes(p, x, 21, 11, 27, 2, 4, glass)
        p.art(x, 21, "vvv.....vvv vv.......vv v.........v")
        p.art(x + 4, 27, ".s. szs .s.")
    p.box(8, 50, 48, 4, SANDSTONE)


@prop
def mullion_lit(p: Brush) -> None:
    mullion(p, "cyzZ")


@prop
def folly(p: Brush) -> None:
    p.ground(4, 74, 90, 20)
    p.disc(6, 66, 84, 23, SANDSTONE, 4)
    p.disc(13, 63, 70, 20, SANDSTONE, 3)
    for x in (32, 64):
        p.post(x - 2, 34, 5, 35, STONE)
    p.lathe(48, 54, "67765322335", STONE)
    for x, drop in ((21, 0), (38, 5), (58, 5), (75, 0)):
        p.lathe(x, 34, "55" + "3" * (36 + drop) + "455", SANDSTONE)
    p.lathe(48, 7, [round(30 * (1 - (1 - j / 24) ** 2) ** 0.5) for j in range(1, 24)], VERDIGRIS)
    p.box(14, 29, 68, 8, SANDSTONE, 3)
    p.ball(45, 1, 7, 7, GOLD)


@prop
def milestone(p: Brush) -> None:
    p.pad(8, 7, 16, 22, STONE, 7)
    p.art(11, 13, "1.1.1.1.1 1.1.1.1.1 .1..1.1.1 ......... 111.11.11")
    p.art(7, 25, "h..h.......h..h.h. hhghh.h...hghhhghh")


@prop
def mantrap(p: Brush) -> None:
    p.ring(5, 11, 22, 14, "5")
    p.ring(6, 12, 20, 12, "4")
    p.art(7, 9, "..6..6..6..6..6.. 6.5..5..5..5..5.6")
    p.box(12, 16, 8, 4, IRON)
    p.fill(1, 17, 30, 1, "4")


@flat
def yew_gap(p: Brush) -> None:
    for y in range(4, 60, 14):
        p.pad(20 + y % 4 * 2, y, 22, 10, STONE, 4)
