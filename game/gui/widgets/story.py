"""The story so far. Only the lines in sight are ever laid out, however long it grows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from game.gui import colours, text_size
from game.gui.pen import Pen
from game.saves.format import Line

MARGIN = 14
SIZE = 15.5


def story_panel(pen: Pen, lines: Sequence[Line], back: int, fresh: int) -> None:
    """Ends `back` lines before the last. Lines before index `fresh` are faded."""
    pen.leather(pen.whole)
    y, size = pen.height - 6, SIZE * text_size.scale()
    for index in range(len(lines) - 1 - back, -1, -1):
        if y < 0:
            break
        line = lines[index]
        colour = colours.ON_DARK[line.tone] if index >= fresh or back else colours.MUTED
        words = pen.wrapped(curly(line.text), pen.width - 2 * MARGIN, size, colour)
        height = words.get_height() / pen.unit
        y -= height
        if y < 2:
            # Show whole rows of text or none: half a row reads as a fault.
            row = pen.wrapped("A", 100, size, colour).get_height() / pen.unit
            cut = -((y - 2) // row) * row
            pen.surface.set_clip(pen.rect((0, y + cut, pen.width, pen.height)))
        pen.place(words, MARGIN, y, "topleft")
    pen.surface.set_clip(None)
    pen.fill(colours.OLD_BRASS, (0, 0, pen.width, 1))


def story_height(pen: Pen, lines: Sequence[Line], width: float) -> float:
    """Of a panel that would show them all."""
    size, inner = SIZE * text_size.scale(), width - 2 * MARGIN
    words = (pen.wrapped(curly(one.text), inner, size, colours.ON_DARK[one.tone]) for one in lines)
    return 10 + sum(each.get_height() for each in words) / pen.unit


def curly(text: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", text)
