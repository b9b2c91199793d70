"""Noise and suspicion, plotted by turn."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

import pygame
from pygame import FRect

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.play.review import Debrief, Moment
from game.rules.burglary.rulebook import NoiseRules

LEFT, RIGHT, TOP, BOTTOM = 46, 24, 38, 30


class Timeline:
    def __init__(self, debrief: Debrief, noise: NoiseRules, box: FRect) -> None:
        self.debrief, self.box, self.moments = debrief, box, debrief.moments
        self.plot = FRect(
            box.x + LEFT, box.y + TOP, box.width - LEFT - RIGHT, box.height - TOP - BOTTOM
        )
        self.turns = max(1, self.moments[-1].view.turn)
        self.noise = noise
        self.most = max(self.noise.alarm_above, *(moment.noise for moment in self.moments)) * 1.08

    def x(self, turn: int) -> float:
        return self.plot.x + self.plot.width * turn / self.turns

    def y(self, value: int) -> float:
        return self.plot.bottom - self.plot.height * value / self.most

    def moment_at(self, x: float) -> int:
        """A move is whole, so a turn in the middle of one leads to its nearer end."""
        numbers = range(len(self.moments) - 1, -1, -1)
        return min(numbers, key=lambda n: abs(self.x(self.moments[n].view.turn) - x))

    def paint(self, pen: Pen, chosen: int) -> None:
        plot, noise = self.plot, self.noise
        pen.leather(self.box, framed=True)
        for level in (0, noise.wakes_above, noise.wakes_above + noise.muffling, noise.alarm_above):
            pen.fill(colours.SLATE, (plot.x, self.y(level), plot.width, 1))
            pen.text(str(level), plot.x - 8, self.y(level), 13, colours.MUTED, anchor="midright")
        every = next(step for step in (1, 2, 5, 10, 50, 500, 10**6) if self.turns / step <= 26)
        for turn in range(0, self.turns + 1, every):
            pen.text(str(turn), self.x(turn), plot.bottom + 14, 13, colours.MUTED, anchor="center")
        now, slip = self.moments[chosen], self.debrief.slip
        here = self.x(now.view.turn)
        pen.fill(colours.CREAM, (here - 1, plot.y - 4, 2, plot.height + 6))
        self._series(pen, lambda moment: moment.suspicion, colours.RED, square=True)
        self._series(pen, lambda moment: moment.noise, colours.MOON, square=False)
        for moment in self.moments:
            if any(event.kind == "took" for event in moment.events):
                prize = any(event.kind == "evidence_gained" for event in moment.events)
                at = self.x(moment.view.turn), self.y(moment.noise) - 14
                pen.icon("star" if prize else "sack", *at, 15, colours.AMBER)
        if slip.moment and slip.cause != "close_call":
            pen.icon(
                "alert", self.x(self.moments[slip.moment].view.turn), plot.y + 6, 22, colours.AMBER
            )
        x = plot.x
        for icon, words, colour in (
            ("circle", f"Noise in the loudest room: {now.noise}", colours.MOON),
            ("square", f"Highest suspicion: {now.suspicion}", colours.RED),
        ):
            pen.icon(icon, x + 5, self.box.y + 21, 11, colour)
            x += 48 + pen.text(words, x + 17, self.box.y + 20, 15, colour, "bold")
        words = f"Turn {now.view.turn} of {self.turns}. Click or drag to scrub"
        pen.text(words, plot.right, self.box.y + 20, 15, anchor="midright")

    def _series(
        self, pen: Pen, value: Callable[[Moment], int], colour: Colour, *, square: bool
    ) -> None:
        points = [(self.x(moment.view.turn), self.y(value(moment))) for moment in self.moments]
        for start, end in pairwise(points):
            pygame.draw.aaline(pen.surface, colour, pen.point(*start), pen.point(*end), pen.px(2))
        for point in points:
            pen.fill(colour, FRect(0, 0, 7, 7).move_to(center=point), 0 if square else 3.5)
