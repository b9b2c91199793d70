"""The shops, taverns and dens where the campaign's people are found."""

from __future__ import annotations

from random import Random

from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city.paints import dark
from tools.art.city.parts import awning, chimney, door, gable, inked, roof, wall, windows
from tools.art.palette import BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, PLUM, SLATE, WALNUT, Colour


def _premises(rng: Random, w: int, face: Colour, tiles: Colour, lit: float) -> Canvas:
    """Two storeys on row 34, with room on the right for a hanging sign."""
    c = Canvas(w + 12, 36)
    roof(c, 0, 10, w, 9, tiles)
    wall(c, 0, 19, w, 15, face)
    chimney(c, 3, 7, 6, p.BRICK, smoking=True)
    windows(c, rng, 0, 21, w, lit, (2, 3))
    windows(c, rng, 0, 28, w, lit + 0.3, (3, 4))
    door(c, w // 2 - 2, 34, 4, 7)
    return c


def three_keys(rng: Random) -> Canvas:
    c = _premises(rng, 33, PAPER[1], p.TILE, 0.8)
    for x in (0, 11, 22):
        gable(c, x, 19, 11, 5, p.TILE, PAPER[1], 1.3)
        c.rect(x + 5, 16, 1, 3, WALNUT[1])
    c.rect(0, 25, 33, 2, WALNUT[1])
    c.rect(33, 18, 10, 13, WALNUT[0])
    for y in (19, 23, 27):
        c.stamp(34, y, "ggg..... g.gggggg ggg..g.g", {"g": p.SIGN})
    return inked(c)


def watch_house(rng: Random) -> Canvas:
    c = _premises(rng, 34, SLATE[2], MOON[0], 0.4)
    wall(c, 11, 6, 12, 28, SLATE[3])
    c.rect(11, 4, 12, 3, SLATE[0])
    c.stamp(11, 3, "mm.mm..mm.mm " * 2, {"m": p.MARBLE})
    c.stamp(14, 11, "bbbbbb bbggbb bggggb bbggbb .bbbb. ..bb..", {"b": MOON[0], "g": p.SIGN})
    windows(c, rng, 12, 20, 10, 1, (1, 3))
    door(c, 14, 34, 6, 8, p.LIT)
    return inked(c)


def herb_shop(rng: Random) -> Canvas:
    c = _premises(rng, 25, PAPER[0], GREEN[3], 0.5)
    gable(c, 7, 19, 11, 5, GREEN[3], PAPER[0])
    for x in (2, 17):
        c.rect(x, 29, 6, 3, p.GREEN_LIGHT)
    awning(c, 0, 25, 25, 3, GREEN[2])
    for _ in range(22):
        c.rect(rng.choice((0, 1, 2, 22, 23)), rng.randint(14, 25), 2, 1, rng.choice(GREEN[2:]))
    c.stamp(25, 20, "kkkkkk ...ggg ..gggg .gggg. .ggg.. g.....", {"k": INK[2], "g": p.GREEN_LIGHT})
    return inked(c)


def pawnshop(rng: Random) -> Canvas:
    c = _premises(rng, 25, p.BRICK, SLATE[2], 0.4)
    c.rect(0, 25, 25, 2, p.GOLD)
    for x in (1, 16):
        c.stamp(x, 28, "lklklklk " * 4, {"l": p.LIT, "k": WALNUT[1]})
    c.rect(25, 18, 9, 1, BRASS[0])
    for x, y in ((26, 21), (32, 21), (29, 25)):
        c.rect(x + 1, 18, 1, y - 18, BRASS[0])
        c.stamp(x, y, "fll lll lle", {"f": p.FLAME, "l": p.SIGN, "e": p.GOLD})
    return inked(c)


def guild_cellar(rng: Random) -> Canvas:
    c = _premises(rng, 29, dark(p.STONE), SLATE[1], 0)
    gable(c, 6, 19, 17, 6, SLATE[1], dark(p.STONE))
    c.stamp(13, 14, "lll lll .l. lll", {"l": p.SIGN})
    c.ellipse(8, 24, 13, 12, p.STONE)
    door(c, 11, 35, 7, 9, INK[0])
    c.stamp(11, 30, "..lll.. ....... .eeeee. ....... eeeeeee", {"l": p.LIT, "e": p.EMBER})
    return inked(c)


def chandlery(rng: Random) -> Canvas:
    c = _premises(rng, 31, p.COPPER, SLATE[1], 0.5)
    gable(c, 6, 20, 19, 4, SLATE[2], dark(p.COPPER, 0.5))
    anchor = "...a... ..aaa.. ...a... a..a..a aa.a.aa .aaaaa."
    c.stamp(12, 14, anchor, {"a": p.FLAME})
    c.rect(0, 25, 31, 1, PAPER[1])
    c.stamp(31, 29, ".rww. r...r w...r w...w .rrw.", {"r": OXBLOOD[3], "w": PAPER[2]})
    return inked(c)


def blue_lamp(rng: Random) -> Canvas:
    c = _premises(rng, 35, WALNUT[2], MOON[1], 0.75)
    gable(c, 10, 19, 15, 5, MOON[1], WALNUT[2])
    c.rect(0, 25, 35, 2, MOON[0])
    door(c, 15, 34, 5, 7, p.LIT)
    lantern = "...k... .kkkkk. kbbbbbk kbbwbbk kbbwbbk kbbbbbk .kbbbk. ..kkk.."
    c.stamp(14, 16, lantern, {"k": INK[0], "b": p.BLUE_LIGHT, "w": p.FLAME})
    return inked(c)


def newsroom(rng: Random) -> Canvas:
    c = _premises(rng, 37, p.BRICK, SLATE[1], 0.9)
    wall(c, 11, 9, 15, 17, p.STONE)
    for y in (12, 17, 22):
        windows(c, rng, 11, y, 15, 0.9, (2, 3))
    c.rect(0, 26, 37, 1, PAPER[1])
    c.stamp(15, 1, "...g... .ggggg. .lffle. .lffle. .lffle. .ggggg. ggggggg", _LANTERN)
    c.rect(10, 8, 17, 1, p.MARBLE)
    return inked(c)


_LANTERN = {"g": p.COPPER, "l": p.LIT, "f": p.FLAME, "e": p.EMBER}


def pigeon_loft(rng: Random) -> Canvas:
    c = Canvas(36, 46)
    wall(c, 6, 27, 20, 17, p.BRICK)
    for y in (29, 34, 39):
        windows(c, rng, 6, y, 20, 0.3, (2, 3))
    c.rect(5, 23, 22, 4, SLATE[1])
    for x in (10, 21):
        c.rect(x, 19, 1, 7, WALNUT[4])
    wall(c, 9, 12, 15, 9, WALNUT[4])
    gable(c, 8, 12, 17, 4, PLUM[1], WALNUT[4], 0.7)
    for y in (13, 17):
        windows(c, rng, 9, y, 15, 0.7, (2, 2))
    c = inked(c)
    birds = Canvas(c.width + 16, c.height + 3)
    birds.paste(c, 8, 3)
    for x, y in ((1, 9), (6, 2), (28, 1), (33, 8), (30, 15)):
        birds.stamp(x, y, "ww.ww ..w..", {"w": PAPER[2]})
    return birds


def manse(rng: Random) -> Canvas:
    c, face = Canvas(51, 42), dark(p.STONE, 0.35)
    roof(c, 4, 11, 43, 10, OXBLOOD[1], 3)
    wall(c, 4, 21, 43, 15, face)
    for y in (23, 30):
        windows(c, rng, 9, y, 33, 0.55, (2, 4))
    for x in (0, 40):
        wall(c, x + 1, 15, 9, 22, face)
        roof(c, x, 2, 11, 13, OXBLOOD[2], 5)
        for y in (18, 27):
            c.rect(x + 4, y, 2, 4, p.RED_LIGHT)
    gable(c, 18, 21, 15, 4, OXBLOOD[2], face, 1.3)
    c.ellipse(23, 16, 5, 5, p.RED_LIGHT)
    for x in range(51):
        if not 21 < x < 29:
            c.rect(x, 34 + x % 2 * 2, 1, 5 - x % 2 * 4, INK[0] if x % 10 else p.STONE)
    door(c, 23, 37, 5, 8, p.EMBER)
    return inked(c)
