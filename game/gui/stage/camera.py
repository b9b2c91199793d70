"""Which part of the map the stage shows, and how large."""

from __future__ import annotations

from pygame import Rect, Vector2

EASING = 7.0
StagePoint = Vector2 | tuple[float, float]


class Camera:
    def __init__(self, world: Rect, span: int) -> None:
        """`span` is about how much of the map's height shows, until the player zooms."""
        self.world, self.span = world, span
        self.viewport = Rect(0, 0, 1, 1)
        self.centre = Vector2(world.center)
        self.zoom = self._usual = 1

    def fit(self, viewport: Rect) -> None:
        """The player's own zoom is kept, as so many steps from the usual."""
        usual = max(1, round(viewport.height / self.span))
        self.viewport, self.zoom = viewport, max(1, usual + self.zoom - self._usual)
        self._usual = usual

    def zoom_by(self, steps: int) -> None:
        self.zoom = max(1, min(self._usual + 2, self.zoom + steps))

    def cycle_zoom(self) -> None:
        self.zoom = 1 if self.zoom > self._usual else self.zoom + 1

    @property
    def size(self) -> Vector2:
        return Vector2(self.viewport.size) / self.zoom

    @property
    def origin(self) -> tuple[int, int]:
        """Where the map's corner falls on screen."""
        (x, y), centre = self.viewport.center, self.centre
        return round(x - centre.x * self.zoom), round(y - centre.y * self.zoom)

    def visible(self) -> Rect:
        return Rect(self.to_map(self.viewport.topleft), self.size).inflate(4, 4)

    def to_screen(self, point: StagePoint) -> Vector2:
        x, y = self.origin
        return Vector2(round(point[0]) * self.zoom + x, round(point[1]) * self.zoom + y)

    def to_map(self, point: StagePoint) -> Vector2:
        return (Vector2(point) - self.origin) / self.zoom

    def frame(self, rect: Rect) -> Rect:
        return Rect(self.to_screen(rect.topleft), Vector2(rect.size) * self.zoom)

    def held_within(self, point: StagePoint, area: Rect) -> Vector2:
        """The nearest centre that shows nothing outside `area`, or else centres it."""
        held = Vector2(point)
        for axis, (low, high) in enumerate(((area.left, area.right), (area.top, area.bottom))):
            half = min(self.size[axis], high - low) / 2
            held[axis] = max(low + half, min(high - half, held[axis]))
        return held

    def showing(self, point: StagePoint, area: Rect) -> Vector2:
        """The nearest centre that shows all of `area`, or else nothing but it."""
        held = Vector2(point)
        for axis, (low, high) in enumerate(((area.left, area.right), (area.top, area.bottom))):
            least, most = sorted((high - self.size[axis] / 2, low + self.size[axis] / 2))
            held[axis] = max(least, min(most, held[axis]))
        return held

    def ease_to(self, goal: StagePoint, seconds: float, *, cut: bool = False) -> None:
        goal = self.held_within(goal, self.world)
        # Another floor is far off on the map, so the camera cuts to it.
        if cut or not 0.5 < self.centre.distance_to(goal) < self.size.x * 1.1:
            self.centre = goal
        else:
            self.centre = self.centre.lerp(goal, min(1, EASING * seconds))
