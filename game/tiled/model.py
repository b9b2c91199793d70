"""A map with nothing left to look up: it holds its own images, so a save can hold the map.

Saves store these, so a new field needs a default.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

FLIP_X = 1 << 31
FLIP_Y = 1 << 30
FLIP_DIAGONAL = 1 << 29
GID_BITS = (1 << 28) - 1

Point = tuple[float, float]
Properties = dict[str, Any]
Tint = tuple[float, float, float]
"""What red, green and blue are multiplied by."""
UNTINTED: Tint = (1, 1, 1)
Shape = Literal["rectangle", "ellipse", "point", "polygon", "polyline", "text", "tile"]


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Tile(Part, frozen=True):
    image: str
    area: tuple[int, int, int, int]
    first_gid: int
    offset: tuple[int, int] = (0, 0)
    properties: Properties = {}


class MapObject(Part, frozen=True):
    id: int
    """Tiled's own, for error messages and references."""
    shape: Shape
    points: tuple[Point, ...]
    """On the map, with rotation applied. A box's corners run clockwise from its top left."""
    name: str = ""
    kind: str = ""
    """What Tiled calls its class, or its type."""
    gid: int = 0
    visible: bool = True
    properties: Properties = {}

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        xs, ys = [x for x, _ in self.points], [y for _, y in self.points]
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @property
    def centre(self) -> Point:
        left, top, width, height = self.box
        return left + width / 2, top + height / 2


class Layer(Part, frozen=True, kw_only=True, tag_field="is"):
    name: str = ""
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Tint = UNTINTED
    visible: bool = True


class TileLayer(Layer, frozen=True, tag="tiles"):
    gids: tuple[int, ...]
    """Row by row, with Tiled's flip bits."""


class ObjectLayer(Layer, frozen=True, tag="objects"):
    objects: tuple[MapObject, ...]
    """In drawing order."""


class ImageLayer(Layer, frozen=True, tag="image"):
    image: str


class TileMap(Part, frozen=True):
    width: int
    height: int
    tile_width: int
    tile_height: int
    layers: tuple[TileLayer | ObjectLayer | ImageLayer, ...]
    tiles: dict[int, Tile]
    images: dict[str, bytes]
    properties: Properties

    def objects(self) -> Iterator[MapObject]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from layer.objects

    def tile(self, gid: int) -> Tile | None:
        return self.tiles.get(gid & GID_BITS)
