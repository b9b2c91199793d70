"""A wet back street, running away between tenements to a gap of sky."""

from __future__ import annotations

from tools.art.palette import (
    AMBER,
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    SLATE,
    WALNUT,
)
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import COLD, IRON, STONE, WIDE, Stage
from tools.art.places.trinkets import put


def alley(hour: Hour) -> Stage:
    s = Stage(12, hour, outdoors=True)
    shell.sky(s, 168, 48, 70)
    shell.skyline(s, 3, 70, INK[2], 0)
    shell.masonry(s, (0, 80, WIDE, 32), IRON, 7, 3)
    for near, far in ((116, 152), (214, 186)):
        s.polygon([(near, -20), (far, 26), (far, 80), (near, 96)], INK[1])
        for t in (0.15, 0.48, 0.76):
            x0, x1 = (round(near + (far - near) * u) for u in (t, t + 0.14))
            for v in (0.2, 0.42, 0.64):
                y0, y1 = (round(-20 + 46 * u + v * (116 - 62 * u)) for u in (t, t + 0.14))
                h = round(13 - t * 8)
                tone = s.rng.choice((INK[0], MOON[0], MOON[0], BRASS[1]))
                tone = MOON[0] if s.sunlit and tone == BRASS[1] else tone
                s.polygon([(x0, y0), (x1, y1), (x1, y1 + h - 1), (x0, y0 + h)], tone)
    for x, y in s.sag(116, 214, 18, 9, INK[0])[14:86:14]:
        name, drop = ("drawers", 10) if x % 3 == 0 else ("shirt", 9)
        put(s, name, x - 2, y + drop, s.rng.choice((SLATE, PAPER)))
    brick = (INK[0], WALNUT[0], OXBLOOD[0])
    for x, w in ((0, 116), (214, 74)):
        shell.masonry(s, (x, 0, w, 97), brick, 8)
    for x in (20, 72):
        with s.thing():
            s.box(x, 6, 18, 24, IRON if s.sunlit else (WALNUT[1], BRASS[x > 50], BRASS[0]))
            s.rect(x + 8, 6, 1, 24, INK[0])
    for x in range(8, 108, 4):
        s.rect(x, 22, 1, 11, SLATE[0])
    for y in (22, 32):
        s.box(6, y, 102, 2, STONE)
    s.tube(111, 0, 3, 96, STONE[:3])
    furniture.sheet(s, 92, 46, 16, 23, "face")
    with s.thing():
        s.arch(238, 46, 30, 50, SLATE[0])
        s.arch(241, 49, 24, 47, GREEN[0])
        shell.planks(s, (241, 61, 24, 34), GREEN, 5)
        s.rect(260, 77, 2, 2, AMBER[0])
        s.box(235, 95, 36, 4, SLATE)
    furniture.crate(s, 270, 103, 20, 18)
    for x in (108, 124):
        with s.thing():
            s.tube(x, 84, 14, 18, STONE[:4])
            for dx in range(2, 14, 3):
                s.rect(x + dx, 87, 1, 13, SLATE[0])
            s.box(x - 1, 82, 16, 3, SLATE)
    furniture.barrel(s, 212, 102, 18, 22)
    s.rect(230, 28, 23, 1, INK[0])
    s.pool(168, 76, 40, 16, 2, COLD)
    shell.wet(s, 168, 81, 20, 3, COLD)
    shell.wet(s, 244, 99, 28)
    lamps.lantern(s, 230, 38, 46)
    put(s, "cat", 126, 82, IRON)
    shell.rain(s, 150)
    return s
