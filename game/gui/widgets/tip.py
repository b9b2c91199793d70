"""A note that floats beside a button: why it is grey, or how its figure is made up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect

from game.gui import colours, text_size
from game.gui.pen import Pen

WIDEST, MARGIN = 330, 10


class Zone(NamedTuple):
    """A part of a panel that answers to being pointed at."""

    rect: Rect
    subject: str = ""
    tip: str = ""


def draw_tip(pen: Pen, text: str, beside: Rect, others: Sequence[Rect] = ()) -> None:
    widest = WIDEST * text_size.scale()
    words = pen.wrapped(text, widest, 15, colours.CREAM, room=pen.height - 100)
    words = words.subsurface(0, 0, max(1, words.get_bounding_rect().right), words.get_height())
    width, height = (side / pen.unit + 2 * MARGIN for side in words.get_size())
    near = FRect([side / pen.unit for side in beside])
    size, around = FRect(0, 0, width, height), near.inflate(12, 12)
    sides = [
        size.move_to(topright=(around.left, near.y)),
        size.move_to(topleft=(around.right, near.y)),
    ]
    ends = [size.move_to(midtop=around.midbottom), size.move_to(midbottom=around.midtop)]
    in_a_bar = near.y < 50 or near.bottom > pen.height - 50

    def hidden(box: FRect) -> int:
        """Of the buttons, its own most of all."""
        parts = (pen.rect(box).clip(rect) for rect in (*others, *[beside] * 4))
        return sum(part.width * part.height for part in parts)

    window = (4, 4, pen.width - 8, pen.height - 8)
    box = min(
        (one.clamp(window) for one in (ends + sides if in_a_bar else sides + ends)), key=hidden
    )
    pen.shade(box.move(3, 4), 130)
    pen.plate(colours.INK, colours.BRASS, box, 1, 5)
    pen.place(words, box.x + MARGIN, box.y + MARGIN, "topleft")
