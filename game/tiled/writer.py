"""Writes a map model as a TMX that Tiled opens, with its images in a folder beside it."""

from __future__ import annotations

import math
import os
import re
from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.drafts import create_all, write_faults
from game.core.errors import FileFault
from game.tiled.headers import stated_size
from game.tiled.model import (
    UNTINTED,
    ImageLayer,
    MapColour,
    MapObject,
    ObjectLayer,
    Properties,
    Tile,
    TileLayer,
    TileMap,
)

LINKS = frozenset(
    {"fact", "inside", "key", "owner", "route", "to", "watch_enters"}
    | {"carried_by", "combination", "door", "switch", "teaches", "who"}
)
"""The model keeps a reference as a bare number. Tiled must be told, or it shows no arrow."""
SUFFIXES = ("png", "jpg", "jpeg", "bmp", "gif", "webp")
WIDEST_GAP = 64


def write_map(tiles: TileMap, path: Path, beside: dict[str, bytes] | None = None) -> None:
    """Raises `FileFault`, leaving nothing behind, if the map or its folder exists already.

    Any file to go `beside` it that exists already is left as it is.
    """
    if not path.name:
        raise FileFault(path, "this is a folder. Name a .tmx file.")
    folder = path.with_name(f"{path.stem}_images")
    names = {key: _file_name(number, key) for number, key in enumerate(tiles.images)}
    sources = {key: f"{folder.name}/{name}" for key, name in names.items()}
    files = {folder / name: tiles.images[key] for key, name in names.items()}
    with write_faults(path):
        root = _Writer(tiles, sources).map()
        indent(root, " ")
        files[path] = tostring(root, "UTF-8", xml_declaration=True) + b"\n"
        for taken in (path, folder):
            if taken.exists() or taken.is_symlink():
                raise FileFault(taken, "it already exists. Choose another name, or move it.")
        more = {path.with_name(name): data for name, data in (beside or {}).items()}
        files = {file: data for file, data in more.items() if not os.path.lexists(file)} | files
        create_all([folder], files)


def _file_name(number: int, key: str) -> str:
    """A key may come from a save, so it is never trusted as a path."""
    stem, _, suffix = key.lstrip("0123456789/-").rpartition(".")
    suffix = suffix if suffix.lower() in SUFFIXES else "png"
    return f"{number}-{re.sub(r'[^A-Za-z0-9_]', '_', stem)[:60]}.{suffix}"


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    # XML has no way to hold these.
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", "", str(value))


def _node(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {k: _text(v) for k, v in attributes.items() if v is not None})


def _properties(owner: Element, properties: Properties) -> None:
    if properties:
        node = _node(owner, "properties")
        for name, value in properties.items():
            link = name.lower().partition("@")[0].strip() in LINKS
            _value(_node(node, "property", name=name), value, link=link)


def _value(node: Element, value: object, *, link: bool = False) -> None:
    if isinstance(value, dict):
        node.set("type", "class")
        _properties(node, value)
    elif isinstance(value, list):
        node.set("type", "list")
        for item in value:
            _value(_node(node, "item"), item)
    else:
        kinds = {bool: "bool", int: "object" if link else "int", float: "float"}
        colour = re.fullmatch(r"#[0-9a-fA-F]{8}", str(value))
        node.set("type", kinds.get(type(value), "color" if colour else "string"))
        node.set("value", _text(value))


class _Writer:
    def __init__(self, tiles: TileMap, sources: dict[str, str]) -> None:
        self.tiles, self.sources = tiles, sources

    def map(self) -> Element:
        tiles = self.tiles
        root = _node(
            Element("document"),
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder=tiles.render_order,
            width=tiles.width,
            height=tiles.height,
            tilewidth=tiles.tile_width,
            tileheight=tiles.tile_height,
            infinite=0,
            nextlayerid=len(tiles.layers) + 1,
            nextobjectid=max((item.id for item in tiles.objects()), default=0) + 1,
        )
        _properties(root, tiles.properties)
        sets: dict[int, dict[int, Tile]] = defaultdict(dict)
        for gid, tile in sorted(tiles.tiles.items()):
            sets[tile.first_gid][gid - tile.first_gid] = tile
        for first, members in sets.items():
            self._tileset(_node(root, "tileset", firstgid=first), members)
        for number, layer in enumerate(tiles.layers, 1):
            self._layer(root, number, layer)
        return root

    def _size(self, image: str) -> tuple[int, int]:
        return stated_size(self.tiles.images[image])

    def _image(self, parent: Element, image: str, transparent: MapColour | None) -> None:
        (width, height), trans = self._size(image), transparent and bytes(transparent).hex()
        _node(parent, "image", source=self.sources[image], trans=trans, width=width, height=height)

    def _grid(self, members: dict[int, Tile]) -> dict[str, int] | None:
        """The margin, spacing and columns that cut these tiles from one sheet, if any do."""
        first = members.get(0)
        if first is None or any(tile.image != first.image for tile in members.values()):
            return None
        (margin, _, width, height), sheet = first.area, self._size(first.image)
        for gap in range(WIDEST_GAP + 1):
            across, down = width + gap, height + gap
            columns, rows = (sheet[0] - margin + gap) // across, (sheet[1] - margin + gap) // down
            if columns * rows == len(members) and all(
                tile.area
                == (margin + id % columns * across, margin + id // columns * down, width, height)
                for id, tile in members.items()
            ):
                return {"margin": margin, "spacing": gap, "columns": columns}
        return None

    def _tileset(self, node: Element, members: dict[int, Tile]) -> None:
        sample, grid = next(iter(members.values())), self._grid(members)
        stem = Path(self.sources[sample.image]).stem.partition("-")[2]
        facts = {
            "name": stem if grid else f"collection_{node.get('firstgid')}",
            "tilewidth": max(tile.area[2] for tile in members.values()),
            "tileheight": max(tile.area[3] for tile in members.values()),
            "tilecount": len(members),
            "objectalignment": "bottomleft",
            **(grid or {"columns": 0}),
            **({"tilerendersize": "grid"} if sample.fills_cell else {}),
            **({"fillmode": "preserve-aspect-fit"} if sample.keeps_shape else {}),
        }
        node.attrib |= {key: str(value) for key, value in facts.items()}
        if any(sample.offset):
            _node(node, "tileoffset", x=sample.offset[0], y=sample.offset[1])
        if grid:
            self._image(node, sample.image, sample.transparent)
        for id, tile in members.items():
            if grid and not tile.properties:
                continue
            whole = grid or tile.area == (0, 0, *self._size(tile.image))
            cut = {} if whole else dict(zip(("x", "y", "width", "height"), tile.area, strict=True))
            child = _node(node, "tile", id=id, **cut)
            _properties(child, tile.properties)
            if not grid:
                self._image(child, tile.image, tile.transparent)

    def _layer(self, root: Element, id: int, layer: TileLayer | ObjectLayer | ImageLayer) -> None:
        tint = "#" + "".join(f"{round(255 * channel):02x}" for channel in layer.tint)
        common = {
            "id": id,
            "name": layer.name,
            "opacity": None if layer.opacity == 1 else layer.opacity,
            "visible": None if layer.visible else 0,
            "tintcolor": None if layer.tint == UNTINTED else tint,
            "offsetx": layer.offset[0] or None,
            "offsety": layer.offset[1] or None,
        }
        if isinstance(layer, ImageLayer):
            common["repeatx"] = int(layer.repeat_x) or None
            common["repeaty"] = int(layer.repeat_y) or None
            self._image(_node(root, "imagelayer", **common), layer.image, layer.transparent)
        elif isinstance(layer, TileLayer):
            width, gids = self.tiles.width, layer.gids
            node = _node(root, "layer", **common, width=width, height=self.tiles.height)
            rows = (",".join(map(str, gids[n : n + width])) for n in range(0, len(gids), width))
            _node(node, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        else:
            # An object's points already include its layer's offset.
            common |= {"offsetx": None, "offsety": None}
            node = _node(root, "objectgroup", **common, draworder="index")
            for item in layer.objects:
                self._object(node, item)

    def _object(self, layer: Element, item: MapObject) -> None:
        tile, (x, y) = self.tiles.tile(item.gid), item.points[0]
        place: dict[str, float | None] = {"x": x, "y": y}
        if item.shape not in ("point", "polygon", "polyline"):
            top_left, top_right, _, bottom_left = item.points
            width, height = math.dist(top_left, top_right), math.dist(top_left, bottom_left)
            angle = math.atan2(top_right[1] - y, top_right[0] - x)
            if tile:
                (dx, dy), cos, sin = tile.offset_at(width, height), math.cos(angle), math.sin(angle)
                x, y = bottom_left[0] - dx * cos + dy * sin, bottom_left[1] - dx * sin - dy * cos
            measures = {"x": x, "y": y, "width": width, "height": height}
            place = {key: round(value, 4) for key, value in measures.items()}
            place["rotation"] = round(math.degrees(angle), 4) or None
        node = _node(
            layer,
            "object",
            id=item.id,
            name=item.name or None,
            type=item.kind or None,
            gid=item.gid or None,
            visible=None if item.visible else 0,
            opacity=None if item.opacity == 1 else item.opacity,
            **place,
        )
        inherited = tile.properties if tile else {}
        _properties(node, {k: v for k, v in item.properties.items() if inherited.get(k) != v})
        if item.shape in ("polygon", "polyline"):
            steps = ((round(px - x, 4), round(py - y, 4)) for px, py in item.points)
            _node(node, item.shape, points=" ".join(f"{_text(a)},{_text(b)}" for a, b in steps))
        elif item.shape not in ("rectangle", "tile"):
            _node(node, item.shape)
