"""The Ferrymen's landing stage: a ticket hut, a bell, and a launch that carries no lights."""

from __future__ import annotations

from tools.art.backdrops.light import X, Y, noise, paint
from tools.art.palette import AMBER, BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import SKIES, Hour, fixed
from tools.art.places.stage import GOLD, SILVER, WIDE, Stage
from tools.art.places.trinkets import put

SHORE, DECK = 56, 94


def _water(s: Stage) -> None:
    ramp = (INK[1], INK[2], *MOON[:2]) if s.hour == "night" else [*map(fixed, SKIES[s.hour][:4])]
    path = (1 - abs(X - 128) / 60).clip(0, 1) * (0.5 if s.hour == "day" else 1.5)
    paint(s, ramp, noise(4, 14, 1.5) * 1.6 + path - (Y - SHORE) / 50 - 0.1, Y >= SHORE, 0.2)


def _launch(s: Stage, x: int, y: int) -> None:
    with s.thing(shadow=False):
        s.tube(x + 44, y - 30, 7, 18, GREEN[1:])
        s.rect(x + 44, y - 30, 7, 3, INK[0])
        s.box(x + 22, y - 14, 40, 14, WALNUT[1:])
        s.box(x + 19, y - 16, 46, 3, PAPER)
        for dx in range(26, 58, 9):
            s.rect(x + dx, y - 10, 6, 5, INK[1])
        s.polygon(
            [(x, y - 5), (x + 20, y), (x + 78, y), (x + 75, y + 10), (x + 10, y + 10)], GREEN[1]
        )
        s.line(x, y - 5, x + 20, y, PAPER[1])
        s.rect(x + 20, y, 59, 1, PAPER[1])
        s.rect(x + 9, y + 8, 67, 3, OXBLOOD[1])


def _hut(s: Stage) -> None:
    with s.thing():
        shell.planks(s, (208, 30, 74, 68), GREEN, 6)
        s.polygon([(199, 32), (216, 12), (274, 12), (287, 32)], SLATE[0])
        for y in range(14, 32, 4):
            s.line(228 - y, y, 264 + y * 2 // 3, y, SLATE[1])
    with s.thing():
        s.arch(216, 44, 26, 28, INK[1] if s.sunlit else AMBER[0])
        for x in range(220, 242, 4):
            s.rect(x, 46, 1, 26, BRASS[0])
        s.box(213, 72, 32, 3, WALNUT[2:])
    furniture.sheet(s, 256, 42, 18, 22)
    with s.thing():
        s.ring(256, 70, 18, 18, PAPER[2], 4)
        for x, y in ((263, 70), (263, 84), (256, 77), (270, 77)):
            s.rect(x, y, 4, 4, OXBLOOD[2])


def ferry_stage(hour: Hour) -> Stage:
    s = Stage(16, hour, outdoors=True)
    shell.sky(s, 128, 20, 110)
    shell.moon(s, 128, 17, 9)
    shell.skyline(s, 11, 72, INK[1], 0)
    _water(s)
    _launch(s, 100, 76)
    shell.floor(s, DECK)
    for x in (20, 96, 186):
        with s.thing():
            s.tube(x, 78, 8, 20, WALNUT[:4])
            s.rect(x, 84, 8, 2, PAPER[0])
    s.sag(27, 96, 84, 7, PAPER[0])
    s.sag(172, 186, 80, 5, PAPER[0])
    _hut(s)
    s.rect(190, 36, 18, 1, INK[0])
    put(s, "bell", 186, 78, GOLD)
    put(s, "pigeon", 95, 78, SILVER)
    furniture.barrel(s, 196, 108, 16, 20)
    furniture.crate(s, 132, 109, 22, 13)
    put(s, "flying", 166, 22, SILVER)
    shell.wet(s, 229, DECK + 4, 22, 2.5)
    lamps.lantern(s, 195, 46, 20)
    shell.rain(s, 60, (0, 0, WIDE, DECK))
    return s
