"""Each folder of assets/data/scenes is a kind: its book, and the classes of its maps."""

from __future__ import annotations

from functools import cache, reduce
from typing import Any

from game.content.data import converted, read_toml
from game.content.vocabulary import MapClass, expanded
from game.core.files import asset
from game.rules.scenes.book import Billing, SceneBook

CLASSES_FILE = "classes.toml"
Table = dict[str, Any]


@cache
def kinds() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in asset("data", "scenes").iterdir() if path.is_dir()))


@cache
def book(kind: str) -> SceneBook:
    folder = asset("data", "scenes", kind)
    files = [path for path in sorted(folder.glob("*.toml")) if path.name != CLASSES_FILE]
    tables = (read_toml(path, Table) for path in (folder.with_name("shared.toml"), *files))
    return converted(reduce(_laid_over, tables, {"kind": kind}), SceneBook, folder)


@cache
def classes(kind: str) -> dict[str, MapClass]:
    own = asset("data", "scenes", kind, CLASSES_FILE)
    shared = asset("data", "scenes", "shared_classes.toml")
    tables = (expanded(read_toml(path, Table)) for path in (shared, own))
    return converted(reduce(_laid_over, tables), dict[str, MapClass], own)


def shipped() -> dict[str, tuple[str, Billing]]:
    """By id, each scene's kind and its billing."""
    return {id: (kind, one) for kind in kinds() for id, one in book(kind).scenes.items()}


def _laid_over(under: Table, over: Table) -> Table:
    return under | {
        key: _laid_over(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict)
        else value
        for key, value in over.items()
    }
