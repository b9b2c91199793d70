"""Notices when a designer saves the map that is being played."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.content import catalogue
from game.content.site import Site
from game.tiled.reader import sources

SiteT = TypeVar("SiteT")


class FileWatch(Generic[SiteT]):
    def __init__(self, path: Path, read: Callable[[Path], SiteT]) -> None:
        self.path, self._read = path, read
        self._note_files()

    def _note_files(self) -> None:
        self._stamps = {file: catalogue.stamp(file) for file in (self.path, *sources(self.path))}

    def saved_again(self) -> SiteT | None:
        """The new version, if there is one. Raises `FileFault`, once, if it will not load."""
        if all(catalogue.stamp(file) == stamp for file, stamp in self._stamps.items()):
            return None
        self._note_files()
        return self._read(self.path)


class MapWatch(FileWatch[Site]):
    """Of a burglary's map."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, catalogue.read)
