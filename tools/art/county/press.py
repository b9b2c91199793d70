"""Turns a drawing in greys into one ink, cut in lines like a wood engraving."""

from __future__ import annotations

import numpy as np
import pygame

from tools.art.canvas import Canvas
from tools.art.county.pen import Pen
from tools.art.palette import INK

WIDTH, HEIGHT = 160, 96
BLACK, DARK, MID, LIGHT, MIST, WHITE = ((v, v, v, 255) for v in (0, 64, 128, 192, 224, 255))
_X, _Y = np.indices((WIDTH, HEIGHT))
# Dots join into lines as the tone darkens, and then the lines join each other.
_SCREEN = np.array([[7, 9, 3, 13], [5, 15, 1, 11], [8, 10, 4, 14], [6, 16, 2, 12]])


def block(top: int, bottom: int) -> Pen:
    """A fresh block, graded from one grey to another."""
    canvas = Canvas(WIDTH, HEIGHT)
    for y in range(HEIGHT):
        grey = top + (bottom - top) * y // HEIGHT
        canvas.rect(0, y, WIDTH, 1, (grey, grey, grey, 255))
    return Pen(canvas)


def halo(p: Pen, x: int, y: int, radius: int) -> None:
    pixels = pygame.surfarray.pixels3d(p.canvas.surface)
    light = np.clip(1.5 - 1.5 * np.hypot(_X - x, _Y - y) / radius, 0, 1)[..., None]
    pixels[:] = pixels + (255 - pixels) * light


def printed(p: Pen) -> Canvas:
    p.canvas.frame(0, 0, WIDTH, HEIGHT, BLACK)
    p.canvas.frame(1, 1, WIDTH - 2, HEIGHT - 2, WHITE)
    p.canvas.frame(2, 2, WIDTH - 4, HEIGHT - 4, BLACK)
    grey = pygame.surfarray.array_red(p.canvas.surface).astype(int)
    page = Canvas(WIDTH, HEIGHT, INK[1])
    inked = (256 - grey) // 16 >= _SCREEN[_X % 4, _Y % 4]
    pygame.surfarray.pixels_alpha(page.surface)[:] = inked * 255
    return page
