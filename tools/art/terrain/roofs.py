"""Slate roofs: four slopes, and the hips, ridges, eaves and windows that go on them."""

from __future__ import annotations

from random import Random

import pygame

from tools.art.canvas import TILE, Canvas
from tools.art.palette import AMBER, BRASS, INK, MOON, PAPER, SHADOW, SLATE, WALNUT
from tools.art.terrain.brush import SPAN, Seamless, Tones, pixels

MOONLIT: Tones = (SLATE[0], SLATE[1], SLATE[2])
HALF_LIT: Tones = (INK[2], SLATE[0], SLATE[1])
UNLIT: Tones = (INK[1], INK[2], SLATE[0])


def _slates(rng: Random, tones: Tones, turn: int) -> Canvas:
    shade, body, light = tones
    c = Seamless(body)
    for y in range(0, SPAN, 8):
        for x in range(y % 16 // 2, SPAN, 8):
            sheen = rng.random()
            c.rect(x, y, 1, 7, shade)
            c.rect(x, y + 7, 8, 1, shade)
            c.dot(x + 1, y + 6, shade)
            c.dot(x + 7, y + 6, shade)
            if sheen > 0.5:
                c.rect(x + 2, y + 6, 5, 1, light)
            if sheen > 0.85:
                c.rect(x + 1, y + 2, 1, 4, light)
            elif sheen < 0.1:
                c.rect(x + 1, y, 7, 2, shade)
    c.surface = pygame.transform.rotate(c.surface, turn)
    return c


def south(rng: Random) -> Canvas:
    return _slates(rng, HALF_LIT, 0)


def north(rng: Random) -> Canvas:
    return _slates(rng, MOONLIT, 180)


def west(rng: Random) -> Canvas:
    return _slates(rng, HALF_LIT, 270)


def east(rng: Random) -> Canvas:
    return _slates(rng, UNLIT, 90)


def hips(rng: Random) -> Canvas:
    """The four corners: half a tile of side slope and a lead roll, over a north or south slope."""
    c = Canvas(2 * TILE, 2 * TILE)
    sides = west(rng), east(rng)
    roll = {-2: INK[1], -1: SLATE[1], 0: SLATE[3], 1: SLATE[2], 2: INK[1]}
    for x, y in pixels(c):
        past = min(y, 63 - y) - min(x, 63 - x)
        if past in roll:
            c.dot(x, y, roll[past])
        elif past > 0:
            c.dot(x, y, sides[x // TILE].at(x, y))
    return c


def ridge(_rng: Random) -> Canvas:
    """Lies along the top of a south slope."""
    c = Canvas(TILE, TILE)
    c.rect(0, 0, TILE, 11, SHADOW)
    for y, colour in enumerate((INK[1], SLATE[3], SLATE[2], SLATE[2], SLATE[1], SLATE[1], INK[1])):
        c.rect(0, y, TILE, 1, colour)
    for x in (7, 23):
        c.rect(x, 1, 1, 5, SLATE[0])
    return c


def eaves(_rng: Random) -> Canvas:
    """A gutter round three tiles by three, to slice round a roof of any size."""
    c = Canvas(3 * TILE, 3 * TILE)
    for inset, colour in enumerate((INK[0], SLATE[2], INK[1], INK[1], SLATE[1])):
        c.frame(inset, inset, 96 - 2 * inset, 96 - 2 * inset, colour)
    return c


def _window(glow: bool) -> Canvas:
    c = Canvas(2 * TILE, 2 * TILE)
    c.rect(16, 26, 32, 30, WALNUT[1])
    c.polygon([(16, 32), (31, 20), (47, 32)], WALNUT[1])
    c.polygon([(12, 14), (31, 2), (31, 19), (12, 33)], SLATE[1])
    c.polygon([(32, 2), (51, 14), (51, 33), (32, 19)], INK[2])
    for y in (8, 14):
        c.line(12, y + 13, 31, y, SLATE[0])
        c.line(32, y, 51, y + 13, INK[1])
    c.line(31, 2, 31, 19, SLATE[3])
    for y, colour in ((19, SLATE[3]), (20, SLATE[2])):
        c.line(12, y + 14, 31, y, colour)
        c.line(32, y, 51, y + 14, colour)
    c.rect(22, 32, 20, 21, PAPER[0])
    for x in (24, 33):
        for y in (34, 43):
            c.rect(x, y, 7, 8, AMBER[0] if glow else MOON[0])
            c.line(x, y + 4, x + 4, y, AMBER[1] if glow else MOON[1])
            c.rect(x, y + 7, 7, 1, BRASS[1] if glow else INK[2])
    c.rect(19, 53, 26, 3, SLATE[2])
    c.outline()
    c.drop_shadow(6, 4)
    return c


def dormer(_rng: Random) -> Canvas:
    return _window(glow=False)


def dormer_lit(_rng: Random) -> Canvas:
    return _window(glow=True)


def skylight(_rng: Random) -> Canvas:
    c = Canvas(2 * TILE, 2 * TILE)
    c.rect(8, 12, 46, 36, SLATE[1])
    c.rect(8, 12, 46, 33, SLATE[2])
    c.rect(8, 12, 46, 1, SLATE[3])
    for x, y in pixels(c):
        if 11 <= x < 51 and 15 <= y < 42 and (x - 10) % 14 and y != 28:
            c.dot(x, y, MOON[1] if (x + y) % 34 in (8, 9, 10, 11, 14) else MOON[0])
    c.outline(INK[1])
    c.drop_shadow(3, 3)
    return c
