"""The street."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import COAL, GOLD, IRON, LINEN, RED, STEEL, STONE, WINE
from tools.art.props.parts import panes, rivets


def _wheel(p: Brush, cx: int) -> None:
    p.oval(cx - 12, 38, 24, 24, "1")
    p.ball(cx - 11, 39, 22, 22, LINEN)
    p.oval(cx - 8, 42, 16, 16, "0")
    for dx, dy in ((7, 0), (0, 7), (5, 5), (5, -5)):
        p.path("e", (cx - dx, 50 - dy), (cx + dx, 50 + dy))
    p.ring(cx - 8, 42, 16, 16, "r")
    p.ball(cx - 2, 48, 5, 5, GOLD)


@prop
def motor_car(p: Brush) -> None:
    p.ground(2, 52, 126, 12)
    p.pad(3, 24, 8, 21, COAL)
    p.fill(14, 44, 102, 7, "1")
    p.pad(78, 23, 37, 23, WINE, 4)
    p.pad(79, 23, 35, 7, RED)
    p.fill(82, 25, 28, 1, "o")
    for x in range(86, 108, 3):
        p.art(x, 33, "sa sa sa sa sa sa")
    p.pad(113, 22, 5, 24, GOLD, 2)
    p.art(114, 18, "wZ. .z. .y. zyx")
    p.pad(11, 10, 69, 23, COAL, 4)
    p.pad(10, 29, 71, 19, WINE, 5)
    p.fill(13, 31, 66, 2, "s")
    p.fill(11, 34, 102, 1, "y")
    for x, w in ((17, 15), (36, 18), (58, 18)):
        panes(p, x, 17, w, 11, 1, 1, "2lmn")
        p.edge(x - 1, 16, w + 2, 13, "4")
    p.art(68, 22, "00... .00.. ..00. ..000 ..0.0 .0...")
    for x in (34, 56, 78):
        p.fill(x, 30, 1, 17, "a")
    for x in (49, 59):
        p.art(x, 37, "Zzzy .qqq")
    p.pad(9, 3, 75, 12, IRON, 5)
    p.fill(15, 5, 42, 1, "6")
    p.fill(20, 7, 18, 1, "4")
    p.speckle(14, 6, 64, 6, "35", 20)
    for cx in (28, 103):
        p.shape(
            IRON,
            (cx - 17, 49),
            (cx - 14, 40),
            (cx - 7, 35),
            (cx + 7, 35),
            (cx + 14, 39),
            (cx + 18, 49),
        )
        p.fill(cx - 6, 36, 9, 1, "6")
        _wheel(p, cx)
    p.box(44, 48, 44, 4, IRON, 3)
    p.fill(46, 48, 40, 1, "6")
    p.ball(117, 27, 8, 9, GOLD)
    p.art(123, 28, "v w w w w w v")
    p.box(118, 46, 8, 3, STEEL)
    p.art(80, 19, ".y. zZy yzx .x.")
    p.art(7, 45, "ts sr")


@prop
def post_box(p: Brush) -> None:
    p.ground(4, 55, 27, 9)
    p.lathe(16, 19, "2468abb" + "9" * 28, RED)
    p.lathe(16, 53, "aaaaaaaa8", IRON)
    p.lathe(16, 27, "9", GOLD)
    p.art(10, 30, "tttttttssssr 000000000000 q0000000000q")
    p.box(12, 35, 8, 8, LINEN)
    p.art(13, 37, "44.44 ..... 4.444")
    p.art(12, 46, "z..z..y zz.z.yy zzzzyyy .yyyyx.")


@prop
def dustbins(p: Brush) -> None:
    for cx, y in ((22, 6), (10, 12)):
        p.fill(cx - 8, y + 2, 16, 15, "1")
        p.lathe(cx, y + 2, "7777777777777776", STEEL)
        for x in range(cx - 5, cx + 6, 3):
            p.shade(x, y + 7, 1, 9)
        p.disc(cx - 8, y - 3, 16, 8, STONE)
        p.art(cx - 3, y - 2, ".wwv6. .3..3. .4444.")
    p.art(21, 26, "w.v.v..w wwwwwwww w.v.v..w")


@flat
def manhole(p: Brush) -> None:
    p.oval(2, 5, 28, 23, "1")
    p.ring(2, 5, 28, 23, "4")
    p.disc(4, 7, 24, 18, IRON, 1)
    p.ring(7, 9, 18, 14, "2")
    for y, x, w in ((12, 11, 12), (15, 9, 15), (18, 11, 12)):
        rivets(p, x, y, w, 3, "65 22")
    p.path("n", (7, 10), (11, 8), (14, 7))


@flat
def puddle(p: Brush) -> None:
    pools = ((4, 11, 34, 13), (22, 7, 30, 12), (28, 15, 31, 10), (8, 26, 8, 3))
    for ink, dy in (("4", 1), ("1", -1), ("l", 0)):
        for x, y, w, h in pools:
            p.oval(x, y + dy, w, h, ink)
    p.speckle(6, 9, 50, 15, "lm", 16, 7)
    p.ring(12, 14, 13, 6, "m")
    p.ring(40, 17, 9, 4, "n")
    p.art(30, 10, "..nnnn.. ........ nnnwwnn. ........ ..nnn... ........ ...nn...")


@prop
def cat(p: Brush) -> None:
    p.ground(7, 25, 20, 6)
    p.art(8, 7, """
        .4......3.........
        .44....33.........
        .4t4443t2.........
        .44333332.........
        443333322.........
        43Z033Z022........
        43zz33zz22........
        .333tt322.........
        ..3wwww2..........
        ..ssszsr.......43.
        ..43ww322.....4332
        .443www322....3.32
        .43wwwv3322.....32
        .433wv333322....32
        .433v33343322...32
        .4333233433322..32
        .4332332333322.332
        .4332332333322332.
    """)  # fmt: skip
    p.art(8, 25, ".43323323333222.. .wwv2wwv233222...")


@prop
def front_steps(p: Brush) -> None:
    for step in range(3):
        x, y = 14 - step * 6, step * 10
        p.box(x, y + 6, 128 - 2 * x, 4, STONE, 1)
        p.box(x, y, 128 - 2 * x, 7, STONE, 3)
        p.speckle(x + 1, y + 1, 126 - 2 * x, 5, "65", 30, 4)
        p.speckle(44, y + 1, 40, 5, "6n", 5, 6)
        for joint in range(x + 20 + step * 5, 120 - x, 27):
            p.shade(joint, y, 1, 10)
