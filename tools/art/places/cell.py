"""Inside a police cell: a plank bed, a tally, and two kinds of light through bars."""

from __future__ import annotations

import numpy as np

from tools.art.backdrops.light import X, Y, region
from tools.art.palette import BRASS, GREEN, INK, MOON, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import SKIES, SUNLIT, Hour, fixed
from tools.art.places.stage import COLD, GOLD, IRON, STONE, WARM, WIDE, Stage
from tools.art.places.trinkets import put


def cell(hour: Hour) -> Stage:
    s = Stage(13, hour)
    shell.masonry(s, (0, 0, WIDE, 92), IRON[1:], 20, 9)
    shell.floor(s, 92, IRON[1:3], 22)
    for x, y in ((96, 44), (108, 44), (96, 53), (108, 54), (97, 63)):
        for dx in range(0, 8, 2):
            s.rect(x + dx, y, 1, 6, SLATE[2])
        s.line(x - 1, y + 5, x + 7, y + 1, SLATE[3])
    s.arch(123, 5, 36, 36, SLATE[0])
    s.box(120, 39, 42, 3, SLATE)
    with s.thing():
        s.polygon([(112, 86), (127, 86), (125, 100), (114, 100)], SLATE[1])
        s.rect(115, 88, 2, 12, SLATE[2])
        s.ellipse(112, 84, 16, 4, SLATE[2])
        s.ellipse(114, 85, 12, 2, INK[0])
    s.scatter((130, 94, 90, 14), 45, (WALNUT[2], BRASS[0]), 4)
    s.scatter((176, 24, 46, 6), 30, GREEN[:2], 3)
    for crack in ((100, 8, 106, 17), (106, 17, 103, 25), (106, 17, 113, 21)):
        s.line(*crack, INK[0])
    s.gloom()
    shaft = region([(128, 39), (155, 20), (214, 106), (166, 106)])
    s.light(
        shaft * (1.0 + (Y > 94) * ((X - Y * 0.62) % 9 > 2)),
        {"night": COLD, "dusk": WARM, "day": SUNLIT}[hour],
    )
    furniture.cot(s, 156, 72, 62, STONE[1:])
    for x, end in ((166, 156), (208, 217)):
        for i in range(8):
            left, y = x + (end - x) * i // 7 - 1, 46 + i * 4
            s.rect(left - 1, y, 5, 4, INK[0])
            s.ring(left, y, 3, 5, SLATE[2 + i % 2])
        s.ball(x - 2, 43, 5, 5, SLATE)
    with s.thing():
        s.tube(188, 0, 4, 20, STONE[:3])
        s.box(188, 18, 38, 4, STONE)
        s.box(204, 17, 3, 6, WALNUT[1:])
    for y in (26, 32):
        s.rect(205, y, 1, 2, MOON[2])
    s.arch(127, 9, 28, 30, MOON[1] if hour == "night" else fixed(SKIES[hour][2]))
    s.windows.append((WIDE, 0, 1, 1))  # Its shaft is drawn above, at any hour.
    shell.moon(s, 137, 21, 7)
    for x in (133, 140, 147):
        s.rect(x, 9, 2, 30, INK[0])
    with s.thing():
        s.box(226, 6, 58, 88, STONE)
    shell.masonry(s, (231, 11, 48, 82), WALNUT)
    lamps.lantern(s, 262, 30, 44)
    put(s, "key", 243, 44, GOLD)
    s.light(
        region([(231, 94), (279, 94), (288, 112), (206, 112)])
        * (((X - 270) / np.maximum(Y - 60, 1) * 34) % 8 > 2)
        * 2.0
    )
    shell.bars(s, 231, 11, 48, 83, 8)
    with s.thing():
        s.box(229, 48, 11, 13, SLATE)
        s.rect(234, 52, 2, 5, INK[0])
    put(s, "rat", 178, 104, WALNUT)
    put(s, "tankard", 196, 104)
    return s
