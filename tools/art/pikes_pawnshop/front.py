"""The shopfront and the ways in."""

from tools.art.pikes_pawnshop.parts import dial, fiddle, horn, package, sign, tag, wheel
from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    BLUE,
    BOTTLE,
    GOLD,
    IRON,
    MARBLE,
    RED,
    SACK,
    WOOD,
)
from tools.art.props.parts import glint, keyhole, panel, panes, planks, wood


@flat
def shop_window(p: Brush) -> None:
    p.box(1, 13, 94, 43, GOLD, 1)
    p.fill(3, 15, 90, 38, "a")
    fiddle(p, 13, 21)
    dial(p, 31, 26, 6)
    package(p, 22, 52, 17, 12)
    horn(p, 48, 22)
    p.lathe(66, 32, "433356777765434566", BLUE)
    p.lathe(83, 39, "55555555588", IRON)
    dial(p, 82, 25, 4)
    for x in (16, 51, 69):
        tag(p, x, 42)
    for x in (3, 33, 63):
        glint(p, x, 15, 22, 38, "m")
    wood(p, 0, 53, 96, 4, BOTTLE, 3)


@flat
def shop_door(p: Brush) -> None:
    p.box(0, 6, 32, 58, GOLD, 1)
    p.fill(3, 9, 26, 55, "0")
    wood(p, 3, 9, 6 if p.alt else 26, 55, RED)
    if not p.alt:
        panes(p, 6, 13, 20, 24, 1, 1, "rlmn")
        p.fill(7, 23, 18, 7, "w")
        lettering(p, 16, 24, "SHUT", "q")
        panel(p, 6, 46, 20, 14, RED)
        keyhole(p, 22, 39)


@flat
def transom(p: Brush) -> None:
    p.box(1, 13, 30, 43, GOLD, 1)
    panes(p, 3, 31, 26, 22, 2, 1, "xlmn")
    p.fill(3, 15, 26, 14, "0")
    panes(p, 3, 15, 26, 3 if p.alt else 8, 2, 1, "xlmn")
    dial(p, 16, 42, 6)


@prop
def fascia(p: Brush) -> None:
    p.box(8, 8, 112, 20, GOLD)
    p.fill(10, 10, 108, 16, "q")
    sign(p, 14, "PIKE  LENDS", "0")
    sign(p, 13, "PIKE  LENDS", "z")


@prop
def three_balls(p: Brush) -> None:
    p.box(2, 15, 28, 3, IRON, 3)
    p.ring(11, 7, 10, 9, "5")
    for x, y in ((1, 24), (19, 24), (10, 36)):
        p.fill(x + 5, 18, 1, y - 17, "6")
        p.ball(x, y, 12, 12, GOLD)


@prop
def yard_gate(p: Brush) -> None:
    if p.alt:
        p.fill(4, 8, 56, 55, "3")
    for x in (4, 54 if p.alt else 32):
        planks(p, x, 8, 6 if p.alt else 28, 55, BOTTLE, 7)
    for x in (1, 59):
        wood(p, x, 3, 4, 60)
    if not p.alt:
        sign(p, 24, "NO", "v")
        for y in (14, 52):
            p.box(5, y, 54, 3, IRON, 3)
        p.ring(29, 38, 7, 7, "y")


@prop
def hoist(p: Brush) -> None:
    wood(p, 2, 2, 26, 5)
    for x in (11, 20):
        p.post(x, 12, 2, 48 if x > 12 else 34, SACK)
    wheel(p, 16, 12, 6, "6", "4")
    p.art(8, 46, "...66 ...66 ...66 6..66 66665 .555.")


@prop
def hoist_hatch(p: Brush) -> None:
    wood(p, 1, 14, 30, 48)
    p.fill(5, 18, 22, 42, "l")
    p.ball(7, 22, 7, 7, MARBLE)
    p.post(18, 22, 2, 38, SACK)
    wheel(p, 18, 22, 4, "6", "4")


@flat
def clock_window(p: Brush) -> None:
    p.box(1, 13, 94, 43, GOLD, 1)
    p.fill(3, 15, 90, 38, "q")
    for x, y, r in ((16, 33, 10), (37, 24, 5), (40, 43, 7), (58, 29, 8), (80, 24, 5), (78, 43, 7)):
        p.fill(x, 15, 1, y - 15, "y")
        dial(p, x, y, r)
    tag(p, 58, 39)
    wood(p, 0, 53, 96, 4, BOTTLE, 3)


@prop
def stairwell(p: Brush) -> None:
    wood(p, 1, 6, 30, 56, WOOD, 3)
    p.fill(5, 10, 22, 52, "0")
    for k, ink in enumerate("abbccde"):
        p.fill(6, 14 + k * 7, 20, 5, ink)
    for x in (3, 29):
        for y in (2, 50):
            p.lathe(x, y, "122112222222", WOOD)
