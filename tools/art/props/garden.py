"""The garden, the glasshouse and the roof."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.foliage import bush, frond, orchid_spray, pot, rose
from tools.art.props.materials import (
    CLAY,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    MARBLE,
    PINE,
    SACK,
    SANDSTONE,
    STEEL,
    STONE,
    WOOD,
)
from tools.art.props.parts import glint, keyhole, leg, panel, wood


@prop
def topiary(p: Brush) -> None:
    p.ground(4, 55, 27, 9)
    p.box(7, 49, 18, 13, SANDSTONE)
    panel(p, 10, 53, 12, 7, SANDSTONE)
    p.box(6, 46, 20, 6, SANDSTONE, 3)
    p.fill(8, 47, 16, 3, "a")
    p.post(14, 14, 3, 35, WOOD)
    bush(p, 3, 23, 25, 21)
    bush(p, 7, 5, 17, 16)


@prop
def urn(p: Brush) -> None:
    p.box(9, 26, 14, 4, SANDSTONE)
    p.lathe(16, 11, "aa8778888764224", SANDSTONE)
    for x in (11, 14, 17, 20):
        p.fill(x, 17, 1, 4, "4")
    bush(p, 5, 3, 22, 10)
    p.art(6, 12, "ih h. .h ih g.")
    for x, y in ((8, 4), (14, 2), (20, 5), (13, 7)):
        p.art(x, y, ".w. wzw .v.")


@prop
def fountain(p: Brush) -> None:
    p.oval(1, 30, 62, 32, "4")
    p.fill(1, 40, 62, 7, "4")
    for x, y in ((7, 49), (17, 54), (31, 56), (45, 54), (56, 49)):
        p.art(x, y, "35 35 35 35 35")
    p.disc(1, 23, 62, 32, STONE, 2)
    p.speckle(2, 24, 60, 30, "65", 90, 2)
    p.oval(6, 27, 52, 24, "3")
    p.oval(7, 30, 50, 21, "l")
    p.oval(12, 33, 40, 15, "m")
    p.ring(18, 35, 28, 10, "n")
    p.speckle(8, 31, 48, 19, "ml", 30, 4)
    p.speckle(8, 31, 48, 19, "mn", 16, 3)
    p.lathe(32, 19, "cba8643333443333445666", STONE)
    p.disc(18, 13, 28, 9, STONE, 1)
    p.oval(21, 15, 22, 5, "m")
    p.lathe(32, 7, "1233221223", MARBLE)
    p.art(24, 1, """
        ....nnw..wnn....
        ..nn...ww...nn..
        .n.....wn.....n.
        n......wn......n
        n......wn......n
        ................
        n..............n
    """)  # fmt: skip
    for x, way in ((19, -1), (44, 1)):
        p.path("n", (x, 19), (x + way * 2, 24), (x + way * 3, 39))
        p.path("w", (x + way * 2, 26), (x + way * 2, 30))
        p.art(x + way * 3 - 2, 38, "w...w .w.w. nwwwn")
    p.art(37, 44, ".iiO. ihwOh .hh..")
    p.speckle(2, 50, 60, 12, "4h", 36, 3)


@prop
def bench(p: Brush) -> None:
    p.under(4, 22, 58, 9)
    for x in (6, 55):
        p.post(x, 3, 3, 27, LEAF)
    for y in (3, 8):
        wood(p, 4, y, 56, 4, PINE)
    for y in (15, 19):
        wood(p, 4, y, 56, 4, PINE, 3)
    p.box(4, 23, 56, 2, WOOD)
    p.art(28, 4, "zZzzzzy yxyxyyx")
    for x in (2, 57):
        p.post(x + 1, 10, 3, 20, LEAF)
        p.art(x, 15, "ihhhg ih.hg .hhg.")
        p.art(x, 29, "ih.hg")


@prop
def tree(p: Brush) -> None:
    p.ground(10, 74, 82, 22)
    p.shape(
        WOOD,
        (32, 91),
        (40, 84),
        (42, 70),
        (30, 52),
        (38, 52),
        (47, 63),
        (56, 50),
        (64, 52),
        (54, 70),
        (56, 84),
        (65, 91),
        (54, 89),
        (49, 93),
        (43, 89),
        depth=4,
    )
    for x, y in ((44, 72), (47, 78), (50, 70), (45, 82), (52, 80)):
        p.path("b", (x, y), (x - 1, y + 3), (x, y + 7))
        p.path("d", (x + 1, y), (x + 1, y + 3))
    p.shade(28, 50, 40, 22)
    bush(p, 8, 10, 80, 54, 2)
    for x, y, w, h, dim in (
        (52, 42, 34, 25, 1),
        (10, 43, 34, 24, 1),
        (62, 25, 31, 27, 1),
        (32, 37, 34, 24, 0),
        (3, 26, 32, 26, 0),
        (50, 10, 34, 27, 0),
        (12, 10, 32, 25, 0),
        (31, 3, 34, 22, 0),
        (30, 19, 32, 24, 0),
    ):
        bush(p, x, y, w, h, dim)


@prop
def rose_bush(p: Brush) -> None:
    p.ground(2, 22, 30, 10)
    bush(p, 3, 5, 26, 23)
    for x, y in ((8, 7), (17, 5), (22, 12), (13, 13), (5, 16), (18, 20), (10, 21)):
        rose(p, x, y)


@prop
def statue(p: Brush) -> None:
    p.box(7, 47, 18, 12, SANDSTONE)
    panel(p, 10, 50, 12, 7, SANDSTONE)
    p.box(5, 58, 22, 4, SANDSTONE)
    p.box(5, 43, 22, 5, SANDSTONE, 3)
    for way in (-1, 1):
        wing = ((2, 17), (7, 10), (11, 5), (13, 12), (12, 22), (8, 32), (5, 24))
        p.shape(SANDSTONE, *((16 + way * x - (way < 0), y) for x, y in wing))
        for y in (13, 18, 23):
            p.path("w", (16 + way * 7, y + 2), (16 + way * 10, y - 1))
    p.lathe(16, 15, "2355554443334444555555566666777", LINEN)
    for x, foot in ((14, 12), (16, 16), (18, 20)):
        p.path("5", (x, 28), (foot, 44))
    p.art(11, 18, "w........5 w5..ww..55 .w5.wv.55. ..wwvvv5.. ...5555...")
    p.ball(12, 7, 8, 9, LINEN)
    p.art(13, 9, "uvvuu5 ...... .5..5.")
    p.speckle(5, 52, 22, 10, "uh", 18, 2)


@prop
def wheelbarrow(p: Brush) -> None:
    p.ground(2, 24, 28, 7)
    for dy, ink in enumerate("ec"):
        p.path(ink, (7, 23 + dy), (20, 19 + dy), (30, 13 + dy))
    p.post(21, 20, 2, 9, WOOD)
    p.oval(2, 19, 11, 11, "5")
    p.oval(4, 21, 7, 7, "2")
    p.art(4, 21, "...d... ...d... ...d... dddzddd ...d... ...d... ...d...")
    p.shape(LEAF, (3, 11), (25, 11), (22, 20), (10, 21))
    p.oval(3, 7, 23, 8, "i")
    p.ball(5, 5, 19, 9, WOOD)
    for x, y in ((8, 6), (14, 4), (17, 8), (11, 9)):
        p.art(x, y, ".zt tts")


@prop
def orchid_case(p: Brush) -> None:
    p.under(5, 54, 24, 9)
    for x in (7, 25):
        leg(p, x, 48, 14, LINEN)
    p.box(7, 55, 18, 2, LINEN)
    p.box(3, 42, 26, 8, LINEN)
    p.fill(4, 16, 24, 26, "f" if p.alt else "l")
    p.fill(4, 38, 24, 4, "g")
    p.poly("m", (4, 16), (11, 7), (20, 7), (27, 16))
    p.path("n", (8, 14), (12, 9))
    p.path("z", (4, 16), (11, 7), (20, 7), (27, 16))
    p.path("y", (15, 7), (15, 16))
    p.lathe(16, 3, "1221", GOLD)
    p.edge(4, 16, 24, 26, "y")
    if p.alt:
        p.oval(11, 37, 10, 4, "a")
        p.poly("m", (24, 17), (30, 21), (30, 47), (24, 41))
        p.path("z", (24, 17), (30, 21), (30, 47), (24, 41), (24, 17))
        p.path("w", (26, 29), (28, 25))
        return
    glint(p, 4, 26, 24, 15, "m")
    orchid_spray(p, 7, 18)
    keyhole(p, 13, 43)


@prop
def potting_bench(p: Brush) -> None:
    p.under(4, 22, 58, 9)
    for x in (4, 57):
        p.post(x, 20, 3, 10, PINE)
    p.box(4, 26, 56, 2, WOOD)
    for y in (8, 13):
        wood(p, 2, y, 60, 6, PINE, 3)
    p.box(2, 19, 60, 3, PINE)
    for x in (9, 20):
        pot(p, x, 9)
        bush(p, x - 5, 2, 10, 8)
    rose(p, 18, 2)
    p.speckle(25, 12, 14, 6, "eb", 18, 2)
    p.art(28, 13, ".66..... w665ccbb .54.....")
    p.lathe(51, 6, "45555555555", STEEL)
    p.art(39, 5, "65..... 565.... ..65... ...65.. ....65. .....65")
    p.art(56, 7, "55. ..5 ..4 ..4 44.")
    p.oval(48, 5, 7, 3, "2")


@prop
def ferns(p: Brush) -> None:
    p.ground(5, 24, 24, 8)
    p.lathe(16, 19, "77766655555", CLAY)
    for tip, arch in (((9, 3), 3), ((23, 3), 3), ((4, 24), 7), ((27, 24), 7)):
        frond(p, 16, 18, tip, arch, False)
    for tip, arch in (((2, 9), 6), ((29, 9), 6), ((1, 18), 6), ((30, 18), 6), ((17, 4), 3)):
        frond(p, 16, 18, tip, arch, True)


@prop
def wicker_chair(p: Brush) -> None:
    p.pad(4, 1, 24, 22, PINE, 11)
    p.pad(6, 21, 20, 9, PINE, 1)
    for y in range(2, 29):
        for x in range(4, 28):
            if p.at(x, y) == PINE[2] and (x // 2 + y) % 2:
                p.fill(x, y, 1, 1, "v" if y < 16 else "e")
    p.ring(9, 5, 14, 16, "c")
    p.pad(8, 16, 16, 7, LEAF)
    for x in (3, 24):
        p.pad(x, 13, 5, 11, SACK, 2)


@prop
def chimney(p: Brush) -> None:
    p.fill(4, 26, 24, 35, "b")
    for row, y in enumerate(range(28, 60, 4)):
        for x in range(4 - row % 2 * 4, 28, 8):
            left, right = max(x, 4), min(x + 7, 28)
            p.fill(left, y, right - left, 3, p.rng.choice("rssd"))
            p.fill(left, y, (right - left) // 2, 1, "t")
    p.shade(23, 26, 5, 35)
    p.shade(4, 28, 24, 3)
    p.box(3, 58, 26, 4, IRON, 3)
    p.box(2, 24, 28, 5, STONE)
    p.box(2, 17, 28, 9, STONE, 3)
    for x, y in ((10, 5), (22, 8)):
        p.lathe(x, y, "4554333444444444445"[: 23 - y], CLAY)
        p.oval(x - 3, y - 1, 7, 3, "1")
