"""A map being drawn, in cells. Objects link to each other by name until it is finished."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from game.content.pieces import as_id
from game.content.vocabulary import CELL, CLASSES, MAP
from game.contracts.geometry import Area, CellRect, PlotCell
from game.contracts.kit import kit
from game.rules.burglary.target import RESERVED_IDS
from game.tiled.model import GID_BITS, MapObject, ObjectLayer, Point, Shape, TileLayer, TileMap

TILE_LAYERS = (
    *("Ground", "Ground detail", "Gloom", "Treetops", "Near treetops", "Lower walls"),
    *("Roofs", "Hips and ridges", "Eaves", "Dormers"),
    *("Floors", "Walls", "Floor detail", "Shade", "Wall tops", "Trim"),
)
OBJECT_LAYERS = (
    *("Rooms", "Scenery", "Doors", "Furniture", "Street furniture"),
    *("Lamps", "Routes", "People", "Facts", "Items"),
)


@dataclass(eq=False)
class DraftObject:
    shape: Shape
    points: Sequence[Point]
    kind: str
    name: str
    gid: int
    says: dict[str, Any]


def as_name(label: str) -> str:
    return re.sub(r"\W", "", as_id(label.removeprefix("the ").replace("'s", ""))) or "thing"


class MapDraft:
    def __init__(self) -> None:
        self.tiles: dict[str, dict[PlotCell, int]] = defaultdict(dict)
        self.marks: dict[str, list[DraftObject]] = defaultdict(list)
        self.taken = set(RESERVED_IDS)

    def name(self, *choices: str) -> str:
        """The first that is free, or else the last with a number."""
        names = [as_name(choice) for choice in choices]
        names += [f"{names[-1]}_{number}" for number in range(2, len(self.taken) + 3)]
        name = next(name for name in names if name not in self.taken)
        self.taken.add(name)
        return name

    def fill(self, layer: str, swatch: str, box: CellRect) -> None:
        """The pattern starts on the box's top row, so that a wall's face is the right way up."""
        at = kit().swatch(swatch).at
        self.tiles[layer].update({(x, y): at(x, y - box.y) for x, y in box.cells()})

    def stamp(self, layer: str, swatch: str, x: int, y: int) -> None:
        block = kit().swatch(swatch)
        for dx, dy in CellRect(0, 0, block.width, block.height).cells():
            self.tiles[layer][x + dx, y + dy] = block.at(dx, dy)

    def erase(self, box: CellRect, *layers: str) -> None:
        for layer in layers:
            for cell in box.cells():
                self.tiles[layer].pop(cell, None)

    def add(
        self, layer: str, area: Area, gid: int = 0, kind: str = "", name: str = "", /, **says: Any
    ) -> DraftObject:
        x, y, w, h = area
        shape: Shape = "tile" if gid else "rectangle" if w or h else "point"
        corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
        mark = DraftObject(
            shape, corners[:1] if shape == "point" else corners, kind, name, gid, says
        )
        self.marks[layer].append(mark)
        return mark

    def fit(
        self, layer: str, fitting: str, at: Point, kind: str = "", name: str = "", /, **says: Any
    ) -> DraftObject:
        return self.add(layer, (*at, *size_of(fitting)), kit().fitting(fitting), kind, name, **says)

    def glow(self, at: Point, reach: float, colour: str = "#ffffc270") -> None:
        self.add("Lamps", (*at, 0, 0), 0, "Lamp", fixed=True, reach=reach, colour=colour)

    def finished(self, frame: CellRect, says: dict[str, Any]) -> TileMap:
        marks = [mark for layer in OBJECT_LAYERS for mark in self.marks[layer]]
        numbers = {mark: number for number, mark in enumerate(marks, 1)}
        named = {mark.name: numbers[mark] for mark in marks if mark.name}

        def linked(kind: str, given: dict[str, Any]) -> dict[str, Any]:
            rules = CLASSES[kind].properties if given else {}
            return {
                key: named[value] if rules[key].refers_to else value
                for key, value in given.items()
                if value != "" and (value != rules[key].default or kind == MAP)
            }

        def placed(mark: DraftObject) -> MapObject:
            points = tuple(
                (float(round((x - frame.x) * CELL)), float(round((y - frame.y) * CELL)))
                for x, y in mark.points
            )
            # As when a map is read, an object inherits its tile's properties.
            inherited = kit().map.tiles[mark.gid & GID_BITS].properties if mark.gid else {}
            own = inherited | linked(mark.kind, mark.says)
            number = numbers[mark]
            return MapObject(number, mark.shape, points, mark.name, mark.kind, mark.gid, True, own)

        cells = list(frame.cells())
        layers = (
            *(
                TileLayer(tuple([painted.get(cell, 0) for cell in cells]), name=name)
                for name in TILE_LAYERS
                if (painted := self.tiles[name])
            ),
            *(ObjectLayer(tuple(map(placed, self.marks[x])), name=x) for x in OBJECT_LAYERS),
        )
        return replace(
            kit().map, width=frame.w, height=frame.h, layers=layers, properties=linked(MAP, says)
        )


def size_of(fitting: str) -> Point:
    _, _, width, height = kit().map.tiles[kit().fitting(fitting) & GID_BITS].area
    return width / CELL, height / CELL
