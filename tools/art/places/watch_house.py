"""The watch house: a high charge desk between the wanted posters and the bars."""

from __future__ import annotations

from tools.art.backdrops.light import region
from tools.art.palette import AMBER, BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import SKIES, Hour, fixed
from tools.art.places.stage import BLUE, COLD, GOLD, IRON, STONE, WARM, WIDE, Stage
from tools.art.places.trinkets import put


def watch_house(hour: Hour) -> Stage:
    s = Stage(7, hour)
    shell.masonry(s, (0, 0, WIDE, 60), STONE, 12, 5)
    shell.masonry(s, (0, 60, WIDE, 34), GREEN, 6, 6)
    s.box(0, 58, WIDE, 3, WALNUT[1:])
    shell.floor(s, 94, (INK[2], SLATE[0]), 16)
    furniture.shelf(s, 14, 26, 62, "helmet", (BLUE[:4],))
    with s.thing():
        s.box(90, 9, 58, 54, WALNUT)
    for i, (x, y) in enumerate(((93, 12), (111, 11), (129, 13), (94, 37), (112, 36), (130, 38))):
        furniture.sheet(s, x, y, 16, 23, "masked" if i in (1, 5) else "face")
    s.line(94, 42, 109, 55, OXBLOOD[2])
    s.line(109, 42, 94, 55, OXBLOOD[2])
    s.rect(230, 12, 58, 82, INK[0])
    shell.masonry(s, (233, 15, 55, 72), INK)
    s.rect(258, 24, 14, 12, MOON[1] if hour == "night" else fixed(SKIES[hour][2]))
    s.light(
        region([(258, 36), (271, 36), (260, 93), (236, 93)]) * 1.6, WARM if hour == "dusk" else COLD
    )
    furniture.table(s, 250, 78, 38, 14)
    shell.bars(s, 230, 12, 58, 83, 8)
    put(s, "padlock", 238, 62, GOLD)
    furniture.clock(s, 212, 20)
    furniture.shelf(s, 198, 33, 27)
    for x in (202, 213):
        put(s, "key", x, 49, GOLD)
    furniture.table(s, 94, 84, 42, 16)
    put(s, "hat", 112, 84, WALNUT)
    furniture.counter(s, 146, 63, 76, 40)
    with s.thing():
        s.polygon([(175, 72), (184, 70), (193, 72), (192, 85), (184, 92), (176, 85)], BRASS[1])
        s.polygon([(177, 74), (184, 72), (191, 74), (190, 84), (184, 89), (178, 84)], MOON[0])
        s.stamp(181, 76, "...x... ...x... xxxxxxx .xxxxx. ..xxx.. .xx.xx.", {"x": AMBER[1]})
    s.box(142, 101, 84, 4, WALNUT[1:])
    with s.thing():
        s.polygon([(170, 62), (172, 56), (183, 58), (194, 56), (196, 62)], PAPER[2])
        s.rect(183, 58, 1, 5, OXBLOOD[2])
        for x in (174, 186):
            s.rect(x, 60, 7, 1, SLATE[2])
    put(s, "helmet", 208, 63, BLUE[:3])
    put(s, "bell", 199, 63, GOLD)
    put(s, "phone", 153, 63, IRON)
    s.gloom()
    lamps.pendant(s, 178, 20, PAPER, 46)
    return s
