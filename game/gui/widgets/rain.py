"""Rain, as streaks that fall across a rectangle."""

from __future__ import annotations

import random
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

DROPS = 120
COLOURS = ((88, 110, 156), (62, 80, 122), (120, 148, 190))
_chance = random.Random("rain")
_DROPS = [
    (_chance.random(), _chance.random(), _chance.uniform(0.7, 1.3), _chance.choice(COLOURS))
    for _ in range(DROPS)
]


def draw_rain(surface: Surface, area: Rect, time: float, roofs: Sequence[Rect] = ()) -> None:
    (left, top, width, height), line = area, pygame.draw.line
    drop, length = Rect(0, 0, 1, 1), height / 48
    for across, down, speed, colour in _DROPS:
        laps, fallen = divmod(down + time * speed, 1)
        # Each lap lands somewhere new, or the eye finds the pattern.
        x, y = left + (across + laps * 0.381 - fallen * 0.12) % 1 * width, top + fallen * height
        drop.update(x, y, 1, 1)
        if drop.collidelist(roofs) < 0:
            line(surface, colour, (x, y), (x + length * speed * 0.2, y - length * speed))
