"""Parsing Tiled's XML and JSON within the limits. Either way, the result is an XML element."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import msgspec

from game.core.errors import FileFault
from game.core.files import decode
from game.core.limits import NESTING
from game.tiled.from_json import as_element

TOO_DEEP = f"its elements nest deeper than the limit of {NESTING}."


def is_json(data: bytes) -> bool:
    """By content, since `.json` and `.xml` say nothing of what a file holds."""
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith((b"{", b"["))


def parse(data: bytes, path: Path, root: str) -> Element:
    """Raises `FileFault` unless the data is a `root`: a map, a tileset or a template."""
    if is_json(data):
        try:
            element = as_element(parse_json(data, path, root))
        except (TypeError, KeyError, AttributeError) as error:
            fault = f"not a Tiled {root}: a part of its JSON is missing or malformed ({error})."
            raise FileFault(path, fault) from error
    else:
        element = _parse_xml(data, path, root)
    if element.tag != root:
        raise FileFault(path, f"not a Tiled {root}: it holds a <{element.tag}>.")
    for node in element.iter():
        # Tiled 1.9 alone writes `class` on objects and tiles.
        if kind := node.attrib.pop("class", ""):
            node.set("type", kind)
    return element


def parse_json(data: bytes, path: Path, what: str) -> Any:
    try:
        document = msgspec.json.decode(decode(data))
    except RecursionError as error:
        raise FileFault(path, TOO_DEEP) from error
    except ValueError as error:
        raise FileFault(path, f"not a Tiled {what}, or cut short: {error}.") from error
    level = [document]
    for _ in range(NESTING):
        level = [child for parent in level for child in _nested(parent)]
    if level:
        raise FileFault(path, TOO_DEEP)
    return document


def _nested(parent: object) -> list[object]:
    """An object's own arrays are no level, so that groups may nest as deep as in XML."""
    if isinstance(parent, dict):
        parts = (part if isinstance(part, list) else (part,) for part in parent.values())
    else:
        parts = (part for part in (parent,) if isinstance(part, list))
    return [child for part in parts for child in part if type(child) in (dict, list)]


def _parse_xml(data: bytes, path: Path, root: str) -> Element:
    builder, parser, depth = TreeBuilder(), expat.ParserCreate(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > NESTING:
            raise FileFault(path, TOO_DEEP)
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def entity(*declaration: object) -> None:
        raise FileFault(path, "XML entity declarations are not allowed. Save it again from Tiled.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    # Declared defaults would be copied into every element, and multiply as entities do.
    parser.specified_attributes = True
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise FileFault(path, f"not a Tiled {root}, or cut short: {error}.") from error
    return builder.close()
