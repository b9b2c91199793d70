"""Saving and loading sessions, by hand and by themselves."""

from __future__ import annotations

import contextlib
import os
import shlex
from pathlib import Path

from game.core.errors import FileFault, Refused
from game.core.files import read_bytes
from game.play import recording
from game.play.career import Career
from game.play.match import Match
from game.play.orders import Orders
from game.play.session import Session
from game.saves import format, shelf
from game.saves.disk import previous, write_safely

Game = Session | Match | Career


def save(game: Game | Orders, path: Path) -> None:
    """Raises `FileFault`."""
    _write(game.to_save(), path)


def record(job: Session | Match, path: Path | None = None) -> Path:
    """Write a recording, among the player's own if no path is given.

    Raises `FileFault` or `Refused`.
    """
    path = path or shelf.recordings() / shelf.fresh_name(shelf.JOB).name
    _write(recording.record(job), path)
    shelf.prune_recordings()
    return path


def _write(saved: format.SavedGame, path: Path) -> None:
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


class Autosave:
    """Follows one game, and is gone once it is over."""

    def __init__(self, resumed_from: Path | None = None, kind: str = shelf.AUTO) -> None:
        own = resumed_from is not None and shelf.is_autosave(resumed_from)
        self.path = resumed_from if own and resumed_from else shelf.fresh_name(kind)
        self.written = own
        """Whether the file holds this job."""
        self.recording: Path | None = None
        """Of the last job that ended."""
        self._recorded: object = None
        self._pruned = own
        self._warned = False

    def record(self, job: Session | Match | None) -> None:
        """Once, when it is over. A recording is a keepsake, so failing to write one is no news."""
        if job and job.view.over and job.view is not self._recorded:
            self._recorded, self.recording = job.view, None
            with contextlib.suppress(FileFault, Refused):
                self.recording = record(job)

    def update(self, session: Game) -> str:
        """Returns a notice the first time that saving fails."""
        self.record(session.job if isinstance(session, Career) else session)
        if session.view.over:
            shelf.discard(self.path)
            self.written = False
            return ""
        try:
            write_safely(self.path, format.encode(session.to_save()), keep_previous=True)
        except FileFault as fault:
            first, self._warned = not self._warned, True
            return f"Autosave failed, but you can play on. {fault}" if first else ""
        self.written = True
        if not self._pruned:
            shelf.prune_autosaves()
            self._pruned = True
        return ""
