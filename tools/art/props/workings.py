"""What a house can be made to do: switches, alarms, locks and shutters."""

import math

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    COAL,
    DARKWOOD,
    GOLD,
    IRON,
    LINEN,
    RED,
    STEEL,
    STONE,
    WOOD,
)
from tools.art.props.parts import drawer, glint, leg, panel, rivets, wood


@prop
def fuse_box(p: Brush) -> None:
    for x in (8, 14):
        p.post(x, 1, 3, 5, STEEL)
    p.box(3, 5, 25, 23, IRON, 3)
    p.fill(5, 7, 11, 12, "1")
    p.art(7, 8, "...zZz. ..zZz.. ..Zz... .zZzzzz zzzzzy. ...zy.. ..zy... ..y.... .y.....")
    p.art(5, 21, ".222. 21112 21112 .222." if p.alt else ".iii. iZwZi iZZZi .iii.")
    p.art(12, 21, "wvu wvu wvu zyx")
    p.fill(20, 8, 4, 18, "0")
    p.fill(21, 16 if p.alt else 7, 2, 10, "6")
    p.fill(21, 16 if p.alt else 7, 1, 10, "w")
    p.ball(19, 14, 6, 5, GOLD)
    p.pad(17, 24 if p.alt else 4, 10, 5, RED, 2)


@prop
def wall_switch(p: Brush) -> None:
    p.pad(8, 6, 16, 20, WOOD, 2)
    p.ball(9, 9, 14, 14, GOLD)
    p.fill(14, 12, 4, 8, "a")
    if p.alt:
        p.art(13, 16, ".0vu0. .0wv0. .0wv0. 0wwvu0 0wvvu0 0vvuu0 .0000.")
    else:
        p.art(13, 8, ".0000. 0wwwv0 0wwvu0 0wvvu0 .0wv0. .0wv0. .0vu0.")
    p.fill(14, 23, 4, 1, "a" if p.alt else "Z")


@prop
def floor_lever(p: Brush) -> None:
    p.box(3, 24, 26, 5, STONE, 1)
    tip = 25 if p.alt else 6
    p.shape(STEEL, (14, 21), (tip - 1, 6), (tip + 1, 6), (17, 21), depth=1)
    p.ball(tip - 3, 2, 7, 7, RED)
    p.lathe(16, 16, "4678899aa", IRON)
    p.art(8, 15, ".....z.zz.z..... ...z.yyyyyy.y... .z.yy......yx.x. ..y..........x..")
    p.ball(13, 19, 6, 6, GOLD)
    rivets(p, 5, 25, 23, 21)


@prop
def telephone(p: Brush) -> None:
    p.under(6, 54, 22, 8)
    for x in (7, 24):
        leg(p, x, 48, 13)
    drawer(p, 5, 43, 22, 7)
    wood(p, 3, 33, 26, 11, WOOD, 3)
    p.oval(6, 35, 19, 8, "v")
    p.art(6, 22, """
        ....344444444443....
        ..3454333333333332..
        .345322222222222221.
        3453210.z..y.0232221
        343221..z..y..232211
        32211..344332..22111
        .111..34wwww21..111.
        .....34w0ww0w21.....
        ....34wwwzywww21....
        ....33w0wyxw0w21....
        ...343wwwwwwvv221...
        ...3322w0ww0v2221...
        ...32222wvvv22211...
        ..3222222222222111..
        ..zzzyyyyyyyyyyxxx..
        ..1111111111111111..
    """)  # fmt: skip
    if p.alt:
        p.path("t", (24, 35), (27, 32), (28, 27), (26, 23), (27, 19))
        p.art(25, 14, "...Z. ..... Z.z.. .zy.Z ..t..")
        p.path("t", (28, 59), (20, 60), (16, 58), (15, 56))
        p.art(13, 53, "Z..z. .zy.. ..t..")
    else:
        p.path("t", (24, 35), (27, 36), (29, 40), (28, 43), (29, 46), (28, 49), (29, 52), (28, 59))


@prop
def display_case(p: Brush) -> None:
    wood(p, 4, 38, 24, 20, DARKWOOD, 3)
    panel(p, 7, 41, 18, 15, DARKWOOD)
    p.box(2, 57, 28, 4, WOOD)
    p.fill(3, 15, 26, 20, "2" if p.alt else "l")
    p.pad(6, 27, 20, 8, RED)
    p.box(2, 35, 28, 4, WOOD, 3)
    p.edge(2, 15, 28, 21, "y")
    p.fill(2, 15, 1, 21, "z")
    if p.alt:
        p.fill(2, 15, 28, 6, ".")
        p.poly("m", (6, 3), (25, 3), (28, 20), (3, 20))
        p.path("z", (2, 20), (5, 2), (26, 2), (29, 20), (2, 20))
        glint(p, 6, 3, 20, 17, "w")
    else:
        p.fill(3, 9, 26, 6, "m")
        p.edge(2, 8, 28, 8, "z")
        p.path("w", (7, 13), (10, 10))
        glint(p, 3, 16, 26, 16)
    p.ball(11, 43, 10, 10, RED)
    p.art(15, 47, "Zz zy")
    p.art(20, 51, "zy yx .5")


def _dial(p: Brush, cx: int, cy: int) -> None:
    p.ball(cx - 9, cy - 9, 19, 19, GOLD)
    p.oval(cx - 7, cy - 7, 15, 15, "w")
    for k in range(12):
        x, y = math.sin(k * math.tau / 12), math.cos(k * math.tau / 12)
        p.fill(cx + round(6 * x), cy + round(6 * y), 1, 1, "0")
    p.ball(cx - 3, cy - 3, 7, 7, COAL)
    p.art(cx - 1, cy - 11, "ttt .t. .s.")


@prop
def dial_safe(p: Brush) -> None:
    for x in (4, 23):
        p.box(x, 57, 5, 4, GOLD)
    p.box(1, 16, 29, 8, STONE, 1)
    p.box(1, 23, 29, 35, IRON)
    if p.alt:
        p.fill(4, 26, 22, 29, "0")
        p.fill(4, 40, 20, 1, "4")
        p.fill(4, 53, 20, 2, "2")
        p.shape(STEEL, (22, 26), (29, 28), (29, 60), (22, 55), depth=1)
        for y in range(30, 54, 7):
            p.art(19, y, "Zzz yyx")
        p.ball(28, 36, 3, 10, GOLD)
        return
    p.edge(3, 25, 25, 31, "y")
    _dial(p, 15, 38)
    p.art(10, 50, "Zz......... zyZZZZZzzzy yxyyyyyyyxx")
    for y in (28, 48):
        p.post(27, y, 3, 5, GOLD)


def _slats(p: Brush, x: int, y: int, w: int, h: int) -> None:
    for j in range(h):
        p.fill(x, y + j, w, 1, "6553"[j % 4])


def _hazard(p: Brush, x: int, y: int, w: int, h: int) -> None:
    for j in range(h):
        for i in range(w):
            p.fill(x + i, y + j, 1, 1, "z1"[(i + j) // 3 % 2])


def _drum(p: Brush, y: int) -> None:
    """The housing that a shutter rolls into."""
    p.fill(0, y, 32, 13, "0")
    for j, ink in enumerate("45665544332"):
        p.fill(1, y + 1 + j, 30, 1, ink)
    for x in (1, 28):
        p.box(x, y + 1, 3, 11, IRON)
    p.art(13, y + 4, ".1111. 1hiih1 1hhhg1 .1111." if p.alt else ".qqqq. qtOttq qtttsq .qqqq.")


@flat
def shutter(p: Brush) -> None:
    for x in (0, 28):
        p.fill(x, 0, 4, 64, "0")
        p.post(x + (x > 0), 0, 3, 64, IRON)
    foot = 14 if p.alt else 58
    _slats(p, 4, 12, 24, foot - 12)
    p.fill(4, foot, 24, 6, "0")
    _hazard(p, 4, foot + 1, 24, 4)
    _drum(p, 0)
    p.shade(4, 13, 24, 2)
    if p.alt:
        p.under(4, 20, 24, 5)
    else:
        p.art(12, 51, "1......1 1wwww661 .111111.")


@flat
def shutter_v(p: Brush) -> None:
    p.under(0, 32, 32, 3)
    p.fill(0, 10, 32, 22, "0")
    p.box(1, 20, 30, 11, IRON)
    rivets(p, 3, 26, 28, 5)
    # As with the side door, the shut curtain keeps a squeezed face.
    foot = 23 if p.alt else 53
    p.under(25, 35, 3, 0 if p.alt else 24)
    p.fill(7, 20, 18, foot - 14, "0")
    _slats(p, 8, 21, 16, foot - 21)
    _hazard(p, 8, foot + 1, 16, 4)
    _drum(p, 9)
    p.fill(0, 58, 32, 6, "0")
    p.box(1, 59, 30, 4, IRON, 3)


@prop
def alarm_bell(p: Brush) -> None:
    p.box(10, 19, 12, 9, IRON, 3)
    p.ball(5, 2, 20, 20, RED)
    p.ring(9, 6, 12, 12, "r")
    p.ball(12, 9, 6, 6, GOLD)
    p.path("6", (22, 25), (26, 23), (27, 19))
    p.ball(25, 15, 5, 5, GOLD)
    p.box(13, 23, 6, 3, LINEN)
