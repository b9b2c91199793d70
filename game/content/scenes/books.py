"""Each folder of assets/data/scenes is a kind: its book, and the classes of its maps."""

from __future__ import annotations

from functools import cache, reduce

from game.content.data import Table, converted, laid_over, layers, read_layers, read_toml
from game.content.vocabulary import MapClass, expanded
from game.core import packs
from game.core.files import asset
from game.rules.scenes.book import Billing, SceneBook

CLASSES_FILE = "classes.toml"


@cache
def kinds() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in asset("data", "scenes").iterdir() if path.is_dir()))


@packs.content_cache
def book(kind: str) -> SceneBook:
    own = (layer for layer in layers("scenes", kind) if layer[1].name.lower() != CLASSES_FILE)
    found = [*layers("scenes", "shared.toml"), *own]
    found.sort(key=lambda layer: layer[0] is not packs.GAME)
    return read_layers(SceneBook, found, {"kind": kind})


@cache
def classes(kind: str) -> dict[str, MapClass]:
    own = asset("data", "scenes", kind, CLASSES_FILE)
    shared = asset("data", "scenes", "shared_classes.toml")
    tables = (expanded(read_toml(path, Table)) for path in (shared, own))
    return converted(reduce(laid_over, tables), dict[str, MapClass], own)


def shipped() -> dict[str, tuple[str, Billing]]:
    """By id, each scene's kind and its billing."""
    return {id: (kind, one) for kind in kinds() for id, one in book(kind).scenes.items()}
