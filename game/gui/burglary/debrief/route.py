"""The way the thief went, drawn on the blueprint."""

from __future__ import annotations

from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.gui import colours
from game.gui.burglary.plan import draw_house
from game.gui.pen import Pen
from game.gui.stage import tags
from game.play.review import Debrief
from game.rules.burglary import events as e
from game.seats.burglary import BurglarySeat

SPREAD = 5
"""Between one passing and the next through the same place, so that each can be followed."""


def paint_route(pen: Pen, box: FRect, seat: BurglarySeat, debrief: Debrief, chosen: int) -> None:
    site = seat.fixed.house
    layout, _ = draw_house(pen, box, seat, debrief.moments[chosen].view)
    passed: dict[str, int] = {}

    def spot(id: str, at: tuple[float, float]) -> Vector2:
        passed[id] = passed.get(id, -1) + 1
        return Vector2(at) + Vector2(SPREAD, SPREAD * 0.8) * (passed[id] % 4 - 1)

    # A point on the way, the move that reached it, and whether it was by stairs from another floor.
    way: list[tuple[Vector2, int, bool]] = []
    room = site.street
    for number, moment in enumerate(debrief.moments):
        for moved in (event for event in moment.events if isinstance(event, e.Moved)):
            near, far = (
                layout.at(r, site.ends[moved.door, r].object.centre) for r in (room, moved.room)
            )
            way.append((spot(moved.door, near), number, False))
            if Vector2(near).distance_to(far) > 1:
                way.append((spot(f"{moved.door} end", far), number, True))
            room = moved.room
            if room != site.street:
                whole = layout.whole(room)
                way.append(
                    (spot(room, (whole.centerx, whole.centery + whole.height / 4)), number, False)
                )
    for (start, _, _), (end, number, leap) in pairwise(way):
        done = number <= chosen
        colour = colours.AMBER if done else colours.mix(colours.BLUEPRINT, colours.MOON, 0.45)
        if leap:
            for step in range(1, 24):
                pen.fill(colour, FRect(0, 0, 2, 2).move_to(center=start.lerp(end, step / 24)))
        else:
            width = pen.px(2.5 if done else 1)
            pygame.draw.aaline(pen.surface, colour, pen.point(*start), pen.point(*end), width)

    def place_at(moment: int) -> Vector2 | None:
        reached = [point for point, number, _ in way if number <= moment]
        return reached[-1] if reached else way[0][0] if way else None

    slip = debrief.slip
    if slip.cause not in ("close_call", "nothing") and (at := place_at(slip.moment)):
        pen.place(tags.badge("alert", pen.unit, colours.RED, 24), at.x - 20, at.y)
    if at := place_at(chosen):
        face = FRect(0, 0, 28, 28).move_to(center=at)
        pen.fill(colours.AMBER, face.inflate(5, 5), 4)
        pen.portrait(seat.fixed.thief.id, face)
