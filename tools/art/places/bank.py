"""The front of the bank: a portico, bronze doors and barred windows."""

from __future__ import annotations

from tools.art.backdrops.light import region
from tools.art.palette import AMBER, BRASS, INK, SLATE, WALNUT
from tools.art.places import lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD, IRON, STONE, WIDE, Stage


def bank(hour: Hour) -> Stage:
    s = Stage(14, hour, outdoors=True)
    shell.sky(s, 52, 18, 70)
    shell.moon(s, 52, 17, 10)
    shell.skyline(s, 6, 70, INK[1], 0)
    shell.masonry(s, (0, 96, WIDE, 16), IRON, 8, 3)
    with s.thing():
        shell.masonry(s, (84, 26, 200, 70), STONE, 14, 6)
        s.box(82, 26, 204, 4, SLATE)
        for x in range(84, 284, 4):
            s.rect(x, 20, 2, 6, SLATE[1])
        s.box(82, 18, 204, 2, SLATE)
    s.shade(region([(128, 30), (240, 30), (240, 86), (128, 86)]) * 1.0)
    for x in (100, 254):
        s.pool(x + 7, 60, 18, 28, 1.3)
        s.arch(x - 2, 42, 19, 36, INK[0])
        s.arch(x, 44, 15, 32, INK[2] if s.sunlit else BRASS[1])
        s.rect(x, 56, 15, 20, INK[1] if s.sunlit else AMBER[0])
        for dx in (3, 7, 11):
            s.rect(x + dx, 44, 1, 32, INK[0])
        s.rect(x, 55, 15, 1, INK[0])
        s.box(x - 3, 77, 21, 3, SLATE)
    s.pool(184, 62, 58, 40, 2.2)
    s.arch(170, 42, 29, 43, INK[0])
    s.arch(172, 44, 25, 11, INK[2] if s.sunlit else AMBER[1])
    for dx in (-9, -4, 0, 4, 9):
        s.line(184, 55, 184 + dx, 44 + abs(dx) // 2, BRASS[0])
    for x in (172, 185):
        s.box(x, 56, 12, 28, GOLD[1:])
        for y in (58, 67, 76):
            s.panel(x + 2, y, 8, 7, GOLD)
    shell.steps(s, 124, 84, 121, 5, 3)
    for x in (131, 153, 207, 229):
        shell.column(s, x, 34, 84, 9)
    with s.thing():
        s.polygon([(120, 26), (184, 2), (248, 26)], SLATE[2])
        s.polygon([(134, 24), (184, 6), (234, 24)], SLATE[0])
        s.box(122, 26, 125, 8, SLATE)
        for x in range(124, 245, 4):
            s.rect(x, 28, 2, 2, INK[2])
        for x in (152, 160, 168, 195, 203, 211):
            s.ball(x, 17 + abs(x - 182) // 12, 6, 5, GOLD[:3])
    with s.thing():
        s.ball(177, 9, 15, 15, GOLD[1:])
        s.stamp(181, 13, "x..x..x xx.x.xx xxxxxxx xxxxxxx ....... xxxxxxx", {"x": WALNUT[1]})
    shell.wet(s, 184, 85, 22, 3)
    for x in (123, 245):
        shell.wet(s, x, 105, 12)
        lamps.street_lamp(s, x, 68, 106)
    shell.rain(s, 70)
    return s
