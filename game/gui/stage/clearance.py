"""Keeps a menu off the route that it describes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Vector2

from game.gui.stage.floors import Path
from game.gui.stage.player_stage import PlayerStage
from game.gui.widgets.placement import uncovering

DOT = 20
"""In the map's pixels."""


def route_dots(stage: PlayerStage, way: Path) -> list[Rect]:
    """Squares on screen that together cover a move's route, and the player at the start of it."""
    dots: list[Rect] = []
    for start, end in pairwise(way):
        if start is not None and end is not None:
            count = 1 + int(start.distance_to(end) / DOT)
            points = (start.lerp(end, n / count) for n in range(count + 1))
            dots += [Rect(0, 0, DOT, DOT).move_to(center=point) for point in points]
    return [stage.camera.frame(dot) for dot in dots + [stage.player.body] * bool(dots)]


def lean_from(stage: PlayerStage, menu: Rect, shown: Sequence[Rect]) -> None:
    """A menu cannot move under the pointer, so the map slides `shown` out from beneath it."""
    camera, zoom = stage.camera, stage.camera.zoom
    rest = camera.held_within(stage.aim() + stage.pan, camera.world)
    still_to_go = (camera.centre - rest) * zoom
    dots = [dot.move(still_to_go) for dot in shown]
    first, last = (
        (rest - camera.held_within(corner, camera.world)) * zoom
        for corner in (camera.world.bottomright, camera.world.topleft)
    )
    reach = Rect(first, last - first + Vector2(1, 1))
    stage.lean = -uncovering(dots, menu, camera.viewport, reach) / zoom
