"""The game's content, read when it is first needed."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from game.content.data import asset, data_root, read_toml
from game.content.pieces import as_id
from game.content.site import Site, read_site
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.burglary.rulebook import Rulebook


@cache
def rulebook() -> Rulebook:
    return read_toml(asset("data", "burglary.toml"), Rulebook)


def target_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_root() / "maps").glob("*.tmx"))}


@cache
def _shipped(id: str) -> Site:
    return _read(target_files()[id])


def _read(path: Path) -> Site:
    # pytmx brings pygame with it, which a loaded save played as text never needs.
    from game.tiled.reader import read_map

    return read_site(as_id(path.stem), read_map(path), rulebook(), path)


def site(name: str) -> Site:
    """A target by its id, or any map by its path. Raises `FileFault`."""
    targets, path = target_files(), Path(name)
    if as_id(name) in targets:
        return _shipped(as_id(name))
    if not path.suffix and len(path.parts) <= 1:
        raise FileFault(name, f"no such target or map file. {advice(name, targets)}")
    return _read(path)
