"""The game's content, read when it is first needed."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from game.content.gadgets import read_rulebook
from game.content.levels import SPAN
from game.content.pieces import as_id
from game.content.site import NotABurglary, Site, Unsound, read_site
from game.core import packs
from game.core.errors import FileFault
from game.core.files import asset, home
from game.core.spelling import advice
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target
from game.tiled.drawn import blanked

if TYPE_CHECKING:
    from game.tiled.bundle import Bundle

SUFFIXES = (".tmx", ".tmj")


NOT_TARGETS = ("bank", "contracts", "delve", "templates", "tilesets")
"""The folders of maps/ that hold something else."""


@packs.content_cache
def rulebook() -> Rulebook:
    return read_rulebook()


def own_maps() -> Path:
    return home() / "maps"


def shipped_files() -> dict[str, Path]:
    """The game's own houses. A pack may have replaced any."""
    found = packs.listing("maps", suffixes=SUFFIXES)
    return {id: found[id] for id in packs.GAME.files("maps", suffixes=SUFFIXES)}


def maps_of(pack: packs.Pack) -> list[tuple[str, Path]]:
    """The houses and scenes that a pack adds, each with its id."""
    folders = [("maps",), *(("maps", x) for x in pack.folder("maps") if x not in NOT_TARGETS)]
    return [
        (pack.qualified(id_of(name)), path)
        for folder in folders
        for name, path in pack.files(*folder, suffixes=SUFFIXES).items()
        if name not in packs.GAME.files(*folder, suffixes=SUFFIXES)
    ]


@packs.content_cache
def pack_files() -> dict[str, Path]:
    return {id: path for pack in packs.in_use() for id, path in maps_of(pack)}


def pack_of(id: str) -> packs.Pack | None:
    """The pack that has added or replaced a house or a scene."""
    return _packs_by_map().get(id)


@packs.content_cache
def _packs_by_map() -> dict[str, packs.Pack]:
    found = {id: pack for pack in packs.in_use() for id, _ in maps_of(pack)}
    for folder in (("maps",), ("maps", "scenes")):
        own = packs.GAME.files(*folder, suffixes=SUFFIXES)
        for pack in packs.in_use():
            found |= {id: pack for id in pack.files(*folder, suffixes=SUFFIXES) if id in own}
    return found


def whose_map(id: str, file: Path | None = None) -> str:
    """For a list of jobs. It is empty for one of the game's own."""
    if file and file.is_relative_to(own_maps()) and file != pack_files().get(id):
        return f"Your map: {file.relative_to(own_maps())}".encode(errors="replace").decode()
    if pack := pack_of(id):
        return f"{'From' if id in pack_files() else 'Changed by'} the pack {pack.manifest.title}"
    return ""


def target_files() -> dict[str, Path]:
    """Those that ship, the player's own, then the packs'.

    If the name of a player's map is taken, its folder's goes first.
    """
    files, namesakes = shipped_files(), []
    for path in _in_the_maps_folder():
        if files.setdefault(id_of(path.stem), path) != path:
            namesakes.append(path)
    for path in namesakes:
        name = id_of(f"{path.parent.name} {path.stem}")
        ids = (f"{name}_{number}" if number > 1 else name for number in count(1))
        files[next(id for id in ids if id not in files)] = path
    return files | {id: path for id, path in pack_files().items() if id not in files}


def own_files() -> dict[str, Path]:
    """The player's and the packs'."""
    shipped = shipped_files()
    return {id: path for id, path in target_files().items() if id not in shipped}


def _in_the_maps_folder() -> list[Path]:
    """In the order in which they claim ids."""
    root, found = own_maps(), []
    with contextlib.suppress(OSError):
        for top in root.iterdir():
            found += [top] if top.suffix.lower() in SUFFIXES else []
            for folder, below, names in os.walk(top):
                below[:] = (name for name in below if not name.startswith("."))
                if packs.MANIFEST in names:  # A pack's maps are played only as part of it.
                    below.clear()
                    continue
                found += (Path(folder, name) for name in names if name.lower().endswith(SUFFIXES))
    # Saves know maps by id, so those that every release has listed keep theirs.
    deepest = len(root.parts) + 2
    return sorted(found, key=lambda p: (len(p.parts) > deepest or p.suffix not in SUFFIXES, p))


def targets() -> dict[str, Site | FileFault]:
    """Every map read whole. The game lists them by `index.targets`, which is quicker."""
    found: dict[str, Site | FileFault] = {}
    for id in target_files():
        try:
            found[id] = site(id)
        except NotABurglary:
            continue
        except FileFault as fault:
            found[id] = fault
    rules = {id: one.target if isinstance(one, Site) else one for id, one in found.items()}
    return {id: found[id] for id in in_order(rules)}


def in_order(found: dict[str, Target | FileFault]) -> list[str]:
    """Those that ship, then the player's own: easiest first, and last any that will not open."""
    shipped = shipped_files()

    def difficulty(id: str) -> tuple[bool, int, int]:
        one, late = found[id], id not in shipped
        return (late, 99, 0) if isinstance(one, FileFault) else (late, one.tier, one.cadence)

    return sorted(found, key=difficulty)


def id_of(name: str) -> str:
    # A file's name may hold bytes that are not text, which no save could store.
    return as_id(name.encode(errors="replace").decode())


def id_at(path: Path) -> str:
    """A pack's map has its pack's prefix, however it was reached."""
    files = (x for x in pack_files().items() if x[1].name == path.name)
    real = os.path.realpath(path)
    return next((id for id, file in files if os.path.realpath(file) == real), id_of(path.stem))


@packs.content_lru(64)
def _listed(id: str, path: Path, saved: tuple[int, int]) -> Site:
    return read(path, id)


def stamp(path: Path) -> tuple[int, int]:
    """Modification time and size, which change whenever the file is saved."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return 0, 0
    return status.st_mtime_ns, status.st_size


def read(path: Path, id: str = "") -> Site:
    """Without the cache. Raises `FileFault`."""
    # pytmx brings pygame with it, which a loaded save played as text never needs.
    from game.tiled.bundle import Bundle

    return from_bundle(Bundle(path), id or id_at(path))


def from_bundle(bundle: Bundle, id: str) -> Site:
    """Raises `FileFault`."""
    from game.tiled.reader import Flawed, read_bundle

    path, faults = bundle.path, list[str]()
    try:
        tiles = read_bundle(bundle)
    except Flawed as flawed:
        tiles, faults = flawed.rest, list(flawed.faults)
    try:
        made = read_site(id, tiles, rulebook(), path)
    except Unsound as more:
        made, faults = more.rest, [*faults, *more.faults]
    except NotABurglary:
        raise
    except FileFault as more:
        raise FileFault(path, *faults, *more.faults) from more
    outside = outside_images(bundle)
    told = "it is outside the map's project. What is drawn of it goes into saves and recordings."
    notes = [*bundle.notes, *(f"image {x}: {told}" for x in _by_folder(outside.values()))]
    notes += [
        f"layer {layer}: {name} does nothing on a layer. Set it on each of its objects."
        for layer, name in bundle.layer_properties
        if as_id(name) in SPAN
    ]
    made = replace(made, notes=tuple(notes))
    if faults:
        raise Unsound(path, faults, made)
    if not outside:
        return made
    wiped = blanked(tiles, outside, made.in_play)
    return replace(made, tiles=structs.replace(made.tiles, images=wiped.images), source=wiped)


def outside_images(bundle: Bundle) -> dict[str, Path]:
    """Those that are neither in the map's project or pack, nor the game's own."""
    folders = (bundle.pack or bundle.project, asset("art"))
    inside = tuple(os.path.join(x, "") for x in folders)  # noqa: PTH118
    return {k: file for k, file in bundle.image_files.items() if not str(file).startswith(inside)}


def site(name: str) -> Site:
    """A target by its id, or any map by its path. Raises `FileFault`."""
    id, path, files = as_id(name), Path(name), shipped_files()
    files = files if id in files else target_files()
    if listed := files.get(id):
        return _listed(id, listed, stamp(listed))
    if name and os.path.isdir(path):  # noqa: PTH112 (it never raises)
        raise is_a_folder(name)
    if not path.suffix and len(path.parts) <= 1:
        from game.content.scenes.books import shipped

        if id in shipped():
            raise FileFault(name, f"this is no burglary. Play it with `heist scene {id}`.")
        raise FileFault(name, f"no such target or map file. {advice(name, files)}")
    return read(path)


def is_a_folder(name: str) -> FileFault:
    return FileFault(name, f"this is a folder, not a file. {_maps_in(Path(name))}")


def _maps_in(folder: Path) -> str:
    maps: list[Path] = []
    with contextlib.suppress(OSError):
        maps = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
    if not maps:
        return "There is no .tmx map in it."
    return f"Name the map inside it: {' or '.join(map(str, maps[:5]))}"


def designers_file(name: str) -> Path | None:
    """The file that `site` would read, unless it is a shipped target asked for by its id."""
    listed = target_files().get(as_id(name))
    if listed is None:
        return Path(name)
    return None if listed.parent == packs.GAME.root / "maps" else listed


def _by_folder(files: Iterable[Path]) -> Iterator[str]:
    """The first in each folder, since a tileset may have hundreds."""
    for _, some in groupby(sorted(files, key=lambda x: (x.parent, x)), lambda x: x.parent):
        first, *rest = some
        yield f"{first} (and {len(rest)} more in its folder)" if rest else str(first)
