"""A scrolling picture, kept in a buffer that wraps round in both directions.

Each chunk has one slot, so memory is fixed and a frame is at most four opaque copies.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pygame import Rect, Surface

from game.gui.pictures import enlarged, quick_to_copy
from game.gui.stage.camera import Camera

CHUNK = 128
FADE_STEPS, STEP_SECONDS = 4, 0.06
Key = tuple[int, int]


def keys_in(rect: Rect) -> Iterator[Key]:
    columns, rows = _span(rect)
    return ((x, y) for y in rows for x in columns)


def _span(rect: Rect) -> tuple[range, range]:
    """The columns and rows of the chunks that it touches."""
    columns = range(rect.left // CHUNK, (rect.right - 1) // CHUNK + 1)
    return columns, range(rect.top // CHUNK, (rect.bottom - 1) // CHUNK + 1)


def _among(keys: list[Key], rect: Rect) -> list[Key]:
    columns, rows = _span(rect)
    return [key for key in keys if key[0] in columns and key[1] in rows]


class Chunks:
    def __init__(self, draft: Callable[[Key], Callable[[], Surface]]) -> None:
        """`draft` does half the work of baking a chunk, and returns a function for the rest."""
        self._draft = draft
        self._drafted: dict[Key, Callable[[], Surface]] = {}
        self._zoom, self._slots = 0, (0, 0)
        self._buffer = Surface((0, 0))
        self._held: dict[Key, Key] = {}
        """Which chunk is in each slot."""
        self._fading: dict[Key, tuple[Surface | None, int]] = {}
        """A chunk's new picture, once baked, and the steps left to reach it."""
        self._missing: list[Key] = []
        self._missing_from: tuple[range, range] | None = None
        """The chunks in and near sight when those were listed."""
        self._until_step = 0.0
        self.revision = 0
        """It goes up whenever the picture changes."""

    def _slot(self, key: Key) -> Key:
        return key[0] % self._slots[0], key[1] % self._slots[1]

    def _holds(self, key: Key) -> bool:
        return self._held.get(self._slot(key)) == key

    def invalidate(self, areas: list[Rect], *, fade: bool) -> None:
        """Have whatever touches these areas of the map baked again."""
        self._drafted.clear()
        self.revision += bool(areas)
        for slot, key in list(self._held.items()):
            if Rect(key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK).collidelist(areas) >= 0:
                if fade:
                    self._fading[key] = None, FADE_STEPS
                else:
                    del self._held[slot]
                    self._missing_from = None

    def update(self, seconds: float) -> None:
        self._until_step -= seconds
        if self._until_step > 0:
            return
        self._until_step, fading, self._fading = STEP_SECONDS, self._fading, {}
        for key, (picture, steps) in fading.items():
            if self._holds(key):
                picture = picture or self._bake(key)
                picture.set_alpha(255 // steps if steps > 1 else None)
                self._put(key, picture)
                if steps > 1:
                    self._fading[key] = picture, steps - 1

    def _bake(self, key: Key) -> Surface:
        finish = self._drafted.pop(key, None) or self._draft(key)
        return enlarged(finish(), self._zoom)

    def _put(self, key: Key, picture: Surface) -> None:
        slot, side = self._slot(key), CHUNK * self._zoom
        self._buffer.blit(picture, (slot[0] * side, slot[1] * side))
        self._held[slot] = key
        self.revision += 1

    def _fill(self, key: Key) -> None:
        self._fading.pop(key, None)
        self._missing.remove(key)
        self._put(key, self._bake(key))

    def _fit(self, camera: Camera) -> None:
        side = CHUNK * camera.zoom
        slots = camera.viewport.width // side + 4, camera.viewport.height // side + 4
        if (camera.zoom, slots) != (self._zoom, self._slots):
            self._zoom, self._slots = camera.zoom, slots
            self._buffer = quick_to_copy((slots[0] * side, slots[1] * side))
            self._held.clear()
            self._missing_from = None

    def _missing_near(self, visible: Rect) -> list[Key]:
        around = visible.inflate(2 * CHUNK, 2 * CHUNK)
        if self._missing_from != _span(around):
            held = set(self._held.values())
            self._missing = [key for key in keys_in(around) if key not in held]
            self._missing_from = _span(around)
        return self._missing

    def _bake_ahead(self, missing: list[Key], visible: Rect) -> None:
        """Spreads the cost of scrolling: half a chunk a frame, or one that is nearly in sight."""
        near = _among(missing, visible.inflate(CHUNK, CHUNK))
        due = near or [key for key in missing if key in self._drafted]
        if due:
            self._fill(due[0])
        else:
            self._drafted = {missing[0]: self._draft(missing[0])}

    def draw(self, surface: Surface, camera: Camera) -> None:
        self._fit(camera)
        visible = camera.visible()
        missing = self._missing_near(visible)
        in_sight = _among(missing, visible)
        for key in in_sight:
            self._fill(key)
        if missing and not in_sight:
            self._bake_ahead(missing, visible)
        viewport, (width, height) = camera.viewport, self._buffer.get_size()
        left = viewport.left - (viewport.left - camera.origin[0]) % width
        top = viewport.top - (viewport.top - camera.origin[1]) % height
        for y in range(top, viewport.bottom, height):
            for x in range(left, viewport.right, width):
                surface.blit(self._buffer, (x, y))
