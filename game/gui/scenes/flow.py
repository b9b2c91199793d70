"""Lays headed paragraphs out on paper, in columns of a fixed size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Surface

from game.gui import colours
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.gui.scenes.note_table import table_rows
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
        own = telling.notes_in(seat, notes, id)
        rows = table_rows(pen, seat, own, width - INDENT, size)
        for number, note in enumerate(own):
            ink = colours.PEN if note.state == "open" else colours.PENCIL
            words = rows.get(number) or pen.wrapped(
                wording.note(seat, note), width - INDENT, size, ink
            )
            person, icon = seat.view.people.get(note.about), seat.book.notes[note.key].icon
            entries.append(Entry(section.title, words, icon, person.look if person else "", note))
    return entries


def columns(
    pen: Pen, entries: Sequence[Entry], height: float, *, in_order: bool = True
) -> list[Column]:
    """A section is kept whole if it can be. Unless `in_order`, it may fill an earlier gap."""
    made: list[Column] = [[]]
    used = [0.0]
    for heading, group in groupby(entries, lambda entry: entry.heading):
        section, lead = list(group), HEADING * bool(heading)
        whole = lead + sum(height_of(pen, one) + GAP for one in section) - GAP
        tried = range(len(made) - 1 if in_order else 0, len(made))
        at = next((n for n in tried if used[n] + whole <= height), len(made) - 1)
        keeps_whole = whole <= (height / 2 if in_order else height)
        for number, entry in enumerate(section):
            starts, tall = not number, height_of(pen, entry)
            needs = whole if starts and keeps_whole else lead * starts + tall
            if made[at] and used[at] + needs > height + 0.01:
                made.append([])
                used.append(0)
                at, starts = len(made) - 1, True
            made[at].append((used[at] + lead * starts, starts, entry))
            used[at] += lead * starts + tall + GAP
    return made


def height_of(pen: Pen, entry: Entry) -> float:
    return max(entry.words.get_height() / pen.unit, FACE * bool(entry.look))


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
            pen.fill(colours.RED_INK, (INDENT, y + 11, inked, 1))
        elif state == "done" and entry.look:
            pen.icon(icon, FACE, y + FACE - 5, 15, colour)
        if each:
            each(pen.at(0, y), entry)
