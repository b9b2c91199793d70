"""Reads a Tiled map, through pytmx, into our own model."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast
from xml.etree.ElementTree import Element

import pytmx

from game.core.errors import FileFault
from game.core.limits import FARTHEST
from game.tiled import model
from game.tiled.bundle import Bundle, Library
from game.tiled.groups import LAYERS, colour, opacity
from game.tiled.infinite import around_objects
from game.tiled.losses import without_lost
from game.tiled.model import ImageLayer, MapObject, ObjectLayer, Shape, Tile, TileLayer, TileMap
from game.tiled.plain import PlainMap
from game.tiled.templates import SHAPES

UNDESCRIBED = Element("tile")


class Flawed(FileFault):
    """The map has faults, but its objects are whole: `rest` can be searched for more."""

    def __init__(self, file: Path, faults: list[str], rest: TileMap) -> None:
        super().__init__(file, *faults)
        self.rest = rest


def read_map(path: Path, library: Library | None = None) -> TileMap:
    """Raises `FileFault`, with every fault that it can find."""
    return read_bundle(Bundle(path, library))


def read_bundle(bundle: Bundle) -> TileMap:
    """The same, for a caller that wants the bundle's files and notes afterwards."""
    path = bundle.path
    try:
        plain = PlainMap(bundle)
        tiles = without_lost(_Reader(plain).tile_map(), plain)
    except (ValueError, TypeError, KeyError, AttributeError, ArithmeticError) as error:
        # Tiled writes no such file, and pytmx says no more than this about one.
        fault = f"a number or attribute is missing or malformed ({error}). Save it from Tiled."
        raise FileFault(path, fault) from error
    if not bundle.objects_whole:
        raise FileFault(path, *bundle.faults)
    bundle.layer_properties = [
        (layer.get("name", ""), said.get("name", ""))
        for tag in ("group", "layer", "objectgroup", "imagelayer")
        for layer in plain.root.iter(tag)
        for said in layer.iterfind("properties/property")
    ]
    # Without its image a sheet may have no tiles at all, which is no further fault.
    accounted_for = bundle.images.keys() | bundle.lost_images.keys()
    whole = all(image.get("source") in accounted_for for image in plain.root.iter("image"))
    if faults := bundle.faults + (list(_unknown_tiles(tiles)) if whole else []):
        raise Flawed(path, faults, tiles)
    return tiles


def sources(path: Path) -> list[Path]:
    """The map, then its project, tilesets, images and templates, as absolute paths.

    Missing files are listed, since making one mends the map. A broken map gives what was found.
    """
    bundle = Bundle(path)
    with contextlib.suppress(Exception):
        PlainMap(bundle)
    return list(bundle.files)


def _unknown_tiles(tiles: TileMap) -> Iterator[str]:
    for layer in tiles.layers:
        if isinstance(layer, TileLayer):
            unknown = {gid for gid in set(layer.gids) if gid and not tiles.tile(gid)}
            if unknown:
                y, x = divmod(
                    next(n for n, g in enumerate(layer.gids) if g in unknown), tiles.width
                )
                x, y = x + tiles.origin[0], y + tiles.origin[1]
                yield f"layer {layer.name}: the tile at {x}, {y} is in no tileset. Paint over it."
    for item in tiles.objects():
        if item.gid and not tiles.tile(item.gid):
            yield f"{item}: its tile is in no tileset. Give it another."


class _Reader:
    def __init__(self, plain: PlainMap) -> None:
        self.plain = plain
        document, self.origin = plain.for_pytmx()
        self.tmx = pytmx.TiledMap(invert_y=False, load_all=False)
        self.tmx.filename = str(plain.bundle.path)
        self.tmx.parse_xml(document)
        self.tiles: dict[int, Tile] = {}
        self.described: dict[int, Element] = {}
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
        tilesets = zip(tmx.tilesets, root.findall("tileset"), strict=True)
        # A sheet that has grown overlaps the next tileset's numbers, and the next one wins.
        for tileset, node in sorted(tilesets, key=lambda pair: pair[0].firstgid):
            self._add_tiles(tileset, node)
        # pytmx sorts layers by type, so the document gives their order.
        unread = {
            "layer": (x for x in tmx.layers if isinstance(x, pytmx.TiledTileLayer)),
            "objectgroup": (x for x in tmx.layers if isinstance(x, pytmx.TiledObjectGroup)),
            "imagelayer": (x for x in tmx.layers if isinstance(x, pytmx.TiledImageLayer)),
        }
        layers = tuple(self._layer(next(unread[n.tag]), n) for n in root if n.tag in LAYERS)
        tiles = TileMap(
            width=tmx.width,
            height=tmx.height,
            tile_width=tmx.tilewidth,
            tile_height=tmx.tileheight,
            layers=layers,
            tiles=self.tiles,
            images=self.plain.bundle.images,
            properties=self.plain.properties.read(root.get("type", ""), root),
            render_order=root.get("renderorder", "right-down"),
            origin=self.origin,
            frame=self._frame(),
        )
        return around_objects(tiles) if self.plain.infinite else tiles

    def _frame(self) -> tuple[int, int, int, int] | None:
        """Tiled makes room for every layer's offset, even a hidden or empty one's."""
        offsets = [(0, 0), *(style.offset for style in self.plain.styles.values())]
        xs, ys = zip(*offsets, strict=True)
        if not any(xs + ys):
            return None
        left, top, tmx = math.floor(min(xs)), math.floor(min(ys)), self.tmx
        right = tmx.width * tmx.tilewidth + math.ceil(max(xs))
        bottom = tmx.height * tmx.tileheight + math.ceil(max(ys))
        return left, top, right - left, bottom - top

    def _add_tiles(self, tileset: Any, node: Element) -> None:
        first, offset = tileset.firstgid, (int(tileset.offset[0]), int(tileset.offset[1]))
        _require_near([offset], f"the offset of tileset {node.get('name')}")
        self.alignments[first] = node.get("objectalignment", "unspecified")
        cuts: dict[int, tuple[Element, tuple[int, int, int, int]]] = {}
        if (sheet := node.find("image")) is not None:
            width, height, gap = tileset.tilewidth, tileset.tileheight, tileset.spacing
            xs = range(tileset.margin, tileset.width - width + 1, width + gap)
            ys = range(tileset.margin, tileset.height - height + 1, height + gap)
            if xs and ys:
                cuts = dict(enumerate((sheet, (x, y, width, height)) for y in ys for x in xs))
        described = {int(tile.attrib["id"]): tile for tile in node.findall("tile")}
        for id, tile in described.items():
            if (image := tile.find("image")) is not None:
                x, y = (int(tile.get(key, 0)) for key in "xy")
                w, h = (int(tile.get(key, image.attrib[key])) for key in ("width", "height"))
                _require_near([(x, y), (w, h)], f"tile {id} of tileset {node.get('name')}")
                cuts[id] = image, (x, y, w, h)
        for id, cut in cuts.items():
            self.described[first + id] = tile = described.get(id, UNDESCRIBED)
            # An animation stands still on its first frame, which need not be the tile itself.
            frame = tile.find("animation/frame") if len(tile) else None
            image, area = cut if frame is None else cuts.get(int(frame.attrib["tileid"]), cut)
            self.tiles[first + id] = Tile(
                image=image.attrib["source"],
                area=area,
                first_gid=first,
                offset=offset,
                properties=self.plain.properties.read("", tile) if len(tile) else {},
                transparent=_transparent(image),
                fills_cell=node.get("tilerendersize") == "grid",
                keeps_shape=node.get("fillmode") == "preserve-aspect-fit",
            )

    def _layer(self, layer: Any, node: Element) -> TileLayer | ObjectLayer | ImageLayer:
        common: dict[str, Any] = self.plain.styles[node]._asdict() | {"name": layer.name or ""}
        offset = common.pop("offset")
        if node.tag != "layer":
            dx, dy = self.origin[0] * self.tmx.tilewidth, self.origin[1] * self.tmx.tileheight
            offset = offset[0] - dx, offset[1] - dy
        _require_near([offset], f"layer {layer.name}")
        if node.tag == "imagelayer":
            common["transparent"] = _transparent(node.findall("image")[0])
            common |= {f"repeat_{axis}": node.get(f"repeat{axis}") == "1" for axis in "xy"}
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
        tag = next((child.tag for child in node if child.tag in SHAPES), "rectangle")
        shape = cast(Shape, "ellipse" if tag == "capsule" else tag)
        if hasattr(item, "points"):
            outline = [(x - item.x, y - item.y) for x, y in item.points]
        elif shape == "point":
            outline = [(0, 0)]
        else:
            width, height, left, top = item.width, item.height, 0.0, 0.0
            if tile:
                shape, width, height = "tile", width or tile.area[2], height or tile.area[3]
                across, down = _anchor(self.alignments[tile.first_gid])
                dx, dy = tile.offset_at(width, height)
                left, top = dx - across * width, dy - down * height
            right, bottom = left + width, top + height
            outline = [(left, top), (right, top), (right, bottom), (left, bottom)]
        cos, sin = math.cos(math.radians(item.rotation)), math.sin(math.radians(item.rotation))
        ox, oy = item.x + offset[0], item.y + offset[1]
        points = [(ox + x * cos - y * sin, oy + x * sin + y * cos) for x, y in outline]
        _require_near(points, f"object {item.id}")
        described = self.described.get(gid & model.GID_BITS, UNDESCRIBED)
        kind = item.type or described.get("type", "")
        return MapObject(
            id=item.id,
            shape=shape,
            points=tuple((round(x, 3), round(y, 3)) for x, y in points),
            name=item.name or "",
            kind=kind,
            gid=gid,
            visible=bool(item.visible),
            properties=self.plain.properties.read(kind, described, node),
            opacity=opacity(node),
        )


def _transparent(image: Element) -> model.MapColour | None:
    return colour(text)[:3] if (text := image.get("trans")) else None


def _anchor(alignment: str) -> model.Point:
    """How far across and down a tile object its position is."""
    if alignment == "unspecified":
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5


def _require_near(points: list[model.Point], what: str) -> None:
    if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in points):
        raise ValueError(f"{what} is nowhere near the map")
