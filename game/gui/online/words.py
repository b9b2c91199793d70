"""The window's sentences for online play, and other people's words made safe to draw."""

from __future__ import annotations

from game.gui.tables import table
from game.online.requests import NAME_CHARACTERS
from game.text.words import fill

WORDS, SOUNDS = table("online", "words", str), table("online", "sounds", str)
LONGEST = 400


def say(key: str, /, **values: object) -> str:
    return fill(WORDS[key], **values)


def plain(text: str, longest: int = LONGEST) -> str:
    """On one line, with no control characters."""
    printable = "".join(filter(str.isprintable, " ".join(text[: 4 * longest].split())))
    return printable if len(printable) <= longest else f"{printable[: longest - 1]}…"


def plain_name(name: str) -> str:
    return plain(name, NAME_CHARACTERS) or "?"
