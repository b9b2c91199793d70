"""Lighting that stays in the palette: a light moves each colour to a neighbour, with dithering."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.art.canvas import Canvas
from tools.art.palette import (
    AMBER,
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    SKIN,
    SLATE,
    WALNUT,
    Colour,
)

WIDTH, HEIGHT = 640, 360
Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Steps = dict[Colour, Colour]

X, Y = np.indices((WIDTH, HEIGHT)).astype(np.float64)
_BAYER = np.tile(
    (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16,
    (WIDTH // 4, HEIGHT // 4),
)


def _chains(*chains: Sequence[Colour]) -> Steps:
    return {a: b for chain in chains for a, b in pairwise(chain)}


DARKER = _chains(
    (*PAPER[::-1], *SLATE[2::-1], *INK[::-1]),
    (SLATE[3], SLATE[2]),
    (*MOON[::-1], INK[2]),
    (*AMBER[::-1], *BRASS[::-1], *WALNUT[2::-1], INK[0]),
    (*SKIN[::-1], *WALNUT[:1:-1]),
    (*OXBLOOD[::-1], WALNUT[0]),
    (*GREEN[::-1], INK[0]),
)
WARMER = _chains(
    (INK[0], *WALNUT, *AMBER),
    (INK[1], WALNUT[0]),
    (INK[2], WALNUT[1]),
    (SLATE[0], WALNUT[2]),
    (MOON[0], WALNUT[2]),
    (SLATE[1], WALNUT[3]),
    (SLATE[2], WALNUT[4]),
    (SLATE[3], AMBER[0]),
    (*BRASS, AMBER[0]),
    GREEN,
)
COOLER = _chains((*INK, *MOON, PAPER[2]), (*SLATE, MOON[2]), (WALNUT[0], SLATE[0]))


def glow(x: float, y: float, across: float, down: float) -> Field:
    """One at the centre, falling to nothing at the edge of an ellipse."""
    field: Field = np.clip(1 - np.hypot((X - x) / across, (Y - y) / down), 0, 1)
    return field


def noise(seed: int, across: float, down: float) -> Field:
    """Smooth noise from 0 to 1, in blobs of about the given size."""
    grid = np.random.default_rng(seed).random((int(WIDTH / across) + 2, int(HEIGHT / down) + 2))
    i, j = (X / across).astype(int), (Y / down).astype(int)
    u, v = (t * t * (3 - 2 * t) for t in (X / across - i, Y / down - j))
    top = grid[i, j] * (1 - u) + grid[i + 1, j] * u
    field: Field = top * (1 - v) + (grid[i, j + 1] * (1 - u) + grid[i + 1, j + 1] * u) * v
    return field


def solid(canvas: Canvas) -> Mask:
    mask: Mask = pygame.surfarray.array_alpha(canvas.surface) > 200
    return mask


def region(points: Sequence[tuple[int, int]]) -> Mask:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.polygon(points, INK[0])
    return solid(canvas)


def _levels(field: Field, grain: float) -> NDArray[np.int64]:
    return np.asarray(np.floor(field + 0.5 + (_BAYER - 0.5) * grain), np.int64)


def paint(
    canvas: Canvas,
    ramp: Sequence[Colour],
    field: Field,
    where: Mask | None = None,
    grain: float = 0.6,
) -> None:
    """Colour by `field`, an index into `ramp`. `grain` is how much of each band is dithered."""
    colours = np.array(ramp, np.uint8)[np.clip(_levels(field, grain), 0, len(ramp) - 1)]
    where = X >= 0 if where is None else where
    pygame.surfarray.pixels3d(canvas.surface)[where] = colours[where][:, :3]
    pygame.surfarray.pixels_alpha(canvas.surface)[where] = 255


def relight(canvas: Canvas, steps: Steps, field: Field, grain: float = 0.7) -> None:
    """Move each pixel along `steps` as many times as `field` says."""
    levels = _levels(field, grain)
    pixels = pygame.surfarray.pixels3d(canvas.surface)
    for level in range(1, int(levels.max()) + 1):
        packed = np.where(levels >= level, pixels.astype(np.int64) @ (65536, 256, 1), -1)
        for (r, g, b, _), to in steps.items():
            pixels[packed == r * 65536 + g * 256 + b] = to[:3]
