"""The temple steps: cold columns in the rain, and a bowl where somebody sleeps."""

from __future__ import annotations

from tools.art.backdrops.light import Y, region
from tools.art.palette import AMBER, GREEN, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import COLD, GOLD, IRON, WIDE, Stage
from tools.art.places.trinkets import put


def temple_steps(hour: Hour) -> Stage:
    s = Stage(2, hour, outdoors=True)
    shell.sky(s, 30, 20, 70)
    shell.skyline(s, 4, 66, INK[1], 0)
    shell.masonry(s, (72, 0, 216, 70), IRON, 18, 8)
    s.arch(157, 6, 50, 64, SLATE[1])
    s.arch(161, 10, 42, 60, WALNUT[0])
    s.arch(163, 12, 38, 20, INK[0])
    with s.within(163, 12, 38, 20):
        for r, tone in ((18, MOON[1]), (13, OXBLOOD[2]), (8, AMBER[0])):
            s.ellipse(182 - r, 31 - r, 2 * r + 1, 2 * r + 1, tone)
        s.wheel(182, 31, 19, 14, INK[0])
    s.rect(178, 34, 8, 34, AMBER[0])
    s.rect(180, 34, 4, 34, AMBER[1])
    for x in (162, 186):
        s.box(x, 34, 16, 34, WALNUT)
        for y in (36, 47, 58):
            s.panel(x + 3, y, 10, 9, WALNUT)
    for x in (113, 235):
        s.arch(x, 20, 18, 42, INK[0])
        with s.thing():
            s.polygon([(x + 5, 34), (x + 12, 34), (x + 14, 57), (x + 3, 57)], SLATE[1])
            s.ball(x + 5, 26, 8, 9, SLATE)
            s.line(x + 6, 37, x + 5, 56, SLATE[2])
            s.line(x + 11, 41, x + 11, 56, SLATE[0])
            s.rect(x + 8, 37, 2, 4, SLATE[3])
        furniture.shelf(s, x - 1, 62, 20, "candle", (GOLD,))
    shell.masonry(s, (0, 92, WIDE, 20), IRON, 9, 3)
    shell.steps(s, 66, 68, 230, 6, 6)
    for x in (84, 137, 212, 263):
        shell.column(s, x, -1, 69, 16)
    s.gloom(power=1.3)
    s.pool(182, 56, 26, 26, 1.8)
    s.light(region([(176, 68), (187, 68), (216, 112), (160, 112)]) * (2.2 - (Y - 68) / 30))
    for x in (122, 244):
        s.pool(x, 56, 15, 20, 2)
    s.pool(130, 106, 34, 6, 3, COLD)
    shell.rain(s, 190)
    with s.thing():
        s.ellipse(227, 87, 11, 11, OXBLOOD[1])
        s.box(232, 87, 16, 11, OXBLOOD)
        for x in (233, 240):
            s.rect(x, 87, 1, 11, PAPER[0])
        for inset, fold in ((0, 2), (2, 0), (3, 2), (4, 0)):
            s.ellipse(242 + inset, 87 + inset, 11 - 2 * inset, 11 - 2 * inset, OXBLOOD[fold])
        s.line(254, 97, 263, 70, WALNUT[3])
        s.line(259, 69, 267, 71, WALNUT[4])
    with s.thing():
        with s.within(184, 89, 24, 10):
            s.ball(184, 78, 24, 20, SLATE[1:])
        s.ellipse(184, 86, 24, 6, PAPER[2])
        s.ellipse(186, 87, 20, 4, WALNUT[0])
    put(s, "bottle", 218, 98, GREEN)
    put(s, "coins", 191, 91)
    put(s, "pigeon", 152, 86)
    put(s, "pigeon", 110, 80)
    return s
