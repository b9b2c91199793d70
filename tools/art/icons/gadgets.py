"""What a thief may pack."""

from tools.art.props.brush import Brush
from tools.art.props.materials import (
    BLUE,
    COAL,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    MARBLE,
    PINE,
    RED,
    STEEL,
    WOOD,
)
from tools.art.props.parts import glint, sparkle


def wedge(p: Brush) -> None:
    p.poly("e", (2, 21), (22, 7), (28, 11), (7, 26))
    p.poly("d", (7, 26), (28, 11), (28, 24))
    p.path("v", (2, 21), (22, 7))
    p.path("v", (7, 26), (28, 11))
    for k in range(3):
        p.path("d", (11 + 4 * k, 17 - 3 * k), (14 + 4 * k, 19 - 3 * k))
    p.path("c", (15, 23), (21, 22))
    p.path("s", (9, 26), (28, 24))
    p.path("r", (8, 27), (28, 25))
    p.art(23, 17, ".c. cac .e.")


def noisemaker(p: Brush) -> None:
    """A tin monkey with cymbals."""
    p.art(21, 20, ".....www6 .....w..6 .....w66. wwww666.. 5555665.. .....666. .....6..5 .....6555")
    p.pad(10, 16, 12, 11, RED)
    p.art(15, 19, "zy .. zy .. zy")
    for x in (8, 18):
        p.pad(x, 25, 6, 4, PINE, 1)
    for x in (7, 20):
        p.ball(x, 8, 5, 5, PINE)
    p.ball(10, 5, 12, 12, WOOD)
    p.art(12, 8, "OOO..OOo Ow0OO0wo OOOOOOoo .OOccOo. OOOOOOoo O0wwww0o .Oo00oo.")
    p.art(13, 2, ".ttsz. .tssrz tsssr.")
    for x in (3, 23):
        p.fill(x + 3 if x < 16 else x - 2, 16, 5, 2, "s")
        p.ball(x, 9, 5, 10, GOLD)


def cosh(p: Brush) -> None:
    p.ring(2, 21, 9, 8, "t")
    p.shape(WOOD, (7, 21), (14, 14), (17, 17), (10, 24), depth=1)
    for k in range(3):
        p.path("e", (9 + 2 * k, 20 - 2 * k), (11 + 2 * k, 22 - 2 * k))
    p.shape(IRON, (13, 14), (17, 6), (22, 2), (26, 3), (28, 6), (28, 10), (25, 14), (17, 18))
    p.path("6", (18, 7), (22, 4), (24, 4))
    for k in range(4):
        p.fill(18 + 2 * k, 13 - 2 * k, 1, 1, "u")
    p.path("z", (13, 14), (17, 18))
    p.path("y", (12, 15), (16, 19))


def meat(p: Brush) -> None:
    p.shape(LINEN, (18, 11), (23, 6), (26, 9), (21, 14), depth=1)
    for x, y in ((21, 2), (25, 6)):
        p.ball(x, y, 5, 5, LINEN)
    p.shape(RED, (3, 16), (8, 11), (19, 9), (23, 13), (21, 22), (15, 28), (8, 26))
    p.oval(2, 15, 15, 13, "O")
    p.oval(3, 16, 13, 11, "t")
    p.path("o", (5, 19), (8, 21), (6, 24))
    p.path("o", (13, 19), (10, 22), (12, 25))
    p.art(8, 20, ".ww. wvvu .vu.")
    p.path("o", (11, 13), (16, 12))


def mat(p: Brush) -> None:
    p.shape(LEAF, (10, 27), (27, 16), (29, 21), (17, 29), depth=1)
    p.shape(LEAF, (4, 15), (20, 4), (25, 5), (28, 10), (27, 15), (12, 26), depth=3)
    for x, y in ((11, 10), (17, 6)):
        for dx, ink in enumerate("ed"):
            p.path(ink, (x + dx, y), (x + dx + 4, y + 2), (x + dx + 7, y + 7), (x + dx + 6, y + 12))
        p.art(x + 4, y + 3, "Zzy z.y yyx")
    p.oval(2, 14, 13, 14, "i")
    p.art(4, 16, """
        ...ffff..
        .ff....f.
        .f......f
        f...ff..f
        f..f..f.f
        f..f.ff.f
        f..f....f
        .f..f..f.
        .f...ff..
        ..ff.....
    """)  # fmt: skip


def mirror(p: Brush) -> None:
    p.lathe(15, 21, "42112258", GOLD)
    p.art(5, 12, "Zz................zy " + "z..................x " * 5)
    p.path("y", (5, 18), (10, 22), (19, 22), (24, 18))
    p.ball(7, 2, 16, 20, GOLD)
    p.oval(9, 4, 12, 16, "n")
    p.poly("m", (12, 18), (20, 10), (20, 15), (17, 19))
    glint(p, 10, 5, 10, 12, "w")
    sparkle(p, 25, 5)


def cutter(p: Brush) -> None:
    """A sucker on the pane, and an arm that scores a ring round it."""
    p.box(2, 7, 25, 22, BLUE)
    p.oval(5, 11, 19, 15, "l")
    p.ring(5, 11, 19, 15, "w")
    p.path("n", (4, 12), (7, 9))
    p.lathe(14, 15, "234551", RED)
    p.fill(12, 7, 4, 9, "0")
    p.post(13, 6, 2, 10, STEEL)
    p.fill(14, 8, 15, 5, "0")
    p.box(14, 9, 14, 3, GOLD)
    p.ball(11, 2, 7, 6, PINE)
    p.art(21, 6, ".www. 0w650 0w650 0w650 0w650 0w650 0w650 0w650 0w650 0w650 .0w0. ..0..")
    sparkle(p, 23, 19)


def acid(p: Brush) -> None:
    p.lathe(15, 2, "333", PINE)
    p.lathe(15, 5, "4333334", BLUE)
    p.lathe(15, 12, "45566778899aaaa98", LEAF)
    p.fill(11, 12, 8, 1, "Z")
    p.art(11, 17, ".wwwwwv. wwwwwwwv w00ww00v w00ww00v wwww0wvv .wwwwvv. .w0w0wv.")
    p.art(23, 4, "...iv. ...ii. ...... ...... .iv... ivii.. .ih... ...... ....i.")


def stethoscope(p: Brush) -> None:
    for dx, ink in enumerate("w5"):
        p.path(ink, *((x + dx, y) for x, y in ((6, 3), (3, 5), (3, 10), (6, 14), (9, 16))))
        p.path(ink, *((x + dx, y) for x, y in ((12, 3), (15, 5), (15, 10), (12, 14), (9, 16))))
    for x in (6, 11):
        p.art(x, 2, "wwv vvu")
    hose = ((9, 16), (9, 22), (11, 26), (15, 27), (20, 26), (23, 23), (23, 19))
    for dx, dy, ink in ((1, 1, "r"), (1, 0, "s"), (0, 0, "t")):
        p.path(ink, *((x + dx, y + dy) for x, y in hose))
    p.ball(18, 11, 12, 11, GOLD)
    p.oval(20, 13, 8, 7, "c")
    p.ball(21, 14, 6, 5, MARBLE)


def smoke(p: Brush) -> None:
    for x, y, size in ((19, 6, 11), (5, 5, 10), (11, 1, 13), (16, 12, 8), (12, 11, 7)):
        p.ball(x, y, size, size, MARBLE)
    p.ball(3, 16, 13, 13, COAL)
    p.path("t", (4, 23), (8, 25), (11, 25), (15, 23))
    p.art(11, 15, ".Zz Zzy zy.")


def airgun(p: Brush) -> None:
    p.ring(11, 15, 8, 7, "y")
    p.fill(14, 16, 1, 3, "6")
    p.shape(PINE, (5, 14), (12, 14), (11, 20), (9, 27), (2, 26), (3, 20))
    p.art(5, 19, ".c.c c.c. .c.c c.c.")
    p.box(16, 11, 14, 3, STEEL)
    p.box(4, 10, 15, 6, STEEL)
    p.pad(14, 14, 12, 4, GOLD, 1)
    p.art(27, 9, "w 6")
    p.ball(7, 5, 7, 7, GOLD)
    p.art(9, 7, "wws wsw www")
    p.art(17, 22, "tt.......... .tts.zzy.... ..sswzyxwww6 .ssr.yxx.... sr..........")


GADGETS = (wedge, noisemaker, cosh, meat, mat, mirror, cutter, acid, stethoscope, smoke, airgun)
