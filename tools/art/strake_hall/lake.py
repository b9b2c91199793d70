"""The lake and the boathouse."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BOTTLE, GOLD, LEAF, LINEN, PINE, RED, WOOD
from tools.art.props.parts import keyhole, panel, wood


@prop
def rowing_boat(p: Brush) -> None:
    p.shape(RED, (4, 10), (92, 13), (78, 26), (56, 29), (7, 26))
    p.shape(LINEN, (4, 6), (30, 2), (68, 3), (92, 12), (68, 22), (30, 23), (4, 20))
    p.poly("b", (7, 8), (30, 5), (67, 6), (84, 12), (67, 19), (30, 20), (7, 18))
    for y in (10, 13, 16):
        p.fill(9, y, 64, 1, "c")
    for x in (8, 34, 60):
        wood(p, x, 6, 7, 14, PINE)
    p.path("e", (20, 15), (66, 8))
    p.pad(15, 13, 11, 4, PINE, 1)


@flat
def slip(p: Brush) -> None:
    p.fill(0, 8, 128, 56, "b")
    p.fill(4, 12, 120, 49, "l")
    p.fill(4, 12, 120, 7, "1")
    p.speckle(4, 20, 120, 40, "lm", 36, 9)
    p.speckle(4, 20, 120, 40, "l2", 36, 9)
    wood(p, 0, 7, 128, 5, PINE)
    for x in (4, 63, 123):
        p.lathe(x, 1, "34443333333333", WOOD)


@prop
def swan(p: Brush) -> None:
    p.floor.rect(2, 26, 27, 1, (147, 192, 230, 150))
    p.shape(LINEN, (2, 14), (9, 17), (24, 17), (25, 22), (20, 25), (8, 25))
    p.shape(LINEN, (6, 12), (15, 13), (19, 20), (10, 21))
    p.art(20, 5, ".www... www0t.. ww.wttt ww..... wv..... .wv.... .wwv... ..wv... ..wwv.. ..wwv..")
    p.fill(21, 15, 4, 5, "w")


@prop
def reeds(p: Brush) -> None:
    for x in range(4, 29, 4):
        top, lean = p.rng.randint(3, 14), p.rng.randint(-2, 2)
        p.path(p.rng.choice("hi"), (x, 29), (x + lean, top))
        p.fill(x + lean, top, 2, 5, "d")


@flat
def lilies(p: Brush) -> None:
    for x, y in ((2, 6), (17, 12), (6, 20)):
        p.oval(x, y + 1, 12, 7, "f")
        p.oval(x, y, 12, 7, "h")
        p.path("l", (x + 6, y + 3), (x + 11, y + 5))
    p.art(19, 10, "w.w.w OwzwO .OOO.")


@prop
def oars(p: Brush) -> None:
    for x in (8, 16, 24):
        p.post(x - 1, 22, 3, 38, PINE)
        p.lathe(x, 3, "233333333333333333221", PINE)
        p.fill(x - 3, 7, 6, 3, "s")
    wood(p, 2, 42, 28, 4)


@prop
def stuffed_pike(p: Brush) -> None:
    p.box(3, 6, 58, 21, WOOD)
    p.fill(6, 9, 52, 15, "u")
    p.shape(LEAF, (8, 11), (15, 15), (30, 11), (46, 12), (56, 16), (44, 20), (16, 18), (8, 22))
    p.speckle(18, 13, 26, 5, "hz", 12)
    p.art(47, 14, "w0...... ........ .0000000")


@prop
def tackle_locker(p: Brush) -> None:
    wood(p, 2, 10, 28, 51, BOTTLE, 3)
    p.box(1, 6, 30, 6, PINE)
    if p.alt:
        p.fill(5, 14, 22, 43, "0")
        p.fill(5, 34, 22, 2, "d")
        p.box(1, 14, 5, 46, BOTTLE, 3)
        p.ball(14, 46, 9, 9, GOLD)
    else:
        panel(p, 5, 14, 22, 18, LEAF)
        panel(p, 5, 40, 22, 18, LEAF)
        p.art(10, 20, "w...wwww... ww.wwwww0w. wwwwwwwwwww ww.wwwwww.. w...www....")
        keyhole(p, 13, 33)


@prop
def lifebuoy(p: Brush) -> None:
    p.ball(6, 6, 20, 20, LINEN)
    for x, y in ((14, 6), (14, 21), (6, 14), (21, 14)):
        p.fill(x, y, 5, 5, "s")
    p.oval(11, 11, 10, 10, ".")
