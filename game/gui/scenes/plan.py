"""A plan of the known rooms and their doorways, with the player and everyone else on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.gui.stage.blueprint import SOLID
from game.gui.stage.floors import Floors
from game.gui.widgets.plan_layout import PlanLayout
from game.rules.scenes.view import View
from game.seats.scene import SceneSeat
from game.text.words import capital

WATER = (28, 92, 150)
UNSEEN = colours.mix(SOLID, colours.INK, 0.6)
CAPTION = 16
Layouts = dict[str, PlanLayout]
"""By room, that of its floor."""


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
    """`trail` is rooms to join with a line. Returns each room, in pixels.

    One that is `named` has every known floor, from the top down. Any other has the player's own.
    """
    pen.fill(colours.BLUEPRINT, box, 4)
    shown = {floors.rooms[id].floor for id in (view.rooms if named else [view.room])}
    layouts = _lay_out(pen, box.inflate(-12, -12), seat, floors, view, sorted(shown, reverse=True))
    wholes = {id: layout.whole(id) for id, layout in layouts.items()}
    for id, layout in layouts.items():
        ground = UNSEEN if view.rooms[id].sight == "named" else SOLID
        for water in telling.shown_as(seat, view, id, "water"):
            ground = colours.mix(ground, WATER, min(3, int(str(water.values.get("depth", 1)))) / 4)
        for part in layout.parts(id):
            pen.fill(colours.mix(ground, colours.AMBER, 0.2 * (id == view.room)), part)
            pen.frame(colours.mix(SOLID, colours.MOON, 0.6), part.inflate(1, 1))
    for id in framed.keys() & wholes.keys():
        pen.frame(framed[id], wholes[id].inflate(1, 1), 2)
    for one, other in pairwise(trail):
        if one in wholes and layouts.get(other) is layouts[one]:
            ends = (pen.point(*wholes[id].center) for id in (one, other))
            pygame.draw.line(pen.surface, colours.AMBER, next(ends), next(ends), pen.px(2))
    stairs = _draw_doorways(pen, seat, view, layouts, wholes)
    for id, whole in wholes.items():
        name = capital(seat.label(id).removeprefix("the "))
        fits = named and whole.height > 40 and pen.measure(name, 12) < 1.7 * (whole.width - 6)
        if fits:
            pen.squeezed(
                name, whole.centerx, whole.top + 15, 12, anchor="center", width=whole.width - 4
            )
        below = FRect(whole.x, whole.y + 26 * fits, whole.width, whole.height - 26 * fits)
        _fill_room(pen, below, seat, view, id, stairs.get(id, []), named=named)
    return {id: pen.rect(whole) for id, whole in wholes.items()}


def _lay_out(
    pen: Pen, box: FRect, seat: SceneSeat, floors: Floors, view: View, shown: list[int]
) -> Layouts:
    """Each floor in a cell of its own, under its number if the building has several."""
    every = sorted({room.floor for room in floors.rooms.values()}, reverse=True)
    across = 2 if len(shown) > 2 and box.width > 1.25 * box.height else 1
    width, height = box.width / across, box.height / -(-len(shown) // across)
    layouts: Layouts = {}
    for number, floor in enumerate(shown):
        row, column = divmod(number, across)
        cell = FRect(box.x + column * width, box.y + row * height, width - 8 * (across - 1), height)
        if len(every) > 1:
            below_ground = seat.book.ambience.light == "lantern"
            words = telling.say("level_down", number=every.index(floor) + 1)
            words = words if below_ground else telling.say("floor", number=floor)
            pen.text(words, cell.x + 2, cell.y + 7, 12, colours.CREAM, "bold")
            cell = FRect(cell.x, cell.y + CAPTION, cell.width, max(1, cell.height - CAPTION - 2))
        rooms = [id for id in view.rooms if floors.rooms[id].floor == floor]
        layouts |= dict.fromkeys(rooms, PlanLayout(floors, cell, rooms))
    return layouts


def _draw_doorways(
    pen: Pen, seat: SceneSeat, view: View, layouts: Layouts, wholes: Mapping[str, FRect]
) -> dict[str, list[str]]:
    """Each as a gap in the wall, or as its mark. Returns the icons of each room's stairs."""
    stairs: dict[str, list[str]] = {}
    for id, door in view.things.items():
        for room, beyond in zip(door.rooms, door.rooms[::-1], strict=True):
            if door.kind != "door" or room not in layouts:
                continue
            layout = layouts[room]
            if rise := layout.floors.rooms[beyond].floor - layout.floors.rooms[room].floor:
                way = "arrow_up_bold" if rise > 0 else "arrow_down_bold"
                stairs.setdefault(room, ["stairs"]).append(way)
            elif room < beyond and beyond in wholes:
                wall = wholes[room].inflate(4, 4).clip(wholes[beyond].inflate(4, 4))
                at = Vector2(layout.at(room, layout.floors.site.ends[id, room].object.centre))
                long = min(9, wholes[room].height / 4)
                gap = FRect(0, 0, *((3, long) if wall.height > wall.width else (long, 3)))
                gap = gap.move_to(center=at).clamp(wall) if wall else gap.move_to(center=at)
                if icons := telling.icons(seat, door.marks):
                    pen.fill(colours.INK, FRect(0, 0, 14, 14).move_to(center=gap.center), 7)
                    pen.icon(icons[0][0], *gap.center, 11, icons[0][1])
                else:
                    pen.fill(colours.PAPER, gap)
    return stairs


def _fill_room(
    pen: Pen, box: FRect, seat: SceneSeat, view: View, id: str, stairs: list[str], *, named: bool
) -> None:
    """Its own marks are never crowded out: the people close up instead."""
    size, room = min(18, max(13, box.height - 2)) if named else 13, view.rooms[id]
    fits = max(2, int((box.width - 4) // size))
    own = [("alert", colours.RED) for _ in telling.shown_as(seat, view, id, "ripple")]
    own += [*telling.icons(seat, room.marks), *((icon, colours.CREAM) for icon in stairs)]
    icons = [("map_marker", colours.CREAM)] * (id == view.room) + own[: fits - 1]
    people = [
        one
        for one in view.people.values()
        if one.room == id and (one.in_view or room.sight != "in_view")
    ]
    if named and box.height > 44:
        size = 24
    spare = max(size, box.width - 4 - size * len(icons))
    pitch = min(size + 1, (spare - size) / max(1, len(people) - 1))
    x = box.centerx - (size * len(icons) + (size + pitch * (len(people) - 1)) * bool(people)) / 2
    for icon, colour in icons:
        pen.icon(icon, x + size / 2, box.centery, min(18, size), colour)
        x += size
    for person in people:
        if named:
            face = FRect(x, box.centery - size / 2, size, size)
            pen.portrait(person.look, face)
            pen.shade(face, 0 if person.in_view else 90)
        elif person.in_view:
            pen.icon("account", x + size / 2, box.centery, size, colours.AMBER)
        else:
            pen.icon("account_outline", x + size / 2, box.centery, size, colours.MOON)
        x += pitch
