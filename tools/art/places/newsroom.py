"""The newsroom: the night edition running through the press, and desks under green lamps."""

from __future__ import annotations

from tools.art.palette import BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD, IRON, STONE, WIDE, Stage
from tools.art.places.trinkets import put


def _press(s: Stage) -> None:
    with s.thing():
        s.box(198, 30, 84, 66, IRON[1:])
        for x in (196, 276):
            s.tube(x, 22, 7, 76, SLATE[:3])
        s.box(194, 20, 91, 5, SLATE)
        for y in (30, 47, 64):
            for dy, tone in enumerate((0, 1, 2, 3, 2, 2, 1, 1, 0, 0)):
                s.rect(203, y + dy, 73, 1, SLATE[tone])
            for x in (197, 277):
                s.ball(x, y + 2, 5, 5, GOLD[1:])
    with s.thing():
        s.rect(212, 0, 36, 82, PAPER[1])
        for y in range(-3, 76, 17):
            s.rect(212, y + 14, 36, 2, PAPER[0])
            s.rect(212, y, 36, 2, PAPER[2])
            s.rect(215, y + 2, 30, 2, INK[1])
            for x in (215, 226, 237):
                for dy in (6, 8, 10, 12):
                    s.rect(x, y + dy, s.rng.randint(6, 8), 1, SLATE[2])
            s.rect(s.rng.choice((215, 226, 237)), y + 6, 8, 6, SLATE[0])
        s.polygon([(212, 82), (247, 82), (240, 92), (204, 92)], PAPER[2])
        for y in (84, 87, 90):
            s.rect(296 - y, y, 28, 1, SLATE[2])
    with s.thing():
        s.wheel(268, 82, 18, 8, OXBLOOD[2])
    with s.thing():
        s.wheel(263, 46, 7, 10, BRASS[1], 2)


def _bundle(s: Stage, x: int, base: int, h: int) -> None:
    with s.thing():
        for y in range(base - h, base, 2):
            s.box(x + s.rng.randint(-1, 1), y, 18, 2, PAPER)
        s.rect(x + 8, base - h, 1, h, WALNUT[2])


def newsroom(hour: Hour) -> Stage:
    s = Stage(6, hour)
    shell.masonry(s, (0, 0, WIDE, 92), IRON[1:])
    shell.wainscot(s, 64, 92, GREEN)
    shell.floor(s, 92)
    for x in (14, 58):
        shell.window(s, x, 10, 30, 44, STONE)
    with s.thing():
        s.box(102, 32, 82, 26, WALNUT[1:])
    for x in range(105, 176, 13):
        furniture.sheet(s, x, s.rng.randint(34, 39), 11, 16)
    furniture.clock(s, 143, 17, 8)
    _press(s)
    furniture.counter(s, 98, 77, 88, 25)
    s.rect(124, 82, 36, 20, INK[0])
    for x in (104, 150):
        put(s, "typewriter", x, 77, IRON)
    put(s, "phone", 173, 77, IRON)
    _bundle(s, 127, 77, 6)
    furniture.chair(s, 135, 110)
    for x, h in ((192, 12), (212, 16), (232, 8)):
        _bundle(s, x, 109, h)
    for x, y in ((104, 106), (118, 108), (160, 105), (174, 108), (262, 106)):
        s.polygon([(x, y), (x + 8, y - 1), (x + 11, y + 2), (x + 2, y + 3)], PAPER[1])
    s.gloom(195)
    for x in (116, 170):
        lamps.pendant(s, x, 24, GREEN, 52)
    return s
