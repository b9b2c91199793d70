"""Finding the spot for a menu that is near its subject and hides least."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, Vector2

STEPS = 24
DISTANCE = 0.9
"""What it costs to be a whole stage away, against a weight of 1 for hiding all of something."""

Weighted = Sequence[tuple[Rect, float]]


def place(size: tuple[int, int], beside: Rect, within: Rect, keep_clear: Weighted) -> Rect:
    rect = Rect((0, 0), size)
    if beside.top >= within.bottom:
        return rect.move_to(bottomleft=(beside.left, within.bottom)).clamp(within)
    protected = [
        (r.clip(within), weight) for r, weight in (*keep_clear, (beside.inflate(16, 16), 10))
    ]

    def cost(spot: Rect) -> float:
        hidden = sum(weight * _area(spot.clip(r)) / _area(r) for r, weight in protected if r)
        # The rows are at the top, and that is where the pointer has to go.
        corners = (spot.topleft, spot.midtop, spot.topright)
        away = min(Vector2(beside.center).distance_to(corner) for corner in corners)
        return hidden + DISTANCE * away / within.height

    across, down = max(0, within.width - size[0]), max(0, within.height - size[1])
    spots = [
        rect.move(within.left + across * x // STEPS, within.top + down * y // (STEPS // 3))
        for x in range(STEPS + 1)
        for y in range(STEPS // 3 + 1)
    ]
    return min(spots, key=cost)


def _area(rect: Rect) -> int:
    return rect.width * rect.height
