"""Other people's belongings, and the few that Pike sleeps among."""

from tools.art.pikes_pawnshop.parts import package, tag, wheel
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    BLUE,
    COPPER,
    DARKWOOD,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    MARBLE,
    NAVY,
    PINE,
    RED,
    ROSE,
    VIOLET,
    WINE,
    WOOD,
)
from tools.art.props.parts import cloth, leg, panel, wood


def _rack(p: Brush) -> None:
    wood(p, 1, 10, 62, 52, DARKWOOD)
    p.fill(4, 13, 56, 46, "0")
    for base in (11, 27, 43, 59):
        x = 4
        while x < 53:
            w = min(p.rng.randint(9, 15), 60 - x)
            package(p, x, base, w, p.rng.randint(7, 10 if base < 20 else 13))
            x += w + 1
        wood(p, 1, base, 62, 3, WOOD, 3)


@prop
def parcel_rack(p: Brush) -> None:
    _rack(p)


@prop
def parcel_rack_b(p: Brush) -> None:
    _rack(p)


@prop
def parcel_heap(p: Brush) -> None:
    for box in (
        (10, 17, 17, 12),
        (28, 16, 20, 14),
        (3, 29, 20, 13),
        (24, 29, 16, 14),
        (41, 28, 19, 13),
    ):
        package(p, *box)


@prop
def parcel(p: Brush) -> None:
    package(p, 4, 29, 23, 14)
    package(p, 8, 16, 15, 10)


@prop
def pram(p: Brush) -> None:
    p.ball(3, 2, 17, 20, NAVY)
    p.fill(13, 5, 8, 8, "1")
    p.lathe(15, 12, "cccbba986", NAVY)
    p.fill(4, 14, 22, 1, "y")
    p.path("6", (26, 13), (28, 6), (30, 6))
    for x in (8, 21):
        wheel(p, x, 24, 5, "6", "4")
    tag(p, 15, 11)


@prop
def dummy(p: Brush) -> None:
    p.lathe(16, 14, "2332", WOOD)
    p.lathe(16, 18, "68999887765544", LINEN)
    cloth(p, 16, 32, [(-5 - j // 3, 10 + j // 3 * 2) for j in range(28)], LINEN, 4)
    p.fill(11, 31, 10, 2, "t")
    p.art(18, 21, ".t. tst .h.")
    tag(p, 6, 23)


@prop
def rocking_horse(p: Brush) -> None:
    for dy in (0, 1):
        p.path("s", (11, 23 + dy), (19, 28 + dy), (43, 28 + dy), (52, 23 + dy))
    p.shape(LINEN, (22, 16), (26, 17), (20, 27), (17, 26))
    p.shape(LINEN, (36, 17), (40, 16), (46, 26), (43, 27))
    p.pad(20, 11, 22, 9, LINEN, 4)
    p.shape(LINEN, (35, 13), (40, 2), (44, 2), (51, 8), (49, 11), (44, 8), (42, 15))
    p.art(35, 2, "....bb ...bb. ..bb.. ..bb.. .bb... .bb... bb....")
    p.art(15, 12, "..bbb .bb.. bb... bb... b....")
    p.box(27, 10, 8, 7, RED)
    p.fill(44, 5, 1, 1, "0")
    tag(p, 40, 13)


@prop
def birdcage(p: Brush) -> None:
    p.lathe(16, 38, "21111112211111111123578", GOLD)
    for x in (6, 11, 16, 21, 26):
        p.path("z", (16, 11), (x + (16 - x) // 3, 14), (x, 20), (x, 35))
    p.art(12, 23, "..ii. .i0it iiih. iihh. ihh.. hh... h....")
    p.box(5, 35, 23, 3, GOLD)
    p.ring(14, 6, 5, 6, "z")
    tag(p, 24, 37)


@flat
def tickets(p: Brush) -> None:
    p.art(4, 8, "vvvvvu v55v5u vvvvvu")
    p.art(19, 15, "..uu. .u5uu uuu5u .uuu. ..u..")
    p.art(9, 24, "eeee e5ee eeee e55e eeee")


@prop
def brass_bed(p: Brush) -> None:
    for x in range(10, 56, 6):
        p.post(x, 17, 2, 18, GOLD)
    p.box(6, 16, 52, 3, GOLD)
    p.pad(6, 30, 52, 56, LINEN)
    p.pad(17, 31, 30, 14, LINEN, 5)
    for y in range(50, 82, 8):
        for x in range(5, 58, 9):
            p.box(x, y, 9, 8, p.rng.choice((WINE, NAVY, LEAF, PINE, VIOLET)))
    p.box(5, 47, 54, 5, LINEN, 3)
    for x in range(10, 56, 6):
        p.post(x, 77, 2, 12, GOLD)
    for y in (76, 88):
        p.box(6, y, 52, 2, GOLD)
    for x in (3, 57):
        for y in (12, 72):
            p.post(x, y, 4, 22, GOLD)
            p.ball(x - 1, y - 4, 6, 6, GOLD)
    tag(p, 50, 78)


@prop
def washstand(p: Brush) -> None:
    panel(p, 4, 44, 24, 17)
    p.box(2, 35, 28, 10, MARBLE)
    p.lathe(15, 36, "aa9864", BLUE)
    p.lathe(15, 24, "433345555543", LINEN)
    p.ring(18, 26, 6, 7, "v")
    tag(p, 23, 44)


@prop
def junk_table(p: Brush) -> None:
    package(p, 14, 60, 17, 11)
    package(p, 33, 60, 15, 9)
    for x in (6, 58):
        leg(p, x, 46, 15)
    wood(p, 2, 31, 60, 17, WOOD, 3)
    p.lathe(12, 17, "4333467777654344", BLUE)
    p.lathe(27, 22, "66666541111345", MARBLE)
    p.lathe(52, 23, "55555555588", IRON)
    p.lathe(39, 26, "1234555554", COPPER)
    p.art(22, 38, "bbb..bbb.. bcb..bcb.. bcb..bcb.. bccb.bccb. bcccbbcccb aaaaaaaaaa")
    p.box(39, 38, 16, 7, RED)
    for x, y in ((10, 33), (33, 35), (54, 34)):
        tag(p, x, y)


@prop
def trunk_stack(p: Brush) -> None:
    for x, y, w, h, ramp in ((1, 44, 29, 17, WINE), (3, 32, 26, 13, PINE), (2, 22, 24, 11, NAVY)):
        p.pad(x, y, w, h, ramp, 2)
        p.rect(x, y + 4, w, 1, ramp[0])
        for dx in (4, w - 6):
            p.fill(x + dx, y, 2, h, "y")
    p.lathe(15, 12, "57888777777", ROSE)
    tag(p, 13, 35)
    tag(p, 17, 49)
