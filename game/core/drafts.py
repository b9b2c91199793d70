"""Writes every file: as a draft that replaces the old one when whole, or as part of a new set."""

from __future__ import annotations

import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from game.core.errors import FileFault
from game.core.files import cause

ABANDONED_SECONDS = 24 * 3600
RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4)
"""On Windows, a virus scanner or an indexer may hold a new file for a moment."""


class Draft:
    """Open it before the work, so that a bad path wastes none. Raises `FileFault`."""

    def __init__(self, path: Path, *, keep_old_as: Path | None = None) -> None:
        self._path, self._keep_old_as = path, keep_old_as

    def __enter__(self) -> Self:
        with write_faults(self._path):
            if self._path.exists() and not self._path.is_file():
                raise FileFault(self._path, "cannot be written: that is not a file.")
            self._target = Path(os.path.realpath(self._path))
            _clear_abandoned(self._target.parent)
            self._draft = self._target.with_name(f".heist.{os.getpid()}.{id(self)}.new")
            self._file = self._draft.open("wb")
        return self

    def write(self, data: str | bytes) -> None:
        if isinstance(data, str):
            data = data.encode(errors="backslashreplace")
        with write_faults(self._path):
            self._file.write(data)

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if not failure:
                with write_faults(self._path):
                    self._finish()
        finally:
            with suppress(OSError):
                self._file.close()
            with suppress(OSError):
                self._draft.unlink()

    def _finish(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())
        self._file.close()
        for pause in RETRY_SECONDS:
            with suppress(PermissionError):
                return self._replace()
            time.sleep(pause)
        return self._replace()

    def _replace(self) -> None:
        if self._keep_old_as and self._target.exists():
            # Never a rename, so that there is no moment with nothing at the path.
            self._keep_old_as.unlink(missing_ok=True)
            try:
                self._keep_old_as.hardlink_to(self._target)
            except OSError:
                shutil.copyfile(self._target, self._keep_old_as)
        self._draft.replace(self._target)
        # Until its folder is on the disk, a power cut can undo a rename. Windows cannot open one.
        with suppress(OSError):
            folder = os.open(self._target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def create_all(folders: Iterable[Path], files: Mapping[Path, bytes]) -> None:
    """Creates all of them or none, and replaces nothing. Call it within `write_faults`."""
    with ExitStack() as undo:
        for folder in folders:
            folder.mkdir()
            undo.callback(folder.rmdir)
        for path, data in files.items():
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()


@contextmanager
def write_faults(path: Path) -> Iterator[None]:
    """Turns the system's errors into a `FileFault`."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileFault(path, f"cannot be written: {cause(error)}.") from error


def _clear_abandoned(folder: Path) -> None:
    """Deletes the drafts of games that were killed."""
    for draft in folder.glob(".heist.*.new"):
        named = re.fullmatch(r"\.heist\.([0-9]{1,9})\.[0-9]+\.new", draft.name)
        with suppress(OSError):
            if named and (
                _has_ended(int(named[1])) or time.time() - draft.stat().st_mtime > ABANDONED_SECONDS
            ):
                draft.unlink()


def _has_ended(process: int) -> bool:
    # On Windows, signal 0 is Ctrl+C and not a question.
    try:
        if os.name == "posix":
            os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


def require_empty(folder: Path) -> None:
    """Raises `FileFault` unless `create_folder` could make it or fill it."""
    with write_faults(folder):
        if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
            raise FileFault(folder, "it must be a new folder or an empty one. Name another.")
        folder.parent.stat()


def create_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """A new one appears only when it is whole. Raises `FileFault`."""
    require_empty(folder)
    with write_faults(folder):
        if folder.is_dir():
            create_all((), {folder / name: data for name, data in files.items()})
            return
        draft = folder.with_name(f".heist.{os.getpid()}.folder")
        try:
            create_all([draft], {draft / name: data for name, data in files.items()})
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
