"""The game's content, read when it is first needed."""

from __future__ import annotations

import contextlib
import os
from functools import cache, lru_cache
from pathlib import Path

from game.content.data import asset, data_root, read_toml
from game.content.pieces import as_id
from game.content.site import Site, Unsound, read_site
from game.core.errors import FileFault
from game.core.files import home
from game.core.spelling import advice
from game.rules.burglary.rulebook import Rulebook

OWN_MAPS = ("*.tmx", "*.tmj", "*/*.tmx", "*/*.tmj")


@cache
def rulebook() -> Rulebook:
    return read_toml(asset("data", "burglary.toml"), Rulebook)


def own_maps() -> Path:
    return home() / "maps"


def target_files() -> dict[str, Path]:
    """Those that ship, then the player's own, which may each have a folder."""
    files = {path.stem: path for path in sorted((data_root() / "maps").glob("*.tmx"))}
    with contextlib.suppress(OSError):
        for path in sorted(p for pattern in OWN_MAPS for p in own_maps().glob(pattern)):
            files.setdefault(_id_of(path), path)
    return files


def targets() -> dict[str, Site | FileFault]:
    """Those that ship, then the player's own: easiest first, and last any that will not open."""
    found: dict[str, Site | FileFault] = {}
    files, own = target_files(), own_maps()
    for id in files:
        try:
            found[id] = site(id)
        except FileFault as fault:
            found[id] = fault

    def difficulty(id: str) -> tuple[bool, int, int]:
        one, late = found[id], files[id].is_relative_to(own)
        return (
            (late, one.target.tier, one.target.cadence) if isinstance(one, Site) else (late, 99, 0)
        )

    return {id: found[id] for id in sorted(found, key=difficulty)}


def _id_of(path: Path) -> str:
    # A file's name may hold bytes that are not text, which no save could store.
    return as_id(path.stem.encode(errors="replace").decode())


@lru_cache(maxsize=64)
def _listed(path: Path, saved: tuple[int, int]) -> Site:
    return read(path)


def stamp(path: Path) -> tuple[int, int]:
    """It changes whenever the file is saved."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return 0, 0
    return status.st_mtime_ns, status.st_size


def read(path: Path) -> Site:
    """Afresh. Raises `FileFault`."""
    # pytmx brings pygame with it, which a loaded save played as text never needs.
    from game.tiled.reader import Flawed, read_map

    id = _id_of(path)
    try:
        tiles = read_map(path)
    except Flawed as flawed:
        try:
            rest = read_site(id, flawed.rest, rulebook(), path)
        except Unsound as more:
            raise Unsound(path, (*flawed.faults, *more.faults), more.rest) from more
        except FileFault as more:
            raise FileFault(path, *flawed.faults, *more.faults) from more
        raise Unsound(path, flawed.faults, rest) from flawed
    return read_site(id, tiles, rulebook(), path)


def site(name: str) -> Site:
    """A target by its id, or any map by its path. Raises `FileFault`."""
    files, path = target_files(), Path(name)
    if listed := files.get(as_id(name)):
        return _listed(listed, stamp(listed))
    if name and os.path.isdir(path):  # noqa: PTH112 (it never raises)
        raise FileFault(name, f"this is a folder, not a file. {_maps_in(path)}")
    if not path.suffix and len(path.parts) <= 1:
        raise FileFault(name, f"no such target or map file. {advice(name, files)}")
    return read(path)


def _maps_in(folder: Path) -> str:
    maps: list[Path] = []
    with contextlib.suppress(OSError):
        maps = sorted(path for pattern in OWN_MAPS[:2] for path in folder.glob(pattern))
    if not maps:
        return "There is no .tmx map in it."
    return f"Name the map inside it: {' or '.join(map(str, maps[:5]))}"


def designers_file(name: str) -> Path | None:
    """The file that `site` would read, unless it is a shipped target asked for by its id."""
    listed = target_files().get(as_id(name))
    return Path(name) if listed is None else listed if listed.is_relative_to(own_maps()) else None
