"""What a new copy of a pack lacks, of the things that a save may name."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from game.content.data import DATA, read_table, recased
from game.core.errors import FileFault
from game.core.packs import Pack
from game.core.reasons import Reason
from game.packs.entries import printable
from game.play.pack_needs import NEEDED
from game.text.words import listed

NAMED = 6


def warnings(old: Pack, new: Pack) -> Iterator[str]:
    kept = set(nameable(new))
    lost = [f"the {kind} {printable(id)}" for kind, id in nameable(old) if (kind, id) not in kept]
    if lost:
        them = "it" if len(lost) == 1 else "any of them"
        lost[NAMED:] = [f"{len(lost) - NAMED} more"] * (len(lost) > NAMED)
        yield Reason("pack_updates.dropped", lost=listed(lost), them=them)


def nameable(pack: Pack) -> Iterator[tuple[str, str]]:
    """The kind and the id of each thing that it adds, and that a save names without holding."""
    for kind, (source, key) in NEEDED.items():
        parts = (*DATA, *source.split("/"))
        files = pack.files(*parts, suffixes=(".toml",)).values() or [pack.find(*parts)]
        for path in filter(None, files):
            with suppress(FileFault):  # The old copy may have been edited by hand.
                table = recased(read_table(path), None, path)
                if isinstance(entries := table.get(key) if key else table, dict):
                    yield from ((kind, id) for id in entries if id.startswith(pack.prefix))
