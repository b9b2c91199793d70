"""A fault in the data, by where it is. A loader raises those of one file, and a check lists all."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.content.data import origin
from game.core.errors import FileFault
from game.core.spelling import advice


class Flaw(NamedTuple):
    source: str
    """A file or a folder of assets/data."""
    keys: tuple[str, ...]
    why: str
    name: str = ""
    """What it names that does not exist, if that is the fault."""

    def __str__(self) -> str:
        return f"{'.'.join(self.keys)}: {self.why}" if self.keys else self.why


class Spot(NamedTuple):
    """A place in the data."""

    source: str
    keys: tuple[str, ...] = ()

    def at(self, *keys: str) -> Spot:
        return Spot(self.source, (*self.keys, *keys))

    def flaw(self, why: str) -> Flaw:
        return Flaw(self.source, self.keys, why)

    def unknown(self, noun: str, known: Collection[str], *names: str) -> Iterator[Flaw]:
        """A flaw for each of the names that is not known."""
        none = "nobody" if noun == "person" else f"no {noun}"
        for name in (name for name in names if name not in known):
            # The likeliest slip in a pack is to leave out its prefix.
            whole = [id for id in known if id.partition("_")[2] == name]
            tip = f"Did you mean {whole[-1]}?" if whole else advice(name, known)
            why = f"there is {none} called {name or repr(name)}. {tip}"
            yield Flaw(self.source, self.keys, why, name)

    def unknown_keys(self, noun: str, known: Collection[str], ids: Iterable[str]) -> Iterator[Flaw]:
        for id in ids:
            yield from self.at(id).unknown(noun, known, id)

    def unknown_if_given(self, noun: str, known: Collection[str], name: str) -> Iterator[Flaw]:
        return self.unknown(noun, known, *filter(None, [name]))


def refuse(flaws: Iterable[Flaw]) -> None:
    """Raises `FileFault` with every flaw of the first file that has one."""
    found = [(origin(flaw.keys, *flaw.source.split("/")), flaw) for flaw in dict.fromkeys(flaws)]
    if found:
        first = found[0][0]
        raise FileFault(first, *(str(flaw) for file, flaw in found if file == first))
