"""Where there is room in a furnished house for one more thing, or for somebody to stand."""

from __future__ import annotations

from copy import copy

from game.content.site import Site
from game.content.vocabulary import WALL_FACE
from game.contracts.draft import size_of
from game.contracts.geometry import Area, CellRect, area_of, meets
from game.tiled.model import MapObject, Point

ELBOW_ROOM = 1.0
"""In cells: kept clear round a door or a sleeper."""
HUNG_AT = 1.5
"""How far above the floor the top of something on a wall is."""


def _grown(area: Area, by: float) -> Area:
    return area[0] - by, area[1] - by, area[2] + 2 * by, area[3] + 2 * by


class Spaces:
    def __init__(self, house: Site) -> None:
        self._boxes = {
            id: CellRect(*map(round, area_of(house.pieces[id].object)))
            for id in house.building.rooms
            if id != house.street
        }
        things = [(x, area_of(x)) for x in house.tiles.objects() if x.gid or x.kind == "HotSpot"]
        doors = [area for item, area in things if item.kind == "Door"]
        beds = [
            area_of(house.pieces[p.id].object) for p in house.target.people.values() if p.asleep
        ]
        self._solid: dict[str, list[Area]] = {}
        self._kept_clear: dict[str, list[Area]] = {}
        for id, box in self._boxes.items():
            near = box.grown(1, WALL_FACE, 1, 1)
            self._solid[id] = [a for item, a in things if meets(a, near) and not _is_rug(item, box)]
            around = [_grown(area, ELBOW_ROOM) for area in (*doors, *beds)]
            self._kept_clear[id] = [area for area in around if meets(area, box)]

    def copy(self) -> Spaces:
        other = copy(self)
        other._solid = {id: list(areas) for id, areas in self._solid.items()}
        return other

    def on_floor(self, room: str, fitting: str) -> Point | None:
        """Against a wall if it can be, and the far one for choice."""
        box, (w, h) = self._boxes[room], size_of(fitting)
        taken = [*self._solid[room], *self._kept_clear[room]]
        top = box.y - (h > 1)
        places = [
            (2 * (y > top) + 2 * (box.x < x < box.right - w), y, x)
            for y in range(top, int(box.bottom - h) + 1)
            for x in range(box.x, int(box.right - w) + 1)
            if not any(meets((x, y, w, h), area, 0.1) for area in taken)
        ]
        return (min(places)[2], min(places)[1]) if places else None

    def on_wall(self, room: str, fitting: str) -> Point | None:
        box, (w, h) = self._boxes[room], size_of(fitting)
        y = box.y - HUNG_AT
        places = [
            (abs(half / 2 + w / 2 - box.x - box.w / 2), half / 2)
            for half in range(2 * box.x, int(2 * (box.right - w)) + 1)
            if not any(meets((half / 2, y, w, h), area, 0.1) for area in self._solid[room])
        ]
        return (min(places)[1], y) if places else None

    def take(self, room: str, fitting: str, at: Point) -> None:
        self._solid[room].append((*at, *size_of(fitting)))

    def to_stand(self, room: str, share: float) -> Point:
        """That share of the way across the room. Nobody else is then given the very same spot."""
        box, solid = self._boxes[room], self._solid[room]

        def cost(cell: tuple[int, int]) -> float:
            x, y = cell[0] + 0.5 - box.x, cell[1] + 0.5 - box.y
            blocked = any(meets((*cell, 1, 1), area, 0.2) for area in solid)
            return 100 * blocked + abs(x - box.w * share) + abs(y - box.h * 0.6)

        x, y = min(box.cells(), key=cost)
        solid.append((x, y, 1, 1))
        return x + 0.5, y + 0.7


def _is_rug(item: MapObject, box: CellRect) -> bool:
    _, y, w, h = area_of(item)
    return not item.kind and bool(item.properties.get("walkable")) and y >= box.y and w * h > 1
