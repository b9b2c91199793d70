"""The clock room."""

from tools.art.pikes_pawnshop.parts import dial, tag
from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import COAL, GOLD, IRON, PINE, RED, WINE, WOOD, Ramp
from tools.art.props.parts import leg, wood


@prop
def clock_wall(p: Brush) -> None:
    for x, y, ramp in ((9, 23, WOOD), (47, 24, WINE), (85, 22, PINE)):
        p.shape(ramp, (x - 8, y - 4), (x, y - 11), (x + 8, y - 4), (x + 7, y + 9), (x - 7, y + 9))
        dial(p, x, y + 1, 4)
        for dx, drop in ((-3, 10), (3, 16)):
            p.fill(x + dx, y + 10, 1, drop, "y")
            p.lathe(x + dx, y + 10 + drop, "122221", GOLD)
    for x, y, r in ((28, 23, 8), (66, 21, 6), (24, 43, 5), (36, 41, 3), (62, 39, 6), (75, 35, 3)):
        dial(p, x, y, r)
    tag(p, 33, 45)
    tag(p, 68, 43)


def _longcase(p: Brush, ramp: Ramp) -> None:
    wood(p, 8, 22, 16, 30, ramp)
    wood(p, 5, 50, 22, 11, ramp)
    p.pad(4, 3, 24, 22, ramp, 7)
    dial(p, 16, 14, 7)
    p.fill(11, 27, 10, 21, "0")
    if p.alt:
        wood(p, 22, 27, 7, 23, ramp, 3)
    else:
        p.fill(15, 27, 1, 13, "y")
        p.ball(12, 38, 8, 8, GOLD)
    tag(p, 3, 27)


@prop
def longcase(p: Brush) -> None:
    _longcase(p, WOOD)


@prop
def longcase_red(p: Brush) -> None:
    _longcase(p, RED)


@prop
def watch_bench(p: Brush) -> None:
    for x in (6, 58):
        leg(p, x, 20, 10)
    wood(p, 2, 8, 60, 15, WOOD, 3)
    p.fill(5, 10, 32, 10, "g")
    for x in (10, 20, 30):
        dial(p, x, 15, 3)
    p.pad(41, 2, 17, 16, COAL, 6)
    dial(p, 49, 9, 4)


@prop
def tower_dial(p: Brush) -> None:
    p.ball(7, 14, 51, 48, IRON)
    dial(p, 31, 37, 21)
    p.ring(17, 23, 29, 29, "u")
    lettering(p, 32, 22, "XII", "1")
    p.ball(29, 35, 5, 5, IRON)
    tag(p, 48, 46)
