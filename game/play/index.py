"""What the rules see of each of the player's maps, kept on disk so that each is read only once.

An entry is sealed with a hash of itself and of the state of its files. One that is stale, damaged
or from another release fails its seal, and the map is read again. The file is replaced whole, so
of two copies of the game the later simply wins.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

import game
from game.content import catalogue
from game.content.site import NotABurglary
from game.core import packs
from game.core.errors import FileFault
from game.core.files import data_root, home, read_bytes
from game.core.launching import heist_command
from game.rules.burglary.target import Target
from game.saves.disk import write_safely
from game.scene.building import Building, Doorway, Room

if TYPE_CHECKING:
    from game.tiled.bundle import Library

WHOLE = "|"
"""Marks a path that is not relative to the map's folder."""
Stamp = Callable[[str], object]


class IndexEntry(msgspec.Struct, array_like=True):
    files: bytes
    """All that the map was read from, relative to its folder, with a NUL between them."""
    found: bytes
    """Its target, its faults or, for a scene, its kind and title with a space between."""
    seal: bytes


class OwnScene(NamedTuple):
    path: Path
    title: str
    kind: str


def index_file(security: int = 1) -> Path:
    return home() / "cache" / ("maps.index" if security == 1 else f"maps@{security}.index")


def targets(security: int = 1) -> dict[str, Target | FileFault]:
    """Those that ship, then the player's own: easiest first, and last any that will not open."""
    return _with_own(_shipped(security), security)


def listed(security: int) -> dict[str, Target | FileFault]:
    """The same, but those that ship are kept on disk too, so that the job list opens at once."""
    file, maps = index_file(security).with_stem(f"shipped@{security}"), data_root() / "maps"
    parts = sorted(x for kind in ("*.t?x", "*.tx", "*.tiled-project") for x in maps.rglob(kind))
    for pack in packs.in_use():
        if any(path.is_relative_to(pack.root) for path in catalogue.shipped_files().values()):
            parts += sorted((pack.root / "maps").rglob("*"))
    state = ascii((_release(), [(part, _stamp(str(part))) for part in parts])).encode()
    with contextlib.suppress(FileFault, ValueError, RecursionError):
        seal, packed = msgspec.msgpack.decode(read_bytes(file), type=tuple[bytes, bytes])
        if seal == hashlib.sha256(state + packed).digest():
            return _with_own(_SHIPPED_DECODER.decode(packed), security)
    found = _shipped(security)
    if not any(isinstance(one, FileFault) for one in found.values()):
        packed = msgspec.msgpack.encode(found, enc_hook=_from_building)
        seal = hashlib.sha256(state + packed).digest()
        with contextlib.suppress(FileFault):
            write_safely(file, msgspec.msgpack.encode((seal, packed)))
    return _with_own(found, security)


def _shipped(security: int) -> dict[str, Target | FileFault]:
    found: dict[str, Target | FileFault] = {}
    for id in catalogue.shipped_files():
        try:
            found[id] = catalogue.site(id).at(security, catalogue.rulebook()).target
        except FileFault as fault:
            found[id] = fault
    return found


def _with_own(
    shipped: Mapping[str, Target | FileFault], security: int
) -> dict[str, Target | FileFault]:
    found = {**shipped, **own_targets(catalogue.own_files(), security)}
    return {id: found[id] for id in catalogue.in_order(found)}


def own_targets(files: dict[str, Path], security: int = 1) -> dict[str, Target | FileFault]:
    found = _own_maps(files, security)
    return {id: one for id, one in found.items() if not isinstance(one, OwnScene)}


def own_scenes(files: dict[str, Path]) -> dict[str, OwnScene]:
    return {id: one for id, one in _own_maps(files, 1).items() if isinstance(one, OwnScene)}


def _own_maps(files: dict[str, Path], security: int) -> dict[str, Target | OwnScene | FileFault]:
    if not files:
        return {}
    from game.tiled.bundle import Library

    before: dict[str, IndexEntry] = {}
    with contextlib.suppress(FileFault, ValueError, RecursionError):
        before = msgspec.msgpack.decode(
            read_bytes(index_file(security)), type=dict[str, IndexEntry]
        )
    entries, stamp, library, folder = {}, cache(_stamp), Library(), Path()
    for id, path in files.items():
        entry = before.get(id)
        if entry is None or entry.seal != _seal(path, entry.files, entry.found, stamp):
            if path.parent != folder:  # Neighbours share tilesets, but all would not fit in memory.
                library, folder = Library(), path.parent
            entry = _entry(id, path, security, library, stamp)
        entries[id] = entry
    # A campaign asks for only some of the maps, and must not make the job list read the rest again.
    others = before.keys() - files.keys()
    kept = others & catalogue.own_files().keys() if others else ()
    if (whole := {id: before[id] for id in kept} | entries) != before:
        with contextlib.suppress(FileFault):
            write_safely(index_file(security), msgspec.msgpack.encode(whole))
    return {id: _found(entry, files[id]) for id, entry in entries.items()}


def _packed(target: Target) -> bytes:
    return msgspec.msgpack.encode(target, enc_hook=_from_building)


def _entry(id: str, path: Path, security: int, library: Library, stamp: Stamp) -> IndexEntry:
    from game.tiled.bundle import Bundle

    stamp(str(path))  # Before it is read, so that a save made meanwhile is noticed next time.
    bundle = Bundle(path, library)
    try:
        found = _packed(catalogue.from_bundle(bundle, id).at(security, catalogue.rulebook()).target)
    except NotABurglary as scene:
        found = msgspec.msgpack.encode(
            f"{scene.kind} {scene.title or id.replace('_', ' ').title()}"
        )
    except FileFault as fault:
        found = msgspec.msgpack.encode([x.encode(errors="replace").decode() for x in fault.faults])
    folder = f"{os.path.realpath(path.parent)}{os.sep}"
    names = (f"{WHOLE}{file}".removeprefix(WHOLE + folder) for file in bundle.files)
    files = os.fsencode("\0".join(names))
    return IndexEntry(files, found, _seal(path, files, found, stamp))


def _found(entry: IndexEntry, path: Path) -> Target | OwnScene | FileFault:
    found: Target | list[str] | str = _DECODER.decode(entry.found)
    if isinstance(found, str):
        kind, _, title = found.partition(" ")
        return OwnScene(path, title, kind)
    return FileFault(path, *found) if isinstance(found, list) else found


def _seal(path: Path, files: bytes, found: bytes, stamp: Stamp) -> bytes:
    folder = f"{path.parent}{os.sep}"
    names = files.decode(errors="surrogateescape").split("\0")
    stamps = [stamp(name[1:] if name[:1] == WHOLE else folder + name) for name in names]
    projects = sorted(path.parent.glob("*.tiled-project"))
    state = ascii((_release(), path, stamp(str(path)), stamps, projects)).encode()
    return hashlib.sha256(state + files + found).digest()


def _stamp(file: str) -> object:
    try:
        status = os.stat(file)  # noqa: PTH116 (for speed)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


@packs.content_cache
def _release() -> str:
    """It changes with the code and the data that read a map."""
    code = Path(game.__file__).parent
    parts = ("content", "tiled", "scene", "core", "rules/burglary")
    files = [file for part in parts for file in sorted((code / part).glob("*.py"))]
    files.append(Path(__file__))
    for content in (("data", "burglary.toml"), ("art", "figures")):
        files += [path for _, path in packs.layers("assets", *content)]
    # A download's code is inside its program.
    files.append(Path(heist_command()[0]))
    return hashlib.sha256(ascii([_stamp(str(file)) for file in files]).encode()).hexdigest()


def _from_building(building: Building) -> object:
    return list(building.rooms.values()), list(building.doorways.values())


def _to_building(kind: type, parts: Any) -> Building:
    return Building(*msgspec.convert(parts, tuple[list[Room], list[Doorway]]))


_DECODER = msgspec.msgpack.Decoder(Target | list[str] | str, dec_hook=_to_building)
_SHIPPED_DECODER = msgspec.msgpack.Decoder(dict[str, Target], dec_hook=_to_building)
