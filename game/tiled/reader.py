"""Reads a Tiled map, through pytmx, into our own model."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast
from xml.etree.ElementTree import Element

import pytmx

from game.core.errors import FileFault
from game.tiled import model
from game.tiled.model import ImageLayer, MapObject, ObjectLayer, Shape, Tile, TileLayer, TileMap
from game.tiled.plain import LAYERS, SHAPES, PlainMap

FARTHEST = 1e7


class Flawed(FileFault):
    """The map has faults, but its objects are whole: `rest` can be searched for more."""

    def __init__(self, file: Path, faults: list[str], rest: TileMap) -> None:
        super().__init__(file, *faults)
        self.rest = rest


def read_map(path: Path) -> TileMap:
    """Raises `FileFault`, with every fault that it can find."""
    try:
        plain = PlainMap(path)
        if not plain.objects_whole:
            raise FileFault(path, *plain.faults)
        tiles = _Reader(plain).tile_map()
    except (ValueError, TypeError, KeyError, AttributeError, ArithmeticError) as error:
        # Tiled writes no such file, and pytmx says no more than this about one.
        fault = f"a number or attribute is missing or malformed ({error}). Save it from Tiled."
        raise FileFault(path, fault) from error
    # Without its image a sheet may have no tiles at all, which is no further fault.
    whole = all(image.get("source") in plain.images for image in plain.root.iter("image"))
    if faults := plain.faults + (list(_unknown_tiles(tiles)) if whole else []):
        raise Flawed(path, faults, tiles)
    return tiles


def _unknown_tiles(tiles: TileMap) -> Iterator[str]:
    for layer in tiles.layers:
        if isinstance(layer, TileLayer):
            unknown = {gid for gid in set(layer.gids) if gid and not tiles.tile(gid)}
            if unknown:
                y, x = divmod(
                    next(n for n, g in enumerate(layer.gids) if g in unknown), tiles.width
                )
                yield f"layer {layer.name}: the tile at {x}, {y} is in no tileset. Paint over it."
    for item in tiles.objects():
        if item.gid and not tiles.tile(item.gid):
            who = f"object {item.id}" + (f" ({item.name})" if item.name else "")
            yield f"{who}: its tile is in no tileset. Give it another."


class _Reader:
    def __init__(self, plain: PlainMap) -> None:
        self.plain = plain
        self.tmx = pytmx.TiledMap(invert_y=False, load_all=False)
        self.tmx.filename = str(plain.path)
        self.tmx.parse_xml(plain.root)
        self.tiles: dict[int, Tile] = {}
        self.tile_classes: dict[int, str] = {}
        self.alignments: dict[int, str] = {}
        self.tiled_gids = {0: 0}
        for (gid, flags), entry in self.tmx.imagemap.items():
            if gid:
                bits = (model.FLIP_X, model.FLIP_Y, model.FLIP_DIAGONAL)
                self.tiled_gids[entry[0]] = gid + sum(
                    b * f for b, f in zip(bits, flags, strict=True)
                )

    def tile_map(self) -> TileMap:
        root, tmx = self.plain.root, self.tmx
        for tileset, node in zip(tmx.tilesets, root.findall("tileset"), strict=True):
            self._add_tiles(tileset, node)
        # pytmx sorts layers by type, so the document gives their order.
        unread = {
            "layer": (x for x in tmx.layers if isinstance(x, pytmx.TiledTileLayer)),
            "objectgroup": (x for x in tmx.layers if isinstance(x, pytmx.TiledObjectGroup)),
            "imagelayer": (x for x in tmx.layers if isinstance(x, pytmx.TiledImageLayer)),
        }
        layers = tuple(self._layer(next(unread[n.tag]), n) for n in root if n.tag in LAYERS)
        return TileMap(
            width=tmx.width,
            height=tmx.height,
            tile_width=tmx.tilewidth,
            tile_height=tmx.tileheight,
            layers=layers,
            tiles=self.tiles,
            images=self.plain.images,
            properties=self.plain.defaults.get(root.get("type", ""), {})
            | self.plain.properties[root],
        )

    def _add_tiles(self, tileset: Any, node: Element) -> None:
        first, (dx, dy) = tileset.firstgid, tileset.offset
        self.alignments[first] = node.get("objectalignment", "unspecified")
        areas: dict[int, tuple[str, tuple[int, int, int, int]]] = {}
        if tileset.source:
            width, height, gap = tileset.tilewidth, tileset.tileheight, tileset.spacing
            xs = range(tileset.margin, tileset.width - width + 1, width + gap)
            ys = range(tileset.margin, tileset.height - height + 1, height + gap)
            cuts = [(tileset.source, (x, y, width, height)) for y in ys for x in xs]
            areas = dict(enumerate(cuts))
        described = {int(tile.attrib["id"]): tile for tile in node.findall("tile")}
        for id, tile in described.items():
            self.tile_classes[first + id] = tile.get("type", "")
            if (image := tile.find("image")) is not None:
                x, y = (int(tile.get(key, 0)) for key in "xy")
                w, h = (int(tile.get(key, image.attrib[key])) for key in ("width", "height"))
                areas[id] = image.attrib["source"], (x, y, w, h)
        for id, (source, area) in areas.items():
            properties = self.plain.properties[described[id]] if id in described else {}
            self.tiles[first + id] = Tile(source, area, first, (int(dx), int(dy)), properties)

    def _layer(self, layer: Any, node: Element) -> TileLayer | ObjectLayer | ImageLayer:
        offset = self.plain.offsets[node]
        _require_near([offset], f"layer {layer.name}")
        common: dict[str, Any] = {
            "name": layer.name or "",
            "opacity": max(0, min(1, float(layer.opacity))),
            "tint": self.plain.tints[node],
            "visible": node.get("visible") != "0",
        }
        if node.tag == "imagelayer":
            return ImageLayer(layer.source, offset=offset, **common)
        if node.tag == "layer":
            gids = tuple(self.tiled_gids[gid] for row in layer.data for gid in row)
            return TileLayer(gids, offset=offset, **common)
        pairs = list(zip(layer, node.findall("object"), strict=True))
        if node.get("draworder") != "index":
            pairs.sort(key=lambda pair: pair[0].y)
        return ObjectLayer(tuple(self._object(*pair, offset) for pair in pairs), **common)

    def _object(self, item: Any, node: Element, offset: model.Point) -> MapObject:
        gid = self.tiled_gids[item.gid]
        tile = self.tiles.get(gid & model.GID_BITS)
        shape = cast(Shape, next((c.tag for c in node if c.tag in SHAPES), "rectangle"))
        if hasattr(item, "points"):
            outline = [(x - item.x, y - item.y) for x, y in item.points]
        elif shape == "point":
            outline = [(0, 0)]
        else:
            width, height, left, top = item.width, item.height, 0.0, 0.0
            if tile:
                shape, width, height = "tile", width or tile.area[2], height or tile.area[3]
                across, down = _anchor(self.alignments[tile.first_gid])
                left, top = tile.offset[0] - across * width, tile.offset[1] - down * height
            right, bottom = left + width, top + height
            outline = [(left, top), (right, top), (right, bottom), (left, bottom)]
        cos, sin = math.cos(math.radians(item.rotation)), math.sin(math.radians(item.rotation))
        ox, oy = item.x + offset[0], item.y + offset[1]
        points = [(ox + x * cos - y * sin, oy + x * sin + y * cos) for x, y in outline]
        _require_near(points, f"object {item.id}")
        kind = item.type or self.tile_classes.get(gid & model.GID_BITS, "")
        inherited = self.plain.defaults.get(kind, {}) | (tile.properties if tile else {})
        return MapObject(
            id=item.id,
            shape=shape,
            points=tuple((round(x, 3), round(y, 3)) for x, y in points),
            name=item.name or "",
            kind=kind,
            gid=gid,
            visible=bool(item.visible),
            properties=inherited | self.plain.properties[node],
        )


def _anchor(alignment: str) -> model.Point:
    """How far across and down a tile object its position is."""
    if alignment == "unspecified":
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _require_near(points: list[model.Point], what: str) -> None:
    if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in points):
        raise ValueError(f"{what} is nowhere near the map")
