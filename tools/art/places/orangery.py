"""The orangery: white ironwork, fruit trees and tea laid under glass."""

from __future__ import annotations

import math

from tools.art.backdrops.light import Y
from tools.art.palette import AMBER, BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import BLUE, COLD, GOLD, WIDE, Stage
from tools.art.places.trinkets import put


def _tree(s: Stage, x: int, y: int, base: int) -> None:
    with s.thing():
        s.tube(x - 1, y, 3, base - y, WALNUT[1:4])
        s.box(x - 8, base - 14, 17, 14, PAPER)
        s.panel(x - 5, base - 11, 11, 8, PAPER)
        s.ellipse(x - 16, y - 15, 33, 31, GREEN[0])
        for _ in range(70):
            a, r = s.rng.uniform(0, math.tau), 15 * s.rng.random() ** 0.5
            dx, dy = int(math.cos(a) * r), int(math.sin(a) * r)
            s.ball(x + dx - 3, y + dy - 2, 6, 5, GREEN[dy < 3 :])
        for dx, dy in ((-10, -5), (-2, -11), (7, -7), (0, -1), (-8, 6), (9, 3), (1, 9)):
            s.ball(x + dx, y + dy, 4, 4, (OXBLOOD[2], OXBLOOD[3], AMBER[0]))


def _tea(s: Stage, x: int, y: int) -> None:
    for left in (x - 17, x + 43):
        furniture.chair(s, left, y + 25, GOLD, OXBLOOD[1:])
    with s.thing():
        s.tube(x + 18, y, 4, 26, GOLD[:3])
        s.rect(x + 12, y + 25, 16, 1, BRASS[1])
        s.tube(x, y + 2, 40, 13, PAPER)
        for left in range(x, x + 40, 5):
            s.ellipse(left, y + 13, 5, 4, PAPER[1])
            s.rect(left + 4, y + 7, 1, 8, PAPER[0])
        s.ellipse(x, y - 2, 40, 8, PAPER[2])
    put(s, "teapot", x + 3, y + 2, BLUE)
    put(s, "cakes", x + 17, y + 1)
    put(s, "cup", x + 31, y + 3, BLUE)


def orangery(hour: Hour) -> Stage:
    s = Stage(4, hour, outdoors=True)
    shell.sky(s, 180, 60, 170)
    for x in range(-6, WIDE, 13):
        s.ball(x, s.rng.randint(50, 60), 24, 34, (INK[1], GREEN[0], GREEN[1]))
    for x in range(-12, WIDE, 48):
        with s.within(x, 0, 48, 31):
            s.wheel(x + 24, 30, 23, 12, PAPER[0])
            s.ring(x + 14, 20, 21, 21, PAPER[0])
        for dx in (12, 24, 36):
            s.rect(x + dx, 30, 1, 44, SLATE[2])
        s.tube(x - 2, 0, 4, 74, PAPER)
    for y in (3, 30, 52):
        s.rect(0, y, WIDE, 1, PAPER[0])
    shell.wainscot(s, 72, 88, PAPER)
    s.shade((Y > 72) * 1.0)
    shell.floor(s, 88, (GREEN[1], PAPER[0]), 14)
    for x in (18, 108, 180, 268):
        _tree(s, x, 48, 93)
    s.gloom(power=1.3)
    _tea(s, 122, 82)
    _tea(s, 208, 79)
    for x in (132, 228):
        s.pool(x, 24, 26, 22, 1.6, COLD)
        with s.thing(shadow=False):
            s.rect(x, 0, 1, 33, BRASS[1])
            s.sag(x - 11, x + 11, 25, 6, BRASS[1])
            for dx, y in ((-11, 20), (0, 18), (11, 20)):
                s.ball(x + dx - 3, y, 7, 7, (*AMBER, PAPER[2]))
    return s
