"""A picture kept as (material, tone) pairs, so that one part can shade whatever lies under it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import pygame

from tools.art.canvas import Canvas
from tools.art.cast import Ramp

Point = tuple[int, int]
Area = set[Point]

_MARGIN, _SPAN = 16, 128  # Shapes may run off the picture and still shade as a whole.


def _trace(canvas: Canvas) -> Area:
    xs, ys = np.nonzero(pygame.surfarray.array_alpha(canvas.surface))
    return {(int(x) - _MARGIN, int(y) - _MARGIN) for x, y in zip(xs, ys, strict=True)}


def polygon(points: Sequence[Point]) -> Area:
    canvas = Canvas(_SPAN, _SPAN)
    canvas.polygon([(x + _MARGIN, y + _MARGIN) for x, y in points], (0, 0, 0, 255))
    return _trace(canvas)


def box(x: int, y: int, w: int, h: int) -> Area:
    return {(x + i, y + j) for i in range(w) for j in range(h)}


def oval(x: int, y: int, w: int, h: int) -> Area:
    return {
        (x + i, y + j)
        for i, j in box(0, 0, w, h)
        if ((2 * i + 1) / w - 1) ** 2 + ((2 * j + 1) / h - 1) ** 2 <= 0.98
    }


def stroke(points: Sequence[Point], width: int = 1) -> Area:
    area: Area = set()
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for i in range(steps + 1):
            x, y = int(x0 + (x1 - x0) * i / steps + 64.5), int(y0 + (y1 - y0) * i / steps + 64.5)
            area |= box(x - 64 - width // 2, y - 64 - width // 2, width, width)
    return area


def moved(area: Iterable[Point], dx: int, dy: int) -> Area:
    return {(x + dx, y + dy) for x, y in area}


def around(area: Area) -> Area:
    return (moved(area, 1, 0) | moved(area, -1, 0) | moved(area, 0, 1) | moved(area, 0, -1)) - area


class Tones:
    def __init__(self) -> None:
        self.cells: dict[Point, tuple[Ramp, int]] = {}

    def fill(self, area: Iterable[Point], ramp: Ramp, tone: int) -> None:
        for point in area:
            self.cells[point] = ramp, tone

    def shift(self, area: Iterable[Point], by: int) -> None:
        for point in area:
            if point in self.cells:
                ramp, tone = self.cells[point]
                self.cells[point] = ramp, max(0, min(len(ramp) - 1, tone + by))

    def bevel(self, area: Area, ramp: Ramp) -> None:
        """Shade a small shape: lit on the left and top, dark on the right."""
        self.shift(around(area), -1)
        for x, y in area:
            lit = (x - 1, y) not in area or (x, y - 1) not in area
            self.cells[x, y] = ramp, 1 if (x + 1, y) not in area else 3 if lit else 2

    def form(self, area: Area, ramp: Ramp) -> None:
        """Shade a large shape as if inflated and lit from the left, and cast its shadow."""
        # A polygon's corners leave lone pixels, which the outline would turn into spikes.
        area = {point for point in area if len(around({point}) & area) > 1}
        self.shift(moved(area, 1, 2) - area, -1)
        self.shift(around(area), -1)
        height = np.zeros((_SPAN, _SPAN))
        for x, y in area:
            height[x + _MARGIN, y + _MARGIN] = 1
        for axis in (0, 1) * max(2, min(16, len(area) // 24)):
            height = (height + np.roll(height, 1, axis) + np.roll(height, -1, axis)) / 3
        across, down = np.gradient(height)
        light = across + 0.55 * down
        light /= np.abs(light).max()
        for x, y in area:
            value = float(light[x + _MARGIN, y + _MARGIN]) * 0.8 + (31 - x) / 42
            self.cells[x, y] = ramp, min(len(ramp) - 1, 1 + (value > -0.16) + (value > 0.42))

    def canvas(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height)
        for (x, y), (ramp, tone) in self.cells.items():
            canvas.dot(x, y, ramp[tone])
        return canvas
