"""The briefing's page for a house that fights back: its twists, goals, needs and escalations."""

from __future__ import annotations

from typing import NamedTuple

from game.gui import colours, text_size
from game.gui.burglary.badges import paint_badge
from game.gui.burglary.levels import level_told
from game.gui.pen import Pen
from game.seats.burglary import BurglarySeat
from game.text.burglary import briefing

HEADING, GAP, INDENT = 28, 5, 24
NEED_ICONS = {"key": "key", "note": "note_text", "switch": "toggle_switch"}


class Paragraph(NamedTuple):
    heading: str
    text: str
    icon: str = ""
    badge: str = ""


def entries(seat: BurglarySeat) -> list[Paragraph]:
    view, fixed = seat.view, seat.fixed
    level = f"Security {fixed.security}"
    told = [
        Paragraph(level, level_told(fixed.security), "shield"),
        Paragraph(level, briefing.twists(fixed.twists), "alert"),
    ]
    told += [Paragraph("The goals", briefing.goal_and_place(seat, g), "star") for g in view.goals]
    told += [Paragraph("The goals", f"{briefing.say('goal.no_trace')}.", "star")] * view.no_trace
    told += [
        Paragraph("What gets you past", briefing.need(seat, n), NEED_ICONS[n.kind])
        for n in view.needs
    ]
    steps = sorted(view.escalations, key=lambda step: step.turns)
    told += [Paragraph("As the night goes on", briefing.escalation(s), badge=s.does) for s in steps]
    return [entry for entry in told if entry.text]


def paint_tonight(pen: Pen, seat: BurglarySeat, width: float, height: float) -> None:
    told = entries(seat)
    room = height - HEADING * len({entry.heading for entry in told})
    for size in (*text_size.sizes(15), 14, 13, 12):
        lettered = [pen.wrapped(entry.text, width - INDENT, size, colours.PEN) for entry in told]
        if sum(words.get_height() / pen.unit + GAP for words in lettered) <= room:
            break
    y, heading = 0.0, ""
    for number, (entry, words) in enumerate(zip(told, lettered, strict=True)):
        needs = words.get_height() / pen.unit + HEADING * (entry.heading != heading)
        if y + needs > height - 16 * (number < len(told) - 1):
            pen.text(f"And {len(told) - number} more.", INDENT, y + 6, 13, colours.PENCIL)
            return
        if entry.heading != heading:
            heading = entry.heading
            pen.heading(heading, 0, y + 14, width, colours.RED_INK)
            y += HEADING
        if entry.badge:
            pen.fill(colours.RAISED, (-1, y, 20, 20), 3)
            paint_badge(pen, "nights", entry.badge, (0, y + 1, 18, 18))
        else:
            pen.icon(entry.icon, 9, y + 10, 16, colours.RED_INK)
        y += pen.place(words, INDENT, y, "topleft").height / pen.unit + GAP
