"""The side panel's small plan: every known room, with its noise and who is in it."""

from __future__ import annotations

import pygame
from pygame import FRect, Rect, Vector2

from game.gui import colours
from game.gui.burglary import tips, tokens
from game.gui.burglary.dials import noise_colour
from game.gui.burglary.foreseen import Preview, reckoned
from game.gui.burglary.plan import LEGEND
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.stage.blueprint import SOLID
from game.gui.stage.floors import Floors
from game.gui.widgets.plan_layout import PlanLayout
from game.rules.burglary.view import PersonView, View
from game.seats.burglary import BurglarySeat

Mark = tuple[str, Colour] | PersonView
DARK = colours.mix(SOLID, colours.INK, 0.6)


def draw_pocket_plan(
    pen: Pen, box: Box, seat: BurglarySeat, floors: Floors, preview: Preview | None, pointed: str
) -> dict[str, Rect]:
    """With a move in view, people are where it would leave them. Returns each room, in pixels."""
    sheet, view = FRect(box), seat.view
    pen.fill(colours.BLUEPRINT, sheet, 4)
    layout = PlanLayout(floors, sheet.inflate(-10, -10))
    ahead = {step.end for step in preview.forecast.route} if preview else set()
    for id, room in view.rooms.items():
        share = 0.35 if id == view.room else 0.2 * (id in ahead)
        for part in layout.parts(id):
            pen.fill(colours.mix(DARK if room.dark else SOLID, colours.AMBER, share), part)
            pen.frame(colours.mix(SOLID, colours.MOON, 0.6), part.inflate(1, 1))
    for id, colour in _singled_out(view, preview, pointed).items():
        if id in view.rooms:
            pen.frame(colour, layout.whole(id).inflate(1, 1), 2)
    turns = preview.turns if preview else 0
    people = [reckoned(person) for person in view.people.values()]
    for person in (person for person in people if not person.lost):
        rooms = [then.room for then in person.path[: turns + 1] if then.room in view.rooms]
        if len(set(rooms)) > 1:
            way = [Vector2(pen.point(*layout.whole(room).center)) for room in rooms]
            pygame.draw.lines(pen.surface, tokens.colour_of(person), False, way, pen.px(2))
    for id in view.rooms:
        marks = _marks(view, id, people, preview)
        _fill_room(pen, layout.whole(id), marks, seat, id)
    return {id: pen.rect(layout.whole(id)) for id in view.rooms}


def _singled_out(view: View, preview: Preview | None, pointed: str) -> dict[str, Colour]:
    """The rooms of a round, of a working and all that it is tied to, and of a meeting."""
    rooms: dict[str, Colour] = {}
    if person := view.people.get(pointed):
        round = person.round if any(then.awake for then in person.path) else ()
        stops = [reckoned(person).room, *(then.room for then in person.path)]
        stops += [stop.room for stop in round]
        rooms |= dict.fromkeys(stops, tokens.colour_of(person))
    for id in (pointed, *tips.tied_to(view, pointed)):
        if id in view.things and (id != pointed or view.room not in view.things[id].rooms):
            rooms |= dict.fromkeys(view.things[id].rooms, colours.AMBER)
        elif id in view.people and id != pointed:
            rooms[reckoned(view.people[id]).room] = colours.AMBER
    meetings = preview.meetings if preview else ()
    return rooms | {meeting.room: colours.RED for meeting in meetings if meeting.odds < 1}


def _marks(view: View, room: str, people: list[PersonView], preview: Preview | None) -> list[Mark]:
    turns, thief = (preview.turns, preview.rooms[-1]) if preview else (0, view.room)
    marks: list[Mark] = [("account", colours.CREAM)] * (room == thief)
    marks += [LEGEND["a prize"] for goal in view.goals if goal.room == room and not goal.carried]
    asleep = False
    for person in people:
        then = person.path[min(turns, len(person.path) - 1)] if person.path else None
        if (then.room if then else "" if person.lost else person.room) != room:
            continue
        if then.awake if then else person.sign not in ("asleep", "down", "dead"):
            marks.append(person)
        else:
            asleep |= person.sign == "asleep"
    return marks + [LEGEND["asleep"]] * asleep


def _fill_room(pen: Pen, whole: FRect, marks: list[Mark], seat: BurglarySeat, id: str) -> None:
    total = seat.view.noise[id]
    pitch = min(14, (whole.width - 2) / max(1, len(marks)))
    both = bool(marks and total and whole.height > 28)
    for place, mark in enumerate(marks):
        x, y = whole.centerx + (place - (len(marks) - 1) / 2) * pitch, whole.centery - 7 * both
        if isinstance(mark, PersonView):
            pen.place(tokens.token(mark, pen.unit, 17), x, y)
        else:
            pen.icon(mark[0], x, y, 14, mark[1])
    if total and (both or not marks):
        quiet = noise_colour(total, seat.fixed.rulebook.noise)
        colour = colours.CREAM if id == seat.view.room else quiet
        pen.text(str(total), whole.centerx, whole.centery + 7 * both, 13, colour, "bold", "center")
