"""Dim rock, for whatever lies underground and has not been found."""

from __future__ import annotations

import random
from functools import cache
from itertools import product

import pygame
from pygame import Surface, Vector2

from game.gui import colours

ACROSS, DOWN, JITTER = 4, 6, 0.3
CRACK, DULL, PALE, EDGE = (24, 24, 36), (46, 46, 62), (62, 60, 76), (80, 78, 96)


@cache
def rock(side: int) -> Surface:
    """A square that tiles."""
    chance, cell = random.Random("rock"), Vector2(side / ACROSS, side / DOWN)
    cells = list(product(range(ACROSS), range(DOWN)))
    shifts = {at: Vector2([chance.uniform(-JITTER, JITTER) for _ in "xy"]) for at in cells}
    shades = {at: colours.mix(DULL, PALE, chance.random()) for at in cells}

    def corner(x: int, y: int) -> Vector2:
        return (shifts[x % ACROSS, y % DOWN] + Vector2(x, y)).elementwise() * cell

    square = Surface((side, side))
    square.fill(CRACK)
    for x, y in product(range(-1, ACROSS + 1), range(-1, DOWN + 1)):
        rim = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)]
        middle = sum(rim, Vector2()) / len(rim)
        stone = [point.move_towards(middle, 2) for point in rim]
        pygame.draw.polygon(square, shades[x % ACROSS, y % DOWN], stone)
        pygame.draw.line(square, EDGE, stone[0], stone[1])
    for _ in range(side):
        square.set_at((chance.randrange(side), chance.randrange(side)), CRACK)
    return square
