"""Each class's power."""

from tools.art.props.brush import Brush, Point
from tools.art.props.materials import GOLD, IRON, LEAF, LINEN, PINE, RED, STEEL, VIOLET
from tools.art.props.parts import panel, sparkle


def _limb(p: Brush, inks: str, *points: Point) -> None:
    for dx, dy, ink in ((1, 1, 1), (0, 1, 1), (1, 0, 0), (0, 0, 0)):
        p.path(inks[ink], *((x + dx, y + dy) for x, y in points))


def flit(p: Brush) -> None:
    for x, y, long in ((2, 13, 7), (1, 17, 10), (3, 21, 5)):
        p.fill(x, y, long, 1, "n")
    _limb(p, "54", (16, 19), (13, 24), (7, 26))
    _limb(p, "54", (19, 12), (14, 11), (11, 14))
    p.shape(STEEL, (18, 10), (23, 12), (19, 20), (14, 18), depth=1)
    _limb(p, "65", (17, 19), (23, 21), (22, 27), (25, 27))
    _limb(p, "65", (21, 13), (24, 16), (28, 13))
    p.art(19, 2, "..5554... .555444.. 554444444 .oOOOOO.. .0000w0.. .ooOOOO.. ..ooOO...")
    p.art(7, 5, "tt............... .tttt..ttt....... ...sstttsstt..... .......ss..sstt.. "
          "...........ssttts")  # fmt: skip


def phase(p: Brush) -> None:
    p.fill(2, 3, 15, 26, "b")
    for row, y in enumerate(range(3, 29, 4)):
        for x in range(2 - row % 2 * 4, 17, 7):
            left = max(x, 2)
            p.box(left, y, min(x + 6, 17) - left, min(3, 29 - y), RED)
    p.oval(9, 3, 12, 26, "n")
    p.oval(10, 5, 10, 22, "l")
    p.shape(VIOLET, (15, 14), (21, 14), (25, 27), (13, 27), depth=1)
    _limb(p, "Pp", (20, 17), (26, 16))
    p.art(27, 15, "OO Oo")
    p.art(22, 27, "eeedd")
    p.art(16, 10, ".oOOOO .oOO0O .wwOOO ..wwww ...ww.")
    p.shape(VIOLET, (15, 2), (22, 8), (25, 9), (13, 9), (16, 7), depth=1)
    p.fill(16, 8, 7, 1, "z")
    for y in range(14, 28):
        for x in range(12 + y % 2, 17, 2):
            p.fill(x, y, 1, 1, "n")
    sparkle(p, 27, 5)


def unhinge(p: Brush) -> None:
    p.box(2, 5, 4, 24, PINE, 1)
    for y in (11, 23):
        p.art(5, y, "zzy zyx yyx")
    door = Brush(16, 23, "door")
    door.box(0, 0, 15, 23, PINE)
    for x in (2, 8):
        panel(door, x, 2, 5, 9, PINE)
        panel(door, x, 14, 5, 7, PINE)
    door.art(11, 11, "Zz zy")
    for y in range(23):
        p.surface.blit(door.surface, (14 - y // 5, 2 + y), (0, y, 16, 1))
    for x, y in ((11, 5), (8, 18)):
        p.art(x, y, "Zzzzy zyyyx")
    p.art(21, 17, "....w.... ...www... ..wwwww.. .wwwwww6. wwwwww666 " + "..0ww60.. " * 7)
    p.art(
        20,
        16,
        ".....0..... ....0.0.... ...0...0... ..0.....0.. .0.......0. 0.........0 000.....000",
    )
    p.art(6, 2, "..w .w. 6..")


def improvise(p: Brush) -> None:
    """A pocket knife with everything out."""
    p.shape(STEEL, (6, 20), (2, 10), (3, 3), (8, 10), (10, 19), depth=1)
    p.path("w", (3, 4), (3, 10), (6, 18))
    _limb(p, "zy", (15, 20), (15, 9))
    p.art(12, 2, ".zZZzy. zZzzzyx Zzy.zyx zzzzyyx .zyyyx. ..yyx.. ...zy..")
    p.path(
        "w", (22, 20), (23, 16), (27, 15), (23, 13), (28, 11), (24, 9), (29, 7), (26, 5), (28, 3)
    )
    p.pad(3, 19, 25, 9, RED, 4)
    for x in (6, 23):
        p.art(x, 22, "Zz zy")
    p.art(13, 21, "..w.. wwwww .www. .w.w.")


def stalk(p: Brush) -> None:
    """Paw prints, followed by a hooded watcher."""
    p.shape(
        LEAF, (9, 8), (14, 11), (16, 17), (15, 23), (17, 28), (1, 28), (3, 23), (2, 17), (4, 11)
    )
    p.oval(4, 14, 11, 10, "0")
    p.art(6, 17, "Zz...zZ zZz.zZz")
    p.ball(8, 24, 4, 4, GOLD)
    for x, y in ((18, 2), (20, 16)):
        p.art(
            x, y, "..wv.wv.. ..wv.wv.. wv.....wv wv.www.wv ..wwwwv.. .wwwwwvv. .wwvvvvv. ..vv.vv.."
        )


def disguise(p: Brush) -> None:
    """A hat, spectacles, a nose and a moustache, with no one behind them."""
    p.lathe(16, 2, "46778888", IRON[1:] + IRON[4:])
    p.lathe(16, 8, "88", RED)
    p.pad(4, 10, 24, 3, IRON[1:] + IRON[4:], 1)
    for x in (6, 17):
        p.oval(x, 14, 9, 8, "z")
        p.oval(x + 1, 15, 7, 6, "n")
        p.art(x + 2, 16, ".w w.")
    p.fill(14, 16, 4, 1, "z")
    whisker = Brush(32, 32)
    whisker.shape(LINEN, (15, 23), (11, 23), (7, 26), (3, 23), (4, 27), (9, 28), (15, 26), depth=1)
    p.paste(whisker)
    p.paste(whisker.mirrored())
    p.art(13, 17, "..Oo.. ..Oo.. ..Oo.. .OOoo. OOOood OOoodd .oodd.")


POWERS = (flit, phase, unhinge, improvise, stalk, disguise)
