"""The game's sentences as data, and small helpers for English."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.saves.format import Tone


class Prose(Schema, frozen=True):
    tones: dict[Tone, tuple[str, ...]]
    lines: dict[str, tuple[str, ...]]
    headlines: dict[str, str]
    tally: dict[str, str]
    nights: dict[str, str]
    barks: dict[str, tuple[str, ...]]
    debrief: dict[str, tuple[str, ...]]
    hints: dict[str, tuple[str, str]]


@cache
def prose() -> Prose:
    return read_toml(asset("data", "prose.toml"), Prose)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(text: str) -> str:
    return re.sub(r"(^|[.!?] )(\w)", lambda match: match[1] + match[2].upper(), text)


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(odds: float) -> str:
    return f"{round(odds * 100)}%"


def verb_name(verb: str) -> str:
    return capital(verb.removeprefix("/heist ").replace("_", " "))
