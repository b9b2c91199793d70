"""The foyer."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.foliage import frond
from tools.art.props.materials import (
    BLUE,
    COAL,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    MARBLE,
    NAVY,
    PINE,
    RED,
    SACK,
    STEEL,
    WOOD,
)
from tools.art.props.parts import cloth, keyhole, leg, panel, tufts, wood


@prop
def butler_chair(p: Brush) -> None:
    for x in (6, 26):
        leg(p, x, 56, 6)
    p.pad(2, 9, 28, 46, WOOD, 13)
    p.pad(4, 11, 24, 42, LEAF, 11)
    p.pad(8, 17, 16, 30, LEAF, 7)
    tufts(p, 12, 23, 10, 20, LEAF)
    p.shade(8, 17, 16, 5)
    p.shade(8, 22, 2, 24)
    for x, y in ((5, 32), (5, 27), (5, 22), (7, 17), (10, 14), (14, 13)):
        p.art(x, y, "z")
        p.art(31 - x, y, "y")
    p.box(4, 52, 24, 6, WOOD)
    p.pad(7, 45, 18, 9, LEAF)
    for x in (1, 25):
        p.pad(x, 39, 6, 16, LEAF)
        p.art(x + 1, 48, ".ii. ihgg .gg. .z..")
    p.art(13, 7, ".eedd. edzycb")


@prop
def side_table(p: Brush) -> None:
    p.ground(4, 24, 26, 8)
    p.lathe(16, 17, "2223332222", WOOD)
    p.art(8, 26, "....ddccccbb.... ..ddc..dc..cbb.. .dc....dc....cb. zy.....zy.....yx")
    p.disc(2, 3, 28, 15, WOOD)
    p.ring(5, 5, 22, 11, "c")
    p.oval(9, 7, 14, 7, "v")
    p.ring(9, 7, 14, 7, "w")
    p.speckle(10, 8, 12, 5, "vu", 12)


@prop
def plate_chest(p: Brush) -> None:
    wood(p, 2, 16, 28, 13)
    if p.alt:
        p.pad(2, 1, 28, 12, WOOD)
        p.pad(5, 3, 22, 8, BLUE, 1)
        tufts(p, 9, 6, 16, 4, BLUE)
        p.box(2, 12, 28, 9, PINE)
        p.fill(4, 13, 24, 6, "1")
        p.fill(6, 16, 22, 3, "l")
    else:
        p.pad(2, 6, 28, 12, PINE, 4)
        p.speckle(4, 8, 24, 7, "dc", 10, 6)
        p.fill(4, 9, 24, 1, "e")
        p.fill(2, 17, 28, 1, "a")
    for x in (5, 24):
        top = 21 if p.alt else 6
        p.post(x, top, 3, 29 - top, GOLD)
    p.box(2, 27, 28, 2, GOLD, 1)
    keyhole(p, 13, 21 if p.alt else 16)


@prop
def grandfather_clock(p: Brush) -> None:
    wood(p, 8, 22, 16, 28)
    p.pad(11, 26, 10, 21, COAL)
    p.art(12, 27, """
        y..y...x
        y..y...x
        y..y...x
        z..y...x
        zy.y...x
        zy.y..zy
        zy.y..zy
        yx.y..zy
        ...y..yx
        ...y....
        ...y....
        ...y....
    """)  # fmt: skip
    p.ball(12, 38, 7, 7, GOLD)
    wood(p, 6, 48, 20, 12)
    panel(p, 9, 50, 14, 8)
    p.box(5, 58, 22, 4, WOOD)
    p.box(5, 47, 22, 2, WOOD, 3)
    p.shape(WOOD, (5, 7), (11, 3), (15, 5), (16, 5), (20, 3), (26, 7), (26, 24), (5, 24))
    p.box(4, 23, 24, 3, WOOD, 3)
    p.ball(8, 7, 16, 16, GOLD)
    p.oval(10, 9, 12, 12, "w")
    p.art(10, 9, """
        .....44.....
        ............
        ............
        ..0.....0...
        ...00..0....
        4....00....4
        4..........4
        ............
        ............
        ............
        ............
        .....44.....
    """)  # fmt: skip
    for x, y in ((6, 3), (16, 1), (26, 3)):
        p.lathe(x, y, "1211", GOLD)


@prop
def coat_stand(p: Brush) -> None:
    p.ground(5, 55, 24, 8)
    p.lathe(16, 7, "12211" + "2" * 43 + "334788", WOOD)
    p.art(7, 13, "z................y y................x .yyy..........yyx. ....yyy....yyx....")
    p.shape(SACK, (9, 18), (12, 18), (15, 23), (16, 47), (3, 48), (4, 24))
    p.path("d", (10, 23), (10, 47))
    p.path("d", (6, 27), (6, 39))
    p.art(7, 19, """
        w.....v
        .w...v.
        ..wcv..
        ...c...
        .......
        ....b..
        .......
        .......
        ....b..
        .......
        ccczccc
    """)  # fmt: skip
    cloth(p, 21, 18, [(j // 9, 5) for j in range(19)], RED, 1)
    p.art(23, 34, "vvvvu ..... s.s.r s.s.r")
    p.lathe(24, 5, "44444447", IRON)
    p.fill(20, 10, 8, 2, "s")
    p.shape(NAVY, (22, 44), (25, 44), (24, 58), depth=1)
    p.art(22, 40, ".ee e.d ..d ..d")


@prop
def armour(p: Brush) -> None:
    p.box(4, 57, 22, 5, WOOD)
    p.box(4, 53, 22, 5, WOOD, 3)
    for x in (11, 19):
        p.lathe(x, 38, "333333233322222334", STEEL)
        p.ball(x - 3, 43, 6, 4, STEEL)
    p.lathe(15, 21, "56777776665456677", STEEL)
    p.art(10, 32, "xyyyzyyxxx")
    p.path("2", (9, 36), (20, 36))
    p.art(13, 24, ".sr. ssrr .sr. .sr.")
    for x in (3, 21):
        p.pad(x + 1, 24, 4, 13, STEEL, 1)
        p.ball(x, 20, 7, 6, STEEL)
        p.ball(x + 1, 29, 4, 3, STEEL)
    p.lathe(15, 9, "234555555543", STEEL)
    p.art(11, 13, "00000000 ...w4... .2.w4.2. .2.64.2.")
    p.art(9, 3, "..ttts.. .tssssr. tsr..sr. sr...sr. r....yx. .....yx.")
    p.post(27, 10, 2, 48, PINE)
    p.art(23, 1, "....w... ....w5.. ....w5.. .w..65.. w66.65.. w665654. w6556544 w65.65.. .6..65..")
    p.ball(24, 34, 5, 4, STEEL)


@prop
def palm(p: Brush) -> None:
    p.ground(5, 55, 25, 8)
    p.lathe(16, 45, "88778999998876556", BLUE)
    p.oval(9, 44, 14, 4, "a")
    p.art(9, 51, "w..w..w..n..n. .ww.ww.nn.nn.n")
    for y in range(19, 46, 3):
        p.lathe(16 + (y < 34), y, "322", PINE)
    for tip, arch in (((7, 5), 5), ((25, 4), 5), ((5, 33), 8), ((27, 32), 8)):
        frond(p, 16, 20, tip, arch, False)
    for tip, arch in (((1, 14), 7), ((30, 13), 7), ((1, 25), 7), ((30, 24), 7), ((18, 3), 2)):
        frond(p, 16, 20, tip, arch, True)


@prop
def bust(p: Brush) -> None:
    p.box(7, 56, 18, 6, MARBLE, 1)
    p.lathe(16, 36, "76" + "5" * 16 + "677", LEAF)
    p.speckle(11, 38, 10, 16, "hi", 16, 2)
    p.box(7, 32, 18, 5, MARBLE)
    p.lathe(16, 21, "33689987644455", LINEN)
    p.path("u", (10, 24), (17, 29))
    p.path("u", (14, 23), (20, 27))
    p.art(10, 9, """
        ...wwwvvu...
        ..wvwvwuvu..
        .wwuwvuvuu5.
        .wvwwwwvvu5.
        .vwwwwwvvu5.
        .vwuuwvu5u5.
        .wwv5wv5uuu.
        ..wwwwuvuu..
        ..wwwvuvu5..
        ..vwuu5vu5..
        ...wwvvu5...
        ....uu55....
    """)  # fmt: skip
