"""The Diggers' office: a desk, a rack of shovels and a map of all that they mean to own."""

from __future__ import annotations

from tools.art.palette import BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD, IRON, SILVER, STONE, WIDE, Ramp, Stage
from tools.art.places.trinkets import put


def _shovel(s: Stage, x: int, top: int, blade: Ramp) -> None:
    with s.thing():
        s.frame(x - 2, top, 6, 5, WALNUT[3])
        s.tube(x, top + 5, 2, 26, WALNUT[2:])
        s.tube(x - 4, top + 30, 10, 10, blade)
        s.polygon([(x - 4, top + 40), (x + 5, top + 40), (x + 1, top + 45)], blade[1])


def _county(s: Stage, x: int, y: int) -> None:
    with s.thing():
        s.box(x, y, 56, 36, WALNUT[1:])
        s.rect(x + 2, y + 2, 52, 32, PAPER[1])
    taken = [(2, 2), (34, 2), (38, 12), (27, 19), (24, 28), (2, 24)]
    s.polygon([(x + dx, y + dy) for dx, dy in taken], OXBLOOD[3])
    s.sag(x + 2, x + 53, y + 24, 7, SLATE[2])
    for dx, dy in ((9, 10), (21, 7), (18, 19), (31, 11), (44, 9), (43, 22)):
        s.stamp(x + dx, y + dy - 3, "xrrr xrr. x... x...", {"x": INK[0], "r": OXBLOOD[1]})


def quarry_office(hour: Hour) -> Stage:
    s = Stage(15, hour)
    shell.masonry(s, (0, 0, WIDE, 64), (WALNUT[0], OXBLOOD[0], OXBLOOD[1]), 9)
    shell.masonry(s, (0, 64, WIDE, 30), STONE[:3], 18, 10)
    shell.floor(s, 94)
    shell.window(s, 92, 14, 34, 38, STONE)
    _county(s, 150, 14)
    s.box(226, 26, 56, 3, WALNUT[2:])
    for x, blade in ((234, SILVER[:3]), (253, GOLD[1:4]), (272, SILVER[:3])):
        _shovel(s, x, 14, blade)
    furniture.safe(s, 40, 98, IRON[1:])
    furniture.rug(s, 116, 98, 124, 16)
    with s.thing():
        s.arch(164, 52, 28, 30, OXBLOOD[1])
        s.arch(167, 55, 22, 28, OXBLOOD[2])
        for x, y in ((172, 62), (178, 59), (183, 62), (178, 67)):
            s.dot(x, y, BRASS[1])
    furniture.counter(s, 132, 77, 92, 27)
    for x, base, w in ((238, 104, 24), (262, 106, 24), (250, 88, 24)):
        furniture.crate(s, x, base, w, 17)
    with s.thing():
        for x in (254, 258, 262, 266):
            s.tube(x, 60, 4, 11, OXBLOOD[1:])
        s.rect(254, 65, 16, 2, PAPER[0])
    s.line(262, 59, 266, 54, PAPER[1])
    put(s, "phone", 138, 77, IRON)
    put(s, "coins", 156, 77)
    put(s, "skull", 192, 77, PAPER)
    shell.beam(s)
    s.gloom()
    lamps.table_lamp(s, 213, 77, GREEN)
    return s
