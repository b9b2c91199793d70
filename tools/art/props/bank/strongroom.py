"""Safes, cages and what they hold. Each `alt` stands open and emptied."""

import math

from tools.art.props.bank.goods import bag, carcass, coins, dial, ingots, live_lock, notes, plate
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BOTTLE, GOLD, IRON, PINE, STEEL, STONE, WINE, Ramp
from tools.art.props.parts import keyhole, rivets, wood


def _round(cx: int, cy: int, reach: int, count: int) -> list[tuple[int, int]]:
    turns = (math.tau * i / count for i in range(count))
    return [(cx + round(reach * math.cos(t)), cy + round(reach * math.sin(t))) for t in turns]


@prop
def vault_door(p: Brush) -> None:
    p.box(1, 1, 62, 61, IRON, 1)
    for y in (3, 57):
        rivets(p, 4, y, 58, 5, "5 0")
    for inset, ink in ((0, "x"), (1, "z"), (2, "y"), (4, "0")):
        p.oval(3 + inset, 3 + inset, 58 - 2 * inset, 58 - 2 * inset, ink)
    if p.alt:
        p.oval(12, 11, 42, 44, "1")
        for y in (22, 34, 46):
            p.fill(16, y, 34, 2, "3")
        coins(p, 24, 46, 1)
        for x, ink in ((42, "3"), (45, "y"), (47, "4"), (49, "6")):
            p.oval(x, 5, 13, 55, ink)
        p.oval(52, 11, 8, 43, "5")
        for y in range(16, 52, 8):
            p.box(39, y, 7, 3, GOLD)
    else:
        for x, size, ink in ((8, 48, "3"), (8, 47, "6"), (9, 46, "5"), (15, 34, "3")):
            p.oval(x, x, size, size, ink)
        p.oval(16, 16, 33, 33, "6")
        p.oval(16, 16, 32, 32, "4")
        for x, y in _round(31, 31, 20, 12):
            p.art(x - 1, y - 1, "Zzy zyx yx2")
        for y in (17, 39):
            p.box(49, y, 13, 7, STEEL)
        p.post(57, 13, 5, 37, GOLD)
        for x, y in _round(31, 31, 13, 6):
            p.path("2", (33, 33), (x + 2, y + 2))
            p.path("Z", (31, 31), (x, y))
            p.path("y", (32, 32), (x + 1, y + 1))
            p.ball(x - 2, y - 2, 5, 5, GOLD)
        p.ring(22, 22, 20, 20, "z")
        p.ball(27, 27, 10, 10, GOLD)
    live_lock(p, 2, 2)


def _safe(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
    top = h // 6
    for foot in (x + 2, x + w - 7):
        p.ball(foot, y + h - 3, 5, 5, GOLD)
    p.box(x, y, w, top + 1, ramp, 3)
    p.box(x, y + top, w, h - top, ramp)
    x, y, w, h = x + 3, y + top + 2, w - 6, h - top - 5
    p.fill(x, y, w, h, "0")
    if p.alt:
        for j in (h // 3, h * 2 // 3):
            p.fill(x, y + j, w, 1, "4")
        p.box(x + w - 4, y - 1, 7, h + 4, STEEL)
        for j in range(y + 2, y + h, 6):
            p.box(x + w - 7, j, 4, 2, GOLD)
        return
    p.box(x + 1, y + 1, w - 2, h - 2, ramp)
    p.edge(x + 3, y + 3, w - 6, h - 6, "y")
    dial(p, x + w // 2 - 4, y + h // 2 - 4)
    for j in (y + 3, y + h - 8):
        p.post(x + w - 2, j, 3, 5, GOLD)


@prop
def day_safe(p: Brush) -> None:
    _safe(p, 7, 9, 50, 51, WINE)
    if not p.alt:
        plate(p, 32, 25, "CASH")
        p.art(18, 38, ".Z. Zzy .y. .y. .y. .y. zyx")
        for x in (15, 43):
            p.art(x, 49, "z.y.z .zyz. z.y.z")
        notes(p, 12, 14, 3)
        notes(p, 22, 15, 1)
    coins(p, 44, 15, 3)


@prop
def small_safe(p: Brush) -> None:
    _safe(p, 2, 1, 27, 28, BOTTLE)


def _boxes(p: Brush, live: bool) -> None:
    carcass(p, IRON)
    for row, (y, h) in enumerate(((11, 7), (18, 7), (25, 7), (32, 7), (39, 9), (48, 9))):
        w = 9 if h == 7 else 18
        for column, x in enumerate(range(5, 59, w)):
            p.fill(x, y, w, h, "0")
            if p.alt and (row + column * 2) % 3:
                p.box(x + w - 3, y, 2, h, GOLD)
                continue
            p.box(x, y, w - 1, h - 1, GOLD if live else STEEL)
            p.art(x + w // 2 - 2, y + 2, "ww.0 ...0")
    if live:
        p.path("s", (4, 5), (59, 5))
        live_lock(p, 28, 1)


@prop
def deposit_wall(p: Brush) -> None:
    _boxes(p, live=True)


@prop
def deposit_wall_plain(p: Brush) -> None:
    _boxes(p, live=False)


def _rack(p: Brush, ramp: Ramp) -> tuple[int, ...]:
    """Open shelving; returns where things stand."""
    carcass(p, ramp)
    p.fill(5, 11, 54, 46, "1")
    for base in (25, 41, 56):
        p.box(4, base, 56, 2, ramp, 3)
    return 25, 41, 56


@prop
def gold_rack(p: Brush) -> None:
    for base, piles in zip(_rack(p, IRON), ((2, 3), (3, 2), (5,)), strict=True):
        x = 6
        for across in piles:
            ingots(p, x, base, across, min(across, 3))
            x += across * 10 + 2


@prop
def money_shelves(p: Brush) -> None:
    for base in _rack(p, PINE):
        for x in range(7, 56, 10):
            if p.rng.random() < 0.75:
                notes(p, x, base, p.rng.randint(2, 5))
            else:
                coins(p, x, base, 4)
                coins(p, x + 4, base, 2)


@prop
def bullion_cage(p: Brush) -> None:
    carcass(p, IRON)
    p.fill(5, 11, 54, 46, "1")
    wood(p, 6, 53, 52, 4, PINE)
    if not p.alt:
        for base in (53, 45, 37):
            ingots(p, 7, base, 5, 2)
        ingots(p, 7, 29, 5, 4)
    for x in range(8, 58, 6):
        if not (p.alt and 17 < x < 45):
            p.post(x, 10, 2, 47, STONE)
    if p.alt:
        p.ring(33, 46, 8, 10, "w")
        p.box(24, 50, 11, 9, STEEL)
        keyhole(p, 26, 51)
        return
    p.box(4, 31, 56, 3, IRON)
    p.ring(28, 28, 8, 10, "w")
    p.box(26, 34, 12, 11, STEEL)
    keyhole(p, 29, 36)


@prop
def gold_pallet(p: Brush) -> None:
    for x in (4, 28, 52):
        p.box(x, 26, 8, 4, PINE, 1)
    wood(p, 2, 15, 60, 12, PINE)
    ingots(p, 7, 19, 5, 4)
    ingots(p, 7, 25, 3, 2)
    ingots(p, 47, 25, 1, 1)


@prop
def gold_bars(p: Brush) -> None:
    ingots(p, 1, 24, 3, 3)
    ingots(p, 8, 30, 2, 1)


@prop
def money_bags(p: Brush) -> None:
    bag(p, 9, 2)
    bag(p, 1, 10)
    bag(p, 15, 12)


@prop
def cash_trolley(p: Brush) -> None:
    p.under(4, 25, 26, 6)
    for x in (5, 22):
        p.ball(x, 24, 6, 6, IRON)
    p.box(2, 16, 28, 9, STEEL)
    bag(p, 14, 3)
    notes(p, 5, 21, 5)
    p.box(2, 22, 28, 3, GOLD)
    p.post(1, 4, 2, 20, GOLD)
    p.box(1, 3, 5, 2, GOLD)


@flat
def loose_coins(p: Brush) -> None:
    for _ in range(9):
        p.art(p.rng.randrange(27), p.rng.randrange(28), ".Zz. zyyx .xx0")
