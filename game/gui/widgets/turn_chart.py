"""Two figures plotted by turn: one in blue circles, and the danger in red squares."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

import pygame
from pygame import FRect

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen

LEFT, RIGHT, TOP, BOTTOM = 46, 24, 38, 30
HEADROOM = 1.08


class TurnChart:
    def __init__(self, box: FRect, turns: Sequence[int], most: float) -> None:
        """`turns` has the turn of each moment."""
        self.box, self._turn_of = box, turns
        self.plot = FRect(
            box.x + LEFT, box.y + TOP, box.width - LEFT - RIGHT, box.height - TOP - BOTTOM
        )
        self.turns, self.most = max(1, turns[-1]), most * HEADROOM

    def paint(self, pen: Pen, chosen: int) -> None:
        raise NotImplementedError

    def x(self, turn: int) -> float:
        return self.plot.x + self.plot.width * turn / self.turns

    def y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * value / self.most

    def moment_at(self, x: float) -> int:
        """A move is whole, so a turn in the middle of one leads to its nearer end."""
        numbers = range(len(self._turn_of) - 1, -1, -1)
        return min(numbers, key=lambda n: abs(self.x(self._turn_of[n]) - x))

    def _paint_grid(self, pen: Pen, levels: Mapping[int, str], chosen: int) -> None:
        plot = self.plot
        pen.leather(self.box, framed=True)
        for level, label in levels.items():
            pen.fill(colours.SLATE, (plot.x, self.y(level), plot.width, 1))
            pen.text(label, plot.x - 8, self.y(level), 13, colours.MUTED, anchor="midright")
        every = next(step for step in (1, 2, 5, 10, 50, 500, 10**6) if self.turns / step <= 26)
        for turn in range(0, self.turns + 1, every):
            pen.text(str(turn), self.x(turn), plot.bottom + 14, 13, colours.MUTED, anchor="center")
        here = self.x(self._turn_of[chosen])
        pen.fill(colours.CREAM, (here - 1, plot.y - 4, 2, plot.height + 6))

    def _series(self, pen: Pen, values: Sequence[float], colour: Colour, *, square: bool) -> None:
        points = [(self.x(turn), self.y(n)) for turn, n in zip(self._turn_of, values, strict=True)]
        for start, end in pairwise(points):
            pygame.draw.aaline(pen.surface, colour, pen.point(*start), pen.point(*end), pen.px(2))
        for point in points:
            pen.fill(colour, FRect(0, 0, 7, 7).move_to(center=point), 0 if square else 3.5)

    def _flag(self, pen: Pen, moment: int) -> None:
        pen.icon("alert", self.x(self._turn_of[moment]), self.plot.y + 6, 22, colours.AMBER)

    def _paint_key(self, pen: Pen, circles: str, squares: str, chosen: int) -> None:
        x, y = self.plot.x, self.box.y + 20
        keys = ("circle", circles, colours.MOON), ("square", squares, colours.RED)
        for icon, words, colour in keys:
            pen.icon(icon, x + 5, y + 1, 11, colour)
            x += 48 + pen.text(words, x + 17, y, 15, colour, "bold", width=330)
        words = f"Turn {self._turn_of[chosen]} of {self.turns}. Click or drag to scrub"
        pen.text(words, self.plot.right, y, 15, anchor="midright")
