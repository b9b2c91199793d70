"""Spells out the marks on someone or something, each beside the badge that stands for it."""

from __future__ import annotations

from pygame import Surface

from game.gui import colours
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.seats.scene import SceneSeat
from game.text.scenes import wording

SIZE, LINE, ICON, GAP = 14, 20, 19, 12


def legend(ruler: Pen, seat: SceneSeat, id: str, width: float) -> list[Surface]:
    """One picture, or none if it has no marks."""
    heading = telling.say("known_of")
    left = ruler.measure(heading, SIZE, "bold") + 8
    placed, x, y, foot = [], left, 4.0, 4.0
    for mark in telling.marks_on(seat.view, id):
        if text := wording.mark(seat, mark):
            words = ruler.wrapped(text, width - left - ICON, SIZE, colours.MOON)
            needs = ICON + ruler.measure(text, SIZE)
            x, y = (left, foot) if x > left and x + needs > width else (x, y)
            placed.append((seat.book.marks[mark.key], words, x, y))
            x, foot = x + needs + GAP, max(foot, y + words.get_height() / ruler.unit)
    if not placed:
        return []
    pen = Pen.blank(width, foot, ruler.unit)
    pen.place(ruler.wrapped(heading, width, SIZE, colours.MUTED, "bold"), 0, 4, "topleft")
    for row, words, x, y in placed:
        icon = row.icon or telling.STAND_IN_ICONS.get(row.shows, "circle_small")
        pen.icon(icon, x + 7, y + LINE / 2, 15, colours.ON_DARK[row.tone])
        pen.place(words, x + ICON, y, "topleft")
    return [pen.surface]
