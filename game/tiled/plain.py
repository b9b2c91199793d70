"""Rewrites a map into the one form that pytmx reads rightly, keeping aside what it would drop.

Each method mends one kind of form. A form with no mending yet is refused by name, never misread.
"""

from __future__ import annotations

import base64
import copy
import struct
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import FileFault
from game.core.limits import FILE_BYTES, FILE_LIMIT, MAP_TILES
from game.tiled.documents import beside, read_image, read_xml
from game.tiled.model import GID_BITS, UNTINTED, Properties, Tint
from game.tiled.project import class_defaults

LAYERS = ("layer", "objectgroup", "imagelayer")
SHAPES = ("ellipse", "point", "polygon", "polyline", "text")
UNREAD = ("objectgroup", "wangsets", "animation")
MOST_TILES = 250_000


class PlainMap:
    """`root` has embedded tilesets, no groups, templates or properties, and CSV tile data."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.root = read_xml(path, "map")
        self.faults: list[str] = []
        self.objects_whole = True
        """False once a fault has cost an object its class, shape or properties."""
        self.defaults = class_defaults(path.parent, self.faults)
        self.images: dict[str, bytes] = {}
        self.properties: dict[Element, Properties] = {}
        self.offsets: dict[Element, tuple[float, float]] = {}
        self.tints: dict[Element, Tint] = {}
        self._image_keys: dict[Path, tuple[str, tuple[int, int]]] = {}
        self._first_gids: dict[Path, int] = {}
        self._check_grid()
        self._embed_tilesets()
        self._count_tiles()
        self._flatten_groups()
        self._expand_templates()
        self._unpack_layers()
        self._set_properties_aside()

    def _check_grid(self) -> None:
        root = self.root
        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise FileFault(self.path, f"the map is {orientation}. Only orthogonal maps are read.")
        if root.get("infinite") == "1":
            raise FileFault(self.path, "the map is infinite. Untick Infinite in Map Properties.")
        sizes = [int(root.get(key, 0)) for key in ("width", "height", "tilewidth", "tileheight")]
        if min(sizes) < 1:
            raise FileFault(self.path, "the map and its tiles each need a width and a height.")
        if max(sizes[:2]) > MAP_TILES:
            limit = f"{MAP_TILES:,}×{MAP_TILES:,} tiles"
            raise FileFault(self.path, f"the map is over the limit of {limit}.")
        self.cells = sizes[0] * sizes[1]

    def _embed_tilesets(self) -> None:
        for tileset in self.root.findall("tileset"):
            file = self.path
            if source := tileset.attrib.pop("source", None):
                file = beside(self.path, source)
                try:
                    external = read_xml(file, "tileset")
                except FileFault as fault:
                    self.faults.append(f"tileset {source}: {fault.faults[0]}")
                    self.objects_whole = False
                    continue
                self._first_gids[file.resolve()] = int(tileset.get("firstgid", 1))
                tileset.attrib = external.attrib | tileset.attrib
                tileset.attrib.pop("source", None)
                tileset.extend(external)
            for parent in tileset.iter():
                # pytmx takes a tile's collision shapes for objects on the map.
                parent[:] = [c for c in parent if c.tag not in UNREAD]
            for image in tileset.iter("image"):
                self._load_image(image, file)

    def _count_tiles(self) -> None:
        """A small file can ask for a large sheet to be cut into millions of tiles."""
        count = 0
        for tileset in self.root.findall("tileset"):
            if (sheet := tileset.find("image")) is not None:
                gap = int(tileset.get("spacing", 0))
                across, down = (
                    int(sheet.attrib[side]) // (int(tileset.attrib[f"tile{side}"]) + gap)
                    for side in ("width", "height")
                )
                count += abs(across * down)
        if count > MOST_TILES:
            raise FileFault(self.path, f"its tilesets are over the limit of {MOST_TILES:,} tiles.")

    def _load_image(self, image: Element, file: Path) -> None:
        """Swap an image's path for its key in `images`, and its stated size for the true one."""
        source = image.get("source", "")
        path = beside(file, source)
        if path not in self._image_keys:
            key = f"{len(self._image_keys)}-{path.name}"
            # The stated size stands in for a missing image, so that other faults can be found.
            size = int(image.get("width", 0)), int(image.get("height", 0))
            try:
                self.images[key], size = read_image(path)
            except FileFault as fault:
                self.faults.append(f"image {source}: {fault.faults[0]} Mend its path in Tiled.")
            self._image_keys[path] = key, size
        key, (width, height) = self._image_keys[path]
        image.attrib.update(source=key, width=str(width), height=str(height))

    def _flatten_groups(self) -> None:
        layers = self._layers_in(self.root, (0, 0), 1, True, UNTINTED)
        self.root[:] = [c for c in self.root if c.tag in ("tileset", "properties")] + layers

    def _layers_in(
        self, group: Element, offset: tuple[float, float], opacity: float, visible: bool, tint: Tint
    ) -> list[Element]:
        layers = []
        for child in (c for c in group if c.tag in (*LAYERS, "group")):
            dx, dy = (float(child.attrib.pop(key, 0)) for key in ("offsetx", "offsety"))
            moved = (offset[0] + dx, offset[1] + dy)
            colour = bytes.fromhex(child.get("tintcolor", "#ffffff").lstrip("#").rjust(8, "f"))
            alpha, red, green, blue = (channel / 255 for channel in colour)
            tinted = (tint[0] * red, tint[1] * green, tint[2] * blue)
            faded = opacity * alpha * float(child.get("opacity", 1))
            shown = visible and child.get("visible") != "0"
            if child.tag == "group":
                layers += self._layers_in(child, moved, faded, shown, tinted)
                continue
            if child.tag == "imagelayer":
                image = child.find("image")
                if image is None or not image.get("source"):
                    continue
                self._load_image(image, self.path)
            child.attrib.update(opacity=str(faded), visible=str(int(shown)))
            self.offsets[child], self.tints[child] = moved, tinted
            layers.append(child)
        return layers

    def _expand_templates(self) -> None:
        for node in self.root.findall("objectgroup/object[@template]"):
            source = node.attrib.pop("template")
            try:
                self._inherit(node, beside(self.path, source))
            except FileFault as fault:
                self.faults.append(f"object {node.get('id')}: template {source}: {fault.faults[0]}")
                self.objects_whole = False

    def _inherit(self, node: Element, file: Path) -> None:
        template = read_xml(file, "template")
        base, tileset = template.find("object"), template.find("tileset")
        if base is None:
            raise FileFault(file, "it holds no object.")
        if tileset is not None and "gid" in base.attrib:
            first = self._first_gids.get(beside(file, tileset.get("source", "")).resolve())
            if first is None:
                raise FileFault(file, "its tileset is not one of the map's.")
            base.set("gid", str(int(base.attrib["gid"]) - int(tileset.get("firstgid", 1)) + first))
        node.attrib = base.attrib | node.attrib
        has_shape = any(child.tag in SHAPES for child in node)
        # The template's properties go first, so that the object's own are read last and win.
        node[:0] = [copy.deepcopy(c) for c in base if not (has_shape and c.tag in SHAPES)]

    def _unpack_layers(self) -> None:
        layers = self.root.findall("layer")
        if len(layers) * self.cells * 4 > FILE_BYTES:
            raise FileFault(self.path, f"unpacked, its tile layers are over {FILE_LIMIT}.")
        for layer in layers:
            try:
                gids = self._gids(layer.find("data"))
            except (ValueError, zlib.error, struct.error) as error:
                self.faults.append(f"layer {layer.get('name')}: its tiles cannot be read: {error}.")
                gids = [0] * self.cells
            layer[:] = []
            layer.attrib.update(width=self.root.attrib["width"], height=self.root.attrib["height"])
            SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))

    def _gids(self, data: Element | None) -> list[int]:
        if data is None:
            raise ValueError("it has no data")
        encoding, compression = data.get("encoding"), data.get("compression")
        if encoding == "csv":
            gids = [int(gid) for gid in (data.text or "").split(",")]
        elif encoding == "base64":
            packed = base64.b64decode(data.text or "")
            if compression in ("zlib", "gzip"):
                packed = zlib.decompressobj(47).decompress(packed, self.cells * 4 + 4)
            elif compression:
                raise ValueError(f"choose CSV as the Tile Layer Format, not {compression}")
            gids = [gid for (gid,) in struct.iter_unpack("<I", packed)]
        else:
            gids = [int(tile.get("gid", 0)) for tile in data.findall("tile")]
        if len(gids) != self.cells:
            raise ValueError(f"it has {len(gids)} tiles where the map has {self.cells}")
        if min(gids) < 0 or max(gids) >> 32:
            raise ValueError("a tile number is out of range")
        # The one bit that is neither id nor flip turns hexagons, and means nothing here.
        return [gid & ~(GID_BITS + 1) for gid in gids]

    def _set_properties_aside(self) -> None:
        """pytmx raises on some names and types of property, so it is given none."""
        owners = [node for node in self.root.iter() if not node.tag.startswith("propert")]
        for node in owners:
            if "class" in node.attrib:
                node.set("type", node.attrib.pop("class"))
            self.properties[node] = self._read_properties(node)
            node[:] = [child for child in node if child.tag != "properties"]

    def _read_properties(self, node: Element) -> Properties:
        found = node.findall("properties/property")
        return {prop.get("name", ""): self._value(prop) for prop in found}

    def _value(self, prop: Element) -> object:
        kind, text = prop.get("type"), prop.get("value", prop.text or "")
        try:
            match kind:
                case "class":
                    defaults = self.defaults.get(prop.get("propertytype", ""), {})
                    return defaults | self._read_properties(prop)
                case "list":
                    return [self._value(item) for item in prop.findall("item")]
                case "bool":
                    return text.lower() in ("true", "1")
                case "int" | "object":
                    return int(text)
                case "float":
                    return float(text)
        except ValueError:
            pass  # Kept as text: whoever needs the property says what is wrong with it.
        return text
