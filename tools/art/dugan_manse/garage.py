"""The garage, the yard and the sidings behind."""

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import CLAY, COAL, GOLD, IRON, LEAF, LINEN, PINE, RED, STONE, WINE
from tools.art.props.parts import glint, rivets, tied_back, wood


def _wheel(p: Brush, x: int, y: int, size: int) -> None:
    for inset, ink in ((0, "1"), (3, "w"), (5, "q")):
        p.oval(x + inset, y + inset, size - 2 * inset, size - 2 * inset, ink)
    p.ball(x + size // 2 - 3, y + size // 2 - 3, 6, 6, GOLD)


def _coal(p: Brush, cx: int, base: int, half: int, high: int) -> None:
    for y in range(base - high, base, 3):
        reach = round(half * ((y - base + high + 1) / high) ** 0.6) - p.rng.randrange(4)
        for x in range(cx - reach, cx + reach, 4):
            p.ball(x + p.rng.randrange(-4, 0), y + p.rng.randrange(3), 7, 6, COAL)


@prop
def hearse(p: Brush) -> None:
    p.ground(2, 50, 124, 13)
    p.pad(88, 27, 32, 22, LINEN, 4)
    p.pad(5, 12, 86, 38, LINEN, 4)
    p.pad(3, 6, 90, 11, WINE, 4)
    for x in (9, 34, 59):
        p.lathe(x, 1, "1232123", GOLD)
    p.box(9, 18, 54, 20, GOLD)
    p.fill(11, 20, 50, 16, "1")
    p.shape(PINE, (18, 30), (28, 27), (54, 30), (54, 35), (18, 35))
    p.art(33, 24, ".s.w.s. stswsts .hihih.")
    tied_back(p, 11, 20, 8, 14, RED)
    tied_back(p, 53, 20, 8, 14, RED, right=True)
    p.box(67, 18, 20, 15, GOLD)
    p.fill(69, 20, 16, 11, "l")
    glint(p, 69, 20, 16, 11)
    for x in range(96, 114, 3):
        p.fill(x, 33, 1, 7, "x")
    p.post(117, 26, 6, 22, GOLD)
    p.box(3, 47, 122, 4, GOLD)
    for x in (15, 91):
        p.pad(x - 3, 39, 27, 12, WINE, 8)
        _wheel(p, x, 42, 20)


@prop
def petrol_pump(p: Brush) -> None:
    p.lathe(14, 17, "35" + "7" * 38 + "8999", RED)
    p.ball(7, 3, 14, 14, LINEN)
    lettering(p, 14, 8, "OIL", "r")
    p.box(9, 23, 10, 10, LINEN)
    p.path("0", (11, 30), (16, 25))
    p.box(7, 38, 14, 2, GOLD)
    p.path("4", (21, 26), (27, 30), (28, 48), (25, 52), (23, 46), (23, 37))


@prop
def tyres(p: Brush) -> None:
    for y in range(46, 14, -7):
        x = 2 + p.rng.randrange(3)
        p.oval(x, y + 4, 25, 12, "1")
        p.oval(x, y, 25, 12, "3")
        p.oval(x + 3, y + 2, 19, 8, "v")
        p.oval(x + 6, y + 3, 13, 6, "0")


@prop
def tool_board(p: Brush) -> None:
    wood(p, 2, 3, 60, 26, PINE)
    for x in (7, 14, 21):
        p.art(x, 6, "6..5 6..5 6655 .65.")
        p.fill(x + 1, 10, 2, 8 + x // 3, "4")
    for x in (34, 44, 54):
        p.post(x, 6, 2, 12, WINE)
        p.lathe(x + 1, 17, "444444332", IRON)


@prop
def cement_mixer(p: Brush) -> None:
    p.ground(6, 52, 52, 10)
    p.shape(IRON, (12, 56), (28, 32), (36, 32), (52, 56), (47, 56), (32, 39), (17, 56))
    p.lathe(31, 8, "9abcdefghhiijjjjjjjjiihgfeca7", CLAY)
    p.oval(21, 4, 20, 9, "t")
    p.oval(23, 5, 16, 6, "3")
    p.box(12, 24, 38, 3, IRON)
    p.art(25, 11, "65565 65.6. 6..5. 5....")
    p.ring(48, 18, 13, 16, "6")
    for x in (7, 43):
        _wheel(p, x, 47, 14)


@prop
def coal_wagon(p: Brush) -> None:
    for x in (36, 64, 92):
        _coal(p, x, 22, 28, 17)
    for x in (20, 90):
        p.ball(x, 43, 18, 18, IRON)
    for y in range(21, 49, 7):
        wood(p, 6, y, 116, 7, WINE)
    for x in (6, 34, 90, 118):
        p.box(x, 21, 4, 28, IRON)
    lettering(p, 64, 29, "BLACKSTONE", "v")
    lettering(p, 64, 37, "COAL CO", "v")
    p.speckle(8, 4, 112, 17, "35", 300)
    p.box(1, 48, 126, 4, IRON)
    rivets(p, 4, 49, 120)


@prop
def slag_heap(p: Brush) -> None:
    p.ground(1, 46, 94, 17)
    _coal(p, 40, 52, 35, 38)
    _coal(p, 68, 55, 22, 22)
    p.speckle(6, 10, 84, 48, "35", 420)
    p.speckle(6, 10, 50, 36, "34", 500)
    p.post(56, 8, 2, 22, PINE)
    p.art(54, 4, "eeeeed e....c .eddc.")


@prop
def cement_boots(p: Brush) -> None:
    p.lathe(16, 17, "ccbbbbaaaa9", STONE)
    p.oval(4, 12, 24, 10, "6")
    for x in (10, 17):
        p.post(x, 6, 5, 12, COAL)
        p.oval(x, 4, 5, 3, "c")


@prop
def oil_drums(p: Brush) -> None:
    for x, ramp in ((12, RED), (32, IRON), (52, RED)):
        p.lathe(x, 7, "99999a9999999a99999987", ramp)
        p.disc(x - 9, 2, 18, 8, ramp, 1)
        p.oval(x + 1, 4, 4, 3, "0")
        lettering(p, x, 14, "OIL", "v")


@prop
def wreath(p: Brush) -> None:
    p.path("d", (7, 60), (16, 24), (25, 60))
    p.ball(3, 20, 26, 26, LEAF)
    p.oval(10, 27, 12, 12, ".")
    for x, y in ((14, 21), (21, 24), (24, 31), (6, 25), (4, 32), (8, 39), (20, 39)):
        p.art(x, y, ".ww. wzww wwwv .vv.")
    p.box(4, 44, 24, 9, WINE)
    lettering(p, 16, 46, "SORRY", "z")
