"""The gallery, the Colonel's quarters, the library and the map room."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    BLUE,
    COPPER,
    GOLD,
    LEAF,
    LINEN,
    MARBLE,
    NAVY,
    PINE,
    RED,
    ROSE,
    SACK,
    VIOLET,
    WINE,
    WOOD,
    Ramp,
)
from tools.art.props.parts import books, cloth, drawer, keyhole, leg, tufts, wood
from tools.art.strake_hall.park import beast


def _rank(p: Brush, x: int, y: int, count: int, coat: str) -> None:
    for k in range(count):
        p.art(x + k * 5, y, ".0.6 .0.6 .O.6 CCC1 CwC. .w.. 1.1.".replace("C", coat))


@prop
def battle_table(p: Brush) -> None:
    p.under(6, 76, 118, 18)
    for x in (9, 119):
        p.lathe(x, 78, "443344332233344", WOOD)
    wood(p, 2, 10, 124, 62, WOOD, 3)
    wood(p, 2, 71, 124, 10)
    p.fill(6, 14, 116, 54, "h")
    p.speckle(6, 14, 116, 54, "hi", 120, 3)
    for k, ink in enumerate("glmmnmml"):
        p.path(ink, (66 + k, 14), (58 + k, 28), (64 + k, 46), (54 + k, 67))
    p.box(55, 36, 20, 7, SACK)
    p.pad(92, 16, 27, 15, LEAF, 7)
    p.box(101, 11, 10, 11, MARBLE)
    p.art(105, 4, "1mmm 1mmm 1... 1... 1... 1... 1...")
    for x, y in ((10, 17), (19, 15), (110, 56), (76, 17)):
        p.lathe(x + 2, y, "1223344511", LEAF)
    for x, y, count in ((28, 20, 5), (12, 32, 7), (16, 43, 7), (10, 56, 6)):
        _rank(p, x, y, count, "t")
    for x, y, count in ((82, 33, 7), (78, 44, 6), (72, 56, 6)):
        _rank(p, x, y, count, "n")
    for x, y in ((50, 48), (46, 51), (52, 27)):
        p.ball(x, y, 6, 5, MARBLE)


@prop
def campaign_map(p: Brush) -> None:
    p.box(4, 2, 88, 27, SACK, 3)
    p.poly("m", (6, 4), (26, 4), (19, 12), (27, 19), (16, 26), (6, 26))
    p.path("m", (24, 17), (48, 12), (60, 20), (88, 15))
    for x in range(62, 86, 6):
        p.art(x, 6, "..c.. .c.c. c...c")
    for k in range(2):
        p.path("s", (32, 22 + k), (54, 21 + k), (56, 8 + k), (36, 7 + k))
    p.poly("s", (32, 8), (38, 4), (38, 11))
    p.box(2, 1, 92, 3, WOOD)
    p.box(2, 27, 92, 3, WOOD)


@prop
def regimental_chest(p: Brush) -> None:
    p.box(8, 13, 48, 17, NAVY)
    p.pad(7, 1 if p.alt else 4, 50, 8 if p.alt else 12, NAVY)
    for x in (12, 48):
        p.box(x, 4, 4, 26, GOLD)
    if p.alt:
        p.fill(10, 9, 44, 9, "0")
    else:
        p.art(27, 7, "w.w...w w..w.w. w...w.. w..w.w. w.w...w")
        keyhole(p, 29, 18)


@prop
def drum(p: Brush) -> None:
    p.post(6, 11, 20, 16, BLUE)
    p.path("w", (6, 14), (10, 25), (14, 15), (18, 25), (22, 15), (25, 24))
    p.post(6, 26, 20, 3, RED)
    p.oval(5, 5, 22, 11, "s")
    p.oval(7, 6, 18, 7, "v")
    p.path("c", (11, 9), (25, 2))


@prop
def colours(p: Brush) -> None:
    p.lathe(7, 56, "23566", GOLD)
    p.post(6, 5, 2, 52, PINE)
    p.lathe(7, 1, "1221", GOLD)
    cloth(p, 8, 7, [(0, min(21, 9 + j)) for j in range(34)], RED, 3)
    p.ring(12, 19, 12, 12, "z")
    p.fill(8, 41, 21, 2, "y")
    p.fill(23, 33, 3, 3, ".")


@prop
def parade(p: Brush) -> None:
    for x in (6, 58):
        leg(p, x, 22, 9)
    wood(p, 2, 2, 60, 22, PINE)
    p.fill(4, 4, 56, 17, "g")
    _rank(p, 5, 4, 11, "t")
    _rank(p, 5, 13, 11, "t")


@prop
def bureau(p: Brush) -> None:
    wood(p, 5, 14, 54, 46)
    p.box(3, 11, 58, 5, WOOD, 3)
    books(p, 8, 12, 26)
    for y in (42, 51):
        drawer(p, 8, y, 23, 8)
        drawer(p, 33, y, 23, 8)
    if p.alt:
        p.fill(8, 18, 48, 18, "a")
        for x in range(10, 54, 9):
            p.box(x, 20, 6, 5, LINEN)
    else:
        for y in range(17, 36, 3):
            p.box(8, y, 48, 3, PINE)
        keyhole(p, 29, 29)
    p.box(2, 36, 60, 5, WOOD, 3)


@prop
def library_steps(p: Brush) -> None:
    for y in range(8, 58, 8):
        p.box(7, y, 18, 3, PINE)
    for x in (5, 24):
        p.post(x, 2, 3, 56, PINE)
        p.ball(x - 1, 56, 5, 5, GOLD)


@prop
def chesterfield(p: Brush) -> None:
    p.pad(4, 2, 56, 17, LEAF, 5)
    tufts(p, 10, 6, 44, 8, LEAF)
    for x in (10, 32):
        p.pad(x, 15, 22, 13, LEAF)
    for x in (2, 53):
        p.pad(x, 8, 9, 21, LEAF, 4)


def _sitter(p: Brush, coat: Ramp) -> None:
    p.box(2, 14, 28, 37, GOLD, 1)
    p.edge(3, 15, 26, 35, "z")
    p.fill(5, 17, 22, 31, "f")
    p.lathe(16, 32, "3688999999999999", coat)
    p.ball(11, 22, 10, 11, ROSE)
    p.art(13, 26, "0...0")


@prop
def general(p: Brush) -> None:
    _sitter(p, RED)
    p.poly("3", (8, 23), (16, 18), (24, 23))
    p.art(11, 29, ".wwww.wwww ww.......w")
    p.art(7, 34, "zzzz..........zzzz y.y............y.y")
    p.path("n", (11, 35), (21, 46))


@prop
def dowager(p: Brush) -> None:
    _sitter(p, VIOLET)
    p.ball(11, 18, 10, 7, MARBLE)
    p.art(12, 34, "w......w .w....w. ..wwww..")


@prop
def charger(p: Brush) -> None:
    p.box(1, 11, 62, 48, GOLD, 1)
    p.fill(4, 14, 56, 42, "l")
    p.fill(4, 42, 56, 14, "g")
    beast(p, 5, 13, MARBLE)
    p.pad(21, 28, 11, 9, RED)
    p.edge(2, 12, 60, 46, "z")


@prop
def camp_tent(p: Brush) -> None:
    p.shape(SACK, (48, 4), (90, 38), (92, 78), (4, 78), (6, 38))
    for x in (6, 20, 76, 90):
        p.path("d", (48, 5), (x, 38), (x, 77))
    p.poly("a", (48, 14), (74, 50), (74, 78), (22, 78), (22, 50))
    p.box(30, 40, 36, 52, WOOD)
    p.pad(34, 42, 28, 13, LINEN)
    p.pad(31, 58, 34, 32, WINE)
    p.box(31, 56, 34, 5, LINEN)
    p.fill(32, 80, 32, 2, "1")
    p.art(48, 1, "ysssss ysss..")


@prop
def fox(p: Brush) -> None:
    p.disc(2, 13, 28, 14, SACK)
    p.ball(6, 10, 21, 13, COPPER)
    p.pad(9, 19, 17, 6, COPPER)
    p.fill(8, 21, 5, 3, "w")
    p.art(4, 9, "a.....a tt...tt ttttttt t0ttt0t wwtttww .wwtww. ...0...")


@prop
def book_press(p: Brush) -> None:
    wood(p, 2, 12, 60, 49)
    wood(p, 1, 7, 62, 9, WOOD, 3)
    p.fill(5, 17, 54, 39, "a")
    for base in (28, 41, 54):
        books(p, 6, base, 53)
        p.box(4, base, 56, 3, WOOD)
    for k, ramp in enumerate((LEAF, RED, NAVY)):
        p.box(10 + k, 9 - k * 3, 15 - k, 4, ramp)


@prop
def hip_bath(p: Brush) -> None:
    p.pad(8, 10, 42, 19, COPPER, 8)
    p.disc(5, 3, 48, 16, COPPER)
    p.oval(9, 6, 40, 11, "m")
    p.art(26, 6, "..w... ..ww.. ..www. ssssss .ssss.")
    p.pad(48, 9, 9, 16, LINEN, 1)


@flat
def long_runner(p: Brush) -> None:
    """One length of a carpet that repeats from end to end."""
    for k, ink in enumerate("aqrryqgggq"):
        p.fill(0, 2 + k, 128, 60 - 2 * k, ink)
    for x in range(16, 128, 32):
        for r, ink in ((15, "x"), (14, "r"), (9, "g"), (4, "y"), (2, "q")):
            p.poly(ink, (x - r, 32), (x, 32 - r), (x + r, 32), (x, 32 + r))
