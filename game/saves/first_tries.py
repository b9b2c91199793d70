"""The first try at each day's contract. It is written at once, so quitting cannot undo one."""

from __future__ import annotations

import contextlib
import datetime
from collections.abc import Callable
from pathlib import Path

import msgspec

from game.core.errors import FileFault
from game.core.files import home, read_bytes
from game.saves.disk import home_locked, write_safely


class FirstTry(msgspec.Struct, frozen=True):
    job: str
    """Its identity, which is the same in all of its saves."""
    security: int
    thief: str
    outcome: str = ""
    """Empty while it is under way."""
    turns: int = 0
    score: int = 0
    medals: tuple[str, ...] = ()


Tries = dict[datetime.date, FirstTry]


def _file() -> Path:
    return home() / "dailies.json"


def _read() -> Tries | None:
    """None if the file is damaged."""
    try:
        return msgspec.json.decode(read_bytes(_file()), type=Tries) if _file().exists() else {}
    except (FileFault, OSError, ValueError, RecursionError):
        return None


def load() -> Tries:
    return _read() or {}


def revise(day: datetime.date, revised: Callable[[FirstTry | None], FirstTry]) -> None:
    """Copies of the game take turns at it. Raises `FileFault`."""
    with home_locked():
        if (tries := _read()) is None:
            tries = {}
            with contextlib.suppress(OSError):
                _file().replace(_file().with_suffix(".broken"))
        if (new := revised(tries.get(day))) != tries.get(day):
            write_safely(_file(), msgspec.json.format(msgspec.json.encode(tries | {day: new})))
