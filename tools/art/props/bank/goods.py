"""Money, paper, locks and lettering shared by the bank's props."""

from tools.art.props.brush import Brush
from tools.art.props.materials import DARKWOOD, GOLD, LINEN, SACK, WOOD, Ramp
from tools.art.props.parts import leg, wood

_GLYPHS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".#. #.# #.# #.# .#.",
    "P": "##. #.# ##. #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    " ": ".",
}
POUND = "..##. .#..# .#... ###.. .#... #####"


def lettering(p: Brush, cx: int, y: int, text: str, ink: str) -> None:
    """Capitals five pixels high, centred on `cx`."""
    steps = [len(_GLYPHS[letter].split()[0]) + 1 for letter in text]
    x = cx - sum(steps) // 2
    for letter, step in zip(text, steps, strict=True):
        p.art(x, y, _GLYPHS[letter].replace("#", ink))
        x += step


def ingots(p: Brush, x: int, base: int, across: int, high: int) -> None:
    """A pyramid of bars, each ten wide, standing on `base`."""
    for row in range(high):
        for i in range(across - row):
            bar = ".ZZZZZZZz. .Zzzzzzzyc zyyyyyyyxc yyyyyyyxxc cccccccccc"
            p.art(x + row * 5 + i * 10, base - 5 - row * 4, bar)


def notes(p: Brush, x: int, base: int, high: int) -> None:
    """Banded bundles, nine wide."""
    for row in range(high):
        p.art(x, base - 5 - row * 2, "iiiwwiiih ihiwwihih iiiwwiiih hhhvvhhhg ggguugggf")


def coins(p: Brush, x: int, base: int, high: int) -> None:
    for row in range(high):
        p.art(x, base - 4 - row * 2, ".ZZz. Zzzzy zyyyx .xxc.")


def bag(p: Brush, x: int, y: int, ramp: Ramp = SACK, mark: str = "b") -> None:
    """A tied sack, 15 wide and 18 high."""
    p.shape(ramp, (x + 3, y), (x + 11, y), (x + 8, y + 5), (x + 6, y + 5), depth=1)
    p.pad(x, y + 5, 15, 13, ramp, 6)
    p.fill(x + 5, y + 4, 5, 1, "s")
    p.art(x + 5, y + 8, POUND.replace("#", mark))


def sheet(p: Brush, x: int, y: int, w: int = 8, h: int = 9) -> None:
    p.box(x, y, w, h, LINEN)
    for j in range(y + 2, y + h - 2, 2):
        p.fill(x + 2, j, p.rng.randint(2, w - 4), 1, "5")


def dial(p: Brush, x: int, y: int) -> None:
    p.art(x, y, "..zZz.. .z101y. z1www1x z0w0v0x y1vvu1x .y101x. ..xxx..")


def live_lock(p: Brush, x: int, y: int) -> None:
    """The box of an electric lock, whose bulb is red until it has been dealt with."""
    p.art(x, y, "0000000 0555540 05...30 05...30 0544430 05z4y30 0433330 0000000")
    p.art(x + 2, y + 2, "wii iih" if p.alt else "wtt tts")


def table(p: Brush, top: str = "", ramp: Ramp = WOOD) -> None:
    """A table two tiles wide, with an inlay of the ink `top` if one is given."""
    p.under(5, 22, 56, 9)
    for x in (6, 58):
        leg(p, x, 22, 8, ramp)
    p.box(3, 20, 58, 5, ramp)
    wood(p, 1, 6, 62, 16, ramp, 3)
    if top:
        p.fill(4, 8, 56, 12, top)


def carcass(p: Brush, ramp: Ramp = DARKWOOD) -> None:
    """A cabinet two tiles square, whose front runs from (5, 11) to (59, 56)."""
    p.box(2, 7, 60, 53, ramp)
    p.box(1, 2, 62, 7, ramp, 3)
    p.fill(3, 9, 58, 1, "0")
    p.box(1, 57, 62, 5, ramp)


def plate(p: Brush, cx: int, y: int, text: str) -> None:
    half = len(text) * 2 + 3
    p.box(cx - half, y, half * 2, 9, GOLD)
    lettering(p, cx, y + 2, text, "a")
