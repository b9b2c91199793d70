"""Writes the Tiled project, its templates and the tables of docs/maps.md from the vocabularies."""

from __future__ import annotations

import argparse
from pathlib import Path
from xml.etree import ElementTree

from msgspec.structs import replace

from game.content.scenes import books
from game.content.tiled_types import object_types, project, typed, written, xml_document
from game.content.vocabulary import (
    BOARD_CLASSES,
    CLASSES,
    KIT_CLASSES,
    MAP,
    PIECE_CLASSES,
    TILE_CLASSES,
    MapClass,
    Property,
)
from tools.tiled_templates import TEMPLATES, Template

ROOT = Path(__file__).resolve().parents[1]
PROJECT = ROOT / "maps" / "heist.tiled-project"
OBJECT_TYPES = ROOT / "maps" / "objecttypes.xml"
PROPS = ROOT / "maps" / "tilesets" / "props.tsx"
TEMPLATE_FOLDER = ROOT / "maps" / "templates"
MANUAL = ROOT / "docs" / "maps.md"
SCENE_MANUAL = MANUAL.with_name("scene-maps.md")
BEGIN = "<!-- Written by `python3 tools/run.py tool tiled_project` from here... -->"
END = "<!-- ...to here. -->"
ROOM_TILE = "RoomTile"
"""Tiled needs a name for a room tile's own properties that is not a target's."""
ROOM_PIECE = "RoomPiece"
BANK = {ROOM_TILE: TILE_CLASSES[MAP]} | {k: v for k, v in BOARD_CLASSES.items() if k not in CLASSES}
CONTRACTS = {ROOM_PIECE: PIECE_CLASSES[MAP]} | {
    k: v for k, v in (PIECE_CLASSES | KIT_CLASSES).items() if k not in CLASSES | BANK
}
_SPOT = CLASSES["HotSpot"]
_ANY_SPOT = replace(_SPOT, properties=_SPOT.properties | PIECE_CLASSES["HotSpot"].properties)
"""Tiled has one class of a name. A target ignores `holds`, and a piece what it is dealt."""
EVERY_CLASS = CLASSES | BANK | CONTRACTS | {"HotSpot": _ANY_SPOT}


def _props() -> dict[str, dict[str, str]]:
    """What makes an object each prop, by the name of its picture."""
    return {
        Path(image.attrib["source"]).stem: {
            "gid": str(int(tile.attrib["id"]) + 1),
            "width": image.attrib["width"],
            "height": image.attrib["height"],
        }
        for tile in ElementTree.parse(PROPS).iterfind("tile")
        for image in tile.iterfind("image")
    }


def template(name: str, spec: Template, props: dict[str, dict[str, str]]) -> str:
    root = ElementTree.Element("template")
    if spec.prop:
        ElementTree.SubElement(root, "tileset", firstgid="1", source=f"../../tilesets/{PROPS.name}")
    node = ElementTree.SubElement(root, "object", name=name, type=spec.kind)
    if spec.says:
        properties = ElementTree.SubElement(node, "properties")
        for key, value in sorted(spec.says.items()):
            rule = replace(CLASSES[spec.kind].properties[key], default=value)
            attributes = typed(spec.kind, key, rule)
            ElementTree.SubElement(properties, "property", attributes, value=written(rule))
    if spec.prop:
        node.attrib |= props[spec.prop]
    elif spec.size:
        node.attrib |= {"width": str(spec.size[0]), "height": str(spec.size[1])}
    elif spec.points:
        ElementTree.SubElement(node, "polyline", points=spec.points)
    else:
        ElementTree.SubElement(node, "point")
    return xml_document(root)


def tables(classes: dict[str, MapClass]) -> str:
    lines = []
    for kind, spec in classes.items():
        shapes = f" Shape: {' or '.join(spec.shapes)}." if spec.shapes else ""
        lines += [f"### {kind}", "", spec.says + shapes, ""]
        if not spec.properties:
            continue
        lines += ["| Property | Takes | Default | Meaning |", "|---|---|---|---|"]
        for key, rule in spec.properties.items():
            default = "" if rule.refers_to or rule.default == "" else f"`{written(rule)}`"
            lines.append(f"| `{key}` | {_takes(rule)} | {default} | {rule.says} |")
        lines.append("")
    return "\n".join(lines)


def _takes(rule: Property) -> str:
    if rule.choices:
        return ", ".join(f"`{choice}`" for choice in rule.choices)
    if rule.refers_to:
        return f"object: {rule.refers_to}"
    if rule.type in ("int", "float"):
        return f"{rule.type}, {rule.least:,} to {rule.most:,}"
    return rule.type


def manual() -> str:
    """Its first generated section is a target's classes, and its second the bank's."""
    text, *sections = MANUAL.read_text(encoding="utf-8").split(BEGIN)
    for classes, section in zip((CLASSES, BANK), sections, strict=True):
        text += f"{BEGIN}\n\n{tables(classes)}\n{END}{section.partition(END)[2]}"
    return text


def scene_manual() -> str:
    """The classes that every kind has, and then only what each kind adds to them."""
    every = [books.classes(kind) for kind in books.kinds()]
    shared = {
        name: replace(spec, properties=_common(name, every))
        for name, spec in every[0].items()
        if all(name in classes for classes in every)
    }
    text = f"## Every kind\n\n{tables(shared)}"
    for kind, classes in zip(books.kinds(), every, strict=True):
        own = {
            name: replace(spec, properties=added)
            for name, spec in classes.items()
            for known in [shared[name].properties if name in shared else {}]
            for added in [{key: x for key, x in spec.properties.items() if key not in known}]
            if added or name not in shared
        }
        text += f"\n## {kind.title()}\n\n{tables(own)}"
    before = SCENE_MANUAL.read_text(encoding="utf-8").partition(BEGIN)[0]
    return f"{before}{BEGIN}\n\n{text}\n{END}\n"


def _common(name: str, every: list[dict[str, MapClass]]) -> dict[str, Property]:
    first, *rest = (classes[name].properties for classes in every)
    return {key: rule for key, rule in first.items() if all(x.get(key) == rule for x in rest)}


def files() -> dict[Path, str]:
    """What each file should hold."""
    props = _props()
    templates = {
        TEMPLATE_FOLDER / group / f"{name}.tx": template(name, spec, props)
        for group, members in TEMPLATES.items()
        for name, spec in members.items()
    }
    return {
        PROJECT: project(EVERY_CLASS, "burglary"),
        OBJECT_TYPES: object_types(EVERY_CLASS),
        MANUAL: manual(),
        SCENE_MANUAL: scene_manual(),
        **templates,
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for path, text in files().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
