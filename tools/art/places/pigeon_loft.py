"""The pigeon loft: coops on a roof, under a wide sky."""

from __future__ import annotations

from tools.art.palette import AMBER, BRASS, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import BLUE, IRON, SILVER, WIDE, Stage
from tools.art.places.trinkets import put


def pigeon_loft(hour: Hour) -> Stage:
    s = Stage(3, hour, outdoors=True)
    shell.sky(s, 142, 40, 130)
    if hour == "night":
        s.scatter((0, 0, WIDE, 45), 45, (MOON[2], SLATE[2]))
    shell.moon(s, 142, 32, 22)
    shell.skyline(s, 8, 92, INK[2])
    for x, y in ((-6, 64), (28, 56), (66, 66), (112, 70), (148, 66)):
        s.rect(x + 2, y + 10, 36, 30, INK[0])
        s.polygon([(x, y + 10), (x + 8, y), (x + 32, y), (x + 40, y + 10)], INK[1])
        s.rect(x + 8, y, 25, 1, MOON[1])
        s.scatter((x + 7, y + 2, 26, 7), 12, MOON[:1], 3)
        s.rect(x + 26, y - 6, 4, 7, INK[0])
        for dx in (7, 18, 29):
            pane = s.rng.choice((AMBER[0], BRASS[0], INK[2]))
            s.rect(x + dx, y + 12, 3, 4, INK[2] if s.sunlit else pane)
    shell.masonry(s, (0, 88, WIDE, 12), WALNUT)
    s.box(0, 86, WIDE, 3, BLUE)
    shell.floor(s, 99, IRON[1:])
    with s.thing():
        shell.masonry(s, (92, 52, 20, 50), (WALNUT[0], OXBLOOD[0], WALNUT[2]), 7)
        s.box(90, 50, 24, 3, SLATE)
        for x in (94, 104):
            s.tube(x, 40, 6, 10, WALNUT[1:4])
    for x, y in s.sag(112, 188, 46, 4, INK[0])[14:64:16]:
        put(s, "pigeon", x, y + 1, IRON)
    with s.thing():
        shell.planks(s, (188, 32, 92, 72), WALNUT)
        s.polygon([(180, 34), (200, 16), (270, 16), (287, 34)], SLATE[0])
        for y in range(16, 35, 4):
            s.line(216 - y, y, 254 + y, y, MOON[1 if y == 16 else 0])
            s.scatter((200, y + 1, 70, 2), 9, INK[2:], 2)
    for y in (40, 59, 78):
        for x in (193, 212, 231):
            s.arch(x, y, 16, 15, INK[0])
            s.arch(x + 1, y + 1, 14, 14, s.rng.choice((BRASS[0], WALNUT[0], BRASS[0])))
            s.scatter((x + 1, y + 13, 12, 2), 8, BRASS, 3)
            if s.rng.random() < 0.85:
                put(s, "pigeon", x + 3, y + 14, s.rng.choice((SILVER, SLATE)))
        furniture.shelf(s, 186, y + 15, 64)
    s.rect(253, 54, 23, 48, INK[0])
    for y in range(55, 101, 4):
        for x in range(254, 274, 4):
            s.stamp(x, y, "x... .x.x ..x. .x.x", {"x": SLATE[0]})
    s.frame(252, 53, 25, 50, WALNUT[3])
    s.rect(252, 77, 25, 2, WALNUT[2])
    furniture.crate(s, 152, 106, 22, 15)
    lamps.lantern(s, 264, 46, 27)
    s.scatter((116, 102, 60, 7), 30, (BRASS[0], PAPER[0]))
    for x, y in ((204, 16), (220, 16), (252, 16), (158, 91), (122, 86), (132, 107), (116, 109)):
        put(s, "pigeon", x, y)
    for x, y, ramp in ((168, 20, SILVER), (96, 22, SILVER), (62, 16, SLATE)):
        put(s, "flying", x, y, ramp)
    return s
