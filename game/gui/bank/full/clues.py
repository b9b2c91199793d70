"""The record that a table would keep on paper: who was in each hat, and whose papers are up."""

from __future__ import annotations

from game.gui import colours
from game.gui.bank.board import colour_of
from game.gui.bank.names import brief, paint_name
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.rules.bank.full.view import FullView, Hat
from game.seats.bank import BankSeat

MARKS: dict[str, tuple[str, Colour]] = {
    "rat": ("rodent", colours.RED),
    "snoop": ("eye", colours.MOON),
    "quiet hat": ("circle_medium", colours.CREAM),
    "shady paper": ("alert", colours.RED),
    "clean paper": ("check_bold", colours.GREEN),
}
HEAD, NARROWEST, TWO_LINES = 20, 13, 26


def _marks(hat: Hat) -> list[str]:
    return ["rat"] * bool(hat.rats) + ["snoop"] * bool(hat.snoops) or ["quiet hat"]


def paint_clues(pen: Pen, seat: BankSeat, full: FullView, width: float, row: float) -> float:
    """A row for each seat, and a column for each round's hat. Returns its height."""
    papers = seat.fixed.levers.papers if full.inquiry else 0
    left, size = 50 + row / 2, min(row - 3, 20)
    slot = min(size - 2, width / 17)
    right = width - papers * slot - 4
    hats = full.huddles_shown[-int((right - left) // NARROWEST) :]
    # Long names get whatever room the hats can spare.
    longest = max(pen.measure(who.name, 14, "bold") for who in seat.crew)
    left = max(left, min(longest + 8, right - NARROWEST * len(hats) - 4))
    pitch = min(row + 8, (right - left - 4) / max(1, len(hats)))
    columns = [(left + (n + 0.5) * pitch, hat) for n, hat in enumerate(hats)]
    pen.text("HATS", 0, 9, 12, colours.BRASS, "bold")
    for x, hat in columns:
        pen.text(str(hat.round), x, 9, 12, colours.MUTED, anchor="center")
    if papers:
        pen.text("PAPERS", width, 9, 12, colours.BRASS, "bold", "midright")
    for player in range(len(seat.crew)):
        y = HEAD + (player + 0.5) * row
        pen.fill(colours.RAISED, (0, y - row / 2 + 1, width, row - 2), 3)
        name, ink = seat.name(player), colour_of(seat, player)
        if row >= TWO_LINES:
            paint_name(pen, name, 4, y, 14, ink, left - 6)
        else:
            pen.text(brief(pen, name, left - 6), 4, y, 14, ink, "bold", width=left - 6)
        for x, hat in columns:
            marks = _marks(hat) if player in hat.seats else []
            for n, mark in enumerate(marks):
                aside = (n - (len(marks) - 1) / 2) * size * 0.45
                small = min(size, pitch) * (1 if len(marks) == 1 else 0.7)
                pen.icon(MARKS[mark][0], x + aside, y + aside, small, MARKS[mark][1])
        shown = full.inquiry.papers(player) if full.inquiry else []
        for n in range(papers):
            x = right + (n + 0.5) * slot + 2
            if n < len(shown):
                icon, colour = MARKS["shady paper" if shown[n] else "clean paper"]
                pen.icon(icon, x, y, slot, colour)
            else:
                pen.fill(colours.SLATE, (x - slot / 3, y - size / 3, slot / 1.5, size / 1.5), 1)
    return HEAD + row * len(seat.crew)


def paint_key(pen: Pen, full: FullView, width: float) -> float:
    """Returns its height."""
    x = y = 0.0
    for name in MARKS if full.inquiry else ("rat", "quiet hat"):
        wide = pen.measure(name, 13) + 30
        x, y = (x, y) if x + wide <= width else (0, y + 20)
        pen.icon(MARKS[name][0], x + 8, y + 10, 16, MARKS[name][1])
        pen.text(name, x + 19, y + 10, 13, colours.MUTED)
        x += wide
    return y + 20
