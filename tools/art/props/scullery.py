"""The scullery."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    CLAY,
    COPPER,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    PINE,
    SACK,
    STEEL,
    WOOD,
)
from tools.art.props.parts import cloth, cornice, drawer, leg, panel, planks, wood


def _tiling(p: Brush, top: int, bottom: int) -> None:
    for y in range(top, bottom, 6):
        for x in range(5, 59, 6):
            p.box(x, y, 6, 6, LINEN)
            if (x + y - top) % 12 == 5:
                p.art(x + 1, y + 1, ".m. mnm .m.")


def _plate(p: Brush, x: int, y: int) -> None:
    p.art(x, y, "..wwww.. .wmmmmv. wmwwwwlv wmwmmwlv wmwmlvlv wmwwvvlu .vllllu. ..vvuu..")


@prop
def range_(p: Brush) -> None:
    _tiling(p, 8, 30)
    wood(p, 2, 4, 60, 5, WOOD, 3)
    p.post(44, 0, 9, 28, IRON)
    p.lathe(48, 13, "66", STEEL)
    p.box(3, 36, 58, 25, IRON)
    p.box(1, 25, 62, 12, IRON, 3)
    for x in (6, 25, 43):
        p.oval(x, 27, 15, 7, "2")
        p.ring(x + 2, 28, 11, 5, "t" if x == 25 else "4")
    p.lathe(13, 19, "12467777776", COPPER)
    p.art(7, 14, "...22222.... ..2.....2... .2.......2.. .2.......2.. .2.......2..")
    p.art(19, 20, "...to ..td. .td.. tdc.. dc...")
    p.lathe(50, 23, "1577666665", STEEL)
    for x in (6, 42):
        panel(p, x, 41, 16, 16, IRON)
        p.art(x + 5, 47, "Zzzzyy x....x")
    p.fill(24, 41, 16, 12, "0")
    for y, ink in ((42, "s"), (44, "t"), (47, "z"), (50, "Z")):
        p.fill(25, y, 14, 52 - y, ink)
    for x in range(27, 38, 3):
        p.fill(x, 42, 1, 10, "a")
    drawer(p, 24, 54, 16, 6, IRON)
    p.box(3, 38, 58, 2, GOLD)
    cloth(p, 52, 37, [(0, 7)] * 12, LINEN, 1)
    p.fill(52, 46, 7, 1, "s")
    p.box(2, 59, 60, 3, IRON)


@prop
def sink(p: Brush) -> None:
    _tiling(p, 11, 30)
    wood(p, 3, 40, 58, 22)
    cloth(p, 6, 45, [(0, 32)] * 15, BLUE, 6)
    panel(p, 42, 45, 16, 14, PINE)
    p.art(44, 51, "z y")
    wood(p, 2, 27, 60, 15, PINE, 3)
    for x in range(43, 60, 3):
        p.fill(x, 30, 1, 10, "d")
    p.pad(5, 27, 35, 19, LINEN, 2)
    p.fill(8, 30, 29, 8, "5")
    p.fill(9, 33, 28, 5, "m")
    p.art(11, 33, ".ww......nn.........w.. wwnw...........nnn.wnw.")
    p.fill(6, 38, 33, 2, "w")
    for x in (14, 26):
        p.art(x, 19, "zZzyx ..y.. .zyx. zZyxc zyxc. .zx.. .zx.. .yx.. .yc.. ..... .n...")
    for x in (43, 47, 51):
        _plate(p, x, 26 + (x - 43) // 2)


@prop
def dresser(p: Brush) -> None:
    wood(p, 3, 7, 58, 34, PINE)
    planks(p, 6, 10, 52, 28, LEAF)
    p.shade(6, 10, 52, 28)
    for y in (20, 31):
        p.box(5, y, 54, 2, PINE, 3)
        p.shade(6, y + 2, 52, 2)
    for x in range(8, 52, 10):
        _plate(p, x, 12)
    for x in (8, 48):
        _plate(p, x, 23)
    for x in (20, 29, 38):
        p.art(x, 26, "wwwvu.. wwwvuvv mmmll.v wwwvuv. .wvu...")
    wood(p, 3, 42, 58, 20, PINE)
    wood(p, 1, 37, 62, 6, PINE, 3)
    for x in (5, 23, 41):
        drawer(p, x, 44, 18, 6, PINE)
        panel(p, x + 1, 51, 16, 9, PINE)
    p.lathe(14, 33, "3344443", CLAY)
    p.art(42, 34, "..ts.iih.. .tssrihgz. wwwwvvvvuu .wwvvvvuu. ...vvuu...")
    cornice(p, 1, 1, 62, PINE)


@prop
def pantry(p: Brush) -> None:
    wood(p, 2, 8, 28, 54, PINE)
    for x in (5, 17):
        p.fill(x, 12, 10, 24, "a")
        for y in (21, 33):
            p.fill(x, y, 10, 1, "d")
            for i in (x + 1, x + 6):
                jam = p.rng.choice(("ts", "zy", "ih"))
                p.art(i, y - 6, "wvu .u. AAB wvB wvB ABB".replace("A", jam[0]).replace("B", jam[1]))
        panel(p, x, 39, 10, 19, PINE)
    p.fill(15, 10, 1, 49, "b")
    p.art(13, 36, "zy.zy yx.yx")
    p.box(1, 59, 30, 3, PINE)
    cornice(p, 1, 1, 30, PINE)


@prop
def work_table(p: Brush) -> None:
    p.under(4, 20, 58, 11)
    for x in (6, 58):
        leg(p, x, 21, 9, PINE)
    p.box(3, 18, 58, 5, PINE)
    for y in (2, 8, 13):
        wood(p, 1, y, 62, 6, PINE, 3)
    p.pad(6, 7, 18, 9, LINEN, 1)
    p.ball(8, 4, 13, 9, PINE)
    p.art(11, 6, "..Z..Z.. .Z..Z..z")
    p.art(26, 12, "wwww66aab .6655.aaa")
    p.lathe(47, 6, "7776654", BLUE)
    p.oval(40, 3, 14, 6, "w")
    p.oval(42, 4, 10, 4, "v")
    p.art(29, 4, "ih..... .htttd. i.tttts")


@prop
def sacks(p: Brush) -> None:
    p.pad(13, 7, 17, 19, SACK, 6)
    p.art(17, 2, "v.vu.u.. .vvuud.. ..vud... ..bbb... .vudud..")
    p.pad(2, 14, 19, 16, SACK, 5)
    p.oval(3, 11, 17, 8, "v")
    p.oval(5, 12, 13, 5, "b")
    for x, y in ((6, 11), (12, 11), (9, 13)):
        p.ball(x, y, 5, 4, PINE)
    p.art(7, 21, "rrrrrrrr ........ .r.rr.r. ........ rrrrrrrr")
    p.speckle(3, 9, 26, 20, "ud", 30)


@prop
def bucket(p: Brush) -> None:
    p.ground(7, 24, 21, 7)
    p.lathe(15, 15, "88888777777665", STEEL)
    p.disc(7, 11, 16, 8, STEEL, 1)
    p.oval(9, 13, 12, 5, "m")
    p.art(10, 14, ".wn. wnn.")
    p.path("2", (7, 17), (10, 22), (15, 23), (20, 22), (22, 17))
    for dx, ink in enumerate("ed"):
        p.path(ink, (16 + dx, 15), (24 + dx, 2))
