"""Where people stand in a room, so that nobody covers anybody else."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.gui.stage.floors import Floors
from game.gui.stage.spacing import footprint, free_spot

CROWD = 4
"""From so many, they line up in rows, furniture or no."""
ACROSS = 5
ROWS = (50, 116)
"""Feet, from the top of the floor. There is room for a sign over each head."""


def places(floors: Floors, room: str, wanted: Sequence[Vector2]) -> list[Vector2]:
    """One for each who wants to stand somewhere in the room. The first have first choice."""
    if len(wanted) < CROWD:
        taken: list[Vector2] = []
        for spot in wanted:
            taken.append(free_spot(floors, room, floors.stand(room, spot), taken))
        prints = [footprint(place) for place in taken]
        if all(len(one.collidelistall(prints)) == 1 for one in prints):
            return taken
    return _lined_up(floors.floor[room], len(wanted))


def _lined_up(floor: Rect, count: int) -> list[Vector2]:
    """Column by column, so that the crew are together on the left and the guards on the right."""
    columns = -(-count // len(ROWS))
    pitch = floor.width / max(columns + 0.5 * (columns < ACROSS), 3)
    left = floor.centerx - pitch * (columns - 1) / 2
    return [
        Vector2(round(left + pitch * (n // len(ROWS))), floor.top + ROWS[n % len(ROWS)])
        for n in range(count)
    ]
