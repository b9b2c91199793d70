"""A map with nothing left to look up: it holds its own images, so a save can hold the map.

Saves store these, so a new field needs a default.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

FLIP_X = 1 << 31
FLIP_Y = 1 << 30
FLIP_DIAGONAL = 1 << 29
GID_BITS = (1 << 28) - 1

Point = tuple[float, float]
Channel = Annotated[int, msgspec.Meta(ge=0, le=255)]
MapColour = tuple[Channel, Channel, Channel]
Properties = dict[str, Any]
Tint = tuple[float, float, float]
"""What red, green and blue are multiplied by."""
UNTINTED: Tint = (1, 1, 1)
Shape = Literal["rectangle", "ellipse", "point", "polygon", "polyline", "text", "tile"]


class MapPart(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Tile(MapPart, frozen=True):
    image: str
    area: tuple[int, int, int, int]
    first_gid: int
    offset: tuple[int, int] = (0, 0)
    properties: Properties = {}
    transparent: MapColour | None = None
    fills_cell: bool = False
    """In a tile layer, it is drawn at the grid's size and not its own."""
    keeps_shape: bool = False
    """It is fitted into a box of another shape, not stretched."""

    def offset_at(self, width: float, height: float) -> Point:
        """The offset scales with the picture."""
        across, down = width / (self.area[2] or 1), height / (self.area[3] or 1)
        if self.keeps_shape:
            across = down = min(across, down)
        return self.offset[0] * across, self.offset[1] * down


class MapObject(MapPart, frozen=True):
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
    opacity: float = 1

    def __str__(self) -> str:
        return f"object {self.id}" + (f" ({self.name})" if self.name else "")

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        xs, ys = [x for x, _ in self.points], [y for _, y in self.points]
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @property
    def centre(self) -> Point:
        left, top, width, height = self.box
        return left + width / 2, top + height / 2


class Layer(MapPart, frozen=True, kw_only=True, tag_field="is"):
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
    transparent: MapColour | None = None
    repeat_x: bool = False
    repeat_y: bool = False


class TileMap(MapPart, frozen=True):
    width: int
    height: int
    tile_width: int
    tile_height: int
    layers: tuple[TileLayer | ObjectLayer | ImageLayer, ...]
    tiles: dict[int, Tile]
    images: dict[str, bytes]
    properties: Properties
    render_order: str = "right-down"
    origin: tuple[int, int] = (0, 0)
    """What Tiled calls the top left cell. An infinite map is moved so that it is our 0, 0."""
    frame: tuple[int, int, int, int] | None = None
    """The `picture`, where it is not simply the grid."""

    @property
    def picture(self) -> tuple[int, int, int, int]:
        """Left, top, width and height, in pixels, of what Tiled would export as an image."""
        return self.frame or (0, 0, self.width * self.tile_width, self.height * self.tile_height)

    def objects(self) -> Iterator[MapObject]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from layer.objects

    def with_objects(self, change: Callable[[MapObject], MapObject | None]) -> TileMap:
        """With each object replaced by what `change` returns, or left out if that is None."""
        layers = tuple(
            replace(layer, objects=tuple(filter(None, map(change, layer.objects))))
            if isinstance(layer, ObjectLayer)
            else layer
            for layer in self.layers
        )
        return replace(self, layers=layers)

    def tile(self, gid: int) -> Tile | None:
        return self.tiles.get(gid & GID_BITS)
