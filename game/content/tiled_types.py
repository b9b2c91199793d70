"""A vocabulary as Tiled stores it: a project with its classes, and the older object types."""

from __future__ import annotations

import json
from typing import Any
from xml.etree import ElementTree

from game.content.vocabulary import MapClass, Property

TYPES = "objecttypes.xml"
Classes = dict[str, MapClass]
"""One with no shapes is for a map's own properties."""


def enum_name(kind: str, key: str) -> str:
    return kind + key.title().replace("_", "")


def project(classes: Classes, play: str) -> str:
    """`play` is the subcommand that plays its maps."""
    commands = {"Check": ("check", "F6"), "Solve": ("solve", "F7"), "Play": (play, "F8")}
    commands |= {
        f"{name} security {level}": (f"{verb} --security {level}", f"{held}+{key}")
        for level, held in ((2, "Shift"), (3, "Ctrl+Shift"))
        for name, (verb, key) in commands.items()
    }
    commands["Play from here"] = (f"{play} --room %objectid", "F9")
    enums = [
        {
            "name": enum_name(kind, key),
            "type": "enum",
            "storageType": "string",
            "values": rule.choices,
            "valuesAsFlags": False,
        }
        for kind, spec in classes.items()
        for key, rule in spec.properties.items()
        if rule.choices
    ]
    types = [*enums, *(_class(kind, spec) for kind, spec in classes.items())]
    document = {
        "automappingRulesFile": "",
        "commands": [_command(name, *rest) for name, rest in commands.items()],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": TYPES,
        "propertyTypes": [{"id": id, **entry} for id, entry in enumerate(types, 1)],
    }
    return json.dumps(document, indent=4, sort_keys=True) + "\n"


def _command(name: str, verb: str, shortcut: str) -> dict[str, Any]:
    return {
        "name": name,
        "command": "heist",
        "arguments": f"{verb} %mapfile",
        "workingDirectory": "%mappath",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _class(kind: str, spec: MapClass) -> dict[str, Any]:
    members = [
        {"name": key, "type": rule.type, "value": rule.default}
        | ({"propertyType": enum_name(kind, key)} if rule.choices else {})
        for key, rule in sorted(spec.properties.items())
    ]
    uses = ["object", *(["tile"] if "tile" in spec.shapes else [])] if spec.shapes else ["map"]
    return {
        "name": kind,
        "type": "class",
        "color": spec.colour.replace("#", "#ff"),
        "drawFill": kind != "Room",  # A filled room would tint all that stands in it.
        "members": members,
        "useAs": uses,
    }


def object_types(classes: Classes) -> str:
    """Tiled 1.8 gives objects their properties from this file, and not from classes."""
    root = ElementTree.Element("objecttypes")
    for kind, spec in classes.items():
        if not spec.shapes:
            continue
        node = ElementTree.SubElement(root, "objecttype", name=kind, color=spec.colour)
        for key, rule in sorted(spec.properties.items()):
            ElementTree.SubElement(node, "property", typed(kind, key, rule), default=written(rule))
    return xml_document(root)


def typed(kind: str, key: str, rule: Property) -> dict[str, str]:
    enum = {"propertytype": enum_name(kind, key)} if rule.choices else {}
    return {"name": key, "type": rule.type, **enum}


def xml_document(root: ElementTree.Element) -> str:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def written(rule: Property) -> str:
    return rule.default if isinstance(rule.default, str) else json.dumps(rule.default)
