"""Drawing about a movable origin, with outlines written as text: "x,y x,y ..."."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import pygame

from tools.art.canvas import Canvas
from tools.art.palette import Colour

Point = tuple[float, float]


def points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def curve(text: str) -> list[Point]:
    """The path with its corners cut until it is smooth."""
    path = points(text)
    for _ in range(4):
        cut = [
            (ax + (bx - ax) * t, ay + (by - ay) * t)
            for (ax, ay), (bx, by) in pairwise(path)
            for t in (0.25, 0.75)
        ]
        path = [path[0], *cut, path[-1]]
    return path


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    x: float = 0
    y: float = 0
    scale: float = 1

    def at(self, x: float, y: float, scale: float = 1) -> Pen:
        return Pen(self.canvas, *self._place((x, y)), self.scale * scale)

    def _place(self, point: Point) -> tuple[int, int]:
        x, y = self.x + point[0] * self.scale, self.y + point[1] * self.scale
        return int((x + 0.5) // 1), int((y + 0.5) // 1)

    def _area(self, x: float, y: float, w: float, h: float) -> tuple[int, int, int, int]:
        (left, top), (right, bottom) = self._place((x, y)), self._place((x + w, y + h))
        return left, top, max(1, right - left), max(1, bottom - top)

    def shape(self, path: str | list[Point], fill: Colour, edge: Colour | None = None) -> None:
        corners = [self._place(p) for p in (points(path) if isinstance(path, str) else path)]
        self.canvas.polygon(corners, fill)
        if edge:
            pygame.draw.lines(self.canvas.surface, edge, True, corners)

    def line(self, path: str | list[Point], colour: Colour, width: int = 1) -> None:
        """In text, a semicolon lifts the pen."""
        for stroke in map(points, path.split(";")) if isinstance(path, str) else [path]:
            placed = [self._place(p) for p in stroke]
            pygame.draw.lines(self.canvas.surface, colour, False, placed, width)

    def box(
        self, x: float, y: float, w: float, h: float, fill: Colour, edge: Colour | None = None
    ) -> None:
        self.canvas.rect(*self._area(x, y, w, h), fill)
        if edge:
            self.canvas.frame(*self._area(x, y, w, h), edge)

    def oval(
        self, x: float, y: float, rx: float, ry: float, fill: Colour, edge: Colour | None = None
    ) -> None:
        """An ellipse about its centre."""
        cx, cy = self._place((x, y))
        a, b = round(rx * self.scale), round(ry * self.scale)
        area = (cx - a, cy - b, 2 * a + 1, 2 * b + 1)
        self.canvas.ellipse(*area, fill)
        if edge:
            pygame.draw.ellipse(self.canvas.surface, edge, area, 1)
