"""What the terrain painters share: a canvas that wraps, soft noise and masonry."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random

from tools.art.canvas import TILE, Canvas
from tools.art.palette import CLEAR, Colour

# Four tiles between repeats is more than the eye follows in a furnished room.
SPAN = 4 * TILE

Tones = tuple[Colour, Colour, Colour]
"""Shade, body and highlight."""


class Seamless(Canvas):
    """A canvas whose dots and rectangles wrap round, so that it repeats without a seam."""

    def __init__(self, fill: Colour = CLEAR, width: int = SPAN, height: int = SPAN) -> None:
        super().__init__(width, height, fill)

    def at(self, x: int, y: int) -> Colour:
        return super().at(x % self.width, y % self.height)

    def dot(self, x: int, y: int, colour: Colour) -> None:
        super().dot(x % self.width, y % self.height, colour)

    def rect(self, x: int, y: int, w: int, h: int, colour: Colour) -> None:
        for left in (x % self.width, x % self.width - self.width):
            for top in (y % self.height, y % self.height - self.height):
                super().rect(left, top, w, h, colour)


def pixels(canvas: Canvas) -> Iterator[tuple[int, int]]:
    for y in range(canvas.height):
        for x in range(canvas.width):
            yield x, y


def spots(canvas: Canvas, rng: Random, count: int) -> list[tuple[int, int]]:
    return [(rng.randrange(canvas.width), rng.randrange(canvas.height)) for _ in range(count)]


def cloud(rng: Random, cell: int) -> Callable[[int, int], float]:
    """Smooth noise from 0 to 1, in blobs about `cell` wide, repeating every SPAN."""
    n = SPAN // cell
    grid = [[rng.random() for _ in range(n)] for _ in range(n)]

    def sample(x: int, y: int) -> float:
        i, j, u, v = x // cell, y // cell, x % cell / cell, y % cell / cell
        upper, lower = (
            row[i % n] * (1 - u) + row[(i + 1) % n] * u for row in (grid[j % n], grid[(j + 1) % n])
        )
        return upper * (1 - v) + lower * v

    return sample


def runs(rng: Random, total: int, sizes: Sequence[int]) -> list[tuple[int, int]]:
    """Cut `total` into (start, length) pieces of about the given sizes."""
    pieces, at = [], 0
    while at < total:
        size = rng.choice(sizes)
        if total - at - size < min(sizes):
            size = total - at
        pieces.append((at, size))
        at += size
    return pieces


def stone(
    canvas: Canvas, rng: Random, box: tuple[int, int, int, int], tones: Tones, wear: int = 60
) -> None:
    """One dressed stone with a joint to its right and below, pitted once in `wear` pixels."""
    x, y, w, h = box
    shade, body, light = tones
    canvas.rect(x, y, w, h, shade)
    canvas.rect(x, y, w - 1, h - 1, body)
    canvas.rect(x + 1, y, rng.randint(w // 3, max(w // 3, w - 3)), 1, light)
    canvas.rect(x, y + 1, 1, rng.randint(0, h // 2), light)
    for dx, dy in ((0, 0), (w - 2, 0), (0, h - 2), (w - 2, h - 2)):
        if rng.random() < 0.6:
            canvas.dot(x + dx, y + dy, shade)
    for _ in range(w * h // wear):
        px, py = x + rng.randrange(1, w - 2), y + rng.randrange(1, h - 1)
        canvas.rect(px, py, rng.choice((1, 1, 2)), 1, rng.choice((shade, shade, light)))


def masonry(
    canvas: Canvas,
    rng: Random,
    rows: range,
    widths: Sequence[int],
    tones: Sequence[Tones],
    wear: int = 60,
) -> None:
    """Courses of stones across the canvas, one starting at each of `rows`."""
    for y in rows:
        shift = rng.randrange(canvas.width)
        for x, w in runs(rng, canvas.width, widths):
            stone(canvas, rng, (x + shift, y, w, rows.step), rng.choice(tones), wear)


def crack(canvas: Canvas, rng: Random, x: int, y: int, length: int, colour: Colour) -> None:
    lean = rng.choice((-1, 1))
    for _ in range(length):
        canvas.dot(x, y, colour)
        x += lean * (rng.random() < 0.6)
        y += rng.random() < 0.7
