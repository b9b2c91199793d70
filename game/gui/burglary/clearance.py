"""What a verb menu must not hide: people, this room, and above all the route that it describes."""

from __future__ import annotations

from game.gui.burglary.house import HouseStage
from game.gui.burglary.verb_menu import Choices
from game.gui.widgets.placement import Weighted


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
