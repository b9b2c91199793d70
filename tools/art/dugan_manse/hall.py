"""What the Dugans bought to be seen with."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import COAL, GLOW, GOLD, KEY, RED, ROSE, WINE, WOOD
from tools.art.props.parts import cloth, keyhole, tufts


def shovel(p: Brush, cx: int, y: int, h: int) -> None:
    p.post(cx - 1, y + 4, 2, h - 12, GOLD)
    p.art(cx - 3, y, "Zzzzzy z....x z....x .zyyx.")
    p.lathe(cx, y + h - 10, "5555554432", GOLD)


@prop
def gilt_miner(p: Brush) -> None:
    p.box(5, 49, 22, 12, COAL, 3)
    p.box(3, 46, 26, 4, COAL, 3)
    p.box(11, 53, 10, 4, GOLD)
    for x in (11, 16):
        p.post(x, 32, 5, 15, GOLD)
    p.lathe(16, 16, "36777666555445555", GOLD)
    p.shape(GOLD, (9, 17), (4, 26), (10, 31), (11, 28), (8, 25), (11, 21), depth=1)
    p.shape(GOLD, (21, 17), (27, 21), (26, 25), (21, 22), depth=1)
    p.ball(12, 8, 9, 9, GOLD)
    p.lathe(16, 5, "24457", GOLD)
    p.art(14, 6, ".ww. .ww. .... .... .... c..c")
    p.post(25, 8, 2, 38, GOLD)
    p.art(21, 5, "..zZZzy.. .zyyyyyyx zy.....xx z.......x")


@prop
def stuffed_bear(p: Brush) -> None:
    p.box(3, 56, 26, 5, COAL, 3)
    for x in (7, 17):
        p.pad(x, 42, 9, 16, WOOD)
    p.ball(4, 18, 24, 31, WOOD)
    for x in (1, 23):
        p.pad(x, 21, 7, 14, WOOD)
        p.art(x + 1, 34, "w.w.w")
    p.speckle(3, 20, 26, 34, "cb", 60)
    for x in (7, 20):
        p.ball(x, 7, 5, 5, WOOD)
    p.ball(8, 8, 16, 14, WOOD)
    p.art(12, 13, "0......0 ..e00e.. .eeeeee. .ewqqwe. ..eeee..")
    p.lathe(16, 2, "344447", COAL)
    p.art(12, 22, "ss....ss ssstrsss sr....rr")


@prop
def mags_portrait(p: Brush) -> None:
    p.box(8, 10, 48, 44, GOLD)
    p.speckle(8, 10, 48, 44, "yZ", 150)
    p.fill(13, 15, 38, 34, "l")
    p.poly("2", (13, 42), (19, 30), (28, 48), (13, 48))
    p.lathe(32, 34, "589abccccdddddd", WINE)
    p.ball(24, 18, 16, 13, (KEY["3"], KEY["4"], KEY["5"], KEY["6"], KEY["6"]))
    p.oval(26, 22, 12, 13, "o")
    p.art(27, 25, "333....333 ..0....0.. .......... ....dd.... .......... ...rrrr... ..r....r..")
    p.art(27, 16, "z.z.ZZ.z.z zzzzsszzzy")
    p.art(26, 36, "w..........w .w.w....w.w. ....w..w....")
    shovel(p, 45, 22, 27)


@prop
def tiger_rug(p: Brush) -> None:
    fur = tuple(KEY[k] for k in "bxyzZ")
    for x, y, dx, dy in (
        (30, 24, -10, -18),
        (30, 38, -10, 18),
        (64, 24, 14, -18),
        (64, 38, 14, 18),
    ):
        p.shape(fur, (x - 6, y), (x + dx - 4, y + dy), (x + dx + 4, y + dy), (x + 9, y))
    for x, y in ((15, 3), (15, 53), (74, 3), (74, 53)):
        p.ball(x, y, 10, 8, fur)
        p.art(x + 2, y + 3, "w.w.w")
    p.pad(70, 29, 23, 4, fur, 2)
    p.pad(18, 15, 58, 33, tuple(KEY[k] for k in "buvww"), 9)
    p.pad(18, 18, 58, 27, fur, 9)
    p.pad(22, 25, 50, 13, tuple(KEY[k] for k in "yyzzZ"), 6)
    for x in range(27, 72, 6):
        p.poly("a", (x, 18), (x + 3, 18), (x + 2, 29))
        p.poly("a", (x, 44), (x + 3, 44), (x + 2, 33))
    for x in (78, 83, 88):
        p.fill(x, 29, 2, 4, "a")
    for x in (4, 17):
        p.ball(x, 19, 6, 6, fur)
    p.ball(3, 21, 21, 20, fur)
    p.art(7, 24, """
        ....a.aa.a... ......aa..... aa.........aa .wi0.....0iw. ............. a...wwttww..a
        ...wwwaawww.. ...wqqqqqqw.. ...wwqssqww.. ....qqqqqq... ....wwwwww...
    """)  # fmt: skip


@prop
def flamingo_lamp(p: Brush) -> None:
    p.lathe(15, 57, "4677", GOLD)
    p.fill(14, 42, 2, 15, "y")
    p.path("y", (17, 42), (22, 48), (15, 50))
    p.ball(7, 32, 18, 11, ROSE)
    p.shape(ROSE, (13, 34), (28, 37), (17, 41), depth=1)
    p.art(7, 21, """
        ...oot... ..oo0tww. ..otts.w0 ..ot....0 ..ots.... ...ot.... ...ots... ...ots...
        ..ots.... .ots..... .ots..... .otts....
    """)  # fmt: skip
    p.fill(15, 15, 2, 7, "y")
    p.lathe(16, 4, "45566778899a", WINE if p.alt else GLOW)
    for x in range(6, 26, 2):
        p.art(x, 16, "tr t. s.")


@prop
def plush_sofa(p: Brush) -> None:
    p.pad(4, 1, 56, 20, GOLD, 9)
    p.pad(6, 3, 52, 17, RED, 8)
    tufts(p, 12, 6, 42, 10, RED)
    p.box(4, 25, 56, 4, GOLD)
    for x in (9, 32):
        p.pad(x, 17, 23, 9, RED)
    for x in (1, 54):
        p.pad(x, 12, 9, 15, RED, 4)
        p.ball(x + 2, 20, 5, 5, GOLD)


@prop
def shovel_case(p: Brush) -> None:
    p.box(3, 6, 26, 42, GOLD)
    p.fill(5, 9, 22, 36, "q" if p.alt else "l")
    if not p.alt:
        shovel(p, 16, 11, 32)
        p.path("n", (7, 19), (12, 12))
    p.box(2, 46, 28, 15, COAL, 3)
    keyhole(p, 13, 50)


@prop
def plush_drapes(p: Brush) -> None:
    cloth(p, 2, 6, [(0, 28)] * 53, RED, 4)
    for x in (2, 16):
        p.oval(x, 1, 14, 14, "y")
        p.oval(x, 1, 14, 12, "r")
    p.box(1, 1, 30, 3, GOLD)
    for x in range(2, 30, 2):
        p.art(x, 57, "zy y. y.")
