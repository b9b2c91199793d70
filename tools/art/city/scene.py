"""The unlit city: its colours, and what the weather needs to know about each pixel."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.art.backdrops.light import Field, Mask, solid
from tools.art.canvas import Canvas
from tools.art.palette import Colour

WIDTH, HEIGHT = 576, 384
X, Y = np.indices((WIDTH, HEIGHT)).astype(np.float64)
Point = tuple[int, int]


def noise(seed: int, across: float, down: float) -> Field:
    """Noise about zero with a deviation of one, in blobs of about the given size."""
    white = np.random.default_rng(seed).normal(size=X.shape)
    field = blur(white, across, down)
    return np.asarray((field - field.mean()) / field.std())


def blur(field: Field, across: float, down: float) -> Field:
    u, v = np.fft.fftfreq(WIDTH)[:, None], np.fft.fftfreq(HEIGHT)[None, :]
    keep = np.exp(-((u * across * 2) ** 2) - (v * down * 2) ** 2)
    return np.asarray(np.fft.ifft2(np.fft.fft2(field) * keep).real)


def box(x: int, y: int, w: int, h: int) -> Mask:
    mask = np.zeros(X.shape, np.bool_)
    mask[max(x, 0) : max(x + w, 0), max(y, 0) : max(y + h, 0)] = True
    return mask


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """`mask` moved, with its edge repeated into the gap."""
    across = np.clip(np.arange(WIDTH) - dx, 0, WIDTH - 1)
    return mask[across][:, np.clip(np.arange(HEIGHT) - dy, 0, HEIGHT - 1)]


@dataclass(frozen=True)
class Lamp:
    x: int
    y: int
    reach: int
    colour: Colour


class Scene:
    def __init__(self) -> None:
        self.canvas = Canvas(WIDTH, HEIGHT)
        self.water = box(0, 0, 0, 0)
        self.paved = box(0, 0, 0, 0)
        # No house may stand on `taken`, or hide more than an edge of `in_view`.
        self.taken = box(0, 0, 0, 0)
        self.in_view = box(0, 0, 0, 0)
        # The faces of buildings worth seeing, which no tree may hide.
        self.fronts = box(0, 0, 0, 0)
        self.shadow = box(0, 0, 0, 0)
        # The row of ground under each pixel, so that a lamp lights only what is near it.
        self.foot = Y.copy()
        self.lamps: list[Lamp] = []
        self._standing: list[tuple[int, int, Canvas]] = []

    def fill(self, where: Mask, colour: Colour) -> None:
        pygame.surfarray.pixels3d(self.canvas.surface)[where] = colour[:3]

    def pixels(self) -> NDArray[np.uint8]:
        return pygame.surfarray.array3d(self.canvas.surface)

    def stand(self, sprite: Canvas, x: int, y: int) -> None:
        """Queue a sprite with the middle of its foot at (x, y)."""
        self._standing.append((y, x - sprite.width // 2, sprite))

    def feature(self, sprite: Canvas, x: int, y: int) -> None:
        """Stand a sprite that the houses must leave room for."""
        self.stand(sprite, x, y)
        left, depth = x - sprite.width // 2, min(sprite.height - 3, 22)
        self.taken |= box(left + 1, y - depth, sprite.width - 2, depth)
        self.in_view |= box(left + 2, y - depth, sprite.width - 4, depth + 3)
        self.fronts |= box(left - 2, y - depth, sprite.width + 4, depth + 9)

    def raise_all(self) -> None:
        """Draw the queue from north to south, each thing shading what is east of it."""
        for y, left, sprite in sorted(self._standing, key=lambda item: item[:2]):
            top = y - sprite.height
            self.canvas.paste(sprite, left, top)
            xs, ys = np.nonzero(solid(sprite))
            for dx, dy in ((3, 1), (1, 2), (0, 0)):
                px, py = xs + left + dx, ys + top + dy
                inside = (px >= 0) & (px < WIDTH) & (py >= 0) & (py < HEIGHT)
                where = px[inside], py[inside]
                self.shadow[where] = dx > 0
            self.foot[where] = y
            self.water[where] = self.paved[where] = False
        self._standing.clear()
