"""The guild's cellar: a wall of practice locks, and a coat that rings if you fumble."""

from __future__ import annotations

from tools.art.palette import INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import SKIES, Hour, fixed
from tools.art.places.stage import GOLD, IRON, SILVER, STONE, WIDE, Stage
from tools.art.places.trinkets import put


def _dummy(s: Stage, x: int) -> None:
    with s.thing():
        s.tube(x - 1, 80, 3, 24, WALNUT[1:])
        s.box(x - 10, 102, 21, 3, WALNUT[1:])
        s.box(x - 26, 43, 53, 2, WALNUT[2:])
        s.box(x - 22, 41, 45, 7, OXBLOOD)
        s.polygon(
            [(x - 10, 40), (x + 10, 40), (x + 8, 60), (x + 13, 84), (x - 13, 84), (x - 8, 60)],
            OXBLOOD[1],
        )
        s.polygon([(x - 4, 40), (x + 4, 40), (x, 54)], PAPER[1])
        s.line(x, 54, x + 1, 84, OXBLOOD[0])
        s.line(x - 7, 49, x - 11, 82, OXBLOOD[2])
        s.rect(x + 3, 66, 7, 1, INK[0])
        s.rect(x + 5, 63, 4, 3, PAPER[2])
        s.ball(x - 6, 27, 13, 14, PAPER)
        for dx in (-4, 1):
            s.stamp(x + dx, 32, "x.x .x. x.x", {"x": WALNUT[1]})
        s.box(x - 5, 18, 11, 10, IRON[1:])
        s.rect(x - 8, 28, 17, 1, SLATE[0])
    for dx, y in (
        (-26, 55),
        (-18, 59),
        (13, 59),
        (21, 55),
        (-8, 58),
        (3, 56),
        (-8, 72),
        (-14, 91),
        (-6, 90),
        (3, 90),
        (10, 91),
    ):
        s.rect(x + dx + 2, y - 10, 1, 5, PAPER[0])
        put(s, "bell", x + dx, y, GOLD)


def guild_cellar(hour: Hour) -> Stage:
    s = Stage(10, hour)
    shell.masonry(s, (0, 0, WIDE, 94), IRON[1:], 14, 7)
    for x in (-14, 90, 194):
        with s.within(x, 0, 104, 46):
            s.ring(x - 2, -2, 108, 84, SLATE[0], 6)
            s.ring(x + 4, 4, 96, 74, INK[0])
        shell.masonry(s, (x - 5, 36, 10, 58), STONE, 10, 6)
    shell.floor(s, 94, IRON[1:3], 20)
    with s.thing():
        s.box(100, 20, 86, 54, WALNUT[1:])
        shell.planks(s, (102, 22, 82, 50), WALNUT)
    # Lit before the locks go up, or iron and brass would all turn the same amber.
    lamps.pendant(s, 143, 13, SLATE, 48)
    for y in range(24, 70, 12):
        for x in range(105, 178, 11):
            ramp = s.rng.choice((GOLD, SILVER[:4], GOLD[:4]))
            kind = s.rng.randrange(4)
            if kind < 2:
                put(s, "padlock", x + 1, y + 9, ramp)
            else:
                s.rect(x, y + 1, 10, 10, INK[0])
                (s.box if kind == 2 else s.ball)(x, y, 9, 10, ramp[1:])
                s.stamp(x + 3, y + 2, ".x. xxx xxx .x. .x. xxx", {"x": INK[0]})
    furniture.table(s, 98, 85, 90, 20)
    s.box(122, 83, 26, 6, OXBLOOD)
    for x in range(124, 146, 3):
        s.line(x, 86, x + 1, 79 + x % 2, SLATE[3])
    put(s, "padlock", 154, 85)
    put(s, "tankard", 106, 85)
    furniture.crate(s, 134, 104, 24, 11)
    furniture.safe(s, 258, 100, STONE)
    put(s, "candle", 270, 66, GOLD)
    furniture.shelf(s, 20, 16, 50)
    for x in range(24, 64, 10):
        put(s, "key", x, 33, GOLD)
    s.gloom()
    with s.thing():
        s.box(96, 1, 26, 11, STONE)
    s.rect(98, 3, 22, 7, MOON[0] if hour == "night" else fixed(SKIES[hour][2]))
    for x in range(101, 120, 4):
        s.rect(x, 3, 1, 7, INK[0])
    s.windows.append((98, 3, 22, 7))
    s.pool(271, 57, 20, 20, 2)
    s.pool(222, 56, 44, 54, 1.7)
    _dummy(s, 224)
    put(s, "candle", 174, 85, GOLD)
    return s
