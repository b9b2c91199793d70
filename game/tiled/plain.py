"""Rewrites a map into the one form that pytmx reads rightly, keeping aside what it would drop.

Each step converts one feature. A feature that cannot be converted is refused by name.
"""

from __future__ import annotations

from xml.etree.ElementTree import Element

from game.core.errors import FileFault
from game.core.limits import MAP_TILES, TILE_PIXELS, TILES_TOO_LARGE
from game.tiled.bundle import Bundle
from game.tiled.cells import HEXAGON_TURN, TOO_LARGE, unpack_layers
from game.tiled.documents import parse
from game.tiled.groups import GroupStyle, layers_in
from game.tiled.project import find_classes
from game.tiled.properties import PropertyReader
from game.tiled.templates import expand_templates
from game.tiled.tilesets import Tilesets

FOR_PYTMX = {
    "map": ("width height tilewidth tileheight", "tileset layer objectgroup imagelayer"),
    "tileset": ("firstgid tilewidth tileheight margin spacing", "image tileoffset"),
    "tileoffset": ("x y", ""),
    "image": ("source width height", ""),
    "layer": ("name width height", "data"),
    "data": ("encoding", ""),
    "imagelayer": ("name", "image"),
    "objectgroup": ("name", "object"),
    "object": ("id name type x y width height rotation gid visible", "polygon polyline"),
    "polygon": ("points", ""),
    "polyline": ("points", ""),
}
"""The attributes and children that pytmx sees. It raises on some properties, takes collision
shapes for objects, and lets any attribute overwrite its own."""


class PlainMap:
    """`root` has embedded tilesets, and no groups or templates."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.properties = PropertyReader(bundle.path, find_classes(bundle))
        self.root = root = parse(bundle.read(bundle.path), bundle.path, "map")
        self.infinite = root.get("infinite") == "1"
        self._check_grid()
        tilesets = Tilesets(root, bundle)
        self.styles = dict(layers_in(root, GroupStyle()))
        layers = [layer for layer in self.styles if layer.tag != "imagelayer" or self._load(layer)]
        root[:] = [child for child in root if child.tag in ("tileset", "properties")] + layers
        expand_templates(root, bundle, tilesets)

    def _check_grid(self) -> None:
        root, path = self.root, self.bundle.path
        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise FileFault(path, f"the map is {orientation}. Only orthogonal maps are read.")
        # An infinite map's stated size means nothing.
        cells = [1] if self.infinite else [int(root.get(key, 0)) for key in ("width", "height")]
        pixels = [int(root.get(key, 0)) for key in ("tilewidth", "tileheight")]
        if min(*cells, *pixels) < 1:
            raise FileFault(path, "the map and its tiles each need a width and a height.")
        if max(cells) > MAP_TILES:
            raise FileFault(path, TOO_LARGE)
        if max(pixels) > TILE_PIXELS:
            raise FileFault(path, f"{TILES_TOO_LARGE}.")

    def _load(self, layer: Element) -> bool:
        """Whether an image layer has an image."""
        image = layer.find("image")
        if image is None or not (image.get("source") or image.findtext("data")):
            return False
        self.bundle.load_image(image, self.bundle.path, as_layer=True)
        return True

    def for_pytmx(self) -> tuple[Element, tuple[int, int]]:
        """A finite map with CSV tile data, and which of Tiled's cells is its top left."""
        grid = unpack_layers(self.root, self.bundle)
        for item in self.root.findall("objectgroup/object[@gid]"):
            item.set("gid", str(int(item.attrib["gid"]) & ~HEXAGON_TURN))
        return _stripped(self.root), (grid.left, grid.top)


def _stripped(node: Element) -> Element:
    attributes, children = (names.split() for names in FOR_PYTMX[node.tag])
    bare = Element(node.tag, {key: node.attrib[key] for key in attributes if key in node.attrib})
    bare.text = node.text
    bare.extend([_stripped(child) for child in node if child.tag in children])
    return bare
