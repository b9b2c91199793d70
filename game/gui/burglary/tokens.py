"""Each person's own mark: a colour, a shape and an initial, the same wherever they are shown."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.tables import table
from game.rules.burglary.view import PersonView

COLOURS = list(table("burglary", "token_colours", tuple[int, int, int]).values())
SHAPES = list(table("burglary", "token_shapes", tuple[int, float, float]).values())


def colour_of(person: PersonView) -> Colour:
    return COLOURS[person.number % len(COLOURS)]


def token(person: PersonView, unit: float, size: float = 22) -> Surface:
    # The Canon's dog is D.
    initial = person.label.removeprefix("the ").rpartition("'s ")[2][:1].upper()
    return _shape(person.number, initial, unit, size, filled=True)


def stop(person: PersonView, turns: str, unit: float, *, filled: bool = False) -> Surface:
    """Their shape, around the turns until they are somewhere."""
    return _shape(person.number, turns, unit, 23, filled=filled)


@lru_cache(maxsize=256)
def _shape(number: int, text: str, unit: float, size: float, *, filled: bool) -> Surface:
    colour, (corners, turned, reach) = COLOURS[number % len(COLOURS)], SHAPES[number % len(SHAPES)]
    # Drawn double and halved, for a smooth rim.
    ruler, letters = Pen.blank(1, 1, unit * 2), min(14, size * 0.68)
    stretch = max(0, ruler.measure(text, letters, "bold") - size * 0.55)
    pen = Pen.blank(size + stretch, size, unit * 2)
    rim = [Vector2(0, -reach).rotate(turned + 360 * n / corners) for n in range(corners)]
    rise = (min(p.y for p in rim) + max(p.y for p in rim)) / 2
    layers = [(colours.INK, 0.0), (colour, 1.2), *[(colours.INK, 3.2)] * (not filled)]
    for ink, inset in layers:
        radius = size / 2 - inset
        points = [
            pen.point(
                pen.width / 2 + p.x * radius + stretch / 2 * ((p.x > 0.01) - (p.x < -0.01)),
                size / 2 + (p.y - rise) * radius,
            )
            for p in rim
        ]
        pygame.draw.polygon(pen.surface, ink, points)
    ink = colours.INK if filled else colours.CREAM
    pen.text(text, pen.width / 2, size / 2 - 0.5, letters, ink, "bold", "center")
    return pygame.transform.smoothscale_by(pen.surface, 0.5)
