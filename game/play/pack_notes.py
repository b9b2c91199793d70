"""What a save notes of a pack: the things of its own that a save can name without holding."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from game.content.data import DATA, Table, read_table, recased
from game.core import packs
from game.core.errors import FileFault
from game.rules.campaign.shedding import Origin
from game.saves.format import PackNote

NEEDED = {
    "gadget": ("burglary.toml", "gadgets"),
    "tool": ("city/rules.toml", "tools"),
    "perk": ("outfit/rules.toml", "perks"),
    "place": ("city/city.toml", "places"),
    "person": ("outfit/people.toml", ""),
    "house": ("city/city.toml", "targets"),
    "secret": ("city/secrets", ""),
    "preparation": ("campaign/preparations.toml", ""),
}
"""Each kind's file or folder, and its table there. Of two kinds with one id, the later is noted."""


@packs.content_cache
def in_use() -> tuple[PackNote, ...]:
    return tuple(map(note_of, packs.in_use()))


def note_of(pack: packs.Pack) -> PackNote:
    """It need not be in use."""
    adds, origins = {}, {}
    for kind, id, entry in _entries(pack):
        adds[id] = kind
        with suppress(msgspec.ValidationError):  # A game that needs the entry says so.
            if kind in ("person", "secret") and (x := msgspec.convert(entry, Origin)) != Origin():
                origins[id] = x
    return PackNote(pack.id, pack.manifest.title, pack.manifest.version, adds, origins)


def _entries(pack: packs.Pack) -> Iterator[tuple[str, str, object]]:
    for kind, (name, key) in NEEDED.items():
        for table in tables(pack, name):
            if isinstance(entries := table.get(key) if key else table, dict):
                yield from (
                    (kind, id, x) for id, x in entries.items() if id.startswith(pack.prefix)
                )


def tables(pack: packs.Pack, name: str) -> Iterator[Table]:
    """Of one of its files of data, or of each in a folder."""
    parts = (*DATA, *name.split("/"))
    files = pack.files(*parts, suffixes=(".toml",)).values() or [pack.find(*parts)]
    for path in filter(None, files):
        try:
            yield recased(read_table(path), None, path)
        except FileFault:
            continue  # A game that needs the file says so, and any other can still be saved.
