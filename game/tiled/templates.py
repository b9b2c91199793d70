"""Gives each object what it inherits from its template."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import FileFault
from game.tiled.bundle import Bundle
from game.tiled.tilesets import Tilesets

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


def expand_templates(root: Element, bundle: Bundle, tilesets: Tilesets) -> None:
    for node in root.findall("objectgroup/object[@template]"):
        if source := node.attrib.pop("template"):
            try:
                _inherit(node, bundle.beside(bundle.path, source), bundle, tilesets)
            except FileFault as fault:
                bundle.lose(f"object {node.get('id')}: template {source}", fault)


def _inherit(node: Element, file: Path, bundle: Bundle, tilesets: Tilesets) -> None:
    template = bundle.document(file, "template")
    base, tileset = template.find("object"), template.find("tileset")
    if base is None:
        raise FileFault(file, "it holds no object.")
    # To Tiled, an empty name or class is not an override.
    own = {key: value for key, value in node.attrib.items() if value}
    if tileset is not None and "gid" in base.attrib and "gid" not in own:
        if not (source := tileset.get("source")):
            raise FileFault(file, "its tileset is not in a file of its own.")
        shift = tilesets.first_gid(source, file) - int(tileset.get("firstgid", 1))
        base.set("gid", str(int(base.attrib["gid"]) + shift))
    node.attrib = {k: v for k, v in base.attrib.items() if k not in ("id", "x", "y")} | own
    has_shape = any(child.tag in SHAPES for child in node)
    # The template's properties go first, so that the object's own are read last and win.
    node[:0] = [child for child in base if not (has_shape and child.tag in SHAPES)]
