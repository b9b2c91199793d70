"""Trees, lamps, stalls and the other small things in the streets."""

from __future__ import annotations

from random import Random

from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city.houses import CLOTHS
from tools.art.city.paints import dark, mix, pale
from tools.art.city.parts import awning, inked
from tools.art.palette import GREEN, INK, MOON, OXBLOOD, PAPER, SKIN, SLATE, WALNUT, Colour


def _drawn(rows: str, **key: Colour) -> Canvas:
    c = Canvas(len(rows.split()[0]), len(rows.split()))
    c.stamp(0, 0, rows, key)
    return c


def tree(rng: Random) -> Canvas:
    c, size = Canvas(16, 18), rng.randint(7, 11)
    leaf = mix(GREEN[2], rng.choice((GREEN[3], p.COPPER, GREEN[1])), 0.45)
    c.rect(size // 2, size - 2, 1, 4, WALNUT[2])
    c.ellipse(0, 1, size, size - 1, dark(leaf, 0.5))
    c.ellipse(0, 0, size - 1, size - 3, dark(leaf, 0.15))
    for _ in range(size // 2):
        x, y = rng.randint(1, size - 4), rng.randint(0, size - 5)
        c.rect(x, y + 1, 3, 2, dark(leaf, 0.35))
        c.rect(x, y, 3, 2, leaf)
        c.rect(x, y, 2, 1, pale(leaf, 0.22 if x + y < size // 2 + 1 else 0.06))
    return inked(c)


def cypress(rng: Random) -> Canvas:
    rows = ".a. .a. .ab lab lab " + "aab lab lbb aab "[: 4 * rng.randint(2, 4)] + "lab abb .b."
    return inked(_drawn(rows, l=GREEN[3], a=GREEN[2], b=GREEN[1]))


def lamp_post(light: Colour = p.FLAME) -> Canvas:
    return _drawn(".k. kfk kfk .k. .k. .k. .k.", k=INK[1], f=light)


def walker(rng: Random) -> Canvas:
    coat = rng.choice((INK[1], INK[1], OXBLOOD[1], MOON[0]))
    return _drawn("kk sk cc cc k.", k=INK[0], s=SKIN[0], c=coat)


def motor(rng: Random) -> Canvas:
    rows = ".hhhh... .bgbgbb. rbbbbbbf .kk..kk."
    body = rng.choice((OXBLOOD[2], SLATE[0], PAPER[1]))
    return inked(_drawn(rows, h=pale(body), b=body, g=INK[1], k=INK[0], f=p.FLAME, r=p.RED_LIGHT))


def stall(rng: Random) -> Canvas:
    c = Canvas(10, 9)
    awning(c, 0, 0, 10, 5, rng.choice(CLOTHS))
    c.rect(1, 5, 8, 2, WALNUT[0])
    c.rect(1, 7, 8, 1, WALNUT[3])
    for x in range(2, 8):
        c.dot(x, 6, rng.choice((*CLOTHS, p.EMBER, p.LIT)))
    return inked(c)


def crates(rng: Random) -> Canvas:
    c = Canvas(12, 10)
    for x, y in ((0, 3), (4, 4), (2, 0))[: rng.randint(1, 3)]:
        wood = rng.choice((WALNUT[3], WALNUT[4], p.COPPER))
        c.rect(x, y, 4, 4, dark(wood, 0.5))
        c.rect(x, y, 3, 3, wood)
        c.rect(x, y, 4, 1, pale(wood))
    return inked(c)


def fountain() -> Canvas:
    c = Canvas(17, 14)
    c.ellipse(0, 5, 17, 9, dark(p.STONE))
    c.ellipse(0, 4, 17, 9, p.MARBLE)
    c.ellipse(2, 5, 13, 6, MOON[1])
    c.stamp(5, 0, "..w.w.. .w.m.w. w..m..w .mmmmm. w..m..w ...m... .wmmmw.", {"w": MOON[2]})
    c.stamp(5, 0, "....... ...m... ...m... .mmmmm. ...m... ...m... ..mmm..", {"m": PAPER[2]})
    return inked(c)


def tomb(rng: Random) -> Canvas:
    rows = rng.choice((".m. mms mms", ".m. .m. .m. mms", "mms mms"))
    return inked(_drawn(rows, m=p.MARBLE, s=p.STONE))


def washing(rng: Random, span: int) -> Canvas:
    """A line hung high enough to cross a lane."""
    c = Canvas(span, 13)
    sag = [round(2.4 * (1 - (2 * x / span - 1) ** 2)) for x in range(span)]
    for x, y in enumerate(sag):
        c.dot(x, y, SLATE[3])
    for x in range(2, span - 2, 3):
        cloth = rng.choice((PAPER[2], PAPER[2], PAPER[1], OXBLOOD[3], MOON[2]))
        c.rect(x, sag[x] + 1, 2, rng.randint(2, 4), cloth)
    return c
