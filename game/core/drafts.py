"""A command's output file, which replaces the old one only when it is whole."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from game.core.errors import FileFault
from game.core.files import cause


class Draft:
    """Open it before the work, so that a bad path wastes none. Raises `FileFault`."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __enter__(self) -> Self:
        with self._faults():
            if self._path.exists() and not self._path.is_file():
                raise FileFault(self._path, "cannot be written: that is not a file.")
            self._target = Path(os.path.realpath(self._path))
            self._draft = self._target.with_name(f".heist.{os.getpid()}.{id(self)}.new")
            self._file = self._draft.open("wb")
        return self

    def write(self, data: str | bytes) -> None:
        if isinstance(data, str):
            data = data.encode(errors="backslashreplace")
        with self._faults():
            self._file.write(data)

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if not failure:
                with self._faults():
                    self._file.close()
                    self._draft.replace(self._target)
        finally:
            with suppress(OSError):
                self._file.close()
            self._draft.unlink(missing_ok=True)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise FileFault(self._path, f"cannot be written: {cause(error)}.") from error
