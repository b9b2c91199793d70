"""What stands or lies in the undercroft. A cache's second picture shows it emptied."""

from tools.art.props.brush import Brush
from tools.art.props.materials import (
    BLUE,
    CLAY,
    DARKWOOD,
    GOLD,
    IRON,
    LEAF,
    NAVY,
    PINE,
    RED,
    SACK,
    SANDSTONE,
    STONE,
    WOOD,
)
from tools.art.props.parts import candle, keyhole, rivets, wood
from tools.art.temple_vault.motifs import skull


def iron_chest(p: Brush) -> None:
    p.box(3, 15, 26, 14, WOOD)
    if p.alt:
        p.box(3, 2, 26, 8, WOOD, 1)
        p.fill(4, 10, 24, 7, "0")
    else:
        p.pad(2, 7, 28, 11, WOOD, 4)
        keyhole(p, 13, 15)
    for x in (6, 23):
        p.box(x, 17 if p.alt else 7, 3, 12 if p.alt else 22, IRON, 3)


def stone_coffin(p: Brush) -> None:
    p.box(4, 12, 56, 17, STONE, 1)
    for x in range(9, 54, 10):
        p.edge(x, 22, 7, 5, "3")
    p.box(3, 4, 58, 16, STONE)
    if p.alt:
        p.fill(6, 6, 52, 11, "0")
        skull(p, 9, 8)
        p.shape(STONE, (30, 2), (61, 6), (60, 21), (27, 17))
    else:
        p.fill(14, 11, 38, 2, "6")
        p.fill(22, 7, 2, 10, "6")
        p.ball(7, 9, 6, 6, GOLD)


def remains(p: Brush) -> None:
    for y in (14, 21):
        p.pad(32, y, 20, 6, NAVY, 2)
        p.pad(50, y - 2, 6, 8, DARKWOOD, 2)
    p.pad(13, 11, 23, 16, NAVY, 5)
    for x in range(17, 30, 3):
        p.fill(x, 15, 1, 8, "v")
    skull(p, 6, 15)
    p.path("v", (16, 11), (22, 5), (30, 6))
    p.pad(31, 6 if p.alt else 1, 13, 5 if p.alt else 12, SACK, 4)
    if not p.alt:
        p.ball(35, 5, 4, 4, GOLD)


def burial_urn(p: Brush) -> None:
    p.lathe(16, 7, "766789abbbbbaa98766578", CLAY)
    p.fill(6, 16, 20, 2, "y")
    if p.alt:
        p.oval(10, 5, 12, 5, "0")
    else:
        p.lathe(16, 2, "22468", GOLD)


def silt(p: Brush) -> None:
    p.shape(WOOD, (3, 27), (14, 14), (30, 8), (46, 13), (60, 27), depth=4)
    p.speckle(6, 10, 52, 17, "cg", 60, 3)
    if p.alt:
        p.oval(21, 14, 22, 10, "a")
    else:
        p.pad(24, 5, 15, 13, SACK, 4)
        for x, y in ((16, 20), (42, 19), (33, 22)):
            p.ball(x, y, 5, 4, GOLD)


def pump(p: Brush) -> None:
    p.box(3, 52, 58, 9, STONE, 1)
    p.lathe(15, 12, "46888" + "7" * 30 + "88999", LEAF)
    for y in (19, 42):
        p.box(7, y, 16, 3, GOLD)
    for size in range(30, 37):
        p.ring(42 - size // 2, 35 - size // 2, size, size, "s" if size < 34 else "r")
    for dx, dy in ((15, 0), (0, 15), (11, 11), (11, -11)):
        p.path("t", (42 - dx, 35 - dy), (42 + dx, 35 + dy))
    p.ball(38, 31, 9, 9, GOLD)
    p.shape(IRON, (12, 6), (44, 11), (44, 15), (12, 11))


def skiff(p: Brush) -> None:
    p.shape(WOOD, (2, 15), (22, 3), (90, 5), (92, 25), (22, 28), depth=3)
    p.poly("a", (11, 15), (24, 7), (86, 8), (87, 21), (24, 23))
    for x in (30, 54, 78):
        wood(p, x, 6, 7, 17, PINE)
    p.path("e", (36, 19), (74, 11))
    p.pad(41, 9, 11, 10, SACK)


def rubble(p: Brush) -> None:
    for y, spread in ((4, 6), (9, 14), (14, 22), (19, 25)):
        for x in range(28 - spread, 28 + spread, 8):
            p.pad(x, y + p.rng.randint(0, 3), p.rng.randint(7, 11), 7, STONE, 2)


def fungus(p: Brush) -> None:
    for x, y, r in ((11, 8, 6), (23, 15, 5), (8, 21, 3), (17, 23, 3)):
        p.fill(x - 1, y + 2, 2, r + 3, "v")
        p.lathe(x, y - 1, (r - 2, r - 1, r, r), BLUE)


def rats(p: Brush) -> None:
    p.art(2, 7, "........4.4.. ....4444444.. o..455554t44o .oo44444444.. ....o...o....")
    p.art(15, 20, "..4.4........ ..4444444.... o44t455554..o ..44444444oo. ....o...o....")


def loose_bones(p: Brush) -> None:
    skull(p, 18, 7)
    for x, y in ((3, 13), (9, 23)):
        p.art(x, y, "vv.......vv .wvvvvvvvu. vu.......uu")


def broken_column(p: Brush) -> None:
    p.box(2, 53, 28, 8, SANDSTONE)
    p.lathe(16, 16, "9" * 33 + "abcc", SANDSTONE)
    for x in (11, 16, 21):
        p.fill(x, 18, 1, 31, "5")
    p.shape(SANDSTONE, (7, 19), (7, 8), (13, 13), (18, 10), (24, 17), (24, 20))


def stone_head(p: Brush) -> None:
    p.ball(9, 6, 46, 54, SANDSTONE)
    for x in range(9, 50, 8):
        p.ball(x, 3 + abs(x - 28) // 3, 10, 10, LEAF)
    for x in (17, 36):
        p.fill(x, 25, 11, 2, "4")
        p.oval(x + 1, 28, 9, 5, "3")
    p.shape(SANDSTONE, (31, 27), (36, 42), (27, 42))
    p.oval(24, 46, 16, 6, "2")
    p.path("4", (44, 14), (47, 36), (42, 47))
    p.shape(STONE, (3, 61), (10, 52), (24, 56), (50, 54), (60, 61))


def shoring(p: Brush) -> None:
    for x in (6, 50):
        wood(p, x, 12, 8, 49, PINE)
    p.shape(WOOD, (13, 30), (28, 15), (33, 15), (13, 36))
    p.shape(WOOD, (50, 30), (36, 15), (31, 15), (50, 36))
    wood(p, 2, 8, 60, 8, PINE)
    rivets(p, 9, 11, 50, 44)


def planks(p: Brush) -> None:
    for x, y in ((5, 9), (16, 12)):
        wood(p, x, y, 10, 43, PINE)


def altar(p: Brush) -> None:
    p.box(7, 17, 50, 12, SANDSTONE, 1)
    p.box(4, 10, 56, 9, SANDSTONE)
    p.box(24, 10, 16, 16, RED, 1)
    for x in (11, 17, 50):
        candle(p, x, 7, 7, True)


def tun(p: Brush) -> None:
    p.box(8, 52, 48, 9, DARKWOOD)
    p.ball(5, 4, 54, 54, IRON)
    p.oval(9, 8, 46, 46, "d")
    for x in range(15, 52, 7):
        half = round((23**2 - (x - 32) ** 2) ** 0.5) - 1
        p.fill(x, 31 - half, 1, 2 * half, "b")
    p.ring(9, 8, 46, 46, "b")
    p.box(29, 40, 6, 9, GOLD)
