"""What a map's geometry says: which room holds a thing, and which rooms a door touches."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.content.pieces import Piece
from game.content.vocabulary import WALL_FACE
from game.tiled.model import MapObject, Point, TileMap

TOUCH = 2
"""Pixels of slack between a door and its rooms."""


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in zip(outline, (*outline[1:], outline[0]), strict=True):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


class Survey:
    def __init__(self, tiles: TileMap, rooms: Iterable[Piece]) -> None:
        self._tiles = tiles
        self._rooms = [(room.id, room.object.box, room.object.points) for room in rooms]

    def room_at(self, point: Point) -> str:
        x, y = point
        for id, (left, top, width, height), outline in self._rooms:
            if left <= x < left + width and top <= y < top + height and encloses(outline, point):
                return id
        return ""

    def room_under(self, point: Point) -> str:
        """The room at a point, or the one whose wall the point is on."""
        x, y = point
        below = ((x, y + row * self._tiles.tile_height) for row in range(WALL_FACE + 1))
        return next(filter(None, map(self.room_at, below)), "")

    def rooms_across_walls(self, room: Piece) -> set[str]:
        """Those within a wall's thickness of its outline. An east-west wall shows its face too."""
        across, down = self._tiles.tile_width, self._tiles.tile_height
        outline, found = room.object.points, set()
        for (x1, y1), (x2, y2) in zip(outline, (*outline[1:], outline[0]), strict=True):
            level = abs(x2 - x1) > abs(y2 - y1)
            count = min(64, max(1, round(abs(x2 - x1) / across + abs(y2 - y1) / down)))
            dx, dy = (0, (WALL_FACE + 1.5) * down) if level else (1.5 * across, 0)
            for share in ((n + 0.5) / count for n in range(count)):
                x, y = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
                found |= {self.room_at((x + dx, y + dy)), self.room_at((x - dx, y - dy))}
        return found - {"", room.id}

    def off_grid_near(self, item: MapObject) -> list[str]:
        """The rooms with an edge that is within a tile of it, and not on a tile's edge."""
        left, top, width, height = item.box
        across, down = self._tiles.tile_width, self._tiles.tile_height
        xs, ys = (left - across, left + width + across), (top - down, top + height + down)

        def off(at: float, near: tuple[float, float], cell: int) -> bool:
            return near[0] < at < near[1] and 0.5 < at % cell < cell - 0.5

        return [
            id
            for id, (x, y, w, h), outline in self._rooms
            if x < xs[1] and xs[0] < x + w and y < ys[1] and ys[0] < y + h
            if any(off(px, xs, across) or off(py, ys, down) for px, py in outline)
        ]

    def rooms_touching(self, item: MapObject) -> list[str]:
        left, top, width, height = item.box
        xs = [left + width * share for share in (0.25, 0.5, 0.75)]
        ys = [top + height * share for share in (0.25, 0.5, 0.75)]
        rim = [
            item.centre,
            *((x, y) for y in (top - TOUCH, top + height + TOUCH) for x in xs),
            *((x, y) for x in (left - TOUCH, left + width + TOUCH) for y in ys),
        ]
        return list(dict.fromkeys(filter(None, map(self.room_at, rim))))
