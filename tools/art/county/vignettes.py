"""A little view of each town, standing on its point."""

from __future__ import annotations

from collections.abc import Callable

from tools.art.county.pen import Pen
from tools.art.county.symbols import (
    FAINT,
    LAMP,
    LEAF,
    LINE,
    PALE,
    ROOF,
    SEA,
    SHADE,
    SHOAL,
    TILE,
    WHITE,
    heap,
    house,
    reeds,
    smack,
    stack,
    steeple,
)
from tools.art.palette import MOON


def _dockside(p: Pen) -> None:
    p.oval(-6, -26, 7, 8, PALE, LINE)
    p.line("-6,-34 -6,-38", LINE)
    p.box(-14, -26, 17, 14, WHITE, LINE)
    p.line("-11,-23 -11,-14; -8,-23 -8,-14; -4,-23 -4,-14; -1,-23 -1,-14", FAINT)
    steeple(p.at(12, -10), 17)
    for x in (-31, 15):
        house(p.at(x, -12), 15, 8, slate=True)
    for x in (-36, -21, 10):
        house(p.at(x, 0), 15, 10, slate=x != -21)
    house(p.at(-5, 0), 14, 8)
    p.oval(1, -4, 2, 2, MOON[2], MOON[0])
    p.line("30,0 33,-20 36,0; 31,-7 35,-7; 28,-16 46,-30 33,-23 33,-18; 46,-30 46,-16", LINE)
    p.box(43, -16, 7, 6, ROOF, LINE)


def _saltings(p: Pen) -> None:
    p.shape("-62,0 -40,-5 0,-7 36,-9 46,-4 40,2 -30,3 -60,6", SHOAL)
    for x in range(-30, 16, 5):
        p.box(x, -7, 1, 8, LINE)
    p.box(-32, -9, 50, 3, PALE, LINE)
    house(p.at(-29, -9), 15, 8, slate=True)
    house(p.at(-12, -9), 12, 6)
    p.line("12,-9 12,-20 9,-20", LINE)
    p.box(8, -19, 2, 3, LAMP)
    smack(p.at(28, -3, 1.4))


def _marl_end(p: Pen) -> None:
    stack(p.at(30, -6), 24)
    for x in (20, 32):
        p.shape(f"{x - 6},0 {x - 6},-7 {x - 2},-16 {x + 2},-16 {x + 6},-7 {x + 6},0", ROOF, LINE)
        p.box(x - 1, -4, 3, 4, LAMP)
    house(p.at(-26, -17), 26, 6, slate=True)
    p.oval(-13, -9, 25, 9, WHITE, LINE)
    p.oval(-13, -9, 19, 6, LEAF, SHADE)
    dog = """
        ..........#...
        #...########..
        .#########.###
        ..##...##.....
        ##.......##...
    """
    p.canvas.stamp(int(p.x) - 20, int(p.y) - 12, dog, {"#": WHITE})
    for x in (-36, 8):
        p.box(x, -26, 1, 14, LINE)
        p.box(x - 2, -29, 5, 4, LAMP, LINE)


def _huntsville(p: Pen) -> None:
    stack(p.at(-22, -8), 24)
    steeple(p.at(17, -8), 17)
    house(p.at(-20, -9), 22, 14, slate=True)
    house(p.at(20, -8), 13, 6, slate=True)
    for x in (-35, -22, 14, 27):
        house(p.at(x, 0), 12, 7)
    p.oval(2, -10, 9, 7, ROOF, LINE)
    p.box(-8, -10, 21, 11, WHITE, LINE)
    for x in (-5, 0, 5):
        p.box(x, -7, 5, 7, LAMP, LINE)


def _tollgate(p: Pen) -> None:
    p.shape("-28,0 -28,-8 -10,-13 10,-13 28,-8 28,0", PALE, LINE)
    for x, high in ((-12, 6), (0, 8), (12, 6)):
        p.shape(f"{x - 4},0 {x - 4},{3 - high} {x},{-high} {x + 4},{3 - high} {x + 4},0", SEA, LINE)
    p.box(-7, -27, 15, 15, WHITE, LINE)
    p.shape("-9,-27 0,-36 9,-27", TILE, LINE)
    p.box(-2, -19, 5, 6, LINE)
    p.box(-1, -24, 3, 2, LAMP)
    house(p.at(-40, 0), 15, 10)
    house(p.at(24, 0), 18, 11)


def _pitfield(p: Pen) -> None:
    heap(p.at(22, -5, 1.7))
    stack(p.at(-30, -4), 22)
    p.oval(-4, -29, 6, 6, PALE, LINE)
    p.line("-10,-29 2,-29; -4,-35 -4,-23; -8,-33 0,-25; 0,-33 -8,-25; -9,-32 -22,-10", LINE)
    p.line("-7,-24 -10,0; -1,-24 2,0; -2,-26 12,0", LINE, 2)
    p.line("-8,-18 1,-10 -9,-2; 0,-18 -9,-10 2,-2", LINE)
    house(p.at(-29, 0), 17, 9, slate=True)
    for x in (10, 20, 30):
        house(p.at(x, 0), 10, 5)


def _blackstone(p: Pen) -> None:
    p.shape("-44,-10 -36,-28 -29,-32 -20,-41 -11,-35 -2,-38 10,-28 20,-10", FAINT, LINE)
    p.shape("-41,-13 -35,-27 -28,-31 -20,-39 -23,-26", PALE)
    # Each bench is a dark face above a lit ledge, stepping down into the hole.
    for step in range(3):
        bench = p.at(-12, -15 + step * 3, 1 - step * 0.28)
        bench.shape("-30,2 -25,-9 -12,-14 -2,-12 9,-15 23,-9 28,2 17,12 -18,13", SHADE, LINE)
        bench.shape(
            "-27,4 -22,-3 -11,-8 -2,-6 9,-9 21,-3 25,4 16,11 -17,12", (WHITE, PALE, SHOAL)[step]
        )
        bench.line("-19,-10 -19,-6; -12,-13 -12,-9; 1,-12 1,-8; 9,-14 9,-10; 17,-11 17,-6", LINE)
    p.line("-38,-2 -38,-22; -38,-5 -24,-20 -38,-22; -24,-20 -24,-14", LINE)
    for x, y in ((-26, -14), (-44, -4), (-35, -3)):
        p.box(x, y, 6, 4, WHITE, LINE)
    stack(p.at(32, -4), 26)
    for x in (13, 20):
        p.box(x, -20, 8, 18, WHITE, LINE)
    house(p.at(18, 0), 20, 7, slate=True)


def _eelmarket(p: Pen) -> None:
    house(p.at(12, -11), 13, 8, slate=True)
    house(p.at(-26, -10), 13, 7)
    steeple(p.at(0, -12), 10)
    p.box(-15, -10, 31, 11, WHITE, LINE)
    p.shape("-18,-10 -12,-17 12,-17 18,-10", ROOF, LINE)
    for x in range(-12, 12, 7):
        p.box(x, -7, 4, 7, LINE)
    p.line("-7,-36 -4,-38 -1,-35 3,-37 7,-36; 0,-33 0,-36", LINE)
    house(p.at(20, 0), 13, 7)
    house(p.at(-31, 0), 13, 6, slate=True)
    p.box(-62, -3, 31, 3, PALE, LINE)
    smack(p.at(-68, -5))


def _cold_harbour(p: Pen) -> None:
    for reach in (-58, 2):
        p.shape([(-22, -32), (reach, -37), (reach, -28)], PALE)
        p.line([(-22, -32), (reach, -32)], LAMP)
    p.shape("-34,0 -29,-7 -15,-7 -9,0", SHADE, LINE)
    p.shape("-27,-5 -25,-28 -19,-28 -17,-5", WHITE, LINE)
    for y in (-23, -14):
        p.box(-25, y, 7, 4, ROOF)
    p.box(-25, -35, 7, 7, LAMP, LINE)
    p.shape("-26,-35 -22,-39 -18,-35", TILE, LINE)
    house(p.at(4, -9), 13, 6, slate=True)
    house(p.at(-8, 0), 13, 7, slate=True)
    p.shape("13,0 14,-7 19,-12 25,-12 30,-7 31,0", WHITE, LINE)
    p.box(20, -5, 5, 5, LINE)


def _gallow_fen(p: Pen) -> None:
    p.oval(0, -2, 36, 4, SHOAL)
    p.shape("-8,0 -4,-22 0,-25 4,-22 8,0", SHADE, LINE)
    p.box(-1, -6, 3, 5, LAMP)
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        sail = ((2, 0), (12, 0), (12, 4), (3, 3))
        p.at(0, -22).shape([(x * a + y * b, y * a - x * b) for a, b in sail], WHITE, LINE)
    house(p.at(-28, -2), 13, 6)
    p.line("24,-2 24,-20 33,-20 33,-15; 24,-15 29,-20", LINE)
    for x in (-34, 14, 20, 32):
        reeds(p.at(x, -1))


VIGNETTES: dict[str, Callable[[Pen], None]] = {
    "dockside": _dockside,
    "saltings": _saltings,
    "marl_end": _marl_end,
    "huntsville": _huntsville,
    "tollgate": _tollgate,
    "pitfield": _pitfield,
    "blackstone": _blackstone,
    "eelmarket": _eelmarket,
    "cold_harbour": _cold_harbour,
    "gallow_fen": _gallow_fen,
}
