"""The great hall."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    COAL,
    GOLD,
    IRON,
    KEY,
    LINEN,
    RED,
    SANDSTONE,
    STEEL,
    WINE,
    WOOD,
)
from tools.art.props.parts import cloth, cornice, glint, keyhole, leg, wood

TAWNY = tuple(KEY[k] for k in "bdeyz")


@prop
def bear(p: Brush) -> None:
    p.box(13, 56, 38, 6, COAL)
    for x in (20, 34):
        p.pad(x, 42, 11, 16, WOOD, 4)
    p.ball(17, 16, 31, 35, WOOD)
    for side in (-1, 1):
        arm = (9, 20), (17, 18), (19, 9), (25, 10), (23, 25), (12, 31)
        p.shape(WOOD, *((32 + side * i, j) for i, j in arm))
        p.art(30 + side * 22, 6, "w.w.w v.v.v v.v.v")
        p.ball(29 + side * 7, 1, 7, 7, WOOD)
    p.pad(23, 3, 19, 18, WOOD, 8)
    p.speckle(18, 22, 28, 28, "cb", 50, 2)
    p.art(27, 8, "z0.......0z ........... ...ee0ee... ..ee000ee.. ..eeeeeee..")
    p.art(29, 13, "qwqqqwq qqqqqqq qwsssw. .eeeee.")


@prop
def tiger_rug(p: Brush) -> None:
    half = (16, 30), (20, 20), (12, 6), (22, 4), (33, 17), (54, 17), (64, 3), (74, 6), (70, 24)
    p.shape(TAWNY, *half, *((x, 63 - y) for x, y in reversed(half)))
    p.shape(TAWNY, (18, 30), (8, 28), (2, 36), (4, 38), (9, 32), (18, 34), depth=1)
    for x in range(23, 68, 6):
        p.poly("a", (x, 20), (x + 3, 31), (x, 43), (x + 1, 31))
    for x, y in ((17, 9), (63, 9), (17, 52), (63, 52), (21, 14), (60, 48), (21, 48), (60, 14)):
        p.fill(x, y, 7, 1, "a")
    for x in (70, 85):
        p.ball(x, 19, 7, 7, TAWNY)
    p.pad(70, 22, 22, 21, TAWNY, 9)
    p.art(75, 24, "...aaaaaa... .....aa..... ...a.aa.a... ............ ai0......0ia")
    p.art(75, 32, "....wssw.... ..wwwaawww.. .wwwwwwwwww. .wqwqqqqwqw. ..qwqssqwq.. ...wwwwww...")


def _plaque(p: Brush) -> None:
    p.shape(WINE, (8, 12), (24, 12), (24, 23), (16, 30), (8, 23))


@prop
def stag_head(p: Brush) -> None:
    _plaque(p)
    p.lathe(16, 11, "4885444433333322", TAWNY)
    p.art(13, 15, "0....0")
    p.fill(15, 24, 3, 2, "0")
    for s in (-1, 1):
        p.path("w", (16 + s * 2, 11), (16 + s * 10, 7), (16 + s * 13, 1))
        p.path("v", (16 + s * 5, 3), (16 + s * 6, 9))
        p.path("v", (16 + s * 9, 1), (16 + s * 9, 7))


@prop
def boar_head(p: Brush) -> None:
    _plaque(p)
    p.pad(9, 9, 15, 16, IRON, 6)
    p.art(8, 6, "44...........44 .44.........44. .343.......343.")
    p.art(10, 14, "..t.......t.. ............. w...........w w....ooo....w ww..o0o0o..ww")


@prop
def banner(p: Brush) -> None:
    cloth(p, 6, 14, [(max(0, j - 30), 20 - 2 * max(0, j - 30)) for j in range(40)], RED, 2)
    p.box(3, 12, 26, 3, GOLD)
    p.art(11, 23, "z.z....z.z .zz....zz. ..zz..zz.. ...zzzz... ...zyyz... ....zy.... ....zy....")


@prop
def hearth(p: Brush) -> None:
    for y in range(12, 44, 8):
        p.box(24 - y // 3, y, 48 + y // 3 * 2, 8, SANDSTONE)
    p.shape(RED, (39, 17), (57, 17), (57, 30), (48, 39), (39, 30))
    p.art(43, 22, "z.z....z.z .zz....zz. ..zz..zz.. ...zzzz... ...zyyz... ....zy....")
    p.box(8, 44, 80, 44, SANDSTONE)
    p.pad(21, 54, 54, 40, COAL, 10)
    p.fill(25, 60, 46, 28, "q")
    for ink, tall in (("s", 26), ("t", 20), ("z", 14), ("Z", 7)):
        for x in range(30, 64, 7):
            p.poly(ink, (x - 3, 84), (x + 2, 84 - tall + p.rng.randint(0, 5)), (x + 7, 84))
    p.pad(28, 81, 40, 6, WOOD)
    for x in (13, 83):
        p.lathe(x, 49, "66" + "4" * 34 + "566", SANDSTONE)
    p.box(3, 42, 90, 7, SANDSTONE, 3)
    p.box(4, 87, 88, 7, SANDSTONE)


@prop
def feast_table(p: Brush) -> None:
    p.under(6, 40, 118, 20)
    wood(p, 10, 4, 108, 7)
    for x in (10, 64, 118):
        leg(p, x, 40, 14)
    wood(p, 2, 12, 124, 28, WOOD, 3)
    p.box(2, 39, 124, 4, WOOD)
    p.box(2, 21, 124, 10, WINE)
    for x in range(12, 116, 23):
        for y in (14, 32):
            p.disc(x, y, 10, 5, STEEL, 1)
            p.lathe(x + 15, y - 2, "222112", GOLD)
    p.disc(28, 20, 24, 10, STEEL, 1)
    p.ball(32, 16, 16, 11, TAWNY)
    for x in (84, 89, 94, 87):
        p.ball(x, 22 - x % 3 * 2, 6, 6, RED)
    wood(p, 10, 52, 108, 8)


@prop
def trophy_case(p: Brush) -> None:
    wood(p, 4, 10, 56, 51)
    cornice(p, 2, 3, 60)
    p.fill(8, 14, 48, 36, "1" if p.alt else "l")
    for y in (30, 48):
        p.fill(8, y, 48, 2, "d")
        for x in (15, 32, 49):
            if not (p.alt and x == 32):
                p.lathe(x, y - 12, "555443211134", GOLD if x == 32 else STEEL)
    if p.alt:
        for x in (1, 58):
            p.box(x, 14, 5, 42, STEEL)
    else:
        glint(p, 8, 14, 48, 36)
        keyhole(p, 29, 52)


@prop
def crossed_sabres(p: Brush) -> None:
    for s in (-1, 1):
        for k, ink in enumerate("w5"):
            p.path(ink, (16 + s * 12, 3 + k), (16 + s * 5, 13 + k), (16 - s * 8, 24 + k))
        p.ball(13 - s * 9, 22, 6, 6, GOLD)
    p.ball(11, 11, 11, 11, RED)


@prop
def game_rack(p: Brush) -> None:
    for x in (3, 57):
        p.post(x, 10, 4, 51, WOOD)
    wood(p, 1, 9, 62, 5, WOOD, 3)
    for x in (14, 26, 38, 50):
        p.fill(x, 14, 1, 4, "v")
        p.lathe(x, 23, "2345555544332" + "1" * p.rng.randint(9, 16), TAWNY)
        p.art(x - 2, 17, ".hh.. hshhy .hh.. .hh.. .hh.. .ww..")
        p.speckle(x - 5, 24, 10, 11, "eb", 16)


@prop
def tusks(p: Brush) -> None:
    """A pair, holding up the dinner gong."""
    p.box(8, 54, 48, 8, WOOD)
    for s in (-1, 1):
        curve = (14, 55), (19, 38), (17, 20), (7, 5), (21, 17), (26, 37), (22, 55)
        p.shape(LINEN, *((32 + s * i, j) for i, j in curve))
        p.path("x", (32 + s * 16, 19), (32 + s * 6, 29))
    p.ball(20, 26, 24, 24, GOLD)
    p.ring(26, 32, 12, 12, "x")
