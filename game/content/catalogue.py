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
    from game.tiled.reader import Flawed, read_map

    # A file's name may hold bytes that are not text, which no save could store.
    id = as_id(path.stem.encode(errors="replace").decode())
    try:
        tiles = read_map(path)
    except Flawed as flawed:
        try:
            read_site(id, flawed.rest, rulebook(), path)
        except FileFault as more:
            raise FileFault(path, *flawed.faults, *more.faults) from more
        raise
    return read_site(id, tiles, rulebook(), path)


def site(name: str) -> Site:
    """A target by its id, or any map by its path. Raises `FileFault`."""
    targets, path = target_files(), Path(name)
    if as_id(name) in targets:
        return _shipped(as_id(name))
    if not path.suffix and len(path.parts) <= 1:
        raise FileFault(name, f"no such target or map file. {advice(name, targets)}")
    return _read(path)
