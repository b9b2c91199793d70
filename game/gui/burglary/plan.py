"""The house as a blueprint: a large one for the briefing, and a pocket one for the job."""

from __future__ import annotations

from pygame import FRect, Rect

from game.gui import colours
from game.gui.burglary.dials import noise_colour
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.stage import tags
from game.gui.stage.blueprint import GRID, SOLID
from game.gui.stage.floors import Floors
from game.gui.widgets.plan_layout import PlanLayout
from game.play.session import Session
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import View
from game.text.words import capital

STOREYS = {1: "Upstairs", -1: "Below"}
PASSAGES = {
    "stairs": "stairs",
    "drainpipe": "ladder",
    "vent": "air_filter",
    "window": "window_closed_variant",
}
LEGEND: dict[str, tuple[str, Colour]] = {
    "a prize": ("star", colours.AMBER),
    "asleep": ("sleep", colours.MOON),
    "awake": ("eye", colours.RED),
}
SQUARE = 16
GRID_INK = colours.mix(GRID, colours.MOON, 0.7)


def _marks(view: View, room: str) -> list[tuple[str, Colour]]:
    prizes = [goal for goal in view.goals if goal.room == room and not goal.carried]
    people = [p for p in view.people.values() if p.room == room and not p.lost]
    people = [person for person in people if person.sign not in ("down", "dead")]
    states = ["asleep" if person.sign == "asleep" else "awake" for person in people]
    return [LEGEND[meaning] for meaning in ["a prize"] * len(prizes) + states]


def _caches(session: Session, room: str) -> int:
    """Hiding places that casing has revealed, and that no prize marks yet."""
    view = session.view
    starred = {goal.lead for goal in view.goals if goal.room}
    things = session.site.target.things_in[room]
    return sum(bool(t.fact) and t.id in view.things and t.id not in starred for t in things)


def draw_house(pen: Pen, sheet: FRect, session: Session, then: View) -> PlanLayout:
    """Every room that the thief has come to know, with who and what was where `then`."""
    site, view, street = session.site, session.view, session.site.target.street
    _drafting_paper(pen, sheet)
    layout = PlanLayout(Floors(site), sheet.inflate(-40, -78).move(0, -5))
    rooms = sorted(view.rooms.keys() - {street}, key=lambda id: not layout.rooms[id].outdoors)
    for id in rooms:
        for part in layout.parts(id):
            pen.fill(SOLID, part.inflate(2, 2))
            pen.frame(colours.MOON, part.inflate(2, 2), 1 if layout.rooms[id].outdoors else 2)
    for floor in {layout.rooms[id].floor for id in rooms} - {0}:
        x, y = layout.corner_of(floor)
        pen.text(STOREYS.get(floor, f"Floor {floor}").upper(), x, y - 11, 12, colours.MOON, "bold")
    for door, room in site.ends:
        if door in view.things and street not in view.things[door].rooms:
            _doorway(pen, session, door, room, layout)
    for id, known in view.rooms.items():
        whole = layout.whole(id)
        marks = _marks(then, id) + [LEGEND["a prize"]] * _caches(session, id) * (not view.turn)
        y = whole.bottom - 8 if id == street else whole.centery - 11 * bool(marks)
        y += _name_room(pen, capital(known.label), whole, y)
        for place, (icon, colour) in enumerate(marks):
            x = whole.centerx + (place - (len(marks) - 1) / 2) * 22
            pen.place(tags.badge(icon, pen.unit, colour, 20), x, y + 22)
    if not rooms:
        pen.text("Nothing drawn yet", *sheet.center, 26, GRID_INK, "serif", "center")
    return layout


def draw_plan(pen: Pen, box: Box, session: Session, ways_in: list[str], chosen: str) -> None:
    sheet, site, view = FRect(box), session.site, session.view
    layout, street = draw_house(pen, sheet, session, view), site.target.street
    marked: list[FRect] = []
    for number, door in enumerate(ways_in, 1):
        spot = FRect(0, 0, 26, 26).move_to(
            center=layout.at(street, site.ends[door, street].object.centre)
        )
        while spot.collidelist(marked) >= 0:
            spot.x += 4
        marked.append(spot)
        x, y = spot.center
        colour, size = (colours.AMBER, 30) if door == chosen else (colours.MOON, 24)
        pen.fill(colour, FRect(0, 0, size, size).move_to(center=(x, y)), size / 2)
        pen.text(str(number), x, y - 1, size * 0.62, colours.INK, "bold", "center")
    watch = f"Watch: {view.cadence} turns" if view.cadence else "Watch: unknown"
    ink, corner = colours.AMBER if view.cadence else colours.MOON, sheet.right - 22
    used = pen.text(watch, corner, sheet.bottom - 27, 15, ink, "bold", "midright")
    pen.icon("police_badge", corner - used - 14, sheet.bottom - 26, 18, ink)
    x = sheet.x + 30
    for meaning, (icon, colour) in LEGEND.items():
        pen.place(tags.badge(icon, pen.unit, colour, 20), x, sheet.bottom - 26)
        x += 44 + pen.text(meaning, x + 15, sheet.bottom - 27, 14, colours.MOON)


def _name_room(pen: Pen, label: str, room: FRect, y: float) -> float:
    """Smaller, or on two lines, if it must be. Returns how far below `y` the last line is."""
    width = room.width - 4
    lines = [label] if pen.measure(label, 12.5, "bold") <= width else label.rsplit(" ", 1)
    longest = max(pen.measure(line, 14, "bold") for line in lines)
    size = max(9.5, min(14, 14 * width / max(1, longest) - 0.5))
    first = y - size / 2 * (len(lines) - 1)
    for row, line in enumerate(lines):
        pen.text(
            line,
            room.centerx,
            first + row * size,
            size,
            face="bold",
            anchor="center",
            width=width + 6,
        )
    return y - first


def _drafting_paper(pen: Pen, sheet: FRect) -> None:
    pen.shade(sheet.move(4, 6), 110)
    pen.fill(colours.BLUEPRINT, sheet)
    for x in range(SQUARE, int(sheet.width), SQUARE):
        pen.fill(GRID, (sheet.x + x, sheet.y, 1, sheet.height))
    for y in range(SQUARE, int(sheet.height), SQUARE):
        pen.fill(GRID, (sheet.x, sheet.y + y, sheet.width, 1))
    pen.frame(colours.MOON, sheet.inflate(-12, -12))


def _doorway(pen: Pen, session: Session, id: str, room: str, layout: PlanLayout) -> None:
    end, door = session.site.ends[id, room].object, session.site.target.building.doorways[id]
    (x, y), walls = layout.at(room, end.centre), layout.whole(room)
    if door.kind in PASSAGES:
        pen.fill(SOLID, (x - 7, y - 7, 14, 14))
        pen.icon(PASSAGES[door.kind], x, y, 16, colours.CREAM)
    elif walls.left + 1 < x < walls.right - 1:
        # An east-west wall is a line along the top of its face.
        pen.fill(colours.CREAM, (x - 8, layout.at(room, end.box[:2])[1] - 3, 16, 6), 2)
    else:
        pen.fill(colours.CREAM, (x - 3, y - 8, 6, 16), 2)


def draw_pocket_plan(
    pen: Pen, box: Box, session: Session, floors: Floors, forecast: Forecast | None
) -> dict[str, Rect]:
    """Every known room at a glance, with its noise. Returns where each was drawn, in pixels."""
    sheet, view, rules = FRect(box), session.view, session.game.rulebook.noise
    pen.fill(colours.BLUEPRINT, sheet, 4)
    layout = PlanLayout(floors, sheet.inflate(-10, -10))
    ahead = {step.end for step in forecast.route} if forecast else set()
    for id in view.rooms:
        ground = colours.mix(SOLID, colours.AMBER, 0.42 if id == view.room else 0.2 * (id in ahead))
        for part in layout.parts(id):
            pen.fill(ground, part)
            pen.frame(colours.mix(SOLID, colours.MOON, 0.6), part.inflate(1, 1))
        whole, total = layout.whole(id), view.noise[id]
        marks = [("account", colours.CREAM)] * (id == view.room) + _marks(view, id)
        pitch = min(13, (whole.width - 4) / max(1, len(marks)))
        both = bool(marks and total and whole.height > 28)
        for place, (icon, colour) in enumerate(marks):
            x = whole.centerx + (place - (len(marks) - 1) / 2) * pitch
            pen.icon(icon, x, whole.centery - 7 * both, 14, colour)
        if total and (both or not marks):
            colour = colours.CREAM if id == view.room else noise_colour(total, rules)
            pen.text(
                str(total), whole.centerx, whole.centery + 7 * both, 13, colour, "bold", "center"
            )
    return {id: pen.rect(layout.whole(id)) for id in view.rooms}
