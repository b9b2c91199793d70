"""A pack's maps, and the files that they are made of."""

from __future__ import annotations

from pathlib import Path

from game.content.catalogue import SUFFIXES
from game.core.packs import Pack
from game.tiled.bundle import Library, beside, real

NO_MAPS = ("templates", "tilesets")
DEEPER = (("bank", "tiles"), ("contracts", "rooms"), ("delve", "rooms"))


def played_maps(pack: Pack) -> list[Path]:
    """Every map that lies where the game looks for one."""
    folders = [(), *((name,) for name in pack.folder("maps") if name not in NO_MAPS), *DEEPER]
    return [
        path
        for folder in folders
        for path in pack.files("maps", *folder, suffixes=SUFFIXES).values()
    ]


class Borrowing(Library):
    """Notes each file that a pack's maps name, and take from the game because the pack lacks it."""

    def __init__(self) -> None:
        super().__init__()
        self.borrowed: dict[Path, Path] = {}
        """The game's file, by where the pack's would be."""

    def beside(self, file: Path, source: str) -> Path:
        if (found := super().beside(file, source)) != (written := beside(file, source)):
            self.borrowed[real(written)] = found
        return found
