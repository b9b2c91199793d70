"""Finds a scene's map: one that ships, one that is generated, or a designer's own."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from msgspec import structs

from game.content import catalogue
from game.content.pieces import as_id
from game.content.scenes import books
from game.content.scenes.site import SceneSite, read_scene
from game.content.site import NotABurglary
from game.content.vocabulary import MAP
from game.core import packs
from game.core.errors import FileFault
from game.core.spelling import advice
from game.play.index import OwnScene, own_scenes
from game.tiled.drawn import blanked
from game.tiled.model import TileMap

if TYPE_CHECKING:
    from game.play.reloading import FileWatch


def is_scene(name: str) -> bool:
    """Whether an id or a path is that of a scene, and not of a burglary."""
    if as_id(name) in books.shipped():
        return True
    try:
        catalogue.site(name)
    except FileFault as fault:
        return isinstance(fault, NotABurglary)
    return False


def site(name: str, seed: str = "") -> SceneSite:
    """By its id, or any map by its path. Only a generated one needs `seed`. Raises `FileFault`."""
    id = as_id(name)
    if id in books.shipped():
        kind, billing = books.shipped()[id]
        return _generated(id, kind, seed) if billing.generated else _shipped(id)
    if listed := catalogue.target_files().get(id):
        return read(listed, id)
    if os.path.isdir(name):  # noqa: PTH112 (it never raises)
        raise catalogue.is_a_folder(name)
    if not Path(name).suffix and len(Path(name).parts) <= 1:
        raise FileFault(name, f"no such scene or map file. {advice(name, books.shipped())}")
    return read(Path(name))


def read(path: Path, id: str = "") -> SceneSite:
    """Without the cache. Raises `FileFault`."""
    from game.tiled.bundle import Bundle
    from game.tiled.reader import Flawed, read_bundle

    id, bundle = id or catalogue.id_at(path), Bundle(path)
    bundle.needs_member = MAP, "start"  # A burglary's project has other defaults.
    try:
        tiles = read_bundle(bundle)
    except Flawed as flawed:
        return read_scene(id, flawed.rest, path, *flawed.faults)
    site = read_scene(id, tiles, path)
    if outside := catalogue.outside_images(bundle):
        images = blanked(tiles, outside, site.in_play).images
        return replace(site, tiles=structs.replace(tiles, images=images))
    return site


def watch(path: Path) -> FileWatch[SceneSite]:
    from game.play.reloading import FileWatch

    return FileWatch(path, read)


def designers_file(name: str) -> Path | None:
    """The file that `site` would read, unless it is the game's own copy of a scene."""
    if (id := as_id(name)) not in books.shipped():
        return catalogue.designers_file(name)
    return _scene_files().get(id) if catalogue.pack_of(id) else None


def titles() -> dict[str, str]:
    """By id: the scenes that ship, then the player's own."""
    shipped = {id: billing.title for id, (_, billing) in books.shipped().items()}
    return shipped | {id: scene.title for id, scene in own().items() if id not in shipped}


def own() -> dict[str, OwnScene]:
    """The scenes in the player's maps folder, by id."""
    return own_scenes(catalogue.own_files())


@packs.content_lru(4)
def _shipped(id: str) -> SceneSite:
    return read(_scene_files()[id], id)


def _scene_files() -> dict[str, Path]:
    return packs.listing("maps", "scenes", suffixes=catalogue.SUFFIXES)


@packs.content_lru(4)
def _generated(id: str, kind: str, seed: str) -> SceneSite:
    generate: Callable[[str], TileMap] = resolve_name(f"game.contracts.{kind}:generate")
    return read_scene(id, generate(seed), f"{id} {seed!r}")
