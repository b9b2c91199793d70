"""The way the thief went, drawn on the blueprint."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.gui import colours
from game.gui.burglary.plan import draw_house
from game.gui.pen import Pen
from game.gui.stage import tags
from game.gui.stage.floors import Floors
from game.gui.stage.ways import Stop, Waypoint, way_through
from game.gui.widgets.plan_layout import PlanLayout
from game.play.review import Debrief
from game.rules.burglary import events as e
from game.scene.building import Step
from game.seats.burglary import BurglarySeat

SPREAD = 2.5
"""Between one passing and the next through the same door, so that each can be followed."""
TO_COME = colours.mix(colours.BLUEPRINT, colours.MOON, 0.45)


class Stretch(NamedTuple):
    """An unbroken part of the route."""

    points: list[Vector2]
    move: int
    climbed: bool
    """It begins on another floor than the last ended on."""


def _halt(floors: Floors, step: Step) -> Vector2:
    """Far enough into a room to show that it was entered, but short of its name."""
    inside = floors.inside(step)
    if step.end == floors.site.street:
        return inside
    return floors.stand(step.end, inside.lerp(floors.floor[step.end].center, 0.35))


def stretches(layout: PlanLayout, debrief: Debrief) -> Iterator[Stretch]:
    """As they fall on the plan."""
    floors, site, passed = layout.floors, layout.floors.site, Counter[str]()
    room, start = debrief.moments[0].view.room, list[Stop]()
    for number, moment in enumerate(debrief.moments):
        for moved in (event for event in moment.events if isinstance(event, e.Moved)):
            step = Step(site.building.doorways[moved.door], room, moved.room)
            end = Waypoint(step.end, _halt(floors, step))
            way = way_through(floors, [*start, step, end])
            shift = Vector2(SPREAD, SPREAD) * (0, 1, -1)[passed[moved.door] % 3]
            passed[moved.door] += 1
            cut = way.index(None) if None in way else len(way)
            for side, part in ((room, way[:cut]), (step.end, way[cut:])):
                if points := [layout.at(side, (p.x, p.y)) + shift for p in part if p is not None]:
                    yield Stretch(points, number, climbed=side != room)
            room, start = step.end, [end]


def paint_route(pen: Pen, box: FRect, seat: BurglarySeat, debrief: Debrief, chosen: int) -> None:
    layout, _ = draw_house(pen, box, seat, debrief.moments[chosen].view)
    way = list(stretches(layout, debrief))
    for stretch in sorted(way, key=lambda stretch: stretch.move <= chosen):
        colour, width = (colours.AMBER, 2) if stretch.move <= chosen else (TO_COME, 1)
        for start, end in pairwise(stretch.points):
            pygame.draw.aaline(
                pen.surface, colour, pen.point(*start), pen.point(*end), pen.px(width)
            )
    # A line between floors would cross every wall on the way, so both ends get the same letter.
    flights = [(below, above) for below, above in pairwise(way) if above.climbed]
    lettered: list[Vector2] = []
    for below, above in flights:
        ends = below.points[-1], above.points[0]
        if not any(ends[0].distance_to(end) < 4 * SPREAD for end in lettered):
            letter = ascii_uppercase[len(lettered) // 2 % len(ascii_uppercase)]
            lettered += ends
            for end in ends:
                pen.fill(colours.CREAM, FRect(0, 0, 16, 16).move_to(center=end), 8)
                pen.text(letter, end.x, end.y - 0.5, 12, colours.INK, "bold", "center")

    def place_at(moment: int) -> Vector2 | None:
        reached = [stretch.points[-1] for stretch in way if stretch.move <= moment]
        return reached[-1] if reached else way[0].points[0] if way else None

    slip = debrief.slip
    if slip.cause not in ("close_call", "nothing") and (at := place_at(slip.moment)):
        pen.place(tags.badge("alert", pen.unit, colours.RED, 24), at.x - 20, at.y)
    if at := place_at(chosen):
        face = FRect(0, 0, 28, 28).move_to(center=at)
        pen.fill(colours.AMBER, face.inflate(5, 5), 4)
        pen.portrait(seat.fixed.thief.id, face)
