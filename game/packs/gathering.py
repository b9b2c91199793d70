"""Gathers what a pack uses into a zip, which is the same byte for byte each time."""

from __future__ import annotations

import io
import json
import stat
import tempfile
import zipfile
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from game.core.drafts import write_faults
from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.packs import Pack
from game.packs.archive import as_given, unpacked
from game.packs.usage import usage, within
from game.tiled.bundle import Library, real
from game.tiled.documents import parse_json
from game.tiled.model import TileMap
from game.tiled.reader import read_map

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
    used, maps = usage(pack), dict[str, TileMap]()
    for path, read in used.maps.items():
        if isinstance(read, FileFault):
            raise read
        maps[within(pack, path)] = read
    kept = {within(pack, path): _contents(path) for path in used.kept}
    zipped = _zipped(pack.id, kept)
    _prove(zipped, maps, out)
    games_own = [within(pack, path) for path in used.games_own]
    unused = [within(pack, path) for path in used.unused if path != real(out)]
    return Gathered(zipped, sorted(kept), games_own, unused)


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
