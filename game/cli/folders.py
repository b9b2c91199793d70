"""What the commands that write a designer's folder share."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from game.content.installed import open_pack
from game.core.drafts import create_all, write_faults
from game.core.errors import FileFault
from game.core.packs import Pack


def quoted(path: Path) -> str:
    """As it would be typed in a shell."""
    if os.name == "nt":
        return f'"{path}"' if " " in str(path) else str(path)
    return shlex.quote(str(path))


def open_folder(given: str) -> Pack:
    """Raises `FileFault`."""
    folder = os.path.expanduser(given)  # noqa: PTH111 (it never raises)
    if os.path.isfile(folder):  # noqa: PTH113
        raise FileFault(given, "this is a file. Name the pack's folder, or unzip it first.")
    if not os.path.isdir(folder):  # noqa: PTH112
        raise FileFault(given, "there is no such folder. `heist new-pack` starts a pack.")
    return open_pack(Path(folder))


def write_new(folder: Path, files: dict[str, bytes], advice: str = "") -> None:
    """All of them or none. `advice` is for when one is there already. Raises `FileFault`."""
    with write_faults(folder):
        if folder.exists() and not folder.is_dir():
            raise FileFault(folder, "this is a file, not a folder. Choose another name.")
        if taken := next((name for name in files if os.path.lexists(folder / name)), None):
            raise FileFault(folder, f"it already holds {taken}. {advice}")
        paths = {folder / name: data for name, data in files.items()}
        parents = sorted({parent for path in paths for parent in path.parents})
        create_all((parent for parent in parents if not parent.is_dir()), paths)
