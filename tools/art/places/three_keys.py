"""The Three Keys: a servants' pub, all brown wood and amber."""

from __future__ import annotations

from tools.art.palette import BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD, SILVER, Stage
from tools.art.places.trinkets import put


def three_keys(hour: Hour) -> Stage:
    s = Stage(1, hour)
    shell.wallpaper(s, OXBLOOD[0], WALNUT[1])
    shell.wainscot(s, 58, 94)
    shell.floor(s, 94)
    shell.window(s, 22, 14, 36, 36)
    with s.thing():
        s.box(108, 14, 126, 60, WALNUT[1:])
    for x in (111, 195):
        s.rect(x, 17, 36, 54, WALNUT[0])
        for y in (31, 46, 61):
            furniture.shelf(s, x, y, 36, "bottle bottle bottle flask", (GREEN, OXBLOOD, GOLD[:4]))
    s.arch(150, 16, 42, 46, BRASS[1])
    s.arch(152, 18, 38, 42, GREEN[0])
    for x, base in ((156, 47), (168, 39), (180, 47)):
        put(s, "key", x, base, GOLD)
    with s.thing():
        s.ellipse(76, 15, 21, 21, INK[1])
        s.ellipse(79, 18, 15, 15, PAPER[0])
        s.wheel(86, 25, 7, 8, OXBLOOD[2])
    furniture.shelf(s, 240, 30, 44, "plate tankard")
    for x, y in ((240, 70), (263, 70), (251, 49)):
        with s.thing():
            s.ellipse(x, y, 23, 23, SLATE[1])
            s.ellipse(x + 2, y + 2, 19, 19, WALNUT[3])
            for dx in (7, 11, 15):
                s.rect(x + dx, y + 3, 1, 17, WALNUT[2])
            s.box(x + 10, y + 13, 3, 6, GOLD[1:])
    furniture.counter(s, 98, 72, 136, 30)
    s.rect(96, 98, 140, 1, BRASS[1])
    for x in (156, 164, 172):
        with s.thing():
            s.tube(x, 56, 3, 9, PAPER)
            s.tube(x, 65, 3, 7, GOLD[1:])
    for x in (110, 132, 141, 196):
        put(s, "tankard", x, 72, GOLD)
    put(s, "cat", 216, 72, SILVER)
    s.box(182, 72, 10, 11, PAPER)
    s.rect(182, 79, 9, 1, OXBLOOD[2])
    for x in (112, 150, 204):
        furniture.table(s, x, 89, 16, 20)
        with s.thing(shadow=False):
            s.ball(x - 1, 85, 18, 7, OXBLOOD[1:])
    shell.beam(s)
    s.gloom()
    s.pool(171, 38, 34, 32, 1.5)
    for x in (103, 238):
        s.rect(x, 5, 1, 30, INK[0])
        lamps.lantern(s, x, 42, 42)
    return s
