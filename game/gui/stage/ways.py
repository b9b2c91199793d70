"""Joins places into one path, which goes through doorways and round the furniture."""

from __future__ import annotations

from collections.abc import Container, Iterable
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.gui.stage.floors import Floors, Path
from game.scene.building import Step


class Waypoint(NamedTuple):
    room: str
    point: Vector2


Stop = Vector2 | str | Step | Waypoint
"""A point on the map, a room's middle, a doorway to go through, or a point in a given room."""


def way_through(floors: Floors, stops: Iterable[Stop], unknown: Container[str] = ()) -> Path:
    """From the first stop to the last, by way of the rest.

    It uses none of the `unknown` doorways unless one is a stop. Where no way on foot is left,
    it is cut, as it is between floors.
    """
    path: Path = []
    here: Waypoint | None = None
    for stop in stops:
        if isinstance(stop, Step):
            goal, beyond = _sides(floors, stop)
        else:
            goal, beyond = _located(floors, stop), None
        path += _between(floors, here, goal, unknown) if here else [goal.point]
        if isinstance(stop, Step):
            path += floors.crossing(stop)[1:]
        here = beyond or goal
    return path


def _located(floors: Floors, stop: Vector2 | str | Waypoint) -> Waypoint:
    if isinstance(stop, str):
        return Waypoint(stop, floors.middle(stop))
    return stop if isinstance(stop, Waypoint) else Waypoint(floors.room_at(stop), stop)


def _sides(floors: Floors, step: Step) -> tuple[Waypoint, Waypoint]:
    near, *_, far = (point for point in floors.crossing(step) if point is not None)
    return Waypoint(step.start, near), Waypoint(step.end, far)


def _between(floors: Floors, here: Waypoint, goal: Waypoint, unknown: Container[str]) -> Path:
    def walkable(step: Step) -> bool:
        return step.doorway.on_foot and step.doorway.id not in unknown

    building = floors.site.building
    routes = building.routes(here.room, walkable) if here.room in building.rooms else {}
    if goal.room not in routes:
        return [None, goal.point]
    path: Path = []
    for planned in routes[goal.room]:
        # Two rooms may share several doors.
        doors = [s for s in building.steps_from(here.room) if s.end == planned.end and walkable(s)]
        step = min(doors, key=lambda s: _detour(floors, s, here.point, goal.point))
        near, far = _sides(floors, step)
        path += _across(floors, here, near.point) + floors.crossing(step)[1:]
        here = far
    return path + _across(floors, here, goal.point)


def _detour(floors: Floors, step: Step, start: Vector2, goal: Vector2) -> float:
    near, far = _sides(floors, step)
    return start.distance_to(near.point) + far.point.distance_to(goal)


def _across(floors: Floors, start: Waypoint, goal: Vector2) -> Path:
    """Within one room, turning only where something is in the way."""
    cells = [point for point in floors.within(start.room, start.point, goal) if point is not None]
    corners = [start.point]
    for point, onward in pairwise(cells):
        if not floors.is_clear(start.room, corners[-1], onward):
            corners.append(point)
    return [*corners[1:], goal]
