"""A seat's name on a narrow label."""

from __future__ import annotations

from game.gui import text_size
from game.gui.colours import Colour
from game.gui.lettering import Typeface
from game.gui.pen import SHRINKS_TO, Pen


def paint_name(
    pen: Pen,
    name: str,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    width: float,
    face: Typeface = "bold",
    anchor: str = "midleft",
) -> None:
    """On two small lines where one would be cut, with a hyphen if no space will do."""
    small = text_size.FLOOR
    if pen.measure(name, size * SHRINKS_TO, face) <= width:
        pen.text(name, x, y, size, colour, face, anchor, width)
        return

    def wider(lines: tuple[str, str]) -> float:
        return max(pen.measure(line, small, face) for line in lines)

    breaks = [(name[:n], name[n:]) for n in range(1, len(name))]
    spaces = [(head, tail[1:]) for head, tail in breaks if tail[0] == " "]
    hyphens = [(f"{head}-", tail) for head, tail in breaks if " " not in (head[-1], tail[0])]
    fitting = [lines for lines in spaces if wider(lines) <= width]
    for row, line in enumerate(min(fitting or spaces + hyphens, key=wider, default=(name,))):
        pen.text(line, x, y + (row - 0.5) * small, small, colour, face, anchor, width)


def brief(pen: Pen, name: str, width: float) -> str:
    """The whole name, or else its first word, or else its initials."""
    words = name.split()
    forms = [name, *([words[0], "".join(f"{word[0]}." for word in words)] if words[1:] else [])]
    return next((one for one in forms if pen.measure(one, text_size.FLOOR, "bold") <= width), name)
