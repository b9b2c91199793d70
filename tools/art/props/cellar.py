"""The cellar."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BOTTLE,
    CLAY,
    COAL,
    COPPER,
    GOLD,
    IRON,
    LEAF,
    PINE,
    STEEL,
    WOOD,
    Ramp,
)
from tools.art.props.parts import planks, rivets, wood


@prop
def wine_rack(p: Brush) -> None:
    wood(p, 2, 8, 60, 54)
    for y in range(14, 56, 9):
        for x in range(5, 58, 9):
            p.fill(x, y, 8, 8, "0")
            if p.rng.random() < 0.82:
                p.art(x, y + 1, "..hhhg.. .hivhgg. hiigggg. hhgggggf hggggggf .gggggf. ..gfff..")
                p.art(x + 3, y + 4, p.rng.choice(("Zz zy", "ot ts", "Zz zy")))
        p.fill(4, y + 8, 56, 1, "d")
    wood(p, 1, 7, 62, 6, WOOD, 3)
    for x in (9, 16, 50):
        p.lathe(x, 1, "1111222222", LEAF)
        p.art(x - 2, 7, "wwvu wvvu")


def _cask_end(p: Brush, x: int, y: int) -> None:
    p.ball(x, y - 7, 28, 28, WOOD)
    p.ring(x, y - 4, 28, 28, "4")
    p.oval(x - 1, y - 1, 30, 30, "a")
    p.ball(x, y, 28, 28, STEEL)
    p.oval(x + 2, y + 2, 24, 24, "b")
    p.oval(x + 4, y + 4, 21, 21, "d")
    for i in (9, 14, 19):
        p.fill(x + i, y + 5, 1, 19, "c")
        p.fill(x + i + 1, y + 6, 1, 17, "e")
    p.art(x + 8, y + 9, "a.a.a.a.a.a .a...a...a. a.a.a.a.a.a")
    p.art(x + 12, y + 17, "zZzy .yx. zzyx .yx. .yc.")


@prop
def barrels(p: Brush) -> None:
    wood(p, 1, 56, 62, 6)
    _cask_end(p, 3, 32)
    _cask_end(p, 33, 32)
    _cask_end(p, 18, 9)


def _crate(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp = PINE) -> None:
    for j in (0, 4):
        wood(p, x, y + j, w, 5, ramp, 3)
    planks(p, x, y + 9, w, h - 9, ramp, 5)
    p.shade(x + 3, y + 11, w - 6, h - 13)
    for k, ink in enumerate((3, 2, 2, 0)):
        p.line(x + 2, y + h - 6 + k, x + w - 3, y + 10 + k, ramp[ink])
    for j in (9, h - 3):
        p.box(x, y + j, w, 3, ramp)
    for i in (0, w - 3):
        p.box(x + i, y + 9, 3, h - 9, ramp)
        for j in (2, 6, 10, h - 2):
            p.art(x + i + 1, y + j, "2")


@prop
def crate(p: Brush) -> None:
    _crate(p, 3, 3, 26, 27)
    if not p.alt:
        p.art(11, 5, "r.r.rr..rr .r..r.r.r. r.r.rr..rr")
        return
    p.fill(5, 4, 22, 8, "a")
    p.poly("a", (9, 11), (23, 11), (20, 16), (21, 21), (16, 18), (13, 23), (12, 16))
    for _ in range(18):
        x, y = p.rng.randint(7, 22), p.rng.randint(8, 14)
        p.path(p.rng.choice("yzx"), (x, y), (x + p.rng.randint(-2, 3), y - 2))
    p.shape(PINE, (1, 9), (9, 1), (12, 2), (4, 12), depth=1)
    p.shape(PINE, (17, 27), (29, 21), (30, 25), (20, 30), depth=1)
    p.art(24, 1, "v.. ev. eev dee")


@prop
def crate_stack(p: Brush) -> None:
    _crate(p, 2, 33, 28, 29)
    p.fill(3, 16, 25, 24, "a")
    _crate(p, 4, 14, 23, 25)
    p.art(15, 28, "wwwwv wrrwv wwvvu")
    p.lathe(12, 5, "22234555554", BOTTLE)
    p.lathe(12, 12, "555554", GOLD)


@prop
def coal_heap(p: Brush) -> None:
    p.poly("1", (3, 27), (14, 13), (28, 5), (42, 13), (56, 27))
    for y in range(4, 26, 3):
        half = 3 + y
        for x in range(28 - half, 26 + half, 5):
            lump = (".45.. 43321 33221 .211.", ".34. 3632 2221 .11.", "..43. .4322 33211 .110.")
            p.art(max(x + p.rng.randint(-1, 1), 1), y + p.rng.randint(-1, 1), p.rng.choice(lump))
    for dx, ink in enumerate("ed"):
        p.path(ink, (46 + dx, 16), (56 + dx, 4))
    p.art(55, 1, "eeed. e...d .e..d ..dd.")
    p.shape(STEEL, (44, 13), (50, 18), (45, 24), (39, 19), depth=1)


@prop
def boiler(p: Brush) -> None:
    p.post(22, 0, 10, 12, IRON)
    p.post(55, 0, 4, 48, COPPER)
    p.box(44, 44, 15, 4, COPPER)
    p.box(44, 20, 12, 4, COPPER)
    for y in range(52, 62, 5):
        for x in range(3, 48, 8):
            p.box(x, y, 8, 5, CLAY)
    p.lathe(27, 7, [8, 12, 15, 17, 19, 20, 21] + [22] * 39, STEEL[:1] + IRON[2:] + STEEL[3:4])
    for y in (15, 31):
        p.lathe(27, y, [23] * 3, GOLD)
        rivets(p, 7, y + 4, 42)
    p.pad(15, 37, 24, 15, COAL, 4)
    for x in range(18, 36, 4):
        p.art(x, 40, ".s. sts ttt tzt zzz zZz ZZZ ZwZ")
    p.art(38, 43, "zzy .yx")
    p.ball(21, 19, 12, 12, GOLD)
    p.oval(23, 21, 8, 8, "w")
    p.art(26, 22, "..s .s. 0.. 0..")
    p.art(39, 20, "zy n6 n6 n6 mm ml ml ml yx")
    p.ring(51, 27, 11, 11, "s")
    p.ring(52, 28, 9, 9, "t")
    p.path("s", (52, 32), (60, 32))
    p.path("s", (56, 28), (56, 36))
