"""The surveyor's inks and his signs for things. Each sign stands on the pen's origin."""

from __future__ import annotations

from tools.art.county.pen import Pen
from tools.art.palette import AMBER

# Greyer than the shared palette, because the game washes each territory with a colour.
LINE = (44, 35, 36, 255)
SHADE = (88, 76, 68, 255)
FAINT = (120, 107, 89, 255)
GROUND = (152, 139, 114, 255)
PALE = (186, 173, 143, 255)
WHITE = (226, 214, 182, 255)
ROOF = (122, 74, 60, 255)
TILE = (74, 78, 90, 255)
LEAF = (100, 110, 80, 255)
BOUGH = (68, 80, 64, 255)
SEA = (54, 69, 82, 255)
SHOAL = (92, 112, 118, 255)
LAMP = AMBER[0]


def house(p: Pen, wide: int = 11, high: int = 6, slate: bool = False) -> None:
    p.box(2, 0, wide + 1, 2, FAINT)
    p.box(0, -high, wide, high + 1, WHITE, LINE)
    p.box(wide - 3, 1 - high, 2, high - 1, GROUND)
    p.box(wide - 4, -high - 6, 2, 3, LINE)
    roof = f"-1,{-high} 2,{-high - 4} {wide - 3},{-high - 4} {wide},{-high}"
    p.shape(roof, TILE if slate else ROOF, LINE)
    for x in range(2, wide - 3, 3):
        for y in range(2 - high, -2, 4):
            p.box(x, y, 1, 2, LINE)


def stack(p: Pen, high: int) -> None:
    for i in (3, 2, 1, 0):
        p.oval(2 + i * 4, -high - 2 - i * 1.4, 2 + i * 0.7, 1 + i * 0.5, PALE if i % 2 else WHITE)
    p.shape(f"-2,0 -1,{-high} 2,{-high} 3,0", ROOF, LINE)


def steeple(p: Pen, high: int) -> None:
    p.box(-3, -high, 7, high + 1, WHITE, LINE)
    p.shape(f"-4,{-high} 0,{-high - 11} 4,{-high}", TILE, LINE)
    p.box(0, 3 - high, 1, 3, LINE)


def tree(p: Pen) -> None:
    p.box(0, 0, 5, 1, FAINT)
    p.box(0, -3, 1, 4, LINE)
    p.oval(0, -5, 4, 3, BOUGH, LINE)
    p.oval(-1, -6, 2, 1, LEAF)


def fir(p: Pen) -> None:
    p.shape("0,-10 3,-2 -3,-2", BOUGH, LINE)
    p.line("0,-2 0,0", LINE)
    p.line("0,-6 -1,-3", LEAF)


def reeds(p: Pen) -> None:
    p.line("-4,1 4,1", SHOAL)
    p.line("0,0 0,-4; -2,0 -3,-2; 2,0 3,-3", BOUGH)


def hill(p: Pen) -> None:
    p.shape("-14,0 -8,-5 -3,-11 1,-12 6,-7 14,0", GROUND)
    p.shape("-12,-1 -3,-10 0,-11 -2,-5 -6,-1", PALE)
    p.shape("1,-11 6,-7 13,0 3,0 1,-5", FAINT)
    p.line("2,-9 2,-6; 4,-7 4,-3; 6,-6 7,-1; 9,-3 10,0", SHADE)
    p.line("-14,0 -8,-5 -3,-11 1,-12 6,-7 14,0", LINE)


def heap(p: Pen) -> None:
    p.shape("-13,0 -9,-4 -5,-6 0,-10 3,-10 7,-5 10,-3 12,0", TILE, LINE)
    p.line("-7,-2 -5,-3; -2,-6 0,-7; -1,-2 0,-3", FAINT)
    p.line("3,-8 4,-4; 6,-4 7,-1; 2,-2 3,-1", LINE)


def pit(p: Pen) -> None:
    house(p.at(-13, 0), 9, 5, slate=True)
    p.line("-2,0 -2,-10; 2,0 2,-10; 2,-10 8,0; -2,-8 2,-4 -2,0", LINE)
    p.oval(0, -13, 4, 4, GROUND, LINE)
    p.line("-4,-13 4,-13; 0,-17 0,-9", LINE)


def train(p: Pen) -> None:
    """Seen from above, heading north."""
    for y in (9, 17, 25):
        p.box(-2, y, 5, 7, ROOF, LINE)
    p.box(-2, 0, 5, 8, BOUGH, LINE)
    for i in range(3):
        p.oval(2 + i * 4, i * 2, 1 + i, 1 + i * 0.5, WHITE)


def smack(p: Pen) -> None:
    p.line("-8,2 9,2", SHOAL)
    p.shape("-7,-2 8,-3 5,1 -5,1", ROOF, LINE)
    p.shape("0,-16 0,-4 -7,-4 -5,-12", WHITE, LINE)
    p.shape("1,-14 7,-4 1,-4", PALE, LINE)


def steamer(p: Pen) -> None:
    p.line("-24,2 16,2; -30,0 -20,0", SHOAL)
    for x in (-5, 2):
        p.box(x, -13, 4, 7, ROOF, LINE)
    p.box(-10, -8, 21, 5, WHITE, LINE)
    p.shape("-16,-4 18,-5 14,1 -14,1", SHADE, LINE)
    p.line("-5,-15 -12,-16; 2,-15 -1,-16", PALE)


def compass(p: Pen) -> None:
    p.oval(0, 0, 14, 14, SEA, GROUND)
    p.oval(0, 0, 11, 11, SEA, SHOAL)
    p.line("-8,-8 8,8; 8,-8 -8,8", GROUND)
    for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        for side, ink in ((3, FAINT), (-3, WHITE)):
            p.shape([(0, 0), (x * 19, y * 19), (x * 3 + y * side, y * 3 - x * side)], ink)
    p.oval(0, 0, 1, 1, LAMP)
