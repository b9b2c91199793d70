"""How packs get on with one another: whether they load together, and what several change."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content import catalogue
from game.content.bank.box import shipped_box
from game.content.bank.finale import finale_cards
from game.content.bank.rules_files import SHIPPED, pack_rules, read_levers
from game.content.campaign.scenario import shipped_scenario
from game.content.data import DATA, Table, read_table, recased
from game.content.installed import blamed
from game.content.scenes import books
from game.core.errors import FileFault
from game.core.packs import GAME, Pack, using

POOLED = ("city/secrets", "campaign/matters")
"""In these folders an entry is the same one whichever file it is in."""
Change = tuple[str, ...]
"""A file, and the keys that lead to a value in it."""


def conflict(pack: Pack, others: list[Pack]) -> FileFault | None:
    """Why the content would not load with this pack among the others, if it is the cause."""
    while others:
        fault, _ = _first_fault(sorted([*others, pack], key=lambda one: one.id))
        if not fault:
            return None
        already, culprit = _first_fault(others)
        if not already:
            return fault
        # One that was broken by hand is no reason to refuse another.
        sound = (x for x in others if (x is not culprit if culprit else not _first_fault([x])[0]))
        others = fewer if len(fewer := list(sound)) < len(others) else others[:-1]
    return None


def _first_fault(laid: list[Pack]) -> tuple[FileFault | None, Pack | None]:
    with using(laid):
        try:
            catalogue.rulebook()
            for name in (*SHIPPED, *pack_rules()):
                read_levers(name)
            shipped_box()
            finale_cards()
            shipped_scenario()
            for kind in books.kinds():
                books.book(kind)
        except FileFault as fault:
            return fault, blamed(str(fault))
    return None, None


def shared_changes(pack: Pack, others: list[Pack]) -> Iterator[tuple[Pack, list[str]]]:
    """Each other pack that changes entries of the game's that this one does, with their names."""
    ours = set(_changes(pack))
    for other in others if ours else ():
        theirs = set(_changes(other))
        # Taking an entry out changes all that is under it.
        both = _within(ours, theirs) | _within(theirs, ours)
        if both:
            yield other, sorted({_name(change) for change in both})


def _within(changes: set[Change], wider: set[Change]) -> set[Change]:
    return {x[:end] for x in changes for end in range(1, len(x) + 1) if x[:end] in wider}


def _name(change: Change) -> str:
    file, *keys = change
    return f"{'.'.join(keys)} in {file}" if keys else file


def _changes(pack: Pack) -> Iterator[Change]:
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
                yield ("/".join(parts).rpartition(".")[0],)


def _entries(table: Table, under: Change, pack: Pack) -> Iterator[Change]:
    """Each value that it sets, outside what it adds."""
    for key, value in table.items():
        if key.startswith(pack.prefix):
            continue
        if isinstance(value, dict):
            yield from _entries(value, (*under, key), pack)
        else:
            yield (*under, key)
