"""Writing the player's files so that no failure loses the old one."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import time
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import cause, home
from game.core.limits import FILE_BYTES, FILE_LIMIT

DRAFT_SECONDS = 600


def previous(path: Path) -> Path:
    """Where the save that `path` last replaced is kept."""
    return path.parent / f"{path.name}.previous"


def write_safely(path: Path, data: bytes, *, keep_previous: bool = False) -> None:
    """Raises `FileFault`, leaving whatever was there before."""
    if len(data) > FILE_BYTES:
        raise FileFault(path, f"cannot be written: it would be over {FILE_LIMIT}, and never open.")
    fresh = None
    try:
        if path.exists() and not path.is_file():
            raise FileFault(path, "cannot be written: that is not a file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_drafts(path)
        fresh = path.with_name(f".{path.name}.{os.getpid()}.new")
        with fresh.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_previous and path.exists():
            _keep(path)
        fresh.replace(path)
    except (OSError, ValueError) as error:
        if fresh:
            with contextlib.suppress(OSError, ValueError):
                fresh.unlink()
        raise FileFault(path, f"cannot be written: {cause(error)}.") from error


def _keep(path: Path) -> None:
    """Never a rename, so that there is no moment with nothing at `path`."""
    previous(path).unlink(missing_ok=True)
    try:
        previous(path).hardlink_to(path)
    except OSError:
        shutil.copyfile(path, previous(path))


def _clear_drafts(path: Path) -> None:
    """Those of a killed game. Outside home, only this file's own are sure to be ours."""
    name = ".+" if path.is_relative_to(home()) else re.escape(path.name)
    with contextlib.suppress(OSError):
        for draft in path.parent.glob(".*.new"):
            named = re.fullmatch(rf"\.{name}\.([0-9]{{1,9}})\.new", draft.name)
            if named and _abandoned(draft, int(named[1])):
                draft.unlink()


def _abandoned(draft: Path, writer: int) -> bool:
    # On Windows, signal 0 is Ctrl+C and not a question.
    if os.name == "posix":
        try:
            os.kill(writer, 0)
        except ProcessLookupError:
            return True
        except PermissionError:
            pass
    return time.time() - draft.stat().st_mtime > DRAFT_SECONDS
