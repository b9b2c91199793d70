"""A note that floats beside a button: why it is grey, or how its figure is made up."""

from __future__ import annotations

from pygame import FRect, Rect

from game.gui import colours, text_size
from game.gui.pen import Pen

WIDEST, MARGIN = 330, 10


def draw_tip(pen: Pen, text: str, beside: Rect) -> None:
    widest = WIDEST * text_size.scale()
    words = pen.wrapped(text, widest, 15, colours.CREAM, room=pen.height - 100)
    words = words.subsurface(0, 0, max(1, words.get_bounding_rect().right), words.get_height())
    width, height = (side / pen.unit + 2 * MARGIN for side in words.get_size())
    near = FRect([side / pen.unit for side in beside])
    box = FRect(near.x - width - 6, near.y, width, height)
    if box.x < 0:
        box.x = near.right + 6
    if box.right > pen.width or near.y < 50:
        box.midtop = near.centerx, near.bottom + 6
    elif near.bottom > pen.height - 50:
        box.midbottom = near.centerx, near.top - 6
    box.clamp_ip((4, 4, pen.width - 8, pen.height - 8))
    pen.shade(box.move(3, 4), 130)
    pen.fill(colours.INK, box, 5)
    pen.frame(colours.BRASS, box, radius=5)
    pen.place(words, box.x + MARGIN, box.y + MARGIN, "topleft")
