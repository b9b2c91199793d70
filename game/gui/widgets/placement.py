"""Finding the spot for a menu that is near its subject and hides least."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, Vector2

STEPS = 24
DISTANCE = 0.9
"""What it costs to be a whole stage away, against a weight of 1 for hiding all of something."""
ROUTE = 6
"""What it costs to hide any of a route. Hiding all of it costs double."""
SLIDE = 32

Weighted = Sequence[tuple[Rect, float]]


def place(
    size: tuple[int, int],
    beside: Rect,
    within: Rect,
    keep_clear: Weighted,
    route: Sequence[Rect] = (),
) -> Rect:
    """`route` is the dots of the way that the menu describes."""
    rect = Rect((0, 0), size)
    over_its_button = rect.move_to(bottomleft=(beside.left, within.bottom)).clamp(within)
    if beside.top >= within.bottom and over_its_button.collidelist(route) < 0:
        return over_its_button
    protected = [
        (r.clip(within), weight) for r, weight in (*keep_clear, (beside.inflate(16, 16), 10))
    ]

    def cost(spot: Rect) -> float:
        hidden = sum(weight * _area(spot.clip(r)) / _area(r) for r, weight in protected if r)
        if covered := len(spot.collidelistall(route)):
            hidden += ROUTE * (1 + covered / len(route))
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


def uncovering(route: Sequence[Rect], menu: Rect, within: Rect, reach: Rect) -> Vector2:
    """How far to slide a route, by an offset in `reach`, for most of it to show past a menu."""
    if menu.collidelist(route) < 0:
        return Vector2()

    def cost(by: Vector2) -> float:
        covered, shown = (len(rect.move(-by).collidelistall(route)) for rect in (menu, within))
        return 4 * covered - shown + by.length() / within.width

    reach = reach.clip(within.move_to(center=(0, 0)).inflate(within.size))
    xs = {0, reach.right, *range(reach.left, reach.right, SLIDE)}
    ys = {0, reach.bottom, *range(reach.top, reach.bottom, SLIDE)}
    return min((Vector2(x, y) for x in sorted(xs) for y in sorted(ys)), key=cost)


def _area(rect: Rect) -> int:
    return rect.width * rect.height
