"""Cars and an engine, small enough for a card. Each faces right."""

from tools.art.props.brush import Brush
from tools.art.props.materials import BLUE, BOTTLE, IRON, LINEN, RED, Ramp


def wheel(t: Brush, x: int, y: int, size: int = 13) -> None:
    t.oval(x, y, size, size, "0")
    t.oval(x + 1, y + 1, size - 2, size - 2, "v")
    t.oval(x + 3, y + 3, size - 6, size - 6, "b")
    t.fill(x + size // 2, y + size // 2, 1, 1, "Z")


def car(ramp: Ramp, roofed: bool) -> Brush:
    t = Brush(68, 38)
    if roofed:
        t.box(6, 6, 36, 14, ramp)
        for x in (9, 20, 31):
            t.fill(x, 9, 8, 7, "n")
    else:
        for x, ink in ((14, "z"), (24, "s"), (34, "P")):
            t.oval(x, 11, 7, 8, "O")
            t.fill(x - 1, 11, 9, 2, ink)
            t.fill(x + 1, 8, 5, 3, ink)
        t.path("n", (45, 18), (43, 9))
    t.pad(3, 18, 60, 12, ramp, 3)
    t.fill(4, 21, 56, 1, "z")
    t.fill(61, 18, 2, 11, "y")
    t.oval(62, 18, 4, 6, "Z")
    for x in (8, 46):
        wheel(t, x, 24)
    return t


def tourer() -> Brush:
    t = car(RED, False)
    t.outline()
    return t


def squad_car() -> Brush:
    t = car(BLUE, True)
    t.art(28, 2, ".sts. stZts sssss yyyyy")
    t.art(28, 22, "..Z.. ZZZZZ .ZZZ. .Z.Z.")
    t.outline()
    return t


def engine() -> Brush:
    t = Brush(70, 50)
    for x, y, size in ((26, 1, 10), (36, 2, 12), (47, 6, 8)):
        t.ball(x, y, size + 3, size, LINEN)
    t.box(51, 14, 7, 12, IRON)
    t.pad(20, 23, 44, 16, BOTTLE, 6)
    t.box(4, 15, 19, 24, BOTTLE)
    t.fill(8, 19, 10, 8, "z")
    t.fill(2, 14, 23, 2, "1")
    for x in (32, 46):
        t.fill(x, 23, 1, 16, "y")
    t.oval(62, 27, 5, 6, "Z")
    t.poly("s", (58, 38), (68, 47), (58, 47))
    for x in (6, 23, 40):
        wheel(t, x, 33, 15)
    t.fill(13, 41, 35, 2, "6")
    t.outline()
    return t
