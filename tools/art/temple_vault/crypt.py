"""The crypt, the ossuary, the oil store and the vault."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import CLAY, GOLD, IRON, MARBLE, PINE, RED, STONE, WOOD
from tools.art.props.parts import candle, glint, keyhole, rivets, wood
from tools.art.temple_vault.motifs import IVORY, VERDIGRIS, arch, balance, oil_lamp, skull


@prop
def tomb(p: Brush) -> None:
    p.box(6, 56, 84, 6, STONE)
    p.box(9, 39, 78, 18, IVORY)
    for x in range(13, 82, 12):
        arch(p, x, 43, 10, 13, "c")
        skull(p, x + 2, 48)
    p.box(6, 16, 84, 25, STONE, 1)
    p.pad(10, 19, 14, 18, RED)
    p.shape(MARBLE, (25, 21), (34, 18), (76, 22), (76, 33), (34, 36), (25, 33))
    p.ball(14, 21, 13, 12, MARBLE)
    p.art(19, 24, "4... 4..4 .w.4 4..4 4...")
    for y in (24, 28, 32):
        p.path("5", (48, y), (74, (y + 28) // 2))
    for y in (19, 27):
        p.pad(76, y, 7, 8, MARBLE)
    p.path("4", (31, 21), (40, 27), (31, 33))
    oil_lamp(p, 37, 18, lit=False)


@prop
def skull_heap(p: Brush) -> None:
    p.poly("a", (5, 29), (22, 9), (40, 9), (58, 29))
    for row in range(4):
        for x in range(4 + row * 7, 55 - row * 6, 7):
            skull(p, x, 23 - row * 6 + p.rng.randint(0, 1))
    candle(p, 52, 12, 9, True)


@prop
def oil_jars(p: Brush) -> None:
    for x, y in ((32, 6), (16, 24), (47, 25)):
        p.lathe(x, y, "77555579abcddddddddddcccbbaa99887667", CLAY)
        p.oval(x - 6, y - 2, 12, 5, "a")
        p.fill(x - 3, y, 5, 1, "y")
        p.shade(x - 13, y + 11, 26, 1)
        oil_lamp(p, x - 5, y + 12, lit=False)


@prop
def squat_pier(p: Brush) -> None:
    p.box(2, 53, 28, 9, STONE)
    p.lathe(16, 14, "dcba" + "9" * 32 + "abcc", STONE)
    for y in range(21, 48, 7):
        p.path("3", (7, y), (15, y + 4), (24, y))
    p.box(2, 5, 28, 10, STONE)


@prop
def deposits(p: Brush) -> None:
    p.box(2, 8, 60, 54, IRON)
    p.box(1, 4, 62, 6, GOLD)
    for row, y in enumerate((12, 28, 44)):
        for column, x in enumerate(range(5, 58, 14)):
            arch(p, x, y, 12, 15, "y")
            if p.alt and (row, column) == (1, 1):
                arch(p, x + 1, y + 1, 10, 14, "0")
                continue
            arch(p, x + 1, y + 2, 10, 12, "lrl"[row])
            p.art(x + 4, y + 6, "wwwv .... .zy. .0x.")


@prop
def reliquary(p: Brush) -> None:
    p.lathe(16, 42, "dc877777777777789bcd", IVORY)
    arch(p, 4, 6, 24, 36, "y")
    arch(p, 6, 10, 20, 29, "1" if p.alt else "m")
    p.pad(8, 33, 16, 6, RED)
    p.lathe(16, 1, "123321", GOLD)
    if not p.alt:
        p.lathe(16, 21, "233333233344", GOLD)
        glint(p, 7, 19, 18, 16)
    p.box(3, 38, 26, 4, GOLD)


@prop
def tithe_chest(p: Brush) -> None:
    p.box(8, 14, 48, 16, VERDIGRIS)
    if p.alt:
        p.box(8, 1, 48, 7, VERDIGRIS, 1)
        p.fill(9, 8, 46, 7, "0")
    else:
        p.pad(7, 4, 50, 12, VERDIGRIS, 4)
        balance(p, 32, 7, 4, "z")
    for x in (13, 47):
        p.box(x, 15 if p.alt else 4, 4, 15 if p.alt else 26, GOLD)
    rivets(p, 10, 27, 44, 4, "z")
    keyhole(p, 29, 18)


@prop
def coffins(p: Brush) -> None:
    for x, y, ramp in ((3, 5, WOOD), (37, 7, WOOD), (19, 11, PINE)):
        corners = ((7, 0), (17, 0), (24, 13), (18, 50), (6, 50), (0, 13))
        p.shape(ramp, *((x + i, y + j) for i, j in corners))
        wood(p, x + 8, y + 5, 9, 41, ramp)
        p.box(x + 8, y + 14, 9, 6, GOLD)
