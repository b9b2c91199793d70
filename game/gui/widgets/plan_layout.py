"""Fits a house's floors into a box, for any plan of it."""

from __future__ import annotations

from collections.abc import Collection

from pygame import FRect, Vector2

from game.gui.stage.floors import Floors

GUTTER = 80
"""Between floors, in the map's pixels."""


class PlanLayout:
    """The widest floor, with the others to its right or above it: whichever draws larger."""

    def __init__(self, floors: Floors, box: FRect, only: Collection[str] = ()) -> None:
        """With `only`, it is a plan of those rooms alone."""
        self.floors = floors
        self.rooms = {id: floors.rooms[id] for id in only or floors.rooms}
        # Half a wall each side, so that neighbours share a line.
        wall = floors.site.tiles.tile_width
        self._shapes = {id: [r.inflate(wall, 0) for r in floors.regions[id]] for id in self.rooms}
        self._storeys: dict[int, FRect] = {}
        for id, room in self.rooms.items():
            rect = FRect(self._shapes[id][0].unionall(self._shapes[id]))
            self._storeys[room.floor] = rect.union(self._storeys.get(room.floor, rect))

        def extent(placed: dict[int, FRect]) -> FRect:
            first, *rest = placed.values()
            return first.unionall(rest)

        def scale(placed: dict[int, FRect]) -> float:
            whole = extent(placed)
            return min(box.width / max(1, whole.width), box.height / max(1, whole.height))

        self._placed = max(self._arranged(beside=True), self._arranged(beside=False), key=scale)
        self._scale = scale(self._placed)
        self._corner = box.center - Vector2(extent(self._placed).center) * self._scale

    def _arranged(self, *, beside: bool) -> dict[int, FRect]:
        main = max(self._storeys, key=lambda floor: self._storeys[floor].width)
        placed = {main: self._storeys[main].move_to(topleft=(0, 0))}
        x, y = placed[main].right + GUTTER if beside else 0.0, 0.0
        for floor in sorted(self._storeys.keys() - {main}, reverse=True):
            if beside:
                placed[floor] = self._storeys[floor].move_to(topleft=(x, y))
                y = placed[floor].bottom + GUTTER
            else:
                placed[floor] = self._storeys[floor].move_to(bottomleft=(x, -GUTTER / 2))
                x = placed[floor].right + GUTTER
        return placed

    def at(self, room: str, point: tuple[float, float]) -> tuple[float, float]:
        """Where a point of the map falls on the plan, given a room on its floor."""
        floor = self.rooms[room].floor
        moved = Vector2(point) - self._storeys[floor].topleft + self._placed[floor].topleft
        x, y = self._corner + moved * self._scale
        return x, y

    def parts(self, room: str) -> list[FRect]:
        scale = self._scale
        return [
            FRect(self.at(room, r.topleft), Vector2(r.size) * scale) for r in self._shapes[room]
        ]

    def whole(self, room: str) -> FRect:
        parts = self.parts(room)
        return parts[0].unionall(parts)

    def corner_of(self, floor: int) -> tuple[float, float]:
        x, y = self._corner + Vector2(self._placed[floor].topleft) * self._scale
        return x, y
