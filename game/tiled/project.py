"""Finds a map's classes, which Tiled keeps in the project and never writes into the map."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.tiled.bundle import Bundle, beside, real
from game.tiled.documents import is_json, parse, parse_json
from game.tiled.from_json import as_property

Classes = dict[str, list[Element]]
"""Each class's members, as `<property>` elements that hold their defaults."""
MALFORMED = (TypeError, KeyError, AttributeError)


class _Project(NamedTuple):
    folders: list[str]
    types_file: str
    classes: Classes


def find_classes(bundle: Bundle) -> Classes:
    """From the projects in the map's folder, or else the nearest above that list its folder."""
    home = real(bundle.path.parent)
    for folder in (home, *home.parents):
        files = [f for f in _projects_in(folder) if folder == home or _lists(f, home)]
        if files:
            bundle.project = folder
            found = (_classes(file, bundle) for file in files)
            fitting = [classes for classes in found if _fits(classes, bundle.needs_member)]
            return {name: kind for classes in fitting for name, kind in classes.items()}
        if folder == bundle.pack:
            break
    return {}


def _fits(classes: Classes, needed: tuple[str, str] | None) -> bool:
    if needed is None or needed[0] not in classes:
        return True
    return any(member.get("name") == needed[1] for member in classes[needed[0]])


def _projects_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("*.tiled-project"))
    except OSError:
        return []


def _lists(file: Path, home: Path) -> bool:
    try:
        project = _project(read_bytes(file), file)
    except (FileFault, *MALFORMED):
        return False  # Nothing says that it has to do with this map.
    return any(home.is_relative_to(real(beside(file, folder))) for folder in project.folders)


def _classes(file: Path, bundle: Bundle) -> Classes:
    try:
        project = _project(bundle.read(file), file)
        if not project.types_file:
            return project.classes
        file = bundle.beside(file, project.types_file)
        # Later versions of Tiled import this file and go on naming it, so it may be gone.
        if not (bundle.strays(file) or file.is_file()):
            return project.classes
        return _object_types(bundle.read(file), file) | project.classes
    except FileFault as fault:
        why = fault.faults[0]
    except (OSError, *MALFORMED):
        why = "it cannot be read."
    bundle.faults.append(f"project {file.name}: {why} Save it again from Tiled.")
    return {}


@lru_cache(maxsize=4)  # Many maps share one project.
def _project(data: bytes, file: Path) -> _Project:
    said = parse_json(data, file, "project")
    classes = {
        kind["name"]: [as_property(member) for member in kind["members"]]
        for kind in said.get("propertyTypes", ())
        if "members" in kind
    }
    folders = [str(folder) for folder in said.get("folders", ())]
    return _Project(folders, str(said.get("objectTypesFile", "")), classes)


@lru_cache(maxsize=4)
def _object_types(data: bytes, file: Path) -> Classes:
    """Where Tiled kept objects' classes up to 1.8."""
    if is_json(data):
        kinds = parse_json(data, file, "objecttypes")
        return {k["name"]: [as_property(p) for p in k.get("properties", ())] for k in kinds}
    root = parse(data, file, "objecttypes")
    for member in root.findall("objecttype/property[@default]"):
        member.set("value", member.attrib["default"])
    return {kind.get("name", ""): kind.findall("property") for kind in root.findall("objecttype")}
