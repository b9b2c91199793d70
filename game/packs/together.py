"""What a pack changes of the game's, and what several packs change."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content import catalogue
from game.content.data import DATA, Table, read_table, recased
from game.core.errors import FileFault
from game.core.packs import GAME, Pack

POOLED = ("city/secrets", "campaign/matters")
"""In these folders an entry is the same one whichever file it is in."""
Change = tuple[str, ...]
"""A file, and the keys that lead to a value in it."""


def shared_changes(pack: Pack, others: list[Pack]) -> Iterator[tuple[Pack, list[str]]]:
    """Each other pack that changes entries of the game's that this one does, with their names."""
    ours = set(changes(pack))
    for other in others if ours else ():
        theirs = set(changes(other))
        # Taking an entry out changes all that is under it.
        both = _within(ours, theirs) | _within(theirs, ours)
        if both:
            yield other, sorted({_name(change) for change in both})


def _within(narrow: set[Change], wider: set[Change]) -> set[Change]:
    return {x[:end] for x in narrow for end in range(1, len(x) + 1) if x[:end] in wider}


def _name(change: Change) -> str:
    file, *keys = change
    return f"{'.'.join(keys)} in {file}" if keys else file


def changes(pack: Pack) -> dict[Change, object]:
    """With the value that it sets, or None for a whole file."""
    return dict(_changes(pack))


def _changes(pack: Pack) -> Iterator[tuple[Change, object]]:
    for top in filter(None, (pack.find("assets"), pack.find("maps"))):
        for path in (Path(x, name) for x, _, names in os.walk(top) for name in names):
            parts = tuple(part.lower() for part in path.relative_to(pack.root).parts)
            if parts[:2] == DATA and parts[-1].endswith(".toml"):
                folder = "/".join(parts[2:-1])
                if folder in POOLED or GAME.find(*parts):
                    file = folder if folder in POOLED else "/".join(parts[2:])
                    with suppress(FileFault):
                        yield from _entries(recased(read_table(path), None, path), (file,), pack)
            elif "tilesets" not in parts and parts[-1].rpartition(".")[0] in GAME.files(
                *parts[:-1], suffixes=(".png", *catalogue.SUFFIXES)
            ):
                yield ("/".join(parts).rpartition(".")[0],), None


def _entries(table: Table, under: Change, pack: Pack) -> Iterator[tuple[Change, object]]:
    """Each value that it sets, outside what it adds."""
    for key, value in table.items():
        if key.startswith(pack.prefix):
            continue
        if isinstance(value, dict):
            yield from _entries(value, (*under, key), pack)
        else:
            yield (*under, key), value
