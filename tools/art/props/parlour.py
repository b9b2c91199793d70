"""The parlour."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import COAL, GOLD, IRON, LINEN, RED, WOOD
from tools.art.props.parts import cloth, cornice, drawer, glint, keyhole, leg, tufts, wood


@prop
def piano(p: Brush) -> None:
    p.ground(3, 36, 60, 25)
    for x, y in ((7, 45), (56, 45)):
        leg(p, x, y, 12, IRON)
        p.art(x - 1, y + 11, "zy")
    body = (
        (3, 38),
        (3, 12),
        (7, 6),
        (16, 3),
        (28, 4),
        (35, 10),
        (39, 18),
        (47, 22),
        (57, 24),
        (60, 29),
        (60, 38),
    )
    p.shape(IRON, *body)
    p.poly(
        "x", (7, 34), (7, 13), (16, 7), (27, 8), (32, 12), (36, 21), (46, 26), (56, 28), (56, 34)
    )
    for x in range(16, 56, 2):
        for y in range(6, 34):
            if p.at(x, y) == GOLD[1]:
                p.fill(x, y, 1, 1, "z" if y < 30 else "s")
    p.shape(
        IRON, (3, 34), (3, 11), (8, 4), (17, 1), (22, 4), (23, 13), (30, 20), (31, 30), (28, 34)
    )
    p.path("6", (7, 19), (16, 6))
    p.path("5", (7, 25), (19, 8))
    p.path("e", (30, 21), (44, 28))
    p.box(2, 34, 60, 14, COAL)
    p.fill(3, 34, 58, 1, "5")
    p.fill(6, 38, 52, 1, "s")
    p.fill(6, 39, 52, 6, "w")
    for k, x in enumerate(range(8, 57, 3)):
        p.fill(x, 39, 1, 6, "u")
        if k % 7 not in (2, 6):
            p.fill(x - 1, 39, 2, 3, "0")
    for x in (24, 32):
        p.pad(x, 27, 8, 9, LINEN, 0)
        p.art(x + 1, 29, "4.44.4 ...... 44.4.4 ...... 4.444.")
    for x in (23, 41):
        leg(p, x, 57, 5)
    p.pad(20, 50, 24, 8, RED)
    tufts(p, 25, 53, 16, 1, RED)


@prop
def sofa(p: Brush) -> None:
    for x in (6, 32, 58):
        leg(p, x, 25, 5)
    p.pad(4, 3, 56, 18, WOOD, 7)
    p.pad(18, 1, 28, 12, WOOD, 6)
    p.pad(6, 5, 52, 14, RED, 6)
    tufts(p, 11, 8, 44, 6, RED)
    p.art(29, 2, "yzZzyx")
    p.box(4, 23, 56, 4, WOOD)
    for x in (8, 24, 40):
        p.pad(x, 16, 16, 8, RED)
    p.shape(GOLD, (10, 11), (17, 9), (20, 17), (12, 19), depth=1)
    for x in (1, 56):
        p.pad(x, 10, 7, 16, RED)
        p.art(x + 1, 18, ".eed. edzcb .dcb. .dcb. .dcb. .dcb.")


@prop
def curio_cabinet(p: Brush) -> None:
    for x in (6, 26):
        leg(p, x, 55, 7)
    wood(p, 3, 9, 26, 47)
    p.fill(6, 13, 20, 34, "q" if p.alt else "l")
    for y in (23, 35, 46):
        p.fill(6, y, 20, 1, "e" if p.alt else "n")
    p.lathe(11, 15, "21233321", LINEN)
    p.art(17, 17, ".zZzy. yzzyxy .zyyx. ..yx.. ..yx.. .zyyx.")
    p.art(8, 40, "..w.... .wOo... wOoot.. Ootts.. .ots... .yyx...")
    p.ball(18, 39, 5, 7, RED)
    drawer(p, 5, 48, 22, 7)
    cornice(p, 2, 3, 28)
    if p.alt:
        for near, far in ((6, 1), (25, 30)):
            p.poly("m", (near, 13), (far, 17), (far, 52), (near, 47))
            p.path("e", (near, 13), (far, 17), (far, 52), (near, 47), (near, 13))
            p.path("w", (near, 22), (far, 29))
        return
    p.art(12, 28, ".....ii ....ihh .iiiih. iihhhg. .h..h.. .h..g.. yyyyyx.")
    glint(p, 6, 13, 20, 30)
    p.edge(5, 12, 22, 36, "y")
    keyhole(p, 23, 28)


@prop
def tea_table(p: Brush) -> None:
    p.ground(3, 24, 28, 8)
    for x in (9, 23):
        leg(p, x, 22, 8)
    cloth(p, 2, 12, [(0, 28)] * 9 + [(1, 26), (3, 22), (6, 16)], LINEN, 5)
    p.disc(2, 4, 28, 15, LINEN, 1)
    p.art(6, 2, """
        .....y......
        ....mml.....
        m..mnmml.ll.
        .mmnwnmml..l
        ..mnnmmll..l
        ..mmzzyllll.
        ...mmlll....
        ...uuuuuu...
    """)  # fmt: skip
    for x, y in ((20, 9), (12, 12)):
        p.art(x, y, ".mccl.. .nmmlm. unmllu. .uuuu..")


@prop
def gramophone(p: Brush) -> None:
    wood(p, 5, 22, 21, 8)
    p.box(4, 17, 23, 6, WOOD, 3)
    p.oval(7, 17, 15, 5, "1")
    p.art(11, 18, "4.ss.. ..ss.4")
    p.art(13, 25, "zzyx")
    p.art(26, 24, "66. .5. .5e")
    p.shape(GOLD, (12, 3), (19, 8), (25, 11), (26, 18), (24, 18), (22, 14), (11, 15), depth=1)
    p.oval(3, 1, 15, 15, "z")
    p.oval(4, 2, 13, 13, "y")
    for tip in ((5, 4), (10, 2), (4, 9), (7, 13), (13, 13), (15, 5)):
        p.path("x", (11, 9), tip)
    p.oval(9, 6, 6, 6, "b")
    p.art(5, 2, "..ZZ .Z.. Z...")


@prop
def screen(p: Brush) -> None:
    silk = Brush(60, 44)
    silk.fill(0, 0, 60, 44, "z")
    silk.oval(33, 4, 13, 13, "t")
    silk.poly("y", (0, 36), (12, 29), (24, 35), (44, 27), (59, 34), (59, 43), (0, 43))
    silk.fill(0, 38, 60, 6, "m")
    silk.path("b", (0, 22), (8, 14), (18, 11), (26, 5))
    silk.path("b", (8, 14), (7, 5))
    for x, y in ((4, 4), (8, 9), (3, 16), (11, 14), (18, 7), (23, 4), (21, 11)):
        silk.art(x, y, ".w. wsw .w.")
    silk.art(31, 20, """
        ..sw......
        22ww......
        ...w......
        ...2......
        ...wwww...
        ..wwwwwv..
        ..wwwvvv22
        ...vvvv.22
        ....2.2...
        ....2.2...
        ....2..2..
        ....2.2...
        ....2.....
        ....2.....
        ....2.....
        ....2.....
        ....2.....
    """)  # fmt: skip
    for x in (49, 52, 55):
        silk.path("h", (x, 39), (x + 1, 20 + x % 5 * 2))
    for x in range(60):
        leaf, i = divmod(x, 15)
        top = 4 + (i if leaf % 2 == 0 else 14 - i) // 3
        p.fill(x + 2, top, 1, 53 if i in (0, 1, 13, 14) else 51, "s" if i == 0 else "r")
        p.fill(x + 2, top, 1, 1, "t")
        if 1 < i < 13:
            for y in range(44):
                p.dot(x + 2, top + 3 + y, silk.at(x, y))
        if leaf % 2:
            p.shade(x + 2, top, 1, 54)
