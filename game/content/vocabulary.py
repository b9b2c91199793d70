"""What a designer can put in each kind of map, read from assets/data/map_classes.toml."""

from __future__ import annotations

from functools import reduce
from operator import getitem
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from game.content.data import read_toml
from game.core.errors import FileFault
from game.core.files import asset
from game.core.schema import Schema
from game.tiled.model import Shape

FORMAT = 3
"""2 brought security levels, and 3 the kinds of scene and what people say."""
TILE_FORMAT = 1
MAP = "Target"
BURGLARY = "burglary"
"""The kind of a map that names none."""
CELL = 32
"""In pixels, for the maps that are pasted together: the bank's tiles and a contract's pieces."""
WALL_FACE = 2
"""How many tiles of wall show above a room. What hangs there belongs to the room."""


class Property(Schema, frozen=True):
    says: str
    type: Literal["string", "int", "float", "bool", "color", "object"] = "string"
    default: str | int | float | bool = ""
    choices: tuple[str, ...] = ()
    refers_to: str = ""
    least: int = 0
    most: int = 100_000
    since: int = 1
    """The map format that brought it. An older map may use its name for something else."""


class MapClass(Schema, frozen=True):
    colour: str
    says: str
    shapes: tuple[Shape, ...] = ()
    since: int = 1
    properties: dict[str, Property] = msgspec.field(default_factory=dict)


_TABLES = read_toml(asset("data", "map_classes.toml"), dict[str, Any])


def expanded(table: dict[str, Any]) -> dict[str, Any]:
    """With each `like` replaced by the keys of the table that it names."""
    own: dict[str, Any] = {
        key: expanded(x) if isinstance(x, dict) else x for key, x in table.items()
    }
    if path := own.pop("like", None):
        return expanded(reduce(getitem, path.split("."), _TABLES)) | own
    return own


def require_format(version: int, file: object) -> None:
    if version > FORMAT:
        raise FileFault(file, f"map format {version} is from a newer release. Upgrade to play it.")


def _classes(vocabulary: str) -> dict[str, MapClass]:
    return msgspec.convert(expanded(_TABLES[vocabulary]), dict[str, MapClass])


CLASSES = _classes("target")
TILE_CLASSES, BOARD_CLASSES = _classes("tile"), _classes("board")
PIECE_CLASSES, KIT_CLASSES = _classes("piece"), _classes("kit")


_LATER = {key for kind in CLASSES.values() for key, p in kind.properties.items() if p.since == 2}


def is_later(property: str) -> bool:
    """Whether it is one that map format 2 brought. A project gives its default to every map."""
    return property in _LATER or "@" in property


def classes_of(format: int) -> dict[str, MapClass]:
    """What a target of that format can say."""
    return {
        name: replace(
            kind, properties={k: p for k, p in kind.properties.items() if p.since <= format}
        )
        for name, kind in CLASSES.items()
        if kind.since <= format
    }
