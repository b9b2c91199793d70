"""Names at a table. Nobody can pass for someone else, for a bot, or for a line of the game's."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from itertools import count

from game.online.requests import NAME_CHARACTERS


def one_line(name: str) -> str:
    """Empty if nothing in it could be seen."""
    return " ".join(name.split()) if _look(name) else ""


def _look(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        x for x in plain if not x.isspace() and unicodedata.category(x) not in ("Cc", "Cf")
    )


def unlike(name: str, others: Iterable[str]) -> str:
    """With a number after it, if it looks like one of the others."""
    taken, stem = set(map(_look, others)), name[: NAME_CHARACTERS - 4]
    numbered = (f"{stem} {number}" for number in count(2))
    return name if _look(name) not in taken else next(x for x in numbered if _look(x) not in taken)
