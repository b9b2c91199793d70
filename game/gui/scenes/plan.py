"""A plan of the known rooms, with the player and everyone else on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect, Rect

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.gui.stage.blueprint import SOLID
from game.gui.stage.floors import Floors
from game.gui.widgets.plan_layout import PlanLayout
from game.rules.scenes.view import View
from game.seats.scene import SceneSeat

MOST_FLOORS = 2
"""With more than this, only the player's own is drawn."""
WATER = (28, 92, 150)
UNSEEN = colours.mix(SOLID, colours.INK, 0.6)


def draw_plan(
    pen: Pen,
    box: FRect,
    seat: SceneSeat,
    floors: Floors,
    view: View,
    framed: Mapping[str, Colour],
    trail: Sequence[str] = (),
    *,
    named: bool = False,
) -> dict[str, Rect]:
    """`trail` is rooms to join with a line. Returns each room, in pixels."""
    pen.fill(colours.BLUEPRINT, box, 4)
    storeys = {floors.rooms[id].floor for id in view.rooms}
    storeys = storeys if len(storeys) <= MOST_FLOORS else {floors.rooms[view.room].floor}
    rooms = [id for id in view.rooms if floors.rooms[id].floor in storeys]
    layout = PlanLayout(floors, box.inflate(-12, -12), rooms)
    for id in rooms:
        ground = UNSEEN if view.rooms[id].sight == "named" else SOLID
        for water in telling.shown_as(seat, view, id, "water"):
            ground = colours.mix(ground, WATER, min(3, int(str(water.values.get("depth", 1)))) / 4)
        for part in layout.parts(id):
            pen.fill(colours.mix(ground, colours.AMBER, 0.2 * (id == view.room)), part)
            pen.frame(colours.mix(SOLID, colours.MOON, 0.6), part.inflate(1, 1))
    for id, colour in framed.items():
        if id in rooms:
            pen.frame(colour, layout.whole(id).inflate(1, 1), 2)
    way = [pen.point(*layout.whole(id).center) for id in trail if id in rooms]
    if len(way) > 1:
        pygame.draw.lines(pen.surface, colours.AMBER, False, way, pen.px(2))
    for id in rooms:
        whole = layout.whole(id)
        icons = whole.move(0, 11 * (named and whole.height > 46))
        _fill_room(pen, icons, seat, view, id, 18 if named else 13)
        if named:
            name = telling.name(seat, id)
            if whole.height > 46 and pen.measure(name, 12) < 1.7 * (whole.width - 6):
                x, y = whole.centerx, whole.top + 15
                pen.squeezed(name, x, y, 12, anchor="center", width=whole.width - 4)
    return {id: pen.rect(layout.whole(id)) for id in rooms}


def _fill_room(pen: Pen, whole: FRect, seat: SceneSeat, view: View, id: str, size: float) -> None:
    marks = view.rooms[id].marks
    icons = [("map_marker", colours.CREAM)] * (id == view.room)
    icons += [("alert", colours.RED) for _ in telling.shown_as(seat, view, id, "ripple")]
    icons += [
        ("account", colours.AMBER) if one.in_view else ("account_outline", colours.MOON)
        for one in view.people.values()
        if one.room == id and (one.in_view or view.rooms[id].sight != "in_view")
    ]
    icons += telling.icons(seat, marks)[: max(0, int(whole.width // size) - len(icons))]
    pitch = min(size, (whole.width - size / 2) / max(1, len(icons)))
    for place, (icon, colour) in enumerate(icons):
        x = whole.centerx + (place - (len(icons) - 1) / 2) * pitch
        pen.icon(icon, x, whole.centery, size, colour)
