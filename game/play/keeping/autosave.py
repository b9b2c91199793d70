"""What is kept without being asked for: a game as it goes, and each job once it is over."""

from __future__ import annotations

import contextlib
from pathlib import Path

from game.core.errors import FileFault, Refused
from game.play.career import Career
from game.play.keeping.recordings import record
from game.play.keeping.saving import Game
from game.play.match import Match
from game.play.session import Session
from game.saves import format, shelf
from game.saves.disk import write_safely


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
