"""Rain, as streaks that fall across a rectangle."""

from __future__ import annotations

import random
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

DROPS = 150
COLOURS = ((88, 110, 156), (62, 80, 122), (120, 148, 190))
_chance = random.Random("rain")
_DROPS = [(_chance.random(), _chance.random(), _chance.uniform(0.7, 1.3)) for _ in range(DROPS)]


def draw_rain(surface: Surface, area: Rect, time: float, roofs: Sequence[Rect] = ()) -> None:
    length = area.height / 48
    for number, (across, down, speed) in enumerate(_DROPS):
        laps, fallen = divmod(down + time * speed, 1)
        # Each lap lands somewhere new, or the eye finds the pattern.
        x = area.left + (across + laps * 0.381 - fallen * 0.12) % 1 * area.width
        y = area.top + fallen * area.height
        if Rect(x, y, 1, 1).collidelist(roofs) < 0:
            end = (x + length * speed * 0.2, y - length * speed)
            pygame.draw.line(surface, COLOURS[number % len(COLOURS)], (x, y), end)
