"""Everyone whom the thief knows of, in as much detail as the side panel has room for."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.gui import colours
from game.gui.burglary import dials, tokens
from game.gui.burglary.foreseen import reckoned
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.stage import tags
from game.gui.tables import coloured_icons, table
from game.gui.widgets.tip import Zone
from game.rules.burglary.view import PersonView
from game.seats.burglary import BurglarySeat
from game.text.words import capital

HEADING, BELOW = 12, 10
ALWAYS_NAMED = 4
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


def paint_roster(
    pen: Pen, seat: BurglarySeat, width: float, room: float
) -> tuple[float, list[Zone]]:
    """Returns the height used, and where each is. Nobody is left out; the most pressing lead."""
    known = {id: reckoned(person) for id, person in seat.view.people.items()}
    people = sorted(known, key=lambda id: (not known[id].in_view, -known[id].points))
    form = next((one for one in FORMS if one.height(len(people)) <= room), None)
    form = form or FORMS[-1]._replace(across=max(FORMS[-1].across, len(people)))
    pen.heading(WORDS["heading"], 0, 0, width)
    if not people:
        pen.text(WORDS["nobody"], 0, 26, 14, colours.MUTED)
    cell = (width + 4) / form.across
    zones = []
    for number, id in enumerate(people):
        row, column = divmod(number, form.across)
        place = pen.at(column * cell, HEADING + row * form.pitch)
        form.draw(place, seat, known[id], cell - 4)
        tip = f"{capital(known[id].label)}: {_doing(seat, known[id])[0]}."
        zones.append(Zone(place.rect((0, 0, cell, form.pitch)), id, tip * (form.across > 1)))
    return form.height(len(people)), zones


def _face(pen: Pen, person: PersonView, side: float) -> None:
    pen.portrait(person.look, (0, 0, side, side))
    if person.sign not in ("asleep", *OUT_OF_IT):
        pen.frame(tokens.colour_of(person), (0, 0, side, side), 1.5)
        pen.place(tokens.token(person, pen.unit, 16), 5, side - 6)


def _doing(seat: BurglarySeat, person: PersonView) -> tuple[str, str, Colour]:
    """In full, and in brief."""
    state: str = person.sign
    if state not in ("asleep", *OUT_OF_IT) and not person.in_view:
        state = "lost" if person.lost else state if person.path else "last_known"
    state = "stunned" if person.stunned else "put_away" if person.put_away else state
    said = {
        "room": seat.view.rooms[person.room].label,
        "where": seat.where(person.room),
        "hears": person.hears,
        "bears": person.bears,
        "stunned": person.stunned,
    }
    full, brief = (words.format_map(said) for words in DOINGS[state])
    watchful = person.in_view and person.sign not in ("asleep", *OUT_OF_IT)
    return full, brief, colours.AMBER if watchful else colours.MUTED


def _in_full(pen: Pen, seat: BurglarySeat, person: PersonView, width: float) -> None:
    doing, _, colour = _doing(seat, person)
    _face(pen, person, 34)
    pen.text(capital(person.label), 42, 8, 15, face="bold", width=width - 126)
    pen.text(doing, 42, 26, 13, colour, width=width - 42)
    if person.sign not in OUT_OF_IT:
        dials.suspicion_dial(pen.at(width, 8), person.suspicion)


def _in_brief(pen: Pen, seat: BurglarySeat, person: PersonView, width: float) -> None:
    _, doing, colour = _doing(seat, person)
    _face(pen, person, 26)
    name = capital(person.label.removeprefix("the "))
    pen.text(name, 30, 5, 13, face="bold", width=width - 30)
    roused = person.suspicion != "clear" and person.sign not in OUT_OF_IT
    if roused:
        dials.suspicion_bars(pen.at(width, 20), person.suspicion, 0.7)
    pen.text(doing, 30, 19, 12, colour, width=width - 30 - 21 * roused)


def _face_only(pen: Pen, seat: BurglarySeat, person: PersonView, width: float) -> None:
    side = max(4, width)
    _face(pen, person, side)
    if person.sign in SIGNS:
        icon, colour = SIGNS[person.sign]
        if person.sign != "calm":
            pen.place(tags.badge(icon, pen.unit, colour, 14), side - 4, 4)
        dials.suspicion_bars(pen.at(side, side + 7), person.suspicion, min(0.7, side / 27))
    else:
        pen.shade((0, 0, side, side), 150)


FORMS = (Form(1, 38, _in_full), Form(2, 28, _in_brief), Form(9, 42, _face_only))


def least_height(people: int) -> float:
    """A few people always keep their names."""
    return height_with_names(people) if people <= ALWAYS_NAMED else FORMS[-1].height(1)


def height_with_names(people: int) -> float:
    return FORMS[1].height(people)
