"""The shop, the temple and the museum."""

import math

from tools.art.canvas import Canvas
from tools.art.houses.street import GROUND, WIDTH, Street
from tools.art.props.bank.goods import lettering
from tools.art.props.materials import BOTTLE, GOLD, STONE


def _clock(p: Street, x: int, y: int, size: int) -> None:
    p.oval(x, y, size, size, "x")
    p.oval(x + 1, y + 1, size - 2, size - 2, "w")
    cx, cy = x + size // 2, y + size // 2
    p.path("0", (cx, y + 2), (cx, cy), (cx + size // 4, cy + 1))


def pikes_pawnshop() -> Canvas:
    p = Street("pawnshop", (22, 13, 8))
    p.town()
    for x, top, w in ((-4, 38, 46), (108, 52, 30), (136, 26, 30)):
        p.roof(x - 1, top - 8, w + 2, 8, 5, "10l")
        p.wall(x, top, w, "213")
        for i in range(x + 8, x + w - 6, 13):
            p.window(i, top + 8, 5, 8, False, "3")
    p.chimney(95, 8, 16, "bac")
    p.wall(42, 24, 66, "bac")
    p.poly("b", (42, 24), (74, 5), (107, 24))
    p.speckle(44, 8, 62, 16, "ba", 40, 3)
    for drop, ink in enumerate("m321"):
        p.path(ink, (39, 23 + drop), (74, 2 + drop), (110, 23 + drop))
    _clock(p, 68, 11, 13)
    for k, x in enumerate((50, 71, 92)):
        p.window(x, 29, 7, 10, k == 0, "g")
    p.box(42, 52, 66, 24, BOTTLE)
    p.fill(42, 43, 66, 11, "q")
    p.edge(42, 43, 66, 11, "y")
    lettering(p, 75, 46, "PIKE  LENDS", "Z")
    p.fill(45, 56, 42, 15, "y")
    p.fill(46, 57, 40, 13, "z")
    p.oval(49, 58, 34, 12, "Z")
    _clock(p, 55, 57, 9)
    p.art(48, 59, "..a.. ..a.. ..a.. .sas. ssasr .sar. ssasr ssssr ssssr .srr.")
    p.art(65, 62, ".mmm. ..m.. ..m.. .nmm. nmmml nmmml .mml. .lll.")
    p.art(72, 64, ".2221. .3221. .3221. .sssr. 222211")
    p.art(79, 59, "ccxcc .cxc. ..x.. ..xc. .cxc. .cxc. .cxc. ..x.. ..x.. .ccc.")
    p.fill(46, 69, 40, 1, "c")
    p.fill(91, 56, 13, 20, "f")
    p.window(94, 59, 7, 8, False, "h")
    p.fill(92, 69, 1, 2, "z")
    p.path("5", (108, 23), (131, 23))
    p.path("4", (108, 30), (115, 24))
    for x, y in ((111, 30), (123, 30), (117, 37)):
        p.fill(x + 4, 24, 1, y - 24, "5")
        p.ball(x, y, 9, 9, GOLD)
    p.road()
    p.lamp(28)
    for x in (54, 66, 78):
        p.spill(x, 8)
    return p.finished()


def _lancet(p: Street, x: int, y: int, h: int, ink: str) -> None:
    p.art(x, y, ("..1.. .1#1. " + "1###1 " * h + "55555").replace("#", ink))


def temple_vault() -> Canvas:
    p = Street("temple", (27, 17, 9))
    p.town()
    p.lathe(80, 9, "47acdfghiijjkkkkll", BOTTLE)
    for reach in (-17, -9, 0, 8, 16):
        p.path("y", *((80 + round(reach * math.sqrt(j / 17)), 9 + j) for j in range(18)))
    p.art(77, 1, "..zy.. .zzyx. zzzyyx .ZwZy. .ZwZy. .ZwZy. zzzyyx zzyyxx")
    p.lathe(80, 27, "m" + "k" * 14, STONE[:3] + STONE[2:4])
    for x, ink in zip(range(62, 96, 8), "ztmtz", strict=True):
        _lancet(p, x, 29, 4, ink)
    p.roof(28, 43, 104, 8, 7, "gfh")
    p.wall(30, 51, 100)
    p.ledge(28, 50, 104)
    for x, ink in zip((35, 47, 108, 120), "mzzt", strict=True):
        _lancet(p, x, 56, 11, ink)
        p.fill(x + 2, 58, 1, 11, "1")
        p.shine(x + 2, 64, 7)
    p.wall(59, 44, 42, "435")
    p.poly("4", (59, 44), (79, 35), (100, 44))
    p.path("6", (57, 44), (79, 34), (80, 34), (102, 44))
    p.oval(72, 39, 16, 16, "1")
    for k in range(12):
        turn = k * math.tau / 12
        p.fill(
            round(79 + 5.4 * math.cos(turn)), round(46 + 5.4 * math.sin(turn)), 2, 2, "tn"[k % 2]
        )
    p.ball(77, 44, 6, 6, GOLD)
    for grow, ink in ((2, "v"), (1, "x"), (0, "g")):
        left, right = 73 - grow, 86 + grow
        p.poly(
            ink, (left, 74), (left, 62), (79, 57 - grow), (80, 57 - grow), (right, 62), (right, 74)
        )
    p.art(75, 61, "....zz.... .zzzzzzzz. .y..zy..y. y.y.zyy.y. zzz.zyzzz. ....zy.... ...zzyy...")
    for x in (63, 93):
        p.art(x, 61, "..Z. .Zz. ZwZz zzyx .yx. " + ".10. " * 7)
        p.shine(x + 2, 63, 10)
    for x, top in ((19, 38), (8, 48), (141, 36), (152, 46)):
        p.fir(x, top, GROUND)
    p.road()
    p.steps(60, 73, 40, 4)
    p.spill(64, 4)
    p.spill(95, 4)
    return p.finished()


def museum() -> Canvas:
    p = Street("museum", (143, 14, 8))
    p.town()
    p.roof(12, 30, 136, 8, 9, "lmn")
    for x in range(22, 140, 6):
        p.fill(x, 31, 1, 7, "2")
    p.wall(10, 38, 140)
    p.ledge(8, 37, 144)
    for x, ink in ((17, "s"), (128, "h")):
        banner = ("#" * 15 + " ") * 21 + "######...###### ####.......#### ##...........##"
        p.art(x, 43, banner.replace("#", ink))
        p.fill(x - 1, 42, 17, 1, "z")
    p.art(19, 48, """
        .wwwww.....
        ww..wwwwww.
        ww..ww.ww.w
        wwwwwwwwwww
        ww.w.w.w.w.
        ww.........
        www.w.w.w..
        .wwwwwwwww.
    """)  # fmt: skip
    p.art(131, 46, """
        ..zzzzy..
        zz.zzy.yy
        z..zzy..y
        z.zzzzy.y
        .zZzzzyy.
        .z.z.z.y.
        .zZzzzyy.
        ..zzzyy..
        ...zzy...
        ....y....
        ..zzzyy..
    """)  # fmt: skip
    p.fill(40, 34, 80, 38, "1")
    p.window(74, 50, 11, 19, True, "y")
    for x in (61, 93):
        p.window(x + 1, 46, 3, 12, True, "2")
    p.shine(80, 60, 26)
    for x in (41, 54, 67, 87, 100, 113):
        p.post(x, 36, 6, 32, STONE)
        for y in (36, 67):
            p.ledge(x - 1, y, 8, "65")
    p.roof(36, 9, 88, 16, 43, "556")
    p.poly("3", (49, 22), (79, 12), (80, 12), (110, 22))
    p.ball(76, 14, 8, 8, GOLD)
    p.art(60, 18, ".........5..55 ....5..555.555 .5.555.555.555 55555555555555")
    p.art(86, 18, "55..5......... 555.555..5.... 555.555.555.5. 55555555555555")
    p.fill(39, 25, 82, 11, "5")
    p.fill(41, 27, 78, 7, "2")
    p.ledge(36, 24, 88, "664")
    lettering(p, 80, 28, "M  U  S  E  U  M", "Z")
    p.road()
    p.steps(38, 69, 84, 5)
    p.lamp(5)
    p.lamp(WIDTH - 6)
    p.spill(80, 9)
    return p.finished()
