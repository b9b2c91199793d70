"""The north walls of the bank's rooms, each with its cap already on."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import (
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SLATE,
    WALNUT,
    Colour,
)
from tools.art.terrain.bank_shell import cap_across
from tools.art.terrain.brush import SPAN, Seamless, Tones, crack, masonry, spots
from tools.art.terrain.caps import CAP

Painter = Callable[[Random], Canvas]
HIGH = 2 * TILE


def capped(face: Painter) -> Painter:
    def paint(rng: Random) -> Canvas:
        c = face(rng)
        cap_across(c)
        return c

    return paint


def _dado(c: Canvas, top: int, tones: Tones, rail: Colour) -> None:
    shade, body, light = tones
    for y, h, colour in (
        (CAP, 3, body),
        (CAP + 1, 1, rail),
        (CAP + 3, 1, shade),
        (top, HIGH - top, body),
        (top, 1, rail),
        (top + 2, 1, shade),
        (HIGH - 5, 1, light),
        (HIGH - 3, 3, shade),
    ):
        c.rect(0, y, SPAN, h, colour)
    for x in range(2, SPAN, 16):
        c.frame(x, top + 5, 12, HIGH - top - 12, light)
        c.rect(x, top + 5, 12, 1, shade)
        c.rect(x, top + 5, 1, HIGH - top - 12, shade)


def marbled(tones: Tones, dado: Tones) -> Painter:
    """Veined slabs between brass fillets."""

    def paint(rng: Random) -> Canvas:
        c = Seamless(tones[1], height=HIGH)
        for x, y in spots(c, rng, 40):
            crack(c, rng, x, y, rng.randint(5, 14), rng.choice(tones[::2]))
        for x in range(0, SPAN, TILE):
            c.frame(x + 3, CAP + 7, 26, 25, BRASS[0])
        _dado(c, 45, dado, BRASS[1])
        return c

    return paint


def papered(ground: Colour, figure: Colour, motif: str, dado: Tones, top: int = 42) -> Painter:
    def paint(_rng: Random) -> Canvas:
        c = Seamless(ground, height=HIGH)
        for x in range(0, SPAN, 8):
            for y in range(CAP - x % 16 // 2, top, 8):
                c.stamp(x, y, motif, {"a": figure})
        _dado(c, top, dado, dado[2])
        return c

    return paint


def plated(tones: Tones, stripe: Colour) -> Painter:
    """Riveted armour plate."""

    def paint(_rng: Random) -> Canvas:
        shade, body, light = tones
        c = Seamless(shade, height=HIGH)
        for x in range(0, SPAN, TILE):
            for y in (CAP + 1, 37):
                c.rect(x, y, 31, 25, light)
                c.rect(x + 1, y + 1, 30, 24, body)
                for dx in range(3, 30, 6):
                    for dy in (3, 21):
                        c.stamp(x + dx, y + dy, "a. .b", {"a": light, "b": shade})
        c.rect(0, 35, SPAN, 2, stripe)
        return c

    return paint


def bricked(upper: Tones, lower: Tones, band: Colour) -> Painter:
    """Painted brick, darker below a band."""

    def paint(rng: Random) -> Canvas:
        c = Seamless(upper[0], height=HIGH)
        masonry(c, rng, range(CAP, 40, 5), (11,), [upper])
        masonry(c, rng, range(39, HIGH, 5), (11,), [lower])
        c.rect(0, 38, SPAN, 2, band)
        return c

    return paint


_OAK: Tones = (WALNUT[1], WALNUT[2], WALNUT[3])
_MAHOGANY: Tones = (WALNUT[0], WALNUT[1], WALNUT[2])
_VERDE: Tones = (GREEN[0], GREEN[1], GREEN[2])
_GRANITE: Tones = (INK[2], SLATE[0], SLATE[1])
_BUFF: Tones = (WALNUT[4], PAPER[0], PAPER[1])
_STRIPE = "aa " * 8
_FAN = "...a... .a.a.a. ..aaa.. ...a..."

FACES: dict[str, Painter] = {
    "cream_marble": marbled((PAPER[0], PAPER[1], PAPER[2]), _VERDE),
    "green_marble": marbled(_VERDE, (INK[0], INK[1], INK[2])),
    "black_marble": marbled((INK[1], INK[2], SLATE[0]), _GRANITE),
    "red_stripe": papered(OXBLOOD[1], OXBLOOD[0], _STRIPE, _OAK),
    "buff_stripe": papered(PAPER[0], PAPER[1], _STRIPE, _OAK),
    "blue_fan": papered(MOON[0], MOON[1], _FAN, _MAHOGANY),
    "plum_fan": papered(PLUM[0], PLUM[1], _FAN, _MAHOGANY),
    "green_fan": papered(GREEN[1], GREEN[2], _FAN, _MAHOGANY),
    "panelling": papered(WALNUT[1], BRASS[0], _FAN, _OAK, top=21),
    "steel": plated((SLATE[0], SLATE[1], SLATE[2]), BRASS[1]),
    "green_steel": plated(_VERDE, BRASS[0]),
    "green_brick": bricked(_BUFF, _VERDE, INK[1]),
    "blue_brick": bricked((SLATE[2], SLATE[3], PAPER[1]), (INK[2], MOON[0], MOON[1]), INK[1]),
    "brown_brick": bricked(_BUFF, _OAK, OXBLOOD[1]),
    "red_brick": bricked((OXBLOOD[0], OXBLOOD[1], WALNUT[2]), _GRANITE, BRASS[1]),
    "sooty_brick": bricked(_MAHOGANY, _MAHOGANY, WALNUT[0]),
}
