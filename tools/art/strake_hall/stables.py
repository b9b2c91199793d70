"""The stables and their yard."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import COPPER, GOLD, MARBLE, NAVY, PINE, STONE, WOOD, Ramp
from tools.art.props.parts import panes, planks
from tools.art.strake_hall.park import wheel


def _stall(p: Brush, coat: Ramp, mane: str) -> None:
    p.fill(2, 6, 60, 36, "a")
    p.ball(14, 20, 38, 28, coat)
    planks(p, 2, 38, 60, 24, WOOD)
    for k in range(2):
        p.path("e", (6, 41 + k), (57, 58 + k))
        p.path("e", (6, 58 + k), (57, 41 + k))
    p.box(2, 36, 60, 4, PINE)
    for x in (25, 35):
        p.shape(coat, (x, 13), (x + 1, 4), (x + 5, 12), depth=1)
    p.lathe(32, 11, "567788888887776665555555566666554", coat)
    p.fill(31, 18, 2, 19, "w")
    p.poly(mane, (28, 10), (35, 10), (33, 19), (30, 16))
    p.fill(27, 33, 10, 2, "s")
    for x in (25, 37):
        p.art(x, 20, "w0 00")
    p.art(28, 39, "00....00 00....00")
    for x in (1, 58):
        p.post(x, 6, 5, 56, WOOD)
        p.ball(x, 1, 6, 6, GOLD)


@prop
def stall_bay(p: Brush) -> None:
    _stall(p, COPPER, "0")


@prop
def stall_grey(p: Brush) -> None:
    _stall(p, MARBLE, "3")


@prop
def hay(p: Brush) -> None:
    for x, y in ((2, 13), (32, 13), (16, 2)):
        p.pad(x, y, 29, 16, GOLD, 3)
        p.speckle(x, y, 29, 16, "yz", 22, 4)
        p.speckle(x, y, 29, 16, "yx", 22, 4)
        for k in (7, 20):
            p.fill(x + k, y, 1, 16, "c")


@prop
def saddle(p: Brush) -> None:
    for x in (5, 24):
        p.post(x, 14, 3, 16, PINE)
    p.pad(4, 10, 24, 12, NAVY)
    p.shape(COPPER, (4, 4), (12, 9), (21, 9), (26, 5), (25, 13), (19, 20), (11, 19), (6, 12))
    p.art(14, 18, "..a.. ..a.. ..6.. .6.6. 6...6 66666")


@prop
def trough(p: Brush) -> None:
    p.box(3, 16, 58, 13, STONE)
    p.box(2, 6, 60, 13, STONE, 3)
    p.fill(6, 9, 52, 7, "l")
    p.speckle(6, 10, 52, 5, "ln", 8, 6)


@prop
def carriage(p: Brush) -> None:
    p.ground(6, 54, 84, 9)
    p.path("d", (70, 46), (94, 52))
    p.shape(NAVY, (16, 10), (60, 10), (62, 28), (78, 28), (76, 40), (56, 48), (26, 48), (14, 34))
    p.box(13, 5, 50, 6, NAVY, 1)
    for x in (21, 40):
        panes(p, x, 14, 15, 13, 1, 1, "12ln")
        p.edge(x - 1, 13, 17, 15, "y")
    p.art(44, 33, "zzzzz zsssy zsssy .ysy. ..y..")
    p.pad(64, 22, 15, 7, COPPER)
    p.box(61, 13, 5, 7, GOLD, 3)
    wheel(p, 6, 30, 30, "y")
    wheel(p, 58, 38, 22, "y")
