"""The club: buttoned leather, a fire, and the founders in oils."""

from __future__ import annotations

from tools.art.palette import (
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SKIN,
    SLATE,
    WALNUT,
    Colour,
)
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD, Stage
from tools.art.places.trinkets import put

# Hair, chin and hair colour of each founder.
_SITTERS = (
    ("..hhhh.. .hhhhhh. hhsssshh", "hhhhhhhh hhsssshh h.ssss.h", PAPER[2]),
    (".kkkkkk. .kkkkkk. kkkkkkkk", ".shhhhs. .hssssh. ..ssss..", WALNUT[0]),
    ("........ ..ssss.. .ssssss.", ".hhhhhh. .hhsshh. ..hhhh..", SLATE[3]),
    ("...hh... .hhhhhh. hhhsshhh", ".ssssss. ..ssss.. ...ss...", OXBLOOD[3]),
)


def _armchair(s: Stage, x: int, base: int) -> None:
    with s.thing():
        s.ball(x + 3, base - 46, 32, 16, OXBLOOD)
        s.tube(x + 3, base - 39, 32, 26, OXBLOOD[:2])
        s.rect(x + 7, base - 42, 24, 24, OXBLOOD[1])
        for i, y in enumerate(range(base - 41, base - 20, 5)):
            for left in range(x + 8 + i % 2 * 3, x + 30, 6):
                s.stamp(left, y, ".h. hd. .d.", {"h": OXBLOOD[2], "d": OXBLOOD[0]})
        s.box(x + 2, base - 13, 34, 10, OXBLOOD)
        s.box(x + 8, base - 18, 22, 6, OXBLOOD[1:])
        for left in (x, x + 30):
            s.tube(left + 1, base - 22, 7, 18, OXBLOOD[:3])
            s.ball(left - 1, base - 27, 10, 9, OXBLOOD)
            s.rect(left + 2, base - 3, 4, 3, WALNUT[2])
        for left in range(x + 3, x + 36, 3):
            s.dot(left, base - 6, BRASS[1])


def _portrait(s: Stage, x: int, y: int, w: int, h: int, coat: Colour, sitter: int) -> None:
    hair, chin, colour = _SITTERS[sitter]
    with s.thing():
        s.box(x, y, w, h, GOLD[1:])
        s.panel(x + 2, y + 2, w - 4, h - 4, WALNUT)
    middle = x + w // 2
    with s.within(x + 3, y + 3, w - 6, h - 6):
        s.ellipse(middle - 9, y + 15, 18, 26, coat)
        s.line(middle + 5, y + 17, middle - 5, y + 27, BRASS[1])
        face = f"{hair} hssssssh hskssksh .ssssss. {chin} ...ww..."
        tones = {"s": SKIN[0], "w": PAPER[1], "k": INK[0], "h": colour}
        s.stamp(middle - 4, y + 6, face, tones)


def club(hour: Hour) -> Stage:
    s = Stage(5, hour)
    shell.wallpaper(s, GREEN[0], GREEN[1])
    shell.wainscot(s, 54, 92)
    shell.floor(s, 92)
    furniture.bookcase(s, 8, 4, 80, 7)
    furniture.bookcase(s, 258, 4, 36, 7)
    s.box(152, 0, 64, 50, WALNUT)
    _portrait(s, 168, 7, 32, 33, OXBLOOD[2], 0)
    _portrait(s, 98, 14, 22, 28, MOON[0], 1)
    _portrait(s, 125, 14, 22, 28, INK[0], 2)
    _portrait(s, 226, 14, 22, 28, PLUM[1], 3)
    with s.thing():
        s.box(154, 50, 60, 43, SLATE)
        for x in (155, 206):
            s.tube(x, 54, 7, 38, SLATE)
        s.box(149, 48, 70, 4, SLATE[1:])
        s.arch(166, 58, 36, 34, INK[0])
    put(s, "trophy", 155, 48)
    put(s, "branches", 204, 48, GOLD)
    furniture.rug(s, 112, 95, 144, 20, GREEN)
    _armchair(s, 106, 104)
    _armchair(s, 222, 104)
    furniture.table(s, 264, 84, 22, 22)
    furniture.table(s, 148, 90, 15, 17)
    put(s, "flask", 150, 90, GOLD)
    put(s, "glass", 157, 90)
    s.gloom(184, 60)
    s.pool(184, 82, 68, 44, 2.4)
    lamps.fire(s, 169, 89, 31, 28)
    for x in range(169, 200, 5):
        s.rect(x, 85, 1, 7, INK[0])
    s.rect(167, 88, 34, 1, INK[0])
    s.box(162, 92, 44, 2, GOLD[1:])
    lamps.table_lamp(s, 275, 84)
    return s
