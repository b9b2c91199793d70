"""A canvas that shades solid forms, always lit from the upper left."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence

import pygame

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, SHADOW
from tools.art.props.materials import DARKER, KEY, Ramp

Point = tuple[int, int]


def _round_tone(across: float) -> int:
    """The ramp step at 0..1 across a cylinder."""
    for limit, tone in ((0.1, 2), (0.2, 3), (0.29, 4), (0.42, 3), (0.7, 2), (0.92, 1)):
        if across < limit:
            return tone
    return 0


class Brush(Canvas):
    """One picture in progress. `alt` asks for the opened, doused or broken state."""

    def __init__(self, width: int, height: int, seed: str = "", alt: bool = False) -> None:
        super().__init__(width, height)
        self.rng = random.Random(seed)
        self.alt = alt
        self.floor = Canvas(width, height)

    def fill(self, x: int, y: int, w: int, h: int, ink: str) -> None:
        self.rect(x, y, w, h, KEY.get(ink, CLEAR))

    def oval(self, x: int, y: int, w: int, h: int, ink: str) -> None:
        self.ellipse(x, y, w, h, KEY.get(ink, CLEAR))

    def ring(self, x: int, y: int, w: int, h: int, ink: str) -> None:
        pygame.draw.ellipse(self.surface, KEY[ink], (x, y, w, h), 1)

    def edge(self, x: int, y: int, w: int, h: int, ink: str) -> None:
        self.frame(x, y, w, h, KEY[ink])

    def path(self, ink: str, *points: Point) -> None:
        pygame.draw.lines(self.surface, KEY[ink], False, points)

    def poly(self, ink: str, *points: Point) -> None:
        self.polygon(points, KEY.get(ink, CLEAR))

    def art(self, x: int, y: int, rows: str) -> None:
        self.stamp(x, y, rows, KEY)

    def ground(self, x: int, y: int, w: int, h: int) -> None:
        """An oval of shadow on the floor, behind everything."""
        self.floor.ellipse(x, y, w, h, SHADOW)

    def under(self, x: int, y: int, w: int, h: int) -> None:
        """The square shadow between a thing's legs."""
        self.floor.rect(x, y, w, h, SHADOW)

    def shade(self, x: int, y: int, w: int, h: int) -> None:
        for j in range(y, y + h):
            for i in range(x, x + w):
                if darker := DARKER.get(self.at(i, j)):
                    self.dot(i, j, darker)

    def speckle(self, x: int, y: int, w: int, h: int, swap: str, count: int, run: int = 1) -> None:
        """Scatter dashes that turn the first letter of `swap` into the second."""
        for _ in range(count):
            i, j = x + self.rng.randrange(w), y + self.rng.randrange(h)
            for k in range(i, min(i + self.rng.randint(1, run), x + w)):
                if self.at(k, j) == KEY[swap[0]]:
                    self.dot(k, j, KEY[swap[1]])

    def box(self, x: int, y: int, w: int, h: int, ramp: Ramp, tone: int = 2) -> None:
        self.rect(x, y, w, h, ramp[tone - 1])
        self.rect(x, y, w - 1, h - 1, ramp[tone + 1])
        self.rect(x + 1, y + 1, max(w - 2, 0), max(h - 2, 0), ramp[tone])

    def form(self, mould: Canvas, ramp: Ramp, depth: int = 2) -> None:
        """Fill the outline of `mould` as one plump form, parted from what is behind it."""
        bounds = mould.surface.get_bounding_rect().inflate(2, 2)
        for y in range(bounds.top, bounds.bottom):
            for x in range(bounds.left, bounds.right):
                near = [mould.at(x + i, y + j)[3] for i, j in ((-1, 0), (0, -1), (1, 0), (0, 1))]
                if not mould.at(x, y)[3]:
                    if any(near) and self.at(x, y)[3]:
                        self.dot(x, y, ramp[0])
                elif not (near[0] and near[1]):
                    self.dot(x, y, ramp[3 if near[2] and near[3] else 2])
                else:
                    inside = mould.at(x + depth, y)[3] and mould.at(x, y + depth)[3]
                    self.dot(x, y, ramp[2 if inside else 1])

    def pad(self, x: int, y: int, w: int, h: int, ramp: Ramp, radius: int = 3) -> None:
        mould = Canvas(self.width, self.height)
        pygame.draw.rect(mould.surface, ramp[0], (x, y, w, h), border_radius=radius)
        self.form(mould, ramp, 2 if min(w, h) > 6 else 1)

    def shape(self, ramp: Ramp, *points: Point, depth: int = 2) -> None:
        mould = Canvas(self.width, self.height)
        mould.polygon(points, ramp[0])
        self.form(mould, ramp, depth)

    def ball(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        for j in range(h):
            for i in range(w):
                u, v = (2 * i + 1) / w - 1, (2 * j + 1) / h - 1
                if u * u + v * v <= 1:
                    far = math.hypot(u + 0.36, v + 0.42)
                    self.dot(x + i, y + j, ramp[sum(far < r for r in (1.42, 1.05, 0.58, 0.2))])

    def lathe(self, cx: int, y: int, radii: str | Sequence[int], ramp: Ramp) -> None:
        """A turned form: one half-width a row, as numbers or base-36 digits."""
        rows = [int(r, 36) for r in radii] if isinstance(radii, str) else list(radii)
        for j, r in enumerate(rows):
            overhung = j > 0 and rows[j - 1] > r + 1
            for i in range(2 * r):
                tone = _round_tone((i + 0.5) / (2 * r)) if r > 1 else 3 - 2 * i
                self.dot(cx - r + i, y + j, ramp[max(tone - overhung, 0)])

    def post(self, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
        for i in range(w):
            tone = _round_tone((i + 0.5) / w) if w > 3 else (3, 2, 1)[i + (w == 2 and i > 0)]
            self.rect(x + i, y, 1, h, ramp[tone])

    def disc(self, x: int, y: int, w: int, h: int, ramp: Ramp, thick: int = 2) -> None:
        """A round table top or lid."""
        self.ellipse(x, y + thick, w, h, ramp[1])
        self.ellipse(x, y, w, h, ramp[4])
        self.ellipse(x + 1, y + 1, w - 1, h - 1, ramp[3])
