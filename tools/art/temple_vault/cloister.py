"""The cloister, its garden and the skyline."""

import math

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.foliage import bush
from tools.art.props.materials import GOLD, MARBLE, PINE, SACK, STONE
from tools.art.props.parts import wood
from tools.art.temple_vault.motifs import HONEY, IVORY, VERDIGRIS, arch, balance


@prop
def well(p: Brush) -> None:
    p.lathe(32, 42, [22] * 14 + [21, 19, 16, 12, 7], HONEY)
    for x in range(13, 54, 8):
        p.shade(x, 46, 1, 14)
    p.disc(9, 32, 46, 19, IVORY)
    p.oval(15, 35, 34, 12, "1")
    p.art(26, 41, "..llmmll.. lmnwnnmll. ..llll....")
    for x in (10, 50):
        wood(p, x, 14, 4, 28)
    wood(p, 12, 21, 40, 3, PINE)
    p.fill(31, 22, 1, 8, "u")
    p.lathe(32, 29, "4444333", GOLD)
    p.shape(VERDIGRIS, (3, 17), (13, 4), (50, 4), (60, 17))
    for x in range(14, 52, 7):
        p.path("g", (x, 5), (x + (x - 32) // 3, 16))


@prop
def herb_bed(p: Brush) -> None:
    p.box(2, 12, 60, 18, HONEY)
    p.fill(4, 14, 56, 11, "a")
    for k, x in enumerate(range(4, 56, 11)):
        bush(p, x, 8, 13, 16)
        for _ in range(6):
            bloom = ("n P P", "Z z", "w v")[k % 3]
            p.art(x + p.rng.randint(1, 10), p.rng.randint(6, 16), bloom)


@prop
def skep(p: Brush) -> None:
    wood(p, 4, 25, 24, 5)
    p.lathe(16, 6, "3567889999aaaaaaaaaa", SACK)
    for y in range(9, 25, 3):
        p.shade(5, y, 22, 1)
    arch(p, 13, 21, 6, 5, "a")


@prop
def stone_bench(p: Brush) -> None:
    p.under(8, 22, 50, 8)
    for x in (8, 47):
        p.box(x, 19, 9, 11, STONE)
    p.box(3, 18, 58, 5, STONE)
    p.box(3, 9, 58, 10, MARBLE)
    p.art(40, 11, "ssssssr szzsssr ssssssr wwwwwvr")


@prop
def bell(p: Brush) -> None:
    for x in (7, 52):
        wood(p, x, 8, 5, 52)
        wood(p, x - 4, 57, 13, 5)
    wood(p, 3, 6, 58, 7)
    p.ball(29, 42, 7, 8, STONE)
    p.lathe(32, 13, "33589aabbbbbbbbbbcccccddefghhh", GOLD)
    p.post(21, 22, 22, 2, VERDIGRIS)
    p.post(19, 36, 26, 2, VERDIGRIS)
    p.path("v", (48, 13), (49, 54))
    p.fill(48, 46, 3, 8, "s")


@prop
def tablet(p: Brush) -> None:
    arch(p, 6, 3, 20, 24, "w")
    arch(p, 8, 6, 16, 20, "6")
    p.art(14, 9, ".zz. yyyy .yx.")
    for y in (15, 18, 21):
        p.fill(10 + y % 2, y, 12 - y % 2 * 2, 1, "4")
    p.box(4, 26, 24, 3, MARBLE)


@flat
def grave_slab(p: Brush) -> None:
    p.box(3, 5, 58, 23, STONE, 1)
    p.edge(6, 8, 52, 17, "x")
    balance(p, 17, 13, 5, "y")
    for y in (12, 16, 20):
        p.fill(28, y, 26, 1, "6")
    p.speckle(28, 12, 26, 9, "64", 70, 2)


@prop
def cypress(p: Brush) -> None:
    p.ground(4, 84, 26, 10)
    p.post(14, 80, 4, 11, PINE)
    for y, w in ((58, 24), (44, 24), (30, 20), (16, 15), (4, 9)):
        bush(p, 16 - w // 2, y, w, 28)


@prop
def colonnade(p: Brush) -> None:
    """One bay of the low wall that runs north and south beside the garden."""
    p.box(3, 30, 26, 34, HONEY, 1)
    bush(p, 4, 28, 24, 22)
    p.art(8, 34, "w......P.... ............ ...P......w.")
    p.box(7, 57, 18, 6, IVORY)
    for x in (10, 17):
        p.post(x, 45, 5, 13, IVORY)
    p.lathe(16, 42, "9987", GOLD)


@prop
def headstone(p: Brush) -> None:
    arch(p, 7, 3, 18, 25, "6")
    arch(p, 9, 5, 16, 23, "5")
    balance(p, 17, 13, 5, "3")
    bush(p, 3, 22, 14, 8)


@prop
def dome(p: Brush) -> None:
    p.ground(20, 140, 170, 52)
    p.lathe(
        96, 120, [74] * 44 + [round(74 * math.sqrt(1 - (j / 22) ** 2)) for j in range(22)], HONEY
    )
    for k in range(-3, 4):
        x, y = 90 + round(70 * math.sin(k * 0.38)), 146 - k * k * 2
        arch(p, x - 1, y - 2, 14, 30, "b")
        arch(p, x + 1, y + 1, 10, 26, "ztm"[k % 3])
    swell = [max(6, round(80 * math.sqrt(1 - (1 - j / 80) ** 2))) for j in range(80)]
    swell += [round(80 * math.sqrt(1 - (j / 22) ** 2)) for j in range(22)]
    p.lathe(96, 38, swell, (VERDIGRIS[0], *VERDIGRIS[1:4], VERDIGRIS[3]))
    for k in range(-4, 5):
        side = math.sin(k * 0.33)
        end = 80 + round(21 * math.cos(k * 0.33))
        p.path("y", *((96 + round(side * swell[min(j, 79)]), 38 + j) for j in range(end)))
    p.lathe(96, 6, "1123579bc" + "9" * 20 + "bcdda6", GOLD)
    arch(p, 91, 16, 10, 18, "w")
