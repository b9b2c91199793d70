"""The Blue Lamp's back room: the plan on a round table, a cot and the safe."""

from __future__ import annotations

from tools.art.palette import AMBER, GREEN, INK, MOON, OXBLOOD, PAPER, PLUM, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import COLD, GOLD, IRON, Stage
from tools.art.places.trinkets import put


def blue_lamp(hour: Hour) -> Stage:
    s = Stage(11, hour)
    shell.wallpaper(s, INK[2], SLATE[0])
    shell.wainscot(s, 62, 92)
    shell.floor(s, 92)
    shell.window(s, 26, 12, 38, 40)
    furniture.shelf(s, 90, 26, 42, "bottle cup teapot", (PAPER, GREEN))
    furniture.shelf(s, 90, 42, 42, "cup jar", (PAPER, GOLD))
    with s.thing():
        s.box(198, 14, 50, 36, WALNUT[1:])
        s.rect(200, 16, 46, 32, PAPER[0])
        for y in range(20, 46, 6):
            for x in range(202, 242, 7):
                s.rect(x, y - x % 3, s.rng.randint(3, 5), 4, WALNUT[3])
        s.sag(200, 245, 28, 10, MOON[1])
        s.line(207, 22, 238, 26, OXBLOOD[2])
        s.line(238, 26, 220, 43, OXBLOOD[2])
    furniture.sheet(s, 258, 20, 16, 23, "masked")
    furniture.safe(s, 93, 96)
    put(s, "phone", 97, 62, IRON)
    put(s, "coins", 110, 62)
    furniture.cot(s, 222, 80, 60, OXBLOOD)
    with s.thing():
        for x, y in ((221, 74), (281, 66)):
            s.tube(x, y, 3, 100 - y, GOLD[:3])
            s.ball(x - 1, y - 3, 5, 5, GOLD[1:])
    put(s, "cat", 236, 80, (*WALNUT[2:], AMBER[0]))
    furniture.rug(s, 112, 96, 116, 18, (INK[2], PLUM[0]))
    for x in (126, 198):
        furniture.chair(s, x, 103)
    furniture.chair(s, 162, 88)
    with s.thing():
        s.tube(165, 82, 8, 22, WALNUT[:4])
        s.polygon([(156, 106), (168, 100), (182, 106)], WALNUT[2])
        s.ellipse(136, 73, 66, 15, WALNUT[1])
        s.ellipse(136, 71, 66, 14, WALNUT[3])
    s.gloom(172, power=1.3)
    lamps.pendant(s, 169, 30, MOON, 66, COLD)
    s.polygon([(156, 73), (181, 73), (185, 82), (152, 82)], MOON[0])
    s.frame(158, 75, 22, 6, MOON[2])
    s.rect(166, 75, 1, 4, MOON[2])
    s.rect(172, 77, 1, 4, MOON[2])
    put(s, "cup", 142, 79)
    put(s, "bottle", 190, 78, GREEN)
    furniture.shelf(s, 258, 60, 20)
    put(s, "candle", 266, 60, GOLD)
    s.pool(267, 52, 20, 20, 2.2)
    return s
