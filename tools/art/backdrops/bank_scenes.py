"""The pieces of the bank's staged scenes: the chase's street, the hat and a card's back."""

from __future__ import annotations

from random import Random

from tools.art.backdrops.motors import tourer, wagon
from tools.art.canvas import ART, Canvas
from tools.art.cards.vignette import Vignette
from tools.art.props.brush import Brush
from tools.art.props.materials import GOLD, IRON, STONE

LONG, HIGH, KERB = 640, 200, 172


def street() -> Canvas:
    """It repeats from side to side."""
    p, rng, x = Brush(LONG, HIGH), Random(3), 0
    p.fill(0, 0, LONG, HIGH, "l")
    for wide in (72, 56, 88, 64, 80, 56, 72, 88, 64):
        top, wall = KERB - rng.choice((62, 76, 104, 120)), rng.choice("12aq")
        p.fill(x, top, wide - 2, KERB - top, wall)
        p.fill(x, top, wide - 2, 2, "3")
        p.fill(x + rng.randrange(6, wide - 16), top - 9, 8, 9, wall)
        for y in range(top + 8, KERB - 40, 20):
            for left in range(x + 8, x + wide - 12, 16):
                p.fill(left, y, 7, 11, rng.choice("00l0y"))
                p.fill(left - 1, y + 11, 9, 1, "3")
        p.fill(x + 6, KERB - 28, wide - 32, 18, rng.choice("0xl0"))
        for stripe in range(x + 4, x + wide - 26, 4):
            p.fill(stripe, KERB - 32, 4, 5, "ru"[stripe // 4 % 2] if wide > 70 else "3")
        p.fill(x + wide - 19, KERB - 30, 11, 26, "0")
        x += wide
    p.fill(0, KERB - 4, LONG, 5, "4")
    p.fill(0, KERB + 1, LONG, HIGH, "2")
    p.speckle(0, KERB + 2, LONG, HIGH - KERB - 2, "23", 420, 9)
    for x in range(60, LONG, 160):
        p.fill(x, KERB - 56, 2, 54, "0")
        p.poly("Z", (x - 4, KERB - 64), (x + 5, KERB - 64), (x + 3, KERB - 56), (x - 2, KERB - 56))
        p.fill(x - 4, KERB - 66, 10, 2, "0")
        p.speckle(x - 9, KERB + 2, 18, HIGH - KERB - 2, "2x", 26, 5)
    return p


def hat() -> Canvas:
    """Upside down, for cards to come out of."""
    p = Brush(100, 56)
    p.lathe(50, 16, [29] * 14 + [28] * 8 + [27, 27, 26, 26, 25, 24, 23, 21, 19, 16, 12], STONE)
    p.fill(21, 26, 58, 7, "r")
    p.disc(2, 2, 96, 22, STONE)
    p.oval(22, 6, 56, 14, "q")
    p.oval(25, 9, 50, 11, "0")
    p.outline()
    return p


def card_back() -> Canvas:
    p = Vignette()
    p.halo("qr")
    with p.thing() as t:
        t.ball(28, 12, 40, 40, GOLD)
        t.ball(32, 16, 32, 32, IRON)
        t.oval(43, 23, 10, 10, "z")
        t.poly("z", (46, 30), (49, 30), (52, 41), (43, 41))
    return p


def build() -> None:
    for draw in (street, hat, card_back, tourer, wagon):
        draw().save(ART / "bank_scenes" / f"{draw.__name__}.png")
