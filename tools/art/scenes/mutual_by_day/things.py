"""Clothes, errands, and what daylight brings to the bank."""

from tools.art.palette import AMBER
from tools.art.props.bank.goods import sheet
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BLUE, BOTTLE, COAL, GOLD, IRON, LEAF, LINEN, PINE, RED, Ramp
from tools.art.props.parts import panes

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
PROPS = """
overcoat:1x1:w jacket:1x1:w livery:1x1:w overalls:1x1:w tea_tray:1x1:w chit:1x1:w gas_van:3x2:
tall_window:1x2:w sunbeam:2x3:w fascia:3x1:w awning:3x2:w gas_meter:1x1:w barrow:2x2: pigeons:1x1:w
dormer:1x2:w
"""


GLYPHS = {
    "A": ".#. #.# ### #.# #.#",
    "C": ".## #.. #.. #.. .##",
    "E": "### #.. ##. #.. ###",
    "G": ".## #.. #.# #.# .##",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".#. #.# #.# #.# .#.",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    " ": "..",
}


def lettering(p: Brush, centre: int, y: int, text: str, ink: str) -> None:
    steps = [len(GLYPHS[letter].split()[0]) + 1 for letter in text]
    for n, letter in enumerate(text):
        p.art(centre - sum(steps) // 2 + sum(steps[:n]), y, GLYPHS[letter].replace("#", ink))


def _garment(p: Brush, ramp: Ramp, hem: int) -> None:
    p.path("y", (16, 4), (16, 1), (18, 1))
    p.shape(ramp, (13, 5), (19, 5), (26, 8), (28, 21), (4, 21), (6, 8))
    p.shape(ramp, (10, 7), (22, 7), (23, hem), (9, hem))


@prop
def overcoat(p: Brush) -> None:
    _garment(p, PINE, 28)
    p.path("b", (12, 6), (16, 14), (20, 6))
    p.path("b", (16, 14), (16, 28))
    p.fill(10, 18, 13, 2, "c")
    p.art(13, 5, "ssssss .stts. ..ss.. ..sr.. ..sr..")


@prop
def jacket(p: Brush) -> None:
    _garment(p, LINEN, 22)
    p.shape(COAL, (10, 6), (13, 6), (16, 14), (19, 6), (22, 6), (23, 25), (9, 25))
    p.art(15, 6, "ii hh hh hh .h")
    p.art(16, 16, "z.... ..... z.yzy ..... z....")


@prop
def livery(p: Brush) -> None:
    _garment(p, RED, 26)
    for y in range(10, 24, 4):
        p.art(13, y, "Zyyyyyz")
    for x in (6, 22):
        p.art(x, 7, "zZzz y.y.")


@prop
def overalls(p: Brush) -> None:
    _garment(p, BLUE, 29)
    p.fill(16, 21, 1, 9, "1")
    p.edge(13, 11, 7, 6, "l")
    p.art(12, 6, "w.......w w.......w w.......w z.......z")
    p.art(17, 9, "6.6 666 .6. .6.")


@prop
def tea_tray(p: Brush) -> None:
    p.disc(2, 14, 28, 13, GOLD)
    p.ball(7, 9, 12, 12, LINEN)
    p.art(3, 11, "ww... .www. ..www")
    p.art(11, 7, ".m. mmm")
    p.fill(8, 15, 10, 1, "m")
    p.art(20, 16, "wcccw. wwwwvw .wwv.. vvvvv.")


@prop
def chit(p: Brush) -> None:
    p.box(8, 6, 16, 21, PINE)
    sheet(p, 10, 9, 12, 16)
    p.box(13, 4, 6, 4, IRON)
    p.ring(15, 18, 6, 6, "s")


@prop
def gas_van(p: Brush) -> None:
    p.ground(4, 50, 88, 12)
    p.pad(4, 8, 54, 42, BLUE)
    p.fill(6, 10, 50, 7, "n")
    p.pad(56, 16, 18, 34, BLUE)
    p.pad(72, 32, 19, 18, BLUE)
    panes(p, 59, 21, 12, 12, 1, 1, "lmnw")
    p.box(14, 24, 34, 13, LINEN)
    lettering(p, 31, 28, "GAS CO", "l")
    p.ball(87, 33, 6, 6, GOLD)
    for x in (12, 66):
        p.ball(x, 42, 18, 18, COAL)
        p.ball(x + 5, 47, 8, 8, LINEN)


@prop
def tall_window(p: Brush) -> None:
    p.oval(5, 15, 22, 20, "w")
    p.fill(5, 25, 22, 26, "w")
    p.oval(7, 17, 18, 16, "n")
    panes(p, 7, 25, 18, 24, 2, 3, "wmnw")
    p.fill(15, 17, 1, 8, "w")
    p.box(3, 50, 26, 3, LINEN)


@flat
def sunbeam(p: Brush) -> None:
    for y in range(4, 84):
        for x in (2, 17) if y % 27 > 2 else ():
            p.rect(x + y // 3, y, 13, 1, (*AMBER[1][:3], 84))


@prop
def fascia(p: Brush) -> None:
    p.box(10, 10, 76, 13, BOTTLE)
    p.edge(11, 11, 74, 11, "y")
    lettering(p, 48, 14, "CORVANE MUTUAL", "Z")


@prop
def awning(p: Brush) -> None:
    panes(p, 8, 30, 80, 26, 4, 1, "cmnw")
    for n, x in enumerate(range(4, 92, 8)):
        p.fill(x, 14, 8, 16, "ws"[n % 2])
        p.oval(x, 27, 8, 9, "vr"[n % 2])


@prop
def gas_meter(p: Brush) -> None:
    for x in (9, 20):
        p.post(x, 1, 3, 10, GOLD)
    p.pad(5, 9, 22, 19, RED)
    for x in (8, 14, 20):
        p.art(x, 13, ".ww. w0ww ww0w .ww.")


@prop
def barrow(p: Brush) -> None:
    p.ground(6, 50, 52, 10)
    p.box(6, 32, 50, 14, LEAF)
    for n in range(22):
        x, y = 7 + n % 11 * 4, 20 + n // 11 * 6 + n * 7 % 3
        p.ball(x, y, 7, 7, (RED, GOLD, LINEN, BLUE)[n // 3 % 4])
    for x in (10, 38):
        p.ball(x, 42, 15, 15, PINE)
        p.ball(x + 5, 47, 5, 5, IRON)


@prop
def pigeons(p: Brush) -> None:
    p.art(3, 8, ".....55. ....z5h5 .666655. 4455666. ...t.t..")
    p.art(18, 19, "..66664 .556644 h5566.. 55.t.t. z......")


@prop
def dormer(p: Brush) -> None:
    p.box(4, 26, 24, 28, LINEN)
    panes(p, 8, 31, 16, 19, 2, 2, "wmnw")
    p.shape(PINE, (1, 28), (16, 12), (30, 28))
