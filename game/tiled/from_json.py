"""Converts Tiled's JSON to its XML, so that the rest of the reader handles one form.

JSON of the wrong shape raises TypeError, KeyError or AttributeError.
"""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

TiledJson = dict[str, Any]

LAYER_TAGS = {"tilelayer": "layer"}
VALUE_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def as_element(document: TiledJson) -> Element:
    # Before 1.0, Tiled did not say what a file was.
    guess = "map" if "layers" in document else "tileset" if "tilewidth" in document else "document"
    match document.get("type", guess):
        case "map":
            root = _element("map", document, "type")
            root.extend([_tileset(tileset) for tileset in document.get("tilesets", ())])
            root.extend([_layer(layer) for layer in document.get("layers", ())])
            return root
        case "tileset":
            return _tileset(document)
        case "template":
            root = Element("template")
            root.extend([_tileset(document["tileset"])] if "tileset" in document else [])
            root.append(_object(document["object"]))
            return root
        case other:
            return Element(str(other))


def _text(value: object) -> str:
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def _element(tag: str, source: TiledJson, *left_out: str) -> Element:
    """With the source's plain values as its attributes, and with its properties."""
    plain = {k: v for k, v in source.items() if isinstance(v, str | int | float)}
    node = Element(tag, {key: _text(value) for key, value in plain.items() if key not in left_out})
    if said := source.get("properties"):
        if isinstance(said, dict):  # Before 1.2.
            types = source.get("propertytypes", {})
            said = [{"name": k, "value": v, "type": types.get(k)} for k, v in said.items()]
        SubElement(node, "properties").extend([as_property(entry) for entry in said])
    return node


def as_property(entry: TiledJson, tag: str = "property") -> Element:
    """A property, a list's item, or a member of a project's class."""
    value = entry.get("value")
    kind = entry.get("type") or VALUE_TYPES.get(type(value), "string")
    node = Element(tag, name=str(entry.get("name", "")), type=str(kind))
    if custom := entry.get("propertytype") or entry.get("propertyType"):
        node.set("propertytype", str(custom))
    if isinstance(value, dict):
        members = [as_property({"name": name, "value": inner}) for name, inner in value.items()]
        SubElement(node, "properties").extend(members)
    elif isinstance(value, list):
        items = (x if isinstance(x, dict) and "value" in x else {"value": x} for x in value)
        node.extend([as_property(item, "item") for item in items])
    elif value is not None:
        node.set("value", _text(value))
    return node


def _add_image(node: Element, source: TiledJson) -> None:
    if source.get("image"):
        names = {"image": "source", "imagewidth": "width", "imageheight": "height"}
        names["transparentcolor"] = "trans"
        SubElement(
            node, "image", {new: _text(source[k]) for k, new in names.items() if k in source}
        )


def _tileset(source: TiledJson) -> Element:
    node = _element("tileset", source, "type")
    _add_image(node, source)
    if "tileoffset" in source:
        node.append(_element("tileoffset", source["tileoffset"]))
    for tile in _tiles(source):
        node.append(child := _element("tile", tile))
        _add_image(child, tile)
        if frames := tile.get("animation"):
            SubElement(child, "animation").extend([_element("frame", frame) for frame in frames])
    return node


def _tiles(tileset: TiledJson) -> Iterator[TiledJson]:
    tiles = tileset.get("tiles", {})
    if isinstance(tiles, list):
        yield from tiles
        return
    # Before 1.2, tiles and their properties were in separate tables, by id.
    values, types = tileset.get("tileproperties", {}), tileset.get("tilepropertytypes", {})
    for id in tiles | values:
        said = {"id": id, "properties": values.get(id), "propertytypes": types.get(id, {})}
        yield tiles.get(id, {}) | said


def _layer(source: TiledJson) -> Element:
    kind = str(source["type"])
    node = _element(LAYER_TAGS.get(kind, kind), source, "type", "data")
    node.extend([_layer(layer) for layer in source.get("layers", ())])
    node.extend([_object(item) for item in source.get("objects", ())])
    _add_image(node, source)
    if "data" in source or "chunks" in source:
        data = SubElement(node, "data", encoding=node.get("encoding") or "csv")
        data.set("compression", node.get("compression", ""))
        data.text = _cells(source.get("data") or "")
        for chunk in source.get("chunks", ()):
            data.append(child := _element("chunk", chunk, "data"))
            child.text = _cells(chunk["data"])
    return node


def _cells(data: Any) -> str:
    return data if isinstance(data, str) else ",".join(map(_text, data))


def _object(source: TiledJson) -> Element:
    node = _element("object", source)
    for shape in ("ellipse", "capsule", "point"):
        if source.get(shape):
            SubElement(node, shape)
    if "text" in source:
        SubElement(node, "text")
    for shape in ("polygon", "polyline"):
        if shape in source:
            SubElement(node, shape, points=" ".join(f"{p['x']},{p['y']}" for p in source[shape]))
    return node
