"""The house as a large blueprint, for the briefing and the debrief."""

from __future__ import annotations

from pygame import FRect

from game.gui import colours
from game.gui.burglary.foreseen import reckoned
from game.gui.burglary.plan_names import clear_spot, name_room
from game.gui.colours import Colour
from game.gui.pen import Box, Pen
from game.gui.stage import tags
from game.gui.stage.blueprint import GRID, SOLID
from game.gui.stage.floors import Floors
from game.gui.tables import coloured_icons, table
from game.gui.widgets.plan_layout import PlanLayout
from game.rules.burglary.view import View
from game.seats.burglary import BurglarySeat
from game.text.words import capital

STOREYS = {1: "Upstairs", -1: "Below"}
PASSAGES = table("burglary", "passages", str)
LEGEND = coloured_icons("burglary", "legend")
SQUARE = 16
GRID_INK = colours.mix(GRID, colours.MOON, 0.7)


def _marks(view: View, room: str) -> list[tuple[str, Colour]]:
    prizes = [goal for goal in view.goals if goal.room == room and not goal.carried]
    people = [p for p in map(reckoned, view.people.values()) if p.room == room and not p.lost]
    people = [person for person in people if person.sign not in ("down", "dead")]
    states = ["asleep" if person.sign == "asleep" else "awake" for person in people]
    return [LEGEND[meaning] for meaning in ["a prize"] * len(prizes) + states]


def _caches(seat: BurglarySeat, room: str) -> int:
    """Hiding places that casing has revealed, and that no prize marks yet."""
    view = seat.view
    starred = {goal.lead for goal in view.goals if goal.room}
    return sum(room in view.things[id].rooms for id in seat.update.caches if id not in starred)


def draw_house(
    pen: Pen, sheet: FRect, seat: BurglarySeat, then: View
) -> tuple[PlanLayout, list[FRect]]:
    """Every known room, with who and what was where `then`. Also returns where it wrote."""
    site, view, street = seat.fixed.house, seat.view, seat.fixed.house.street
    _drafting_paper(pen, sheet)
    layout = PlanLayout(Floors(site), sheet.inflate(-40, -78).move(0, -5))
    rooms = [id for id in view.rooms if id != street]
    rooms.sort(key=lambda id: not layout.rooms[id].outdoors)
    for id in rooms:
        for part in layout.parts(id):
            pen.fill(SOLID, part.inflate(2, 2))
            pen.frame(colours.MOON, part.inflate(2, 2), 1 if layout.rooms[id].outdoors else 2)
    written: list[FRect] = []
    for floor in {layout.rooms[id].floor for id in rooms} - {0}:
        (x, y), storey = layout.corner_of(floor), STOREYS.get(floor, f"Floor {floor}").upper()
        written.append(FRect(x, y - 17, pen.text(storey, x, y - 11, 12, colours.MOON, "bold"), 12))
    walls, names = [part for id in rooms for part in layout.parts(id)], []
    for id, known in view.rooms.items():
        whole = layout.whole(id)
        marks = _marks(then, id) + [LEGEND["a prize"]] * _caches(seat, id) * (not view.turn)
        y = whole.bottom - 8 if id == street else whole.centery - 11 * bool(marks)
        name = name_room(pen, capital(known.label), whole, y, walls + written, sheet)
        y = whole.centery if name.outside else name.box.bottom + 13
        badges = [
            FRect(0, 0, 20, 20).move_to(center=(whole.centerx + (n - (len(marks) - 1) / 2) * 22, y))
            for n in range(len(marks))
        ]
        names.append((name, list(zip(marks, badges, strict=True))))
        written += [name.box, *badges]
    for door, room in site.ends:
        if door in view.things and room != street:
            _doorway(pen, seat, door, room, layout, written)
    for name, marked in names:
        for row, line in enumerate(name.lines):
            y = name.box.top + (row + 0.5) * name.size
            pen.text(line, name.box.centerx, y, name.size, face="bold", anchor="center")
        for (icon, colour), badge in marked:
            pen.place(tags.badge(icon, pen.unit, colour, 20), *badge.center)
    if not rooms:
        pen.text("Nothing drawn yet", *sheet.center, 26, GRID_INK, "serif", "center")
    return layout, written


def draw_plan(pen: Pen, box: Box, seat: BurglarySeat, ways_in: list[str], chosen: str) -> None:
    sheet, site, view = FRect(box), seat.fixed.house, seat.view
    (layout, written), street = draw_house(pen, sheet, seat, view), site.street
    marked: list[FRect] = []
    for number, door in enumerate(ways_in, 1):
        spot = FRect(0, 0, 26, 26).move_to(
            center=layout.at(street, site.ends[door, street].object.centre)
        )
        spot = clear_spot(spot, sheet, written)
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


def _drafting_paper(pen: Pen, sheet: FRect) -> None:
    pen.shade(sheet.move(4, 6), 110)
    pen.fill(colours.BLUEPRINT, sheet)
    for x in range(SQUARE, int(sheet.width), SQUARE):
        pen.fill(GRID, (sheet.x + x, sheet.y, 1, sheet.height))
    for y in range(SQUARE, int(sheet.height), SQUARE):
        pen.fill(GRID, (sheet.x, sheet.y + y, sheet.width, 1))
    pen.frame(colours.MOON, sheet.inflate(-12, -12))


def _doorway(
    pen: Pen, seat: BurglarySeat, id: str, room: str, layout: PlanLayout, written: list[FRect]
) -> None:
    end, door = seat.fixed.house.ends[id, room].object, seat.fixed.house.building.doorways[id]
    (x, y), walls = layout.at(room, end.centre), layout.whole(room)
    if door.kind in PASSAGES:
        mark = clear_spot(FRect(x - 7, y - 7, 14, 14), walls.inflate(6, 6), written)
        pen.fill(SOLID, mark)
        pen.icon(PASSAGES[door.kind], *mark.center, 16, colours.CREAM)
    elif walls.left + 1 < x < walls.right - 1:
        # An east-west wall is a line along the top of its face.
        pen.fill(colours.CREAM, (x - 8, layout.at(room, end.box[:2])[1] - 3, 16, 6), 2)
    else:
        pen.fill(colours.CREAM, (x - 3, y - 8, 6, 16), 2)
