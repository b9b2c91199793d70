"""The vestry, the dormitory and the Canon's lodging."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import BLUE, GOLD, LEAF, LINEN, PINE, RED, SACK, STONE, VIOLET, WOOD
from tools.art.props.parts import cloth, keyhole, leg, panel, tufts, wood
from tools.art.temple_vault.motifs import arch, balance, oil_lamp


@prop
def robes(p: Brush) -> None:
    for x in (2, 59):
        wood(p, x, 8, 3, 54)
    p.box(1, 7, 62, 3, GOLD)
    for x, ramp in ((16, RED), (48, BLUE), (32, LINEN)):
        halves = [min(3 + j * 2, 8 + j // 10) for j in range(44)]
        cloth(p, x, 12, [(-n, 2 * n) for n in halves], ramp, 3)
        p.box(x - 2, 11, 4, 45, GOLD)
        p.box(x - 12, 54, 24, 3, GOLD)
        p.lathe(x, 13, "467642", GOLD)


@prop
def cope_chest(p: Brush) -> None:
    wood(p, 2, 13, 60, 17)
    for x in (6, 16, 40, 50):
        arch(p, x, 17, 8, 10, "l")
    if p.alt:
        wood(p, 2, 1, 60, 5, WOOD, 1)
        p.fill(3, 6, 58, 8, "a")
        cloth(p, 10, 9, [(0, 18)] * 12, VIOLET, 3)
        return
    wood(p, 1, 4, 62, 10, WOOD, 3)
    for x in (9, 52):
        p.box(x, 4, 3, 10, GOLD)
    keyhole(p, 29, 16)


@prop
def plate_press(p: Brush) -> None:
    arch(p, 2, 3, 28, 30, "d")
    arch(p, 5, 7, 22, 20, "l")
    oil_lamp(p, 11, 12)
    wood(p, 2, 25, 28, 37)
    if p.alt:
        p.fill(5, 28, 22, 30, "a")
        p.fill(5, 43, 22, 2, "d")
        return
    panel(p, 5, 28, 11, 30)
    panel(p, 16, 28, 11, 30)
    keyhole(p, 13, 39)


@prop
def pallet(p: Brush) -> None:
    wood(p, 2, 6, 28, 12, PINE)
    p.pad(3, 14, 26, 42, LINEN)
    p.pad(6, 15, 20, 10, LINEN, 4)
    p.pad(2, 31, 28, 26, STONE)
    p.fill(3, 31, 26, 3, "v")
    p.fill(3, 48, 26, 2, "r")
    p.box(17, 38, 7, 6, SACK, 1)
    wood(p, 2, 55, 28, 7, PINE)


@prop
def canons_bed(p: Brush) -> None:
    arch(p, 4, 1, 56, 24, "y")
    arch(p, 7, 4, 50, 22, "p")
    balance(p, 32, 9, 5, "z")
    p.pad(5, 19, 54, 38, LINEN)
    p.pad(14, 19, 36, 12, LINEN, 5)
    p.pad(3, 35, 58, 24, VIOLET, 4)
    tufts(p, 8, 42, 48, 13, VIOLET)
    p.fill(4, 35, 56, 4, "w")
    wood(p, 3, 57, 58, 5)
    for x in (4, 60):
        p.lathe(x, 48, "12321222222222", GOLD)


@prop
def habits(p: Brush) -> None:
    wood(p, 2, 3, 60, 4)
    for x in range(10, 60, 15):
        halves = [min(2 + j // 2, 5 + j // 14) for j in range(24)]
        cloth(p, x, 5, [(-n, 2 * n) for n in halves], SACK, 2)
        p.art(x - 2, 8, ".cc. cbbc .cc.")
        p.fill(x - 5, 17, 10, 1, "r")


@prop
def washstand(p: Brush) -> None:
    for x in (7, 25):
        leg(p, x, 20, 10)
    wood(p, 3, 13, 26, 8, PINE, 3)
    p.disc(5, 11, 14, 7, LINEN, 1)
    p.oval(7, 12, 10, 4, "m")
    p.lathe(24, 4, "322234444443", BLUE)


@prop
def greyhound(p: Brush) -> None:
    p.pad(6, 12, 52, 18, RED, 8)
    p.ball(12, 9, 16, 13, STONE)
    p.shape(STONE, (20, 10), (34, 8), (43, 12), (40, 20), (32, 20), (26, 15))
    p.shape(STONE, (38, 10), (46, 9), (50, 12), (58, 17), (57, 19), (45, 17), depth=1)
    p.path("6", (37, 20), (39, 23), (52, 23))
    p.path("6", (18, 20), (20, 24), (30, 24))
    p.path("5", (13, 16), (9, 21), (14, 26))
    p.art(44, 9, "33.... 333... .3.... ....00")
    p.art(57, 17, "00 00")


@prop
def parrots(p: Brush) -> None:
    p.lathe(16, 40, "dd4222222233222224679", GOLD)
    arch(p, 3, 4, 26, 36, "x")
    arch(p, 4, 6, 24, 34, "1")
    for x, y, ramp in ((7, 15, RED), (18, 15, LEAF), (7, 28, BLUE), (18, 28, GOLD)):
        p.lathe(x + 3, y, "2333333221", ramp)
        p.art(x + 3, y + 1, "w0.. ..zz ...z")
    for x in (5, 15, 26):
        p.fill(x, 17 if x != 15 else 5, 1, 23 if x != 15 else 35, "y")
    p.fill(4, 25, 24, 1, "y")
