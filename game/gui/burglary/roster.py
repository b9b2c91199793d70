"""Everyone whom the thief knows of, in as much detail as the side panel has room for."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.gui import colours
from game.gui.burglary import dials
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.stage import tags
from game.gui.tables import coloured_icons, table
from game.rules.burglary.view import PersonView
from game.seats.burglary import BurglarySeat
from game.text.words import capital

HEADING, BELOW = 12, 10
SIGNS = coloured_icons("burglary", "signs")
WORDS = table("burglary", "roster", str)
DOINGS = table("burglary", "doings", tuple[str, str])
OUT_OF_IT = ("down", "dead")


class Form(NamedTuple):
    across: int
    pitch: float
    draw: Callable[[Pen, BurglarySeat, PersonView, float], None]

    def height(self, people: int) -> float:
        return HEADING + self.pitch * -(-max(1, people) // self.across) + BELOW


def paint_roster(pen: Pen, seat: BurglarySeat, width: float, room: float) -> float:
    """Returns the height used. Nobody is left out, and the most pressing come first."""
    people = sorted(seat.view.people.values(), key=lambda p: (not p.in_view, -p.points))
    form = next((one for one in FORMS if one.height(len(people)) <= room), None)
    form = form or FORMS[-1]._replace(across=max(FORMS[-1].across, len(people)))
    pen.heading(WORDS["heading"], 0, 0, width)
    if not people:
        pen.text(WORDS["nobody"], 0, 26, 14, colours.MUTED)
    cell = (width + 4) / form.across
    for number, person in enumerate(people):
        row, column = divmod(number, form.across)
        form.draw(pen.at(column * cell, HEADING + row * form.pitch), seat, person, cell - 4)
    return form.height(len(people))


def _doing(seat: BurglarySeat, person: PersonView) -> tuple[str, str, Colour]:
    """In full, and in brief."""
    state: str = person.sign
    if state not in ("asleep", *OUT_OF_IT) and not person.in_view:
        state = "lost" if person.lost else "last_known"
    said = {
        "room": seat.view.rooms[person.room].label,
        "where": seat.where(person.room),
        "hears": person.hears,
        "bears": person.bears,
    }
    full, brief = (words.format_map(said) for words in DOINGS[state])
    watchful = person.in_view and state not in ("asleep", *OUT_OF_IT)
    return full, brief, colours.AMBER if watchful else colours.MUTED


def _in_full(pen: Pen, seat: BurglarySeat, person: PersonView, width: float) -> None:
    doing, _, colour = _doing(seat, person)
    pen.portrait(person.look, (0, 0, 34, 34))
    pen.text(capital(person.label), 42, 8, 15, face="bold", width=width - 126)
    pen.text(doing, 42, 26, 13, colour, width=width - 42)
    if person.sign not in OUT_OF_IT:
        dials.suspicion_dial(pen.at(width, 8), person.suspicion)


def _in_brief(pen: Pen, seat: BurglarySeat, person: PersonView, width: float) -> None:
    _, doing, colour = _doing(seat, person)
    pen.portrait(person.look, (0, 0, 26, 26))
    name = capital(person.label.removeprefix("the "))
    pen.text(name, 30, 5, 13, face="bold", width=width - 30)
    roused = person.suspicion != "clear" and person.sign not in OUT_OF_IT
    if roused:
        dials.suspicion_bars(pen.at(width, 20), person.suspicion, 0.7)
    pen.text(doing, 30, 19, 12, colour, width=width - 30 - 21 * roused)


def _face_only(pen: Pen, seat: BurglarySeat, person: PersonView, width: float) -> None:
    side = max(4, width)
    pen.portrait(person.look, (0, 0, side, side))
    if person.sign in SIGNS:
        icon, colour = SIGNS[person.sign]
        pen.place(tags.badge(icon, pen.unit, colour, 14), side - 4, 4)
        dials.suspicion_bars(pen.at(side, side + 7), person.suspicion, min(0.7, side / 27))
    else:
        pen.shade((0, 0, side, side), 150)


FORMS = (Form(1, 38, _in_full), Form(2, 28, _in_brief), Form(9, 42, _face_only))


def height_with_names(people: int) -> float:
    return FORMS[1].height(people)
