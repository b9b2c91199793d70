"""The bedrooms and the landing."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    COAL,
    GOLD,
    LINEN,
    RED,
    ROSE,
    SACK,
    STEEL,
    STONE,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.props.parts import drawer, keyhole, leg, tufts


def _bedding(p: Brush, ramp: Ramp) -> None:
    p.pad(14, 34, 68, 54, LINEN, 5)
    for x in (19, 50):
        p.pad(x, 35, 27, 13, LINEN, 5)
    p.pad(12, 52, 72, 38, ramp, 5)
    tufts(p, 18, 62, 62, 24, ramp)
    p.pad(12, 50, 72, 8, LINEN)
    p.box(11, 87, 74, 5, GOLD)
    for x in (8, 81):
        p.ball(x, 83, 8, 10, GOLD)


@prop
def heart_bed(p: Brush) -> None:
    for inset, ramp in ((0, GOLD), (3, RED)):
        for x in (9, 45):
            p.oval(x + inset, 3 + inset, 42 - 2 * inset, 46 - 2 * inset, "s" if inset else "y")
        if inset:
            p.fill(40, 20, 16, 20, "s")
            for x in (20, 55):
                tufts(p, x, 13, 22, 22, ramp)
    _bedding(p, RED)


@prop
def shell_bed(p: Brush) -> None:
    for x, y in ((8, 22), (68, 22), (17, 10), (59, 10), (29, 4), (47, 4), (38, 2)):
        p.ball(x, y, 20, 24, LINEN)
        p.shape(LINEN, (x + 1, y + 12), (x + 18, y + 12), (48, 48))
    p.ball(43, 24, 10, 10, BLUE)
    _bedding(p, BLUE)


@prop
def bureau(p: Brush) -> None:
    for x in (11, 53):
        leg(p, x, 48, 13, GOLD)
    p.pad(7, 12, 50, 28, LINEN, 6)
    p.box(6, 38, 52, 12, LINEN)
    for x in (8, 33):
        drawer(p, x, 40, 23, 8, LINEN)
    p.art(26, 9, "....zZZz.... ..zyy..yyx.. zzy......yxx")
    p.box(10, 16, 44, 21, GOLD)
    p.fill(12, 18, 40, 17, "q" if p.alt else "v")
    if p.alt:
        for x in (22, 41):
            p.fill(x, 18, 1, 17, "y")
    else:
        for y in range(20, 34, 3):
            p.fill(12, y, 40, 1, "u")
        keyhole(p, 29, 27)


@prop
def hat_boxes(p: Brush) -> None:
    for y, half, ramp in ((46, 13, ROSE), (34, 11, BLUE), (24, 9, LINEN), (15, 7, VIOLET)):
        p.lathe(16, y, [half] * 12 + [half - 1, half - 3], ramp)
        p.disc(16 - half, y - 4, half * 2, 7, ramp)
        p.fill(15, y + 4, 2, 9, "z")


@prop
def tin_bath(p: Brush) -> None:
    p.lathe(32, 12, "qqqppppoooonnnmk", STEEL)
    p.oval(5, 3, 54, 17, "6")
    p.oval(8, 5, 48, 12, "2")
    p.speckle(12, 7, 40, 8, "2l", 20, 5)
    p.art(36, 6, "...zz. ...z0t zzzzz. .zzzy.")


@prop
def fur_rail(p: Brush) -> None:
    for x in (2, 59):
        p.post(x, 6, 3, 55, GOLD)
    p.box(2, 6, 60, 2, GOLD)
    for x, ramp in ((14, WOOD), (26, STONE), (38, COAL), (50, SACK)):
        p.lathe(x, 9, "11357888" + "8" * 20 + "9" * 17 + "86", ramp)
        p.pad(x - 6, 12, 12, 7, LINEN)
        for _ in range(24):
            p.rect(x + p.rng.randint(-7, 6), p.rng.randint(21, 50), 1, 3, ramp[1])


@prop
def rocking_pony(p: Brush) -> None:
    p.art(3, 24, "ss......................ss .sss..................sss. ...ssssssssssssssssssss...")
    for x in (8, 20):
        p.post(x, 18, 3, 8, STONE)
    p.pad(6, 11, 18, 9, STONE)
    p.shape(STONE, (18, 13), (21, 3), (29, 8), (28, 11), (24, 10), (23, 15), depth=1)
    p.box(12, 10, 6, 6, RED)
    p.art(19, 2, "..yzZ. .bxxx. b....0 b..... b.....")
