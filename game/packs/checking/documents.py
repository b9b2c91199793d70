"""The game's data as a pack leaves it, read so that one fault hides no other."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.inspect import Type, type_info

from game.content.data import DATA, Table, laid_over, read_table, recased
from game.content.flaws import Flaw
from game.core.packs import GAME
from game.packs.checking.allowed import Keys, allowed, any_matches
from game.packs.checking.findings import Findings
from game.packs.checking.shapes import Laying
from game.packs.checking.values import leaves

T = TypeVar("T")
VOICES, SHARED = "city/voices", "scenes/shared.toml"


def games_table(source: str) -> Table:
    parts = (*DATA, *source.split("/"))
    if source.endswith(".toml"):
        table = read_table(GAME.root.joinpath(*parts))
        return {"kind": "", "name": ""} | table if source == SHARED else table
    files = GAME.files(*parts, suffixes=(".toml",))
    if not source.startswith("scenes/"):
        return reduce(laid_over, map(read_table, files.values()))
    tables = (read_table(path) for name, path in files.items() if name != "classes")
    book: Table = reduce(laid_over, tables, games_table(SHARED) | {"kind": parts[-1]})
    # A level may change any of the numbers, and not only those that the game's does.
    return book | {"levels": {id: book["numbers"] | one for id, one in book["levels"].items()}}


def _scene_numbers(kind: str) -> dict[str, Type]:
    from game.rules.scenes.kind import kind_named

    return dict.fromkeys(("numbers", "levels.*"), type_info(kind_named(kind).numbers))


class Document:
    """One file or folder of the game's, with the pack's files for it."""

    def __init__(self, source: str, files: list[Path], found: Findings) -> None:
        self.source, self.found, self.rules = source, found, allowed().file(source)
        self.games = {} if source == VOICES else games_table(source)
        self.table, self.own = self.games, dict[Path, Table]()
        self.laying = Laying(self.rules, self.games, found)
        if self.games.get("kind") and source.startswith("scenes/"):
            self.laying.narrowed = _scene_numbers(self.games["kind"])
        for path in files:
            if (own := self._read(path)) is None:
                found.excuse_ids_in(path)
            elif source == VOICES:
                self.own[path] = self.laying.lay(path, own, None)
            else:
                self.own[path] = own = self._once_each(path, own)
                self.table = self.laying.lay(path, own, self.table)
                self._count(own)

    def _read(self, path: Path) -> Table | None:
        with self.found.catching():
            table: Table = recased(read_table(path), self.table, path)
            if not table:
                self.found.note(path, "it sets nothing.")
            return table
        return None

    def _once_each(self, path: Path, own: Table) -> Table:
        """In a folder, an entry belongs to one file."""
        if not self.rules.each:
            return own
        twice = {id: other for other, table in self.own.items() for id in own if id in table}
        for id, other in twice.items():
            self.found.fault(path, f"{id}: it is in {other.name} too. Keep one, or rename one.")
        return {id: entry for id, entry in own.items() if id not in twice}

    def _count(self, own: Table) -> None:
        """It changes the whole if it sets anything of the game's outside the counted entries."""
        games = {keys for keys, _ in leaves(self.games)}
        for keys in (keys for keys, _ in leaves(own) if keys in games and self.rules.called):
            if not any(any_matches(keys[:end], self.rules.adds) for end in range(1, len(keys) + 1)):
                self.found.uncounted[self.rules.called] = None

    def file_with(self, keys: Keys) -> Path | None:
        """The pack's file that has the most of these keys, and at least the first."""

        def depth(path: Path) -> int:
            value, count = self.own[path], 0
            while count < len(keys) and isinstance(value, dict) and keys[count] in value:
                value, count = value[keys[count]], count + 1
            return count

        return max(filter(depth, self.own), key=depth, default=None)

    def has_named(self, flaw: Flaw) -> bool:
        """Whether it comes of a blank that stands in for something at fault."""
        return any(
            flaw.keys[: len(keys)] == keys
            or (not flaw.name and keys[: len(flaw.keys)] == flaw.keys)
            for keys in self.laying.faulty
        )


class Documents:
    def __init__(self, files: dict[str, list[Path]], found: Findings) -> None:
        self.found = found
        self.touched = {source: Document(source, paths, found) for source, paths in files.items()}

    def touches(self, *starts: str) -> bool:
        return any(source.startswith(starts) for source in self.touched)

    def read(self, shape: type[T], /, *parts: str) -> T:
        """As `read_data`, whatever the faults."""
        source = "/".join(parts)
        written: type[T] = allowed().file(source).type()
        if document := self.touched.get(source):
            try:
                return msgspec.convert(document.table, written)
            except msgspec.ValidationError as error:
                self.found.fault(next(iter(document.own)), f"{error}.")
        return msgspec.convert(games_table(source), written)

    def added(self, source: str, *keys: str) -> list[str]:
        """The ids in one table that the game's lacks."""
        if not (document := self.touched.get(source)):
            return []
        table, games = document.table, document.games
        for key in keys:
            table, games = table[key], games[key]
        return [id for id in table if id not in games]

    def report(self, flaws: Iterable[Flaw]) -> None:
        gone = {
            keys[-1]: (keys, path)
            for document in self.touched.values()
            for keys, path in document.laying.taken_out.items()
        }
        for flaw in flaws:
            document = self.touched.get(flaw.source)
            if flaw.name in self.found.excused or (document and document.has_named(flaw)):
                continue
            if flaw.name in gone:
                keys, path = gone[flaw.name]
                user = f"{'.'.join(flaw.keys)} in {flaw.source}"
                self.found.fault(
                    path, f"{'.'.join(keys)}: it cannot be taken out, as {user} needs it."
                )
            else:
                file = document.file_with(flaw.keys) if document else None
                self.found.fault(file or "/".join((*DATA, flaw.source)), str(flaw))
