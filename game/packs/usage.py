"""Which of a folder's files the pack uses. `pack`, `check` and `install` all go by this."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.catalogue import id_of
from game.content.data import DATA, read_table
from game.core.errors import FileFault
from game.core.files import decode, read_bytes
from game.core.packs import GAME, MANIFEST, Pack, games_copy
from game.packs.entries import is_stray
from game.packs.sources import played_maps
from game.tiled.bundle import Bundle, Library
from game.tiled.documents import parse
from game.tiled.model import TileMap
from game.tiled.reader import read_bundle

PAPERS = re.compile(r"(readme|licen[cs]e|copying|notice|credits|changelog)[\w -]*(\.txt|\.md)?")
ART = ("assets", "art")


class Usage(NamedTuple):
    kept: list[Path]
    games_own: list[Path]
    """Not needed, since the game has the same."""
    unused: list[Path]
    maps: dict[Path, TileMap | FileFault]


def usage(pack: Pack) -> Usage:
    """Of a pack with faults too, as far as can be told."""
    library, maps, sources = Library(), dict[Path, TileMap | FileFault](), set[Path]()
    for path in played_maps(pack):
        bundle = Bundle(path, library)
        try:
            maps[path] = read_bundle(bundle)
        except FileFault as fault:
            maps[path] = fault
        sources.update(bundle.files)
    present = [*_files(pack.root)]
    # A path may be written in another letter case than its file's, where the system allows that.
    named = {str(path).casefold() for path in sources}
    used = [x for x in present if str(x).casefold() in named or _is_read(pack, x)]
    ids = _ids(pack, used)
    used += [path for path in present if _is_shown(pack, path, ids)]
    games_own = {path for path in present if _is_the_games(pack, path, library)}
    unused = {*present} - {*used} - games_own
    return Usage(sorted({*used} - games_own), sorted(games_own), sorted(unused), maps)


def within(pack: Pack, path: Path) -> str:
    return unicodedata.normalize("NFC", path.relative_to(pack.root).as_posix())


def _parts(pack: Pack, path: Path) -> tuple[str, ...]:
    return tuple(within(pack, path).lower().split("/"))


def _files(root: Path) -> Iterator[Path]:
    for folder, below, names in os.walk(root):
        below[:] = (name for name in below if not is_stray(name))
        yield from (Path(folder, name) for name in names if not is_stray(name))


def _is_read(pack: Pack, path: Path) -> bool:
    """The manifest, the data, and what is there for people to read."""
    parts = _parts(pack, path)
    if len(parts) == 1:
        return parts[0] == MANIFEST or bool(PAPERS.fullmatch(parts[0]))
    return parts[:2] == DATA and parts[-1].endswith(".toml")


def _ids(pack: Pack, used: list[Path]) -> set[str]:
    """All that could name a picture: the pack's ids in its data, its maps and its files' names."""
    words = id_of("|".join(_said(pack, used)))
    return {id.rstrip("_") for id in re.findall(rf"(?=({re.escape(pack.prefix)}\w*))", words)}


def _said(pack: Pack, used: Iterable[Path]) -> Iterator[str]:
    for path in used:
        suffix = path.suffix.lower()
        if suffix == ".toml" or (suffix != ".png" and path.parent != pack.root):
            yield pack.qualified(id_of(path.stem))
            yield _text(path)


def _text(path: Path) -> str:
    with suppress(FileFault):
        if path.suffix.lower() == ".toml":
            return str(read_table(path))
    with suppress(FileFault):
        return decode(read_bytes(path), errors="replace")
    return ""


def _is_shown(pack: Pack, path: Path, ids: set[str]) -> bool:
    """Whether it replaces a picture of the game's, or has the id of something in the pack."""
    parts = _parts(pack, path)
    if parts[:2] != ART or len(parts) != len(ART) + 2 or not parts[-1].endswith(".png"):
        return False
    if GAME.find(*parts):
        return True
    name = id_of(path.stem).removeprefix(pack.prefix)
    # A place has a picture for each hour, and a card's begins with the name of its deck.
    names = {name, re.sub("_(day|dusk)$", "", name)}
    if parts[2] == "cards" or name.startswith("guard_"):
        names.add(name.partition("_")[2] or name)
    return any(pack.qualified(name).rstrip("_") in ids for name in names)


def _is_the_games(pack: Pack, path: Path, library: Library) -> bool:
    if not (theirs := games_copy(within(pack, path))):
        return False
    try:
        if path.suffix.lower() == ".tsx":
            return _tileset(path, library) == _tileset(theirs, library)
        return read_bytes(path) == read_bytes(theirs)
    except FileFault:
        return False


def _tileset(path: Path, library: Library) -> list[object]:
    """What it says and shows, wherever its images lie and whichever Tiled saved it."""
    said: list[object] = []
    for node in parse(read_bytes(path), path, "tileset").iter():
        values = {k: v for k, v in node.attrib.items() if k not in ("version", "tiledversion")}
        if source := values.pop("source", ""):
            if (image := library.beside(path, source)) in library.strays:
                raise FileFault(image, "this path leaves the pack.")
            said += [image.name, read_bytes(image)]
        said += [node.tag, values, (node.text or "").strip(), len(node)]
    return said
