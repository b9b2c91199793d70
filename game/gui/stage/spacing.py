"""Keeps figures off one another, and labels off figures."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.gui.stage.floors import PACE, Floors

FOOTPRINT = Rect(-15, -60, 30, 63)
"""From a figure's feet: its body, and the sign over its head."""
SHIFTS = sorted(
    (Vector2(x, y) * PACE for x in range(-12, 13) for y in range(-12, 13)),
    # Side by side reads better than one behind the other.
    key=lambda shift: shift.x**2 + 2 * shift.y**2,
)
GAP = 2


def footprint(place: Vector2, size: int = 1) -> Rect:
    return Rect([side * size for side in FOOTPRINT]).move(place)


def free_spot(
    floors: Floors, room: str, wanted: Vector2, taken: Sequence[Vector2], size: int = 1
) -> Vector2:
    """The nearest place in a room where a figure covers none of those who stand at `taken`."""
    others = [footprint(place, size) for place in taken]
    if footprint(wanted, size).collidelist(others) < 0:
        return wanted
    spots = (wanted + shift * size for shift in SHIFTS)
    free = [spot for spot in spots if footprint(spot, size).collidelist(others) < 0]
    on_the_floor = (spot for spot in free if floors.is_clear(room, spot, spot))
    # In a crowded room, it is better to stand on the furniture than on each other.
    in_the_room = (spot for spot in free if floors.site.survey.room_at((spot.x, spot.y)) == room)
    return next(on_the_floor, None) or next(in_the_room, wanted)


def aside(label: Rect, taken: Sequence[Rect], within: Rect) -> Rect:
    """A label moved as little as will keep it `within`, and off all that is `taken`."""
    label = label.clamp(within)
    if label.collidelist(taken) < 0:
        return label
    xs = [x for rect in taken for x in (rect.left - label.width - GAP, rect.right + GAP)]
    ys = [y for rect in taken for y in (rect.top - label.height - GAP, rect.bottom + GAP)]
    moves = [label.move_to(x=x) for x in xs] + [label.move_to(y=y) for y in ys]
    free = (move for move in moves if within.contains(move) and move.collidelist(taken) < 0)
    return min(free, key=lambda move: Vector2(move.center).distance_to(label.center), default=label)
