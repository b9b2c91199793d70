"""Which of the player's saves would no longer open if a pack went, or gave way to another copy."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.packs import Pack
from game.core.reasons import Reason
from game.play import pack_needs, pack_notes
from game.saves import format, shelf
from game.saves.format import PackNote

LONGEST = 80


def stranded(id: str, old: Pack | FileFault, new: Pack | None = None) -> list[str]:
    """A line for each, newest first. It reads every save, and needs no pack to be in use."""
    had = pack_notes.note_of(old) if isinstance(old, Pack) else None
    has = [pack_notes.note_of(new)] if new else []
    if had and had.adds.items() <= (has[0].adds if has else {}).items():
        return []
    return [
        _line(path, saved)
        for path, saved, note in _made_with(id)
        if pack_needs.lacks(saved, note, has) and not (had and pack_needs.lacks(saved, note, [had]))
    ]


def _made_with(id: str) -> Iterator[tuple[Path, format.SavedGame, PackNote]]:
    noted = f'"id":"{id}"'.encode(errors="replace")
    for path in filter(Path.is_file, shelf.newest_first()):
        try:
            data = read_bytes(path)
            # Decoding is slow, so a save that cannot have noted the pack is passed over.
            saved = format.decode(data, path) if noted in data else None
        except FileFault:
            continue  # It does not open as it is.
        if saved:
            yield from ((path, saved, note) for note in saved.packs if note.id == id)


def _line(path: Path, saved: format.SavedGame) -> str:
    line = Reason("pack_updates.save", summary=saved.summary[:LONGEST], file=path.name[:LONGEST])
    return "".join(filter(str.isprintable, line))


def at_most(saves: list[str], most: int) -> list[str]:
    """Those lines, with the last standing for any that there is no room for."""
    if len(saves) <= most:
        return saves
    return [*saves[: most - 1], Reason("pack_updates.more_saves", count=len(saves) - most + 1)]


def counted(saves: list[str]) -> str:
    return Reason("pack_updates.saves" if len(saves) > 1 else "pack_updates.one", count=len(saves))
