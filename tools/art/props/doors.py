"""Doors and the other ways through a wall. An open door is clear through its gap."""

import math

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
    MARBLE,
    PINE,
    RED,
    STONE,
    WINE,
    WOOD,
    Ramp,
)
from tools.art.props.parts import keyhole, panel, panes, planks, rivets, tied_back, wood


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


@flat
def door_v(p: Brush) -> None:
    _jamb(p, 10, 22, DARKWOOD)
    p.under(0, 32, 32, 3)
    leaf = Brush(32, 64, "leaf")
    # Truly edge-on the shut leaf would be a stick, so it keeps a squeezed face.
    x, y, w, h = (10, 2, 21, 36) if p.alt else (9, 17, 14, 42)
    wood(leaf, x, y, w, h, PINE)
    leaf.fill(x, y, w, 2, "v")
    for left in (x + 2, x + w // 2 + 1):
        panel(leaf, left, y + 4, w // 2 - 3, h // 2 - 5, PINE)
        panel(leaf, left, y + h // 2 + 6, w // 2 - 3, h // 2 - 8, PINE)
    if p.alt:
        leaf.art(26, 20, ".aaa. aZZza azyxa .aaa.")
    else:
        p.under(23, 35, 4, 24)
        leaf.art(5, 39, ".Zz. Zzzy zyyx .xx.")
        leaf.art(23, 39, ".Zz. Zzzy zyyx .xx.")
    leaf.outline()
    p.paste(leaf)
    _jamb(p, 58, 6)


@flat
def arch_v(p: Brush) -> None:
    p.fill(9, 8, 14, 52, "v")
    p.speckle(9, 8, 14, 52, "vu", 40, 3)
    for x in (9, 22):
        p.fill(x, 8, 1, 52, "x")
    for y in range(20, 54, 10):
        p.art(13, y, "..55.. .5445. 544445 .5445. ..55..")
    _jamb(p, 0, 14)
    _jamb(p, 58, 6)
    p.under(0, 14, 32, 3)
    for x in (1, 26):
        p.post(x, 5, 5, 9, MARBLE)
        p.box(x - 1, 3, 7, 2, GOLD)
        p.box(x - 1, 13, 7, 3, MARBLE)


@flat
def window_v(p: Brush) -> None:
    p.fill(2, 0, 28, 32, "0")
    p.box(3, 1, 26, 30, LINEN)
    p.fill(7, 3, 18, 26, "1")
    low = 9 if p.alt else 23
    panes(p, 8, 4, 16, low - 4, 2, 1 if p.alt else 2, "vmmw")
    p.box(6, low, 20, 3, LINEN, 3)
    p.art(14, low, "zzyx .xx.")
    if p.alt:
        tied_back(p, 7, 12, 7, 17, RED)
        tied_back(p, 18, 12, 7, 17, RED, right=True)


@prop
def garden_arch_v(p: Brush) -> None:
    p.ground(2, 54, 30, 10)
    # Turned a little toward us, so that it reads as an arch and not as more hedge.
    for x in (3, 26):
        p.post(x, 22, 3, 39, LINEN)
    hoop = [
        (round(16 - 10 * math.cos(a / 3.2)), round(24 - 15 * math.sin(a / 3.2))) for a in range(11)
    ]
    for x, y in [(5, 55), (27, 55), (4, 43), (27, 39), (5, 32), (27, 29), *hoop]:
        bush(p, min(max(x - 4, 2), 22), y - 5, 8, 10)
    for x, y in (
        (3, 20),
        (7, 9),
        (15, 5),
        (22, 10),
        (25, 22),
        (2, 32),
        (25, 38),
        (3, 51),
        (25, 53),
    ):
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


def _jamb(p: Brush, y: int, h: int, ramp: Ramp = WOOD) -> None:
    """The panelled end of a north-south wall, under its cap."""
    p.fill(0, y, 32, h, "0")
    if h > 8:
        wood(p, 1, y + 4, 30, h - 5, ramp)
        panel(p, 4, y + 7, 24, h - 10, ramp)
    wood(p, 1, y + 1, 30, 4)
