"""Notes with a value `cells` are drawn as a table: whom each is `about`, then a column a cell."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from pygame import Surface

from game.gui import colours, text_size
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.rules.scenes.view import Note
from game.seats.scene import SceneSeat

GUTTER, ASIDE = 10, 12
RULE = colours.mix(colours.PAPER, colours.PENCIL, 0.25)


def table_rows(
    pen: Pen, seat: SceneSeat, notes: Sequence[Note], width: float, size: float
) -> dict[int, Surface]:
    """By their place among the notes. There are none if the table would not fit."""
    rows = {
        number: [telling.name(seat, note.about), *map(seat.label, cells)]
        for number, note in enumerate(notes)
        if isinstance(cells := note.values.get("cells"), tuple)
    }
    columns = list(zip_longest(*rows.values(), fillvalue=""))
    for fit in range(int(size), text_size.FLOOR - 1, -1) if rows else ():
        widths = [max(pen.measure(cell, fit, "bold") for cell in column) for column in columns]
        if (spare := width - sum(widths)) >= GUTTER * len(widths):
            pitches = [one + spare / len(widths) for one in widths]
            return {n: _row(pen, seat, notes[n], cells, pitches, fit) for n, cells in rows.items()}
    return {}


def _row(
    pen: Pen, seat: SceneSeat, note: Note, cells: list[str], pitches: list[float], size: float
) -> Surface:
    """Its value `aside` goes under the name."""
    aside = seat.label(str(note.values.get("aside", "")))
    row, x = Pen.blank(sum(pitches), size + 9 + (ASIDE - 3) * bool(aside), pen.unit), 0.0
    ink, y = colours.PEN if note.state == "open" else colours.PENCIL, size / 2 + 3
    for column, (cell, pitch) in enumerate(zip(cells, pitches, strict=False)):
        row.text(
            cell, x, y - 3 * bool(aside and not column), size, ink, "sans" if column else "bold"
        )
        x += pitch
    row.text(aside, 0, size + 8, ASIDE, colours.RED_INK, "bold")
    row.fill(RULE, (0, row.height - 1, row.width, 1))
    return row.surface
