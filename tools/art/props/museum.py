"""A museum's exhibits, and the desk at its door."""

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush, Point
from tools.art.props.easel import prop
from tools.art.props.materials import BLUE, CLAY, DARKWOOD, GOLD, LINEN, MARBLE, RED, WOOD
from tools.art.props.parts import panel, wood


def _bone(p: Brush, inks: str, *points: Point) -> None:
    for dx, ink in enumerate(inks):
        p.path(ink, *((x + dx, y) for x, y in points))


@prop
def skeleton(p: Brush) -> None:
    p.box(10, 49, 74, 7, MARBLE, 1)
    wood(p, 10, 55, 74, 6, DARKWOOD, 3)
    p.box(40, 56, 14, 4, GOLD)
    p.fill(58, 28, 1, 24, "3")
    _bone(p, "u5", (42, 24), (49, 35), (45, 44), (49, 50), (55, 50))
    spine = ((2, 35), (12, 33), (22, 27), (32, 20), (42, 16), (53, 15), (62, 16), (67, 12), (72, 8))
    for drop, ink in enumerate("wvu"):
        p.path(ink, *((x, y + drop) for x, y in spine[drop // 2 :]))
    for x in range(8, 64, 3):
        top = next(y for y in range(p.height) if p.at(x, y)[3])
        p.fill(x, top - 1 - (x > 24), 1, 1 + (x > 24), "w")
        if x < 32:
            p.fill(x, top + 3, 1, x // 10, "v")
    for x, long in ((45, 10), (49, 14), (53, 16), (57, 15), (61, 11)):
        _bone(p, "wu", (x, 18), (x - 1, 18 + long // 2), (x + 1, 18 + long))
    p.shape(LINEN, (31, 19), (41, 17), (42, 23), (37, 27), (32, 24), depth=1)
    _bone(p, "wvu", (36, 24), (40, 35), (31, 44), (34, 51))
    p.ball(38, 33, 6, 5, LINEN)
    p.art(33, 51, "wwwwwwwwv. vvu.vu.vuw")
    _bone(p, "wu", (64, 20), (66, 27), (71, 26), (72, 29))
    p.art(69, 2, """
        ....wwwwwww.............
        ..wwwwwwwwwwwwwww.......
        .wwvvw000wwwwwwwwwwwww..
        wwv00w0000wv000vwwww0ww.
        wwv00vw00wvv0000vwwwwwv.
        wvv0vvvwwvvvv00vvvvvvvv.
        wvvvvvvvvvvvvvvvvvvvvuu.
        vvvuuuuuuuuuuuuuuuuuuuu.
        .vvu...w.ww.ww.ww.ww.w..
        .wvv......w..w..w..w....
        .wvvv...................
        ..wvvvw..w..............
        ..uvvvvwwww.w..w........
        ...uuvvvvvvwww.ww.w.....
        .....uuuuvvvvvwwwww.....
        .........uuuuuvvvvu.....
    """)  # fmt: skip


@prop
def sarcophagus(p: Brush) -> None:
    p.box(4, 56, 24, 5, MARBLE, 1)
    p.lathe(16, 4, "467889999999aabccccccccbbbbbbaaaaa999988887777777899a", GOLD)
    for y in range(7, 25, 3):
        reach = 7 if y < 9 else 9
        p.fill(16 - reach, y, 5, 2, "m")
        p.fill(11 + reach, y, 5, 2, "l")
    p.art(11, 7, """
        ....ts....
        llllzyllll
        ZZZZZzzzzy
        Z000Zz000y
        Zw0zZzy0wy
        ZzzzZyzzyy
        ZzzzZyzzyx
        .Zzzyxzyy.
        .zzsssryx.
        ..zzzyyx..
        ...xllx...
        ....ml....
        ....ml....
    """)  # fmt: skip
    _bone(p, "Zzc", (6, 32), (19, 25))
    _bone(p, "Zzc", (23, 32), (10, 25))
    for y, ramp, reach in ((35, RED, 10), (42, BLUE, 8), (49, RED, 7)):
        p.lathe(16, y, (reach, reach), ramp)
    p.fill(13, 34, 6, 20, "v")
    p.art(14, 35, ".11. 1..1 .11. 1111 .11. .... 1.1. .1.1 .... .11. 111. .1.. .... 1111 1..1")


@prop
def amphora(p: Brush) -> None:
    p.box(6, 49, 20, 4, MARBLE, 2)
    p.box(7, 53, 18, 8, MARBLE, 1)
    p.box(12, 55, 8, 3, GOLD)
    for x in (5, 19):
        p.ring(x, 18, 8, 12, "t")
    p.lathe(16, 15, "66433333457899aaaaaaa99887665433356", CLAY)
    p.art(7, 27, ".11.11.11.11.11.1. 1.11.11.11.11.11.1")
    p.art(10, 30, """
        ....11.....1
        ....11....1.
        ..111111.1..
        .1..11..1...
        ....11......
        ...1111.....
        ..11..11....
        111....1....
        .......11...
    """)  # fmt: skip
    p.fill(9, 40, 14, 2, "1")
    p.fill(13, 19, 6, 2, "1")


@prop
def ticket_desk(p: Brush) -> None:
    for x in (6, 55):
        p.post(x, 14, 3, 22, GOLD)
    p.box(4, 7, 56, 11, RED, 1)
    p.edge(5, 8, 54, 9, "y")
    lettering(p, 32, 10, "TICKETS", "Z")
    wood(p, 3, 42, 58, 17)
    for x in (6, 24, 42):
        panel(p, x, 45, 16, 11)
    p.box(2, 57, 60, 4, WOOD)
    p.box(1, 33, 62, 10, MARBLE)
    p.pad(39, 25, 14, 13, GOLD, 2)
    p.art(42, 22, "wwwwwwww w0w00w0w vvvvvvvv")
    p.art(41, 30, "w.w.w.w.w. .......... .w.w.w.w.w .......... cccccccccc")
    p.ball(12, 27, 11, 11, RED)
    p.art(16, 31, ".w. w0w .w.")
    p.art(19, 36, "tttotttotttot sssossssossos")
