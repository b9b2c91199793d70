"""What was learnt of a pack when it was installed, kept in its folder."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.content.installed import Installed, lying_about
from game.core.errors import FileFault
from game.core.files import read_bytes

RECORD = ".installed.json"
"""It is hidden, so none that comes in a zip is unpacked."""


class PackRecord(msgspec.Struct):
    adds: list[str] = []
    changes: list[str] = []
    where: list[str] = []
    """Where in the game to find it."""
    faults: list[str] = []
    takes_out: list[str] = []
    stamp: str = ""
    """Of its files, as they were installed."""
    sources: list[str] = []
    """The stamps of the zips and folders that it has been installed from."""


class InstallOutcome(msgspec.Struct):
    """Of `heist install`."""

    ok: bool
    id: str = ""
    title: str = ""
    lines: list[str] = []
    faults: list[str] = []
    needs_replace: bool = False


def recorded(root: Path) -> PackRecord:
    with suppress(FileFault, ValueError, RecursionError):
        return msgspec.json.decode(read_bytes(root / RECORD), type=PackRecord)
    return PackRecord()


def current(root: Path) -> PackRecord | None:
    """None if the pack was put there by hand, or has been edited since."""
    record = recorded(root)
    return record if record.stamp and record.stamp == stamp(root) else None


def stamp(path: Path) -> str:
    """It changes when a file does, or any file in a folder."""
    top, states = str(path), []
    files = [(x, name) for x, _, names in os.walk(top) for name in names if name[0] != "."]
    for file in sorted(f"{x}{os.sep}{name}" for x, name in files) or [top]:
        with suppress(OSError):
            state = os.stat(file)  # noqa: PTH116
            states.append((file.removeprefix(top) or path.name, state.st_size, state.st_mtime_ns))
    return hashlib.sha256(ascii(states).encode()).hexdigest()[:24]


def waiting(found: Iterable[Installed]) -> list[Path]:
    """The packs that lie in the player's folders, and have not been installed."""
    if not (paths := lying_about()):
        return []
    done = {source for one in found for source in recorded(one.root).sources}
    return [path for path in paths if stamp(path) not in done]
