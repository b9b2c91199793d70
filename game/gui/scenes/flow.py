"""Lays headed paragraphs out on paper, in columns of a fixed size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Surface

from game.gui import colours
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.rules.scenes.view import Note
from game.seats.scene import SceneSeat
from game.text.scenes import wording

HEADING, INDENT, FACE, GAP = 30, 32, 24, 4
TICKS = {"done": ("check_bold", colours.GREEN_INK), "struck": ("close", colours.PENCIL)}


class Entry(NamedTuple):
    heading: str
    """That of its section, which is repeated at the top of a column."""
    words: Surface
    icon: str = ""
    look: str = ""
    """A portrait, in place of the icon."""
    note: Note | None = None


Column = list[tuple[float, bool, Entry]]
"""Each entry's top, and whether its heading goes above it."""


def of_notes(
    pen: Pen, seat: SceneSeat, notes: Sequence[Note], width: float, size: float
) -> list[Entry]:
    entries = []
    for id, section in seat.book.sections.items():
        for note in telling.notes_in(seat, notes, id):
            ink = colours.PEN if note.state == "open" else colours.PENCIL
            words = pen.wrapped(wording.note(seat, note), width - INDENT, size, ink)
            person, icon = seat.view.people.get(note.about), seat.book.notes[note.key].icon
            entries.append(Entry(section.title, words, icon, person.look if person else "", note))
    return entries


def height_of(pen: Pen, entry: Entry) -> float:
    return max(entry.words.get_height() / pen.unit, FACE * bool(entry.look))


def columns(pen: Pen, entries: Sequence[Entry], height: float) -> list[Column]:
    """A section that would fit a column of its own, and does not fit here, starts one."""
    made: list[Column] = [[]]
    y, last = 0.0, ""
    for entry in entries:
        starts = entry.heading != last
        section = (one for one in entries if one.heading == entry.heading) if starts else ()
        whole = HEADING + sum(height_of(pen, one) + GAP for one in section)
        needs = (
            whole if starts and whole <= height / 2 else HEADING * starts + height_of(pen, entry)
        )
        if made[-1] and y + needs > height:
            made.append([])
            y, starts = 0, True
        y += HEADING * (starts and bool(entry.heading))
        made[-1].append((y, starts, entry))
        y, last = y + height_of(pen, entry) + GAP, entry.heading
    return made


def paint_column(
    pen: Pen, column: Column, width: float, each: Callable[[Pen, Entry], None] | None = None
) -> None:
    """`each` is given a pen at the corner of each entry."""
    for y, headed, entry in column:
        if headed and entry.heading:
            pen.heading(entry.heading, 0, y - 13, width, colours.RED_INK)
        state = entry.note.state if entry.note else "open"
        icon, colour = TICKS.get(state, (entry.icon, colours.RED_INK))
        if entry.look:
            pen.portrait(entry.look, (0, y, FACE, FACE))
        elif icon:
            pen.icon(icon, FACE / 2, y + 11, 17, colour)
        pen.place(entry.words, INDENT * bool(entry.look or icon), y, "topleft")
        if state == "struck":
            inked = entry.words.get_bounding_rect().width / pen.unit
            pen.fill(colours.RED_INK, (0, y + 11, INDENT + inked, 1))
        elif state == "done" and entry.look:
            pen.icon(icon, FACE, y + FACE - 5, 15, colour)
        if each:
            each(pen.at(0, y), entry)
