"""Class defaults, which Tiled keeps in the project file and never writes into a map."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.tiled.model import Properties


class _Member(msgspec.Struct):
    name: str
    value: Any = ""


class _Type(msgspec.Struct):
    name: str
    members: tuple[_Member, ...] = ()


class _Project(msgspec.Struct, rename="camel"):
    property_types: tuple[_Type, ...] = ()


def class_defaults(folder: Path, faults: list[str]) -> dict[str, Properties]:
    """By class, from the projects in a map's own folder."""
    defaults: dict[str, Properties] = {}
    for file in sorted(folder.glob("*.tiled-project")):
        try:
            project = msgspec.json.decode(read_bytes(file).decode("utf-8-sig"), type=_Project)
        except (FileFault, ValueError, RecursionError):
            faults.append(f"project {file.name}: it cannot be read. Save it again from Tiled.")
            continue
        for kind in project.property_types:
            defaults[kind.name] = {member.name: member.value for member in kind.members}
    return defaults
