"""Saving and loading a game."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.play.career import Career
from game.play.match import Match
from game.play.orders import Orders
from game.play.session import Session
from game.saves import format
from game.saves.disk import previous, write_safely

Game = Session | Match | Career


def save(game: Game | Orders, path: Path) -> None:
    """Raises `FileFault`."""
    write(game.to_save(), path)


def write(saved: format.SavedGame, path: Path) -> None:
    """Replaces only a sound save, which it keeps as the previous one."""
    if _holds_something(path):
        try:
            format.summary(read_bytes(path), path)
        except FileFault as fault:
            raise FileFault(path, f"{fault.faults[0]} It is left alone: save elsewhere.") from fault
    write_safely(path, format.encode(saved), keep_previous=True)


def _holds_something(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except (OSError, ValueError):
        return False


def load(path: Path) -> Game | Orders:
    """A game, or the orders with which one was waiting for a job. Raises `FileFault`."""
    saved = format.decode(read_bytes(path), path)
    if isinstance(saved, format.SavedRecording):
        raise FileFault(path, "this is a recording, not a save. Open it with `heist replay`.")
    if isinstance(saved, format.SavedList):
        return Orders.from_save(saved, path)
    if isinstance(saved, format.SavedBank):
        return Match.from_save(saved, path)
    if isinstance(saved, format.SavedCampaign):
        return Career.from_save(saved, path)
    return Session.from_save(saved, path)


def fallback(path: Path) -> Path | None:
    """The save that a broken one replaced, if that still opens."""
    try:
        load(previous(path))
    except (FileFault, ValueError):
        return None
    return previous(path)


def load_command(path: Path) -> str:
    """What to type in a shell to go on from a save."""
    return "heist load " + (f'"{path}"' if os.name == "nt" else shlex.quote(str(path)))
