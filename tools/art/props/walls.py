"""Things that hang on a wall face."""

from itertools import pairwise

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.foliage import creeper
from tools.art.props.materials import (
    COPPER,
    GOLD,
    LEAF,
    LINEN,
    NAVY,
    STEEL,
    STONE,
    WINE,
    WOOD,
)
from tools.art.props.parts import panes, tied_back, wood


@prop
def window(p: Brush) -> None:
    p.box(4, 8, 24, 42, LINEN)
    panes(p, 6, 11, 20, 36, 2, 3, "vlmn")
    p.art(6, 38, """
        ..........2.2.......
        ...22.....222.......
        ..2222..2222222..22.
        22222222222z22222222
        222z2222222222222222
    """)  # fmt: skip
    p.fill(6, 43, 20, 4, "2")
    p.box(3, 47, 26, 4, LINEN, 3)
    tied_back(p, 1, 8, 10, 47, WINE)
    tied_back(p, 21, 8, 10, 47, WINE, right=True)
    for x in (1, 11, 21):
        p.pad(x, 5, 10, 7, WINE, 4)
        p.art(x + 1, 10, "y......y .yzyzyy.")
    p.box(1, 3, 30, 3, GOLD)


def _street_window(p: Brush, inks: str) -> None:
    p.box(7, 13, 18, 35, LINEN)
    panes(p, 9, 15, 14, 31, 2, 3, inks)
    for x in (1, 25):
        p.box(x, 13, 6, 35, LEAF)
        for y in range(16, 45, 3):
            p.art(x + 1, y, "ffff iiih")
    p.box(4, 8, 24, 5, STONE, 3)
    p.shape(STONE, (12, 6), (19, 6), (17, 13), (14, 13), depth=1)
    p.box(3, 48, 26, 4, STONE, 3)
    for x in (6, 23):
        p.box(x, 52, 3, 3, STONE)


@prop
def window_out(p: Brush) -> None:
    _street_window(p, "u2lm")


@prop
def window_out_lit(p: Brush) -> None:
    _street_window(p, "czZw")
    for x, right in ((9, False), (17, True)):
        tied_back(p, x, 15, 6, 20, COPPER, right)


@prop
def pan_rack(p: Brush) -> None:
    wood(p, 2, 3, 60, 5)
    for cx, r, y in ((10, 7, 14), (24, 6, 13), (36, 4, 13)):
        p.post(cx - 1, 6, 2, 10, STEEL)
        p.ball(cx - r, y, r * 2, r * 2, COPPER)
        p.ring(cx - r + 2, y + 2, r * 2 - 4, r * 2 - 4, "o")
    p.post(44, 6, 2, 15, STEEL)
    p.ball(42, 20, 7, 6, STEEL)
    p.fill(55, 6, 1, 20, "u")
    for x, y in ((52, 10), (55, 14), (51, 17), (54, 21)):
        p.ball(x, y, 6, 5, LINEN if y % 2 else GOLD)


@prop
def bell_board(p: Brush) -> None:
    wood(p, 2, 4, 28, 23)
    p.fill(4, 6, 24, 19, "a")
    for y in (6, 16):
        for x in (5, 13, 21):
            p.art(x, y, "..55.. ..zy.. .zZyx. .zzyx. zzyyxx ..c... ...... vwvvvu")


@prop
def antlers(p: Brush) -> None:
    p.shape(WOOD, (10, 14), (21, 14), (22, 23), (16, 29), (15, 29), (9, 23))
    half = Brush(32, 32)
    for ink, dy in (("u", 1), ("w", 0)):
        half.path(ink, (14, 16 + dy), (8, 13 + dy), (4, 8 + dy), (3, 2 + dy))
    half.path("v", (7, 11), (8, 3))
    half.path("v", (11, 14), (12, 8))
    half.path("v", (6, 12), (2, 12), (1, 10))
    p.paste(half)
    p.paste(half.mirrored())
    p.art(12, 16, ".wwwvvu. wwwwvvvu w0wwvv0u .wwwvvu. ..wwvu.. ..wwvu.. ..wavu.. ...vu...")


@prop
def ivy(p: Brush) -> None:
    creeper(p, 10, 3, 62, 4)
    creeper(p, 22, 20, 62, 4)


@flat
def cobweb(p: Brush) -> None:
    tips = ((29, 0), (24, 11), (17, 18), (9, 24), (0, 28))
    for tip in tips:
        p.path("5", (0, 0), tip)
    for part in (0.3, 0.55, 0.82):
        for (ax, ay), (bx, by) in pairwise(tips):
            sag = (round((ax + bx) * part * 0.44), round((ay + by) * part * 0.44))
            p.path(
                "6", (round(ax * part), round(ay * part)), sag, (round(bx * part), round(by * part))
            )
    p.fill(22, 10, 1, 12, "5")
    p.art(20, 22, "0.0.0 .000. 00s00 .0.0.")


_LETTERS = {
    "A": ".#. #.# ### #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "H": "#.# #.# ### #.# #.#",
    "W": "#...# #...# #.#.# #.#.# .#.#.",
    "O": ".#. #.# #.# #.# .#.",
    "R": "##. #.# ##. #.# #.#",
    "T": "### .#. .#. .#. .#.",
    "D": "##. #.# #.# #.# ##.",
    "N": "#..# ##.# #.## #..# #..#",
    "E": "### #.. ##. #.. ###",
    " ": ".",
}


def _letter(p: Brush, x: int, y: int, words: str, ink: str) -> None:
    for char in words:
        p.art(x, y, _LETTERS[char].replace("#", ink))
        x += len(_LETTERS[char].split()[0]) + 1


@prop
def street_sign(p: Brush) -> None:
    p.pad(4, 9, 56, 15, NAVY, 2)
    p.edge(6, 11, 52, 11, "v")
    _letter(p, 8, 14, "ASHWORTH ROW", "w")
    p.speckle(5, 20, 54, 4, "vd", 14, 2)


@prop
def poster(p: Brush) -> None:
    p.box(1, 2, 30, 27, LINEN)
    p.speckle(2, 3, 28, 25, "vu", 16, 2)
    _letter(p, 3, 4, "WANTED", "r")
    p.art(9, 11, """
        ....222222....
        ....222222....
        ..2222222222..
        ....oOOOOo....
        ...11w11w11...
        ....oOOOOo....
        .....oddo.....
        ...22s22s22...
        ..2222ss2222..
    """)  # fmt: skip
    p.art(6, 23, "bbb.bb.bbbb.bbb.bb .................. ...ccc.cccc.cc....")
    p.poly(".", (26, 28), (30, 24), (30, 28))
    p.poly("u", (26, 27), (29, 24), (26, 24))
