"""What a verb menu must not hide: people, this room, and above all the route that it describes."""

from __future__ import annotations

from itertools import pairwise

from pygame import Rect, Vector2

from game.gui.burglary.house import HouseStage
from game.gui.burglary.verb_menu import Choices
from game.gui.widgets.placement import Weighted, uncovering
from game.rules.burglary.forecast import Forecast

DOT = 20
"""In the map's pixels."""


def keep_clear(stage: HouseStage, shown: Choices) -> Weighted:
    frame = stage.camera.frame
    routes = [row.forecast.route for row in shown.rows if row.forecast]
    ahead = {step.end for route in routes for step in route}
    return [
        (frame(stage.thief.rect), 5),
        (frame(stage.rect_of(stage.view.room)), 2),
        *((frame(stage.rect_of(room)), 1) for room in ahead),
        *((frame(stage.rect_of(id).inflate(16, 48)), 1) for id in stage.household.visible()),
    ]


def route_dots(stage: HouseStage, forecast: Forecast | None) -> list[Rect]:
    """Squares on screen that together cover a move's route, and the thief at the start of it."""
    dots: list[Rect] = []
    for start, end in pairwise(stage.way_for(forecast)):
        if start is not None and end is not None:
            count = 1 + int(start.distance_to(end) / DOT)
            points = (start.lerp(end, n / count) for n in range(count + 1))
            dots += [Rect(0, 0, DOT, DOT).move_to(center=point) for point in points]
    return [stage.camera.frame(dot) for dot in dots + [stage.thief.body] * bool(dots)]


def lean_from(stage: HouseStage, menu: Rect, forecast: Forecast | None) -> None:
    """A menu cannot move under the pointer, so the map slides its route out from beneath it."""
    camera, zoom = stage.camera, stage.camera.zoom
    rest = camera.held_within(stage.aim() + stage.pan, camera.world)
    still_to_go = (camera.centre - rest) * zoom
    dots = [dot.move(still_to_go) for dot in route_dots(stage, forecast)]
    first, last = (
        (rest - camera.held_within(corner, camera.world)) * zoom
        for corner in (camera.world.bottomright, camera.world.topleft)
    )
    reach = Rect(first, last - first + Vector2(1, 1))
    stage.lean = -uncovering(dots, menu, camera.viewport, reach) / zoom
