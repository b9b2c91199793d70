"""Changes the player's packs folder. Each change takes effect by one rename, so a kill is safe."""

from __future__ import annotations

import os
import shutil
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from game.content import installed
from game.content.installed import INCOMING, OFF, InstalledPack
from game.content.pack_records import RECORD, InstallOutcome, PackRecord, stamp
from game.core import packs
from game.core.drafts import write_faults
from game.core.errors import FileFault
from game.saves.disk import home_locked

SCRAP = ".scrap"
"""Holds a copy that is being written or deleted. It is used only under the lock."""


class Installation(InstallOutcome):
    warnings: list[str] = msgspec.field(default_factory=list)
    """Those of its lines that tell of harm to saves."""


def put(pack: packs.Pack, record: PackRecord, *, later: bool = False) -> None:
    """Installs a copy. If `later`, any old one stays for the game that is using it.

    Raises `FileFault`.
    """
    within = installed.folder()
    with _changing() as draft:
        for path in filter(Path.is_file, pack.root.rglob("*")):
            _copy_to_disk(path, draft / path.relative_to(pack.root))
        record = msgspec.structs.replace(record, stamp=stamp(draft))
        (draft / RECORD).write_bytes(msgspec.json.encode(record))
        copies = _incoming(pack.id)
        is_new = not (copies or os.path.lexists(within / pack.id))
        if is_new:
            (within / (pack.id + OFF)).unlink(missing_ok=True)
        draft.rename(within / f".{pack.id}.{max(copies, default=0) + 1}.new")
        if is_new or not later:
            with suppress(OSError):  # It is in use where it is, and is moved another time.
                _move_in(pack.id, draft)


def _copy_to_disk(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("xb") as file:
        file.write(source.read_bytes())
        file.flush()
        os.fsync(file.fileno())


def settled() -> dict[str, installed.Installed]:
    """The installed packs, once each new copy has taken its old one's place."""
    found = installed.installed()
    if not (ids := [id for id, one in found.items() if one.incoming]):
        return found
    with suppress(FileFault), _changing() as scrap:
        for id in ids:
            _move_in(id, scrap)
    return installed.installed()


def take_up(without: Container[str] = ()) -> dict[str, installed.Installed]:
    """Uses those now switched on, and any that the command named. Not for use during a game."""
    found, named = settled(), [x for x in packs.in_use() if not isinstance(x, InstalledPack)]
    on = [pack for pack in installed.switched_on(found) if pack.id not in without]
    packs.use(installed.with_named(on, named))
    return found


def switch(id: str, *, on: bool) -> None:
    """Raises `FileFault`."""
    mark = installed.folder() / (id + OFF)
    with write_faults(mark):
        if on:
            mark.unlink(missing_ok=True)
        else:
            mark.touch()


def remove(id: str) -> None:
    """Raises `FileFault`."""
    with _changing() as scrap:
        _move_in(id, scrap)
        _discard(installed.folder() / id, scrap)
    switch(id, on=True)


@contextmanager
def _changing() -> Iterator[Path]:
    within = installed.folder()
    with home_locked(), write_faults(within):
        within.mkdir(exist_ok=True)
        _delete(within / SCRAP)
        try:
            yield within / SCRAP
        finally:
            _delete(within / SCRAP)
            with suppress(OSError):
                within.rmdir()  # Only if it is empty.


def _incoming(id: str) -> dict[int, Path]:
    named = ((INCOMING.fullmatch(path.name), path) for path in installed.folder().iterdir())
    return {int(match[2]): path for match, path in named if match and match[1] == id}


def _move_in(id: str, scrap: Path) -> None:
    if copies := _incoming(id):
        latest, root = copies.pop(max(copies)), installed.folder() / id
        for old in (*copies.values(), root):
            _discard(old, scrap)
        latest.rename(root)


def _discard(path: Path, scrap: Path) -> None:
    if os.path.lexists(path):
        path.rename(scrap)
        _delete(scrap)


def _delete(path: Path) -> None:
    """A link to a designer's own folder goes, and that folder stays."""
    with suppress(OSError):
        path.unlink()
    shutil.rmtree(path, ignore_errors=True)
