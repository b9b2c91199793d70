"""Doors and the other ways through a wall. An open door is clear through its gap."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.foliage import bush, creeper, rose
from tools.art.props.materials import (
    BOTTLE,
    CLAY,
    DARKWOOD,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    PINE,
    STONE,
    WINE,
    WOOD,
    Ramp,
)
from tools.art.props.parts import keyhole, panel, panes, planks, rivets, wood


def _casing(p: Brush, ramp: Ramp, jamb: int, head: int) -> None:
    w = p.width
    p.fill(0, 0, w, 64, "0")
    for x in (0, w - jamb):
        p.box(x, 0, jamb, 64, ramp)
        p.box(x, 56, jamb, 8, ramp, 1)
    p.box(0, 0, w, head, ramp)
    p.box(0, 0, w, 3, ramp, 3)
    p.rect(0, 3, w, 1, ramp[0])
    if p.alt:
        p.fill(jamb + 1, head + 1, w - 2 * jamb - 2, 64, ".")
        p.under(jamb, head, w - 2 * jamb, 6)


def _swung(p: Brush, x: int, top: int, way: int, ramp: Ramp, inset: str, wide: int = 6) -> None:
    """A leaf opened away from us, foreshortened against its jamb."""
    for i in range(wide):
        y, h = top + i // 2, 63 - top - i // 2 - i
        p.rect(x + way * i, y, 1, h, ramp[4 if i == wide - 1 else 2])
        if 0 < i < wide - 2:
            p.fill(x + way * i, y + 4, 1, h // 2 - 4, inset)
            p.fill(x + way * i, y + h // 2 + 4, 1, h // 2 - 8, inset)
    p.fill(x + way * wide, top + wide // 2, 1, 64 - top - wide * 3 // 2, "0")
    p.art(x + way * wide - 1, 38, "Zy yx")


@flat
def door_h(p: Brush) -> None:
    _casing(p, WOOD, 3, 12)
    panel(p, 3, 5, 26, 6)
    p.art(12, 6, "..yzzy.. xyzZzyyx ..xyyx..")
    if p.alt:
        _swung(p, 4, 13, 1, PINE, "c")
        return
    wood(p, 4, 13, 24, 50, PINE)
    for x in (7, 17):
        panel(p, x, 16, 8, 19, PINE)
        panel(p, x, 44, 8, 15, PINE)
    p.art(22, 36, ".aaa. aZzya azyxa .axa. .y0x. .yxx.")
    for y in (19, 53):
        p.art(4, y, "z y y x")
    p.shade(4, 13, 24, 2)


@flat
def servant_door(p: Brush) -> None:
    _casing(p, DARKWOOD, 3, 12)
    wood(p, 0, 4, 32, 8)
    if p.alt:
        _swung(p, 4, 13, 1, LEAF, "g")
        return
    planks(p, 4, 13, 24, 50, LEAF)
    p.speckle(4, 52, 24, 11, "hd", 22, 2)
    for y in (20, 51):
        p.box(4, y, 17, 4, IRON, 1)
        p.art(21, y - 1, "3.. 33. 223 221 11. 1..")
        rivets(p, 6, y + 1, 15)
    p.art(21, 34, ".22. 6666 .21. 6..5 6..4 .54. .... .00. .0..")
    p.shade(4, 13, 24, 2)


@flat
def front_door(p: Brush) -> None:
    _casing(p, STONE, 7, 19)
    p.oval(9, 2, 46, 32, "3")
    p.oval(11, 4, 42, 28, "z")
    p.oval(19, 8, 26, 20, "Z")
    for tip in ((13, 12), (21, 6), (31, 4), (42, 6), (50, 12)):
        p.path("b", (31, 17), tip)
    p.oval(27, 13, 10, 8, "b")
    p.box(29, 0, 6, 5, STONE, 3)
    p.fill(7, 18, 50, 46, "0")
    p.box(0, 17, 64, 3, STONE, 3)
    for x in (0, 57):
        p.post(x, 22, 7, 35, STONE)
        p.box(x, 20, 7, 3, STONE, 3)
        p.box(x, 57, 7, 7, STONE)
    if p.alt:
        p.fill(8, 21, 48, 43, ".")
        _swung(p, 8, 21, 1, WINE, "q", 7)
        _swung(p, 55, 21, -1, WINE, "q", 7)
        return
    for x in (8, 32):
        p.box(x, 21, 24, 42, WINE)
        panel(p, x + 4, 24, 16, 17, WINE)
        panel(p, x + 4, 46, 16, 11, WINE)
        p.box(x + 1, 59, 22, 3, GOLD)
        p.art(x + 9, 28, ".yzzy. yZxxzx .yzyx. z.xx.y z....x .yyxx.")
    p.fill(31, 21, 1, 42, "0")
    p.ball(26, 41, 4, 4, GOLD)
    keyhole(p, 33, 40)


@flat
def french_doors(p: Brush) -> None:
    _casing(p, LINEN, 4, 14)
    panes(p, 5, 5, 54, 7, 6, 1, "vlmn")
    if p.alt:
        _swung(p, 5, 15, 1, LINEN, "m", 8)
        _swung(p, 58, 15, -1, LINEN, "m", 8)
        return
    for x in (5, 32):
        p.box(x, 15, 27, 48, LINEN)
        panes(p, x + 4, 18, 19, 32, 2, 4, "vlmn")
        p.edge(x + 3, 17, 21, 34, "u")
        panel(p, x + 3, 53, 21, 8, LINEN)
    p.fill(31, 15, 1, 48, "3")
    p.art(27, 38, "..xy.yx.. zzzy.yzzy ccxx.xxcc ..xx.0x..")


@flat
def glass_door(p: Brush) -> None:
    _casing(p, BOTTLE, 3, 13)
    panes(p, 4, 4, 24, 8, 1, 1, "glmn")
    for x in (4, 12, 20):
        p.ring(x, 4, 8, 8, "f")
    if p.alt:
        _swung(p, 4, 14, 1, LEAF, "m")
        return
    p.box(4, 14, 24, 49, LEAF)
    panes(p, 7, 17, 18, 33, 2, 3, "glmn")
    panel(p, 7, 52, 18, 9, LEAF)
    p.art(22, 37, "...zy Zzzzy ...yx ...0x ...yx")


def _sill(p: Brush, y: int, h: int) -> None:
    wood(p, 9, y, 14, h, WOOD)
    for x in (9, 22):
        p.fill(x, y, 1, h, "x")


@prop
def door_v(p: Brush) -> None:
    _sill(p, 32, 31)
    wood(p, 9, 3, 14, 31, DARKWOOD, 3)
    p.box(8, 1, 16, 4, WOOD, 3)
    if p.alt:
        p.fill(11, 6, 20, 36, "a")
        wood(p, 12, 7, 19, 34, PINE)
        for x in (14, 22):
            panel(p, x, 10, 7, 13, PINE)
            panel(p, x, 28, 7, 11, PINE)
        p.art(27, 24, "Zz yx")
    else:
        p.fill(11, 12, 10, 49, "a")
        wood(p, 12, 13, 8, 30, PINE, 3)
        wood(p, 12, 43, 8, 18, PINE)
        p.art(7, 41, ".Zz.............Zz zzyyy........yyzyx .yx.............yx")
        p.art(15, 47, "zy y0 y0 yx")
    p.box(8, 59, 16, 4, WOOD, 3)


@flat
def arch_v(p: Brush) -> None:
    p.box(8, 0, 16, 64, STONE, 3)
    p.speckle(9, 1, 14, 62, "65", 30, 3)
    for y in range(12, 54, 8):
        p.art(13, y, "..yy.. .yzzx. yzZzyx .yyyx. ..xx..")
    for y in (0, 55):
        p.fill(4, y, 24, 9, "0")
        wood(p, 5, y + 4, 22, 4)
        wood(p, 5, y, 22, 5, WOOD, 3)
    p.under(4, 9, 25, 2)


@flat
def window_v(p: Brush) -> None:
    p.fill(6, 0, 20, 32, "0")
    p.box(7, 1, 18, 30, LINEN)
    p.fill(10, 3, 12, 26, "1")
    panes(p, 11, 4, 10, 7 if p.alt else 20, 2, 1 if p.alt else 3, "vmmw")
    p.box(9, 11 if p.alt else 23, 14, 3, LINEN, 3)
    p.art(15, 11 if p.alt else 23, "zy xx")
    if p.alt:
        p.shape(LINEN, (22, 14), (30, 17), (27, 20), (30, 25), (22, 22), depth=1)


@prop
def garden_arch_v(p: Brush) -> None:
    for y in (34, 44):
        p.pad(8, y, 17, 7, STONE)
    for x in (5, 24):
        p.post(x, 10, 3, 52, LINEN)
    for y in range(12, 34, 6):
        p.box(3, y, 26, 2, LINEN)
    for x, y, w, h in ((2, 2, 28, 15), (2, 13, 10, 16), (21, 15, 9, 17), (3, 52, 26, 10)):
        bush(p, x, y, w, h)
    for x, y in ((6, 5), (14, 3), (22, 7), (12, 10), (4, 18), (24, 22), (7, 54), (19, 55)):
        rose(p, x, y)


@prop
def wall_foothold(p: Brush) -> None:
    creeper(p, 8, 2, 62, 3)
    creeper(p, 24, 6, 62, 3)
    bush(p, 3, 1, 26, 10)
    for k, y in enumerate(range(14, 60, 10)):
        x = 6 + k % 2 * 9
        p.fill(x - 1, y - 1, 13, 9, "0")
        p.box(x, y + 2, 11, 4, CLAY)
        p.art(x, y, "OOooOoooooo otttottttt.")
