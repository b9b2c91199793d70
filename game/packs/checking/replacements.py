"""Notes each whole file of the game's that a pack replaces, which a chance name is enough to do."""

from __future__ import annotations

from itertools import count, groupby
from pathlib import Path

from game.content.catalogue import SUFFIXES
from game.core.packs import GAME
from game.packs.checking.findings import Findings
from game.packs.checking.layout import MapFile
from game.packs.checking.pictures import games_picture

TO_ADD = "To add yours instead, rename it"


def note_replacements(maps: dict[MapFile, str], pictures: list[Path], found: Findings) -> None:
    """`maps` has what each has proved to be."""
    for map, sort in maps.items():
        if map.replaces:
            why = f"it replaces the game's {sort} of that name."
            found.note(map.path, f"{why} {TO_ADD}, as in {_free_name(map.path, found)}.")
    # A pack that repaints a whole deck gets one note for it.
    for folder, paths in groupby(sorted(filter(games_picture, pictures)), lambda x: x.parent):
        names = [path.name for path in paths]
        if len(names) == 1:
            found.note(folder / names[0], f"it replaces the game's picture of that name. {TO_ADD}.")
        else:
            found.note(folder, f"{len(names)} pictures replace the game's: {', '.join(names)}.")


def _free_name(map: Path, found: Findings) -> str:
    """It keeps its first word, which is a room piece's kind."""
    folder = map.parent.relative_to(found.pack.root).parts
    taken = {name for x in (GAME, found.pack) for name in x.files(*folder, suffixes=SUFFIXES)}
    names = (f"{map.stem}_{number}" for number in count(2))
    return next(name for name in names if name.lower() not in taken) + map.suffix
