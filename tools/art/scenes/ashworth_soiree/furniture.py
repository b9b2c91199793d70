"""The band, the supper and the cards."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import BLUE, COAL, GOLD, LEAF, LINEN, RED, ROSE, WINE, WOOD
from tools.art.props.parts import candle, cloth, leg, sparkle


@prop
def dais(p: Brush) -> None:
    for inset, ramp in ((0, WOOD), (7, WINE)):
        p.pad(1 + inset, 30, 190 - 2 * inset, 63 - inset, ramp, 12)
    p.speckle(10, 32, 172, 50, "rq", 150, 2)
    for x in range(16, 180, 16):
        p.art(x, 86, ".ZZ. zwwz xyyx")


@prop
def bandsman(p: Brush) -> None:
    """In a white jacket, behind his desk."""
    p.pad(8, 26, 16, 18, LINEN)
    p.art(10, 14, """...111111... ..11122111.. .1112211111. .11OOOOOO11. .1OOOOOOOO1. .oO0OOOO0Oo.
        .oOOOOOOOOo. .OOOOooOOOO. .tOOOOOOOOt. ..oOOOOOOo.. ...oooooo... ....wwww.... ...00ww00...
        ...000000...""")  # fmt: skip
    p.path("z", (16, 23), (24, 27))
    p.path("y", (16, 24), (24, 28))
    p.ball(23, 23, 7, 10, GOLD)
    p.art(18, 25, "OO oO")
    p.box(4, 39, 24, 21, COAL)
    p.edge(6, 41, 20, 17, "y")
    p.art(12, 45, "...zz... ..z..z.. ..z..z.. .z....z. .zzzzzz. .z....z. z......z z......z")


def _glass(p: Brush, x: int, y: int) -> None:
    p.art(x, y, "wZZZn .zzy. ..w.. ..n.. .wnn.")


@prop
def buffet(p: Brush) -> None:
    p.pad(2, 22, 124, 24, LINEN[1:] + LINEN[4:], 2)
    cloth(p, 2, 45, [(0, 124)] * 15, LINEN, 14)
    for x in range(2, 126):
        p.fill(x, 45 + min(x % 31, 31 - x % 31) // 4, 1, 3, "s")
    p.disc(50, 30, 28, 10, GOLD, 1)
    p.shape(BLUE[1:] + BLUE[4:], (52, 22), (60, 26), (68, 26), (72, 32), (66, 35), (56, 34))
    for dx in range(3):
        p.path("nnw"[dx], (68 + dx, 29), (66 + dx, 16), (68 + dx, 11), (72 + dx, 12), (74, 16))
    sparkle(p, 57, 24)
    for x, ramp in ((8, RED), (100, ROSE)):
        p.disc(x, 31, 20, 9, GOLD, 1)
        p.lathe(x + 10, 24, "345567778887", ramp)
    for x in (34, 83):
        p.disc(x - 2, 35, 15, 7, LINEN, 1)
        for n in range(3):
            p.ball(x + 3 * n, 34 + n % 2, 5, 5, (LEAF, RED, GOLD)[n])
        p.lathe(x + 6, 22, "31111123", GOLD)
        candle(p, x + 5, 14, 8, lit=True)


@prop
def glass_tower(p: Brush) -> None:
    cloth(p, 2, 46, [(0, 28)] * 14, LINEN, 4)
    p.disc(2, 38, 28, 12, LINEN)
    for row in range(5):
        for n in range(row + 1):
            _glass(p, 14 - row * 5 // 2 + n * 5, 20 + row * 5)
    sparkle(p, 21, 19)


@prop
def dinner_table(p: Brush) -> None:
    p.ground(6, 44, 54, 17)
    for x, y in ((25, 10), (1, 28), (50, 28)):
        p.pad(x, y, 13, 17, GOLD, 4)
        p.pad(x + 2, y + 2, 9, 12, RED, 3)
    p.oval(9, 32, 46, 26, "u")
    cloth(p, 9, 35, [(0, 46)] * 13, LINEN, 6)
    p.disc(9, 20, 46, 28, LINEN)
    for x, y in ((13, 31), (42, 31), (28, 22), (28, 40)):
        p.ring(x, y, 9, 6, "y")
    for x, y in ((20, 24), (39, 37), (19, 37)):
        p.art(x, y, "ss rs .5 55")
    p.lathe(32, 30, "21123", GOLD)
    candle(p, 31, 23, 7, lit=True)


@prop
def baize_table(p: Brush) -> None:
    p.ground(6, 42, 54, 18)
    for x in (14, 50):
        leg(p, x, 44, 14)
    p.disc(4, 16, 56, 34, WOOD, 3)
    p.oval(8, 19, 48, 28, "g")
    p.oval(9, 21, 46, 26, "h")
    for x, y in ((15, 28), (19, 30), (42, 27), (45, 30), (28, 38), (33, 38), (30, 22)):
        p.fill(x, y, 4, 6, "w")
        p.fill(x + 1, y + 2, 2, 2, p.rng.choice("s0"))
    for x, y, ramp in ((28, 31, RED), (33, 30, BLUE), (37, 33, GOLD)):
        p.lathe(x, y, "2222", ramp)


@prop
def torchere(p: Brush) -> None:
    p.lathe(16, 24, "32111122111111111122111111112234566", GOLD)
    p.path("y", (6, 18), (8, 24), (16, 27), (24, 24), (26, 18))
    for x, y in ((5, 12), (10, 10), (15, 8), (20, 10), (25, 12)):
        p.fill(x, y + 7, 2, 17 - y, "y")
        candle(p, x, y, 7, lit=True)


@prop
def gilt_chair(p: Brush) -> None:
    for x in (10, 22):
        leg(p, x, 23, 7, GOLD)
    p.pad(9, 2, 14, 16, GOLD, 6)
    p.pad(11, 4, 10, 12, RED, 4)
    p.pad(8, 17, 16, 8, RED)
