"""Rectangles, measured in cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.vocabulary import CELL
from game.tiled.model import MapObject

PlotCell = tuple[int, int]
Area = tuple[float, float, float, float]


class CellRect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    def cells(self) -> Iterator[PlotCell]:
        return ((x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right))

    def holds(self, cell: PlotCell) -> bool:
        return self.x <= cell[0] < self.right and self.y <= cell[1] < self.bottom

    def grown(self, left: int, top: int, right: int, bottom: int) -> CellRect:
        return CellRect(self.x - left, self.y - top, self.w + left + right, self.h + top + bottom)

    def moved(self, dx: int, dy: int) -> CellRect:
        return CellRect(self.x + dx, self.y + dy, self.w, self.h)


def around(boxes: Iterable[CellRect]) -> CellRect:
    lefts, tops, rights, bottoms = zip(*((b.x, b.y, b.right, b.bottom) for b in boxes), strict=True)
    return CellRect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def overlap(a: Area, b: Area) -> tuple[float, float]:
    """Across and down. A gap is negative."""
    return (
        min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0]),
        min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1]),
    )


def meets(a: Area, b: Area, slack: float = 0) -> bool:
    return min(overlap(a, b)) > slack


def area_of(item: MapObject) -> Area:
    x, y, width, height = item.box
    return x / CELL, y / CELL, width / CELL, height / CELL
