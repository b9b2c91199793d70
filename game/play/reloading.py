"""Notices when a designer saves the map that is being played."""

from __future__ import annotations

from pathlib import Path

from game.content import catalogue
from game.content.site import Site
from game.tiled.reader import sources


class MapWatch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._note_files()

    def _note_files(self) -> None:
        self._stamps = {file: catalogue.stamp(file) for file in (self.path, *sources(self.path))}

    def saved_again(self) -> Site | None:
        """The new version, if there is one. Raises `FileFault`, once, if it will not load."""
        if all(catalogue.stamp(file) == stamp for file, stamp in self._stamps.items()):
            return None
        self._note_files()
        return catalogue.read(self.path)
