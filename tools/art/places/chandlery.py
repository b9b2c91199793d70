"""The chandlery: rope and ship's gear, with far more silver than a chandler needs."""

from __future__ import annotations

from tools.art.palette import AMBER, BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD, SILVER, WIDE, Stage
from tools.art.places.trinkets import put, row


def _coil(s: Stage, x: int, y: int, w: int, h: int) -> None:
    with s.thing():
        for i in range(3):
            s.ring(x + i * 2, y + i, w - i * 4, h - i * 3, WALNUT[2], 2)
            s.ring(x + i * 2, y + i, w - i * 4, h - i * 3, WALNUT[4])
        s.box(x + w // 2 - 2, y - 1, 4, 6, PAPER)
        s.rect(x + w // 2, y + h, 1, 6, WALNUT[4])


def _scales(s: Stage, x: int, base: int) -> None:
    with s.thing():
        s.tube(x - 1, base - 30, 3, 30, GOLD[1:])
        s.box(x - 6, base - 3, 13, 3, GOLD[1:])
        s.line(x - 15, base - 24, x + 15, base - 30, AMBER[0])
    for middle, y in ((x - 15, base - 24), (x + 15, base - 30)):
        for dx in (-6, 6):
            s.line(middle, y, middle + dx, y + 17, BRASS[1])
        with s.thing():
            s.box(middle - 7, y + 17, 15, 2, GOLD[1:])
            s.rect(middle - 4, y + 19, 9, 1, BRASS[0])
    put(s, "teapot", x - 20, base - 7)
    put(s, "coins", x + 11, base - 13)


def chandlery(hour: Hour) -> Stage:
    s = Stage(9, hour)
    shell.masonry(s, (0, 0, WIDE, 94), (INK[0], WALNUT[0], WALNUT[1]), 60, 7)
    shell.floor(s, 94)
    for x in range(-30, 90, 6):
        with s.within(0, 4, 84, 60):
            s.line(x, 4, x + 34, 44 - x // 5, WALNUT[2])
            s.line(x + 34, 4, x, 44 - x // 5, WALNUT[2])
    for x, y in ((20, 20), (44, 15), (66, 22)):
        s.ball(x, y, 8, 8, GREEN[1:])
    with s.thing():
        s.wheel(112, 30, 14, 8, WALNUT[4], 5)
    _coil(s, 136, 12, 18, 28)
    _coil(s, 158, 10, 16, 22)
    with s.thing():
        s.box(216, 12, 68, 68, WALNUT[1:])
        s.rect(219, 15, 62, 62, OXBLOOD[0])
    furniture.counter(s, 134, 76, 104, 28, GREEN)
    furniture.barrel(s, 90, 100)
    with s.thing():
        s.tube(117, 62, 3, 42, SLATE[:3])
        s.ring(114, 55, 9, 9, SLATE[2], 2)
        s.box(109, 67, 19, 3, SLATE)
        with s.within(100, 94, 40, 14):
            s.ring(104, 80, 29, 26, SLATE[1], 3)
        for x in (105, 131):
            s.polygon([(x - 3, 96), (x, 89), (x + 3, 96)], SLATE[2])
    shell.beam(s)
    s.gloom(170, power=0.9)
    s.rect(194, 5, 1, 14, INK[0])
    lamps.lantern(s, 194, 25, 60)
    for y in (29, 43, 57, 71):
        furniture.shelf(s, 219, y, 62, "trophy plate branches teapot")
    _scales(s, 178, 76)
    put(s, "branches", 140, 76)
    row(s, 204, 76, 34, "trophy coins teapot", (SILVER,))
    for x, y, name in ((250, 90, "plate"), (270, 89, "branches"), (259, 91, "trophy")):
        put(s, name, x, y)
    furniture.crate(s, 247, 108, 36, 20)
    for x, y in ((232, 19), (268, 35), (246, 50), (262, 80)):
        s.stamp(x, y, "..x.. ..x.. xxxxx ..x.. ..x..", {"x": PAPER[2]})
    return s
