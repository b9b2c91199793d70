"""The plate that slides over the map when the night tightens."""

from __future__ import annotations

from pygame import Surface

from game.gui import colours
from game.gui.pen import Pen
from game.gui.pictures import picture

WIDTH, LEAD = 420, 76


def night_notice(title: str, lines: list[tuple[str, str]], unit: float) -> Surface:
    """Each line has the name of a picture in assets/art/nights, or none."""
    ruler = Pen.blank(1, 1, unit)
    words = [ruler.wrapped(text, WIDTH - LEAD - 14, 16, colours.CREAM) for _, text in lines]
    height = max(70, 48 + sum(each.get_height() for each in words) / unit)
    pen = Pen.blank(WIDTH, height, unit)
    pen.plate(colours.mix(colours.INK, colours.OXBLOOD, 0.6), colours.BRASS, pen.whole, 2, 6)
    if art := next((art for art, _ in lines if art), ""):
        pen.art(picture("nights", art), (10, height / 2 - 28, 56, 56))
    else:
        pen.icon("clock_fast", 38, height / 2, 44, colours.AMBER)
    pen.text(title, LEAD, 21, 22, colours.AMBER, "heading")
    pen.column(words, LEAD, 37)
    return pen.surface
