"""Changes to a finished map that hold only from security 2, so that level 1 stays in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.content.site import Site
from game.content.vocabulary import CELL, CLASSES
from game.contracts.draft import DraftObject, MapDraft
from game.contracts.kit import kit
from game.tiled.model import GID_BITS, MapObject, ObjectLayer, Point, TileMap

FIRST = 2
"""The level from which the changes hold."""


class Refit(MapDraft):
    """What is drawn on it is added to the house, in the house's own cells."""

    def __init__(self, house: Site) -> None:
        super().__init__()
        self._house = house
        self.taken |= house.pieces.keys()
        self._changes: dict[str, dict[str, Any]] = {}
        self._dropped: set[str] = set()

    def change(self, name: str, /, **says: Any) -> None:
        self.says_of(name).update(says)

    def says_of(self, name: str) -> dict[str, Any]:
        """Of one of the house's own objects, only what has been changed."""
        added = (mark for marks in self.marks.values() for mark in marks if mark.name == name)
        mark = next(added, None)
        return mark.says if mark else self._changes.setdefault(name, {})

    def drop(self, name: str) -> None:
        self._dropped.add(name)

    def redraw(self, layer: str, name: str, at: Point, fitting: str = "") -> None:
        """Moves one of the house's own objects that nothing links to, or changes its picture."""
        piece = self._house.pieces[name]
        _, _, width, height = piece.object.box
        gid = kit().fitting(fitting) if fitting else piece.object.gid
        says = {key: piece.says[key] for key in piece.object.properties if key in piece.says}
        says |= self._changes.pop(name, {})
        self.drop(name)
        self.add(layer, (*at, width / CELL, height / CELL), gid, piece.kind, name, **says)

    def line(self, name: str, points: Sequence[Point], pause: int) -> None:
        route = DraftObject("polyline", points, "Route", name, 0, {"pause": pause})
        self.marks["Routes"].append(route)

    def laid_over(self, properties: dict[str, Any]) -> TileMap:
        tiles = self._house.tiles
        marks = [mark for marks in self.marks.values() for mark in marks]
        first = 1 + max(item.id for item in tiles.objects())
        numbers = {mark: number for number, mark in enumerate(marks, first)}
        named = {name: piece.object.id for name, piece in self._house.pieces.items()}
        named |= {mark.name: numbers[mark] for mark in marks} | {"": 0}

        # A saved map has lost the pictures that it did not use, but has any of a pack's own.
        every_tile = tiles.tiles | kit().as_drawn.tiles

        def linked(kind: str, says: dict[str, Any]) -> dict[str, Any]:
            return {
                key: named[value] if CLASSES[kind].properties[key].refers_to else value
                for key, value in says.items()
            }

        def changed(item: MapObject) -> MapObject:
            says = linked(item.kind, self._changes.get(item.name, {}))
            later = {f"{key}@{FIRST}": value for key, value in says.items()}
            later |= {"until": FIRST - 1} if item.name in self._dropped else {}
            return replace(item, properties=item.properties | later)

        def placed(mark: DraftObject) -> MapObject:
            points = tuple((float(round(x * CELL)), float(round(y * CELL))) for x, y in mark.points)
            inherited = every_tile[mark.gid & GID_BITS].properties if mark.gid else {}
            own = inherited | linked(mark.kind, mark.says) | {"security": FIRST}
            number = numbers[mark]
            return MapObject(number, mark.shape, points, mark.name, mark.kind, mark.gid, True, own)

        layers = tuple(
            replace(x, objects=(*map(changed, x.objects), *map(placed, self.marks.get(x.name, ()))))
            if isinstance(x, ObjectLayer)
            else x
            for x in tiles.layers
        )
        pictures = {"tiles": every_tile, "images": tiles.images | kit().as_drawn.images}
        properties = tiles.properties | {"format": 2} | properties
        return replace(tiles, layers=layers, properties=properties, **pictures)
