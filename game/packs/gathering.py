"""Gathers what a pack uses into a zip, which is the same byte for byte each time."""

from __future__ import annotations

import io
import json
import os
import re
import stat
import tempfile
import unicodedata
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from game.content.catalogue import id_of
from game.content.data import DATA, read_table
from game.core.drafts import write_faults
from game.core.errors import FileFault
from game.core.files import decode, read_bytes
from game.core.packs import GAME, MANIFEST, Pack, games_copy
from game.packs.archive import as_given, unpacked
from game.packs.entries import is_stray
from game.packs.sources import played_maps
from game.tiled.bundle import Bundle, Library, real
from game.tiled.documents import parse, parse_json
from game.tiled.model import TileMap
from game.tiled.reader import read_bundle, read_map

PAPERS = re.compile(r"(readme|licen[cs]e|copying|notice|credits|changelog)[\w -]*(\.txt|\.md)?")
ART = ("assets", "art")
PROJECT_SUFFIX = ".tiled-project"
READS_OTHERWISE = (
    "it would not read the same once gathered. Make each path in it, its tilesets and its "
    "project relative, and keep them within the pack."
)


class Gathered(NamedTuple):
    """Files are named by their paths within the pack."""

    zipped: bytes
    kept: list[str]
    games_own: list[str]
    """Left out, since the game has the same."""
    unused: list[str]


def gather(pack: Pack, out: Path) -> Gathered:
    """Check the pack first. `out` is not written, only named. Raises `FileFault`."""
    library, maps, sources = Library(), dict[str, TileMap](), set[Path]()
    for path in played_maps(pack):
        bundle = Bundle(path, library)
        maps[_within(pack, path)] = read_bundle(bundle)
        sources.update(bundle.files)
    present = [path for path in _files(pack.root) if path != real(out)]
    # A path may be written in another letter case than its file's, where the system allows that.
    named = {str(path).casefold() for path in sources}
    used = [x for x in present if str(x).casefold() in named or _is_read(pack, x)]
    words = _words(pack, used)
    used += [path for path in present if _is_shown(pack, path, words)]
    games_own = {path for path in present if _is_the_games(pack, path, library)}
    kept = {_within(pack, path): _contents(path) for path in sorted({*used} - games_own)}
    zipped = _zipped(pack.id, kept)
    _prove(zipped, maps, out)
    unused = sorted({*present} - {*used} - games_own)
    left_out = ([_within(pack, path) for path in paths] for paths in (sorted(games_own), unused))
    return Gathered(zipped, sorted(kept), *left_out)


def _within(pack: Pack, path: Path) -> str:
    return unicodedata.normalize("NFC", path.relative_to(pack.root).as_posix())


def _parts(pack: Pack, path: Path) -> tuple[str, ...]:
    return tuple(_within(pack, path).lower().split("/"))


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


def _words(pack: Pack, used: list[Path]) -> str:
    """All that could name a picture: what the data and the maps say, and the ids of the files."""
    said = []
    for path in used:
        suffix = path.suffix.lower()
        if suffix == ".toml":
            said += [pack.qualified(id_of(path.stem)), str(read_table(path))]
        elif suffix != ".png" and path.parent != pack.root:
            said += [pack.qualified(id_of(path.stem)), decode(read_bytes(path), errors="replace")]
    return id_of("|".join(said))


def _is_shown(pack: Pack, path: Path, words: str) -> bool:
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
    ids = "|".join(re.escape(pack.qualified(x)) for x in names)
    return bool(re.search(rf"(?:{ids})_*(?!\w)", words))


def _is_the_games(pack: Pack, path: Path, library: Library) -> bool:
    if not (theirs := games_copy(_within(pack, path))):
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


def _contents(path: Path) -> bytes:
    """A project loses whatever names the designer's machine."""
    data = read_bytes(path)
    if path.suffix.lower() != PROJECT_SUFFIX:
        return data
    project = parse_json(data, path, "project")
    folders = [x for x in project.get("folders", ()) if not PureWindowsPath(str(x)).anchor]
    project |= {"commands": [], "extensionsPath": "", "automappingRulesFile": ""}
    return (json.dumps(project | {"folders": folders}, indent=4, sort_keys=True) + "\n").encode()


def _zipped(folder: str, files: dict[str, bytes]) -> bytes:
    """Inside one folder, so that unzipping it scatters nothing. It holds no date or owner."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            info = zipfile.ZipInfo(str(PurePosixPath(folder, name)))
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _prove(zipped: bytes, maps: dict[str, TileMap], out: Path) -> None:
    """Opens the zip as `install` would, and reads each map from it again."""
    with write_faults(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, "trial.zip")
        trial.write_bytes(zipped)
        try:
            with unpacked(trial) as copy:
                library = Library()
                for name, before in maps.items():
                    if _read_again(copy.root / name, library) != before:
                        raise FileFault(name, READS_OTHERWISE)
        except FileFault as fault:
            raise FileFault(as_given(str(fault.file), trial, out), *fault.faults) from fault


def _read_again(path: Path, library: Library) -> TileMap | None:
    try:
        return read_map(path, library)
    except FileFault:
        return None
