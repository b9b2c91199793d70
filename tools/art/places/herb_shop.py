"""The herb shop: bundles drying overhead, and jars that give their own light."""

from __future__ import annotations

from tools.art.palette import AMBER, GREEN, INK, OXBLOOD, PAPER, PLUM, SKIN, SLATE, WALNUT
from tools.art.places import furniture, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import BLUE, COLD, GOLD, IRON, WARM, WIDE, Stage
from tools.art.places.trinkets import put

_GLOWS = ((*GREEN[1:], AMBER[1]), BLUE, (*PLUM, OXBLOOD[3], SKIN[1]), GOLD)


def _bundle(s: Stage, x: int, y: int) -> None:
    ramp = s.rng.choice((GREEN[1:], GREEN[1:], GOLD[:3], (*PLUM, SLATE[3]), OXBLOOD[1:]))
    s.rect(x, 4, 1, y - 4, PAPER[0])
    with s.thing():
        for dx in (-4, 4, -3, 3, -1, 1, 0):
            end = y + s.rng.randint(12, 17) - abs(dx)
            s.line(x, y, x + dx, end, GREEN[1])
            s.scatter((x + dx - 1, end - 6, 2, 7), 7, ramp, 2)
        s.rect(x - 1, y + 1, 3, 1, PAPER[1])


def herb_shop(hour: Hour) -> Stage:
    s = Stage(8, hour)
    shell.planks(s, (0, 0, WIDE, 94), (INK[0], GREEN[0], GREEN[1]), 9)
    shell.floor(s, 94)
    shell.window(s, 26, 28, 36, 34)
    with s.thing():
        s.box(94, 30, 52, 66, WALNUT)
        for y in range(33, 90, 9):
            for x in range(96, 140, 12):
                s.box(x, y, 11, 8, WALNUT[1:])
                s.rect(x + 3, y + 2, 4, 2, PAPER[0])
                s.dot(x + 5, y + 5, AMBER[0])
    furniture.counter(s, 136, 82, 108, 26)
    shell.beam(s)
    s.gloom(170, power=0.9)
    for y in (38, 52, 66):
        furniture.shelf(s, 154, y, 130)
        for x in range(158, 280, 10):
            i = s.rng.randrange(4)
            s.pool(x + 3, y - 5, 11, 10, 2.4, COLD if i == 1 else WARM)
            put(s, s.rng.choice(("jar", "jar", "flask")), x, y, _GLOWS[i])
    s.pool(196, 72, 44, 30, 2)
    with s.thing():
        s.tube(193, 52, 6, 14, SLATE[1:])
        s.ellipse(185, 62, 22, 20, SLATE[2])
        s.ball(186, 64, 20, 17, (*GREEN[2:], AMBER[1]))
        s.scatter((190, 68, 12, 9), 7, AMBER[1:])
        s.line(197, 52, 222, 72, SLATE[3])
    put(s, "flask", 220, 82, _GLOWS[0])
    put(s, "mortar", 164, 82)
    put(s, "skull", 146, 82, PAPER)
    put(s, "candle", 234, 82, GOLD)
    with s.thing():
        s.ball(253, 86, 28, 21, IRON[1:])
        s.ellipse(254, 84, 26, 6, SLATE[1])
        s.ellipse(256, 85, 22, 4, GREEN[3])
    s.scatter((259, 72, 16, 12), 12, GREEN[2:], 2)
    for x in range(10, WIDE, 13):
        _bundle(s, x, s.rng.randint(7, 13))
    return s
