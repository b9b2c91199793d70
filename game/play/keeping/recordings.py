"""Filing a job's recording."""

from __future__ import annotations

from pathlib import Path

from game.play import recording
from game.play.keeping.saving import require_players_own, write
from game.play.running import AnyJob
from game.saves import shelf


def record(job: AnyJob, path: Path | None = None) -> Path:
    """Write a recording, among the player's own if no path is given.

    Raises `FileFault` or `Refused`.
    """
    path = path or shelf.fresh_name(shelf.JOB)
    require_players_own(path)
    write(recording.record(job), path)
    shelf.prune(shelf.JOB)
    return path
