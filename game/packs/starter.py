"""The files of a designer's new pack: one working example of each thing."""

from __future__ import annotations

import posixpath
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import msgspec

from game.content.data import read_toml
from game.content.project import project_files
from game.content.starter import session, template_files, tileset_files
from game.content.tiled_types import xml_document
from game.core.files import asset, data_root, decode, read_bytes
from game.core.schema import Schema
from game.tiled.documents import parse

HOUSE = "maps/vane_house.tmx"
SCENE, SCENE_KIND = "maps/scenes/clock_supper.tmx", "conversation"
TYPES = {bool: "bool", int: "int", str: "string"}

Values = dict[str, bool | int | str]


class Added(Schema, frozen=True):
    layer: str
    attributes: Values
    properties: Values = msgspec.field(default_factory=dict)
    links: dict[str, str] = msgspec.field(default_factory=dict)
    """Properties that point at another object, given here by its name."""


class Recipe(Schema, frozen=True):
    source: str
    properties: Values
    objects: dict[str, Values] = msgspec.field(default_factory=dict)
    removed: tuple[int, ...] = ()
    added: tuple[Added, ...] = ()


def pack_files(id: str, title: str) -> dict[str, bytes]:
    """By their paths within the pack. `title` is letters, digits and spaces. Raises `FileFault`."""
    source, files = asset("starter", "pack"), {}
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source).as_posix()
        if path.suffix == ".png":
            files[name] = read_bytes(path)
        elif path.suffix in (".toml", ".txt"):
            files[name] = _named(decode(read_bytes(path)), id, title)
    for name, recipe in read_toml(asset("starter", "maps.toml"), dict[str, Recipe]).items():
        root = _made(recipe)
        for tileset in root.findall("tileset"):
            file = posixpath.basename(tileset.attrib["source"])
            tileset.set("source", "../" * (name.count("/") - 1) + f"tilesets/{file}")
            if f"maps/tilesets/{file}" not in files:
                files |= _under("maps", tileset_files(file))
        files[name] = _named(xml_document(root), id, title)
    files |= _under("maps", template_files())
    for name, project in ((HOUSE, project_files()), (SCENE, project_files(SCENE_KIND))):
        folder, file = posixpath.split(name)
        files |= _under(folder, project | session(file))
    return files


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _named(text: str, id: str, title: str) -> bytes:
    put = {"example_": f"{id}_", '"example"': f'"{id}"', '"Example"': f'"{title}"'}
    return re.sub("|".join(put), lambda found: put[found[0]], text).encode()


def _made(recipe: Recipe) -> Element:
    path = data_root() / "maps" / recipe.source
    root = parse(read_bytes(path), path, "map")
    named = {node.get("name"): node for node in root.iter("object")}
    layers = {node.get("name"): node for node in root.iter("objectgroup")}
    _set(root, recipe.properties)
    for name, properties in recipe.objects.items():
        _set(named[name], properties)
    for layer in layers.values():
        layer[:] = (node for node in layer if int(node.get("id", 0)) not in recipe.removed)
    for added in recipe.added:
        number = root.attrib["nextobjectid"]
        root.set("nextobjectid", str(int(number) + 1))
        attributes = {key: str(value) for key, value in added.attributes.items()}
        node = ElementTree.SubElement(layers[added.layer], "object", {"id": number} | attributes)
        _set(node, added.properties)
        _set(node, {key: named[name].attrib["id"] for key, name in added.links.items()}, "object")
    return root


def _set(owner: Element, values: Values | dict[str, str], kind: str = "") -> None:
    for name, value in values.items():
        if (properties := owner.find("properties")) is None:
            owner.insert(0, properties := Element("properties"))
        if (node := properties.find(f"property[@name='{name}']")) is None:
            node = ElementTree.SubElement(properties, "property", name=name)
            node.set("type", kind or TYPES[type(value)])
        node.set("value", str(value).lower() if isinstance(value, bool) else str(value))
