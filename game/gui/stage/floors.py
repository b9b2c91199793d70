"""Where each room lies on the map, and the ways that figures walk through the furniture."""

from __future__ import annotations

import heapq
from collections import defaultdict
from itertools import groupby

from pygame import Rect, Vector2

from game.content.premises import Premises
from game.content.survey import encloses
from game.content.vocabulary import WALL_FACE
from game.gui.stage.tiles import bounds
from game.scene.building import Step

Cell = tuple[int, int]
Path = list[Vector2 | None]
"""Points to walk through. None is a cut to another floor."""

PACE = 16
"""The side of a walking cell, in pixels."""
THROUGH_FURNITURE = 12
"""What a blocked cell costs. Nothing is impassable, so a cramped map still has its paths."""
MOST_CELLS_SEARCHED = 12000
SILL = 24
"""How far above the foot of a door in a side wall its opening is crossed."""
STRIDES = [
    (dx, dy, (dx * dx + dy * dy) ** 0.5) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy
]


class Floors:
    def __init__(self, site: Premises) -> None:
        self.site = site
        self.rooms = site.building.rooms
        self.floor = {id: bounds(site.pieces[id].object) for id in self.rooms}
        self.regions = {id: self._region(id) for id in self.rooms}
        """Each room with the faces of its walls."""
        self.extent = {id: rects[0].unionall(rects) for id, rects in self.regions.items()}
        self._furniture: dict[str, list[Rect]] = {}
        self._costs: dict[str, dict[Cell, int]] = defaultdict(dict)
        self._stands: dict[tuple[str, int, int], Vector2] = {}

    def _region(self, room: str) -> list[Rect]:
        item, box = self.site.pieces[room].object, self.floor[room]
        width, height = self.site.tiles.tile_width, self.site.tiles.tile_height
        strips = [box]
        if item.shape == "polygon":
            strips = []
            for x in range(box.left, box.right, width):
                ys = range(box.top, box.bottom, height)
                runs = groupby(ys, lambda y: encloses(item.points, (x + width / 2, y + height / 2)))  # noqa: B023
                columns = (list(run) for inside, run in runs if inside)
                strips += [Rect(x, run[0], width, len(run) * height) for run in columns]
        return [self._with_wall(strip) for strip in strips or [box]]

    def _with_wall(self, floor: Rect) -> Rect:
        height, rect = self.site.tiles.tile_height, floor.copy()
        for _ in range(WALL_FACE):
            if not self.site.survey.room_at((rect.centerx, rect.top - height / 2)):
                rect.update(rect.left, rect.top - height, rect.width, rect.height + height)
        return rect

    def room_at(self, point: Vector2) -> str:
        return self.site.survey.room_under((point.x, point.y))

    def storey(self, room: str) -> Rect:
        """All the rooms on the same floor as this one."""
        level = self.rooms[room].floor
        return self.extent[room].unionall(
            [self.extent[id] for id, other in self.rooms.items() if other.floor == level]
        )

    def _cost(self, room: str, cell: Cell) -> int:
        """0 outside the room."""
        costs = self._costs[room]
        if cell not in costs:
            point = ((cell[0] + 0.5) * PACE, (cell[1] + 0.5) * PACE)
            inside = encloses(self.site.pieces[room].object.points, point)
            blocked = inside and any(rect.collidepoint(point) for rect in self._solids(room))
            costs[cell] = THROUGH_FURNITURE if blocked else int(inside)
        return costs[cell]

    def _solids(self, room: str) -> list[Rect]:
        if room not in self._furniture:
            tiles, floor = self.site.tiles, self.floor[room]
            solids = [
                bounds(item)
                for item in tiles.objects()
                if (tile := tiles.tile(item.gid)) and not tile.properties.get("walkable")
            ]
            self._furniture[room] = [r.inflate(2, 2) for r in solids if r.colliderect(floor)]
        return self._furniture[room]

    def stand(self, room: str, near: tuple[float, float] | Vector2) -> Vector2:
        """The clear spot in a room that is nearest to a point."""
        key = (room, int(near[0]), int(near[1]))
        if key not in self._stands:
            wanted = Rect(near, (1, 1)).clamp(self.floor[room])
            cx, cy = wanted.x // PACE, wanted.y // PACE
            cells = [(cx + dx, cy + dy) for dx in range(-6, 7) for dy in range(-6, 7)]
            best = min(
                cells,
                key=lambda c: (self._cost(room, c) or 99) * 1000 + _middle(c).distance_to(near),
            )
            self._stands[key] = _middle(best)
        return self._stands[key].copy()

    def middle(self, room: str) -> Vector2:
        return self.stand(room, self.floor[room].center)

    def before(self, room: str, thing: Rect) -> Vector2:
        """Where to work on something: beside it if there is room, so that it stays in sight."""
        for x in (thing.left - PACE / 2, thing.right + PACE / 2):
            spot = self.stand(room, (x, thing.bottom))
            if spot.distance_to((x, thing.bottom)) < PACE:
                return spot
        return self.stand(room, (thing.centerx, thing.bottom + PACE / 2))

    def threshold(self, door: str, room: str) -> Vector2:
        """Where one stands in a room to go through a doorway."""
        rect, floor = bounds(self.site.ends[door, room].object), self.floor[room]
        sideways = not floor.left <= rect.centerx <= floor.right
        return self.stand(room, (rect.centerx, _sill(rect) if sideways else rect.bottom + 2))

    def is_clear(self, room: str, start: Vector2, end: Vector2) -> bool:
        """Whether a straight line keeps to a room's open floor."""
        samples = 1 + int(start.distance_to(end) * 4 / PACE)
        points = (start.lerp(end, sample / samples) for sample in range(samples + 1))
        return all(self._cost(room, _cell(point)) == 1 for point in points)

    def within(self, room: str, start: Vector2, goal: Vector2) -> Path:
        first, last = _cell(start), _cell(goal)
        came: dict[Cell, Cell] = {first: first}
        spent, frontier = {first: 0.0}, [(0.0, first)]
        while frontier and last not in came and len(came) < MOST_CELLS_SEARCHED:
            _, cell = heapq.heappop(frontier)
            for dx, dy, length in STRIDES:
                onward = (cell[0] + dx, cell[1] + dy)
                cost = self._cost(room, onward)
                if cost and dx and dy and not self._turns_clear(room, cell, onward):
                    continue
                if cost and spent[cell] + cost * length < spent.get(onward, 1e9):
                    came[onward], spent[onward] = cell, spent[cell] + cost * length
                    left = _middle(onward).distance_to(goal) / PACE
                    heapq.heappush(frontier, (spent[onward] + left, onward))
        path: Path = [goal]
        cell = came.get(last, first)
        while cell != first:
            path.append(_middle(cell))
            cell = came[cell]
        return path[::-1]

    def _turns_clear(self, room: str, one: Cell, other: Cell) -> bool:
        """A diagonal stride must not clip the corner of a wall."""
        return bool(self._cost(room, (one[0], other[1])) and self._cost(room, (other[0], one[1])))

    def crossing(self, step: Step) -> Path:
        """Through a doorway: from the floor on one side of it to the floor on the other."""
        door = step.doorway.id
        near, far = self.site.ends[door, step.start], self.site.ends[door, step.end]
        if near.id == far.id:
            rect, out = bounds(near.object), PACE / 2
            x, y = rect.centerx, _sill(rect)
            left, right = (rect.left - out, y), (rect.right + out, y)
            above, below = (x, rect.top - out), (x, rect.bottom + out)
            for start, end in ((left, right), (right, left), (above, below), (below, above)):
                if tuple(map(self.site.survey.room_at, (start, end))) == (step.start, step.end):
                    return [Vector2(start), Vector2(end)]
        middle: Path = [Vector2(near.object.centre)]
        if near.id != far.id:
            middle += [None, Vector2(far.object.centre)]
        return [self.threshold(door, step.start), *middle, self.threshold(door, step.end)]

    def inside(self, step: Step) -> Vector2:
        """A stride or two into the room that a step ends in."""
        door = self.threshold(step.doorway.id, step.end)
        return self.stand(step.end, door.move_towards(self.floor[step.end].center, 2 * PACE))


def _sill(door: Rect) -> float:
    return door.bottom - min(SILL, door.height / 2)


def _cell(point: Vector2) -> Cell:
    return int(point.x // PACE), int(point.y // PACE)


def _middle(cell: Cell) -> Vector2:
    return Vector2(cell[0] + 0.5, cell[1] + 0.5) * PACE
