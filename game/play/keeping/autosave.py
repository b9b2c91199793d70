"""What is kept without being asked for: a game as it goes, and each job once it is over."""

from __future__ import annotations

import contextlib
from pathlib import Path

from msgspec.structs import replace

from game.core.drafts import write_faults
from game.core.errors import FileFault, Refused
from game.core.files import read_bytes
from game.play.keeping.recordings import record
from game.play.keeping.saving import autosave_of, checksum_at, holds, write
from game.play.running import AnyGame, AnyJob
from game.saves import format, shelf
from game.saves.disk import home_locked, write_safely

PLAYED_ELSEWHERE = "Another copy of the game has played on from here, and its autosave is kept."
FORKED = f"{PLAYED_ELSEWHERE} This one now has an autosave of its own."
WENT_BACK = (
    "You have gone back in this campaign. The furthest that you had got stays with your saves."
)


class Autosave:
    """Follows one game from how it stands now, and writes nothing until it has changed."""

    def __init__(self, game: AnyGame) -> None:
        self.path: Path | None = None
        """Where the game can be gone on from, if anywhere."""
        self.recording: Path | None = None
        """Of the last job that ended."""
        self._kept = _views(game)
        self._recorded = self._kept[-1]
        self._written = b""
        """The last save. Comparing the file with it is far quicker than checking the file."""
        self._told: set[str] = set()
        if game.autosave_checksum:
            self.path = autosave_of(game)

    def record(self, job: AnyJob | None) -> None:
        """Once, when it is over. A recording is a keepsake, so failing to write one is no news."""
        if job and job.over and job.view is not self._recorded:
            self._recorded, self.recording = job.view, None
            with contextlib.suppress(FileFault, Refused):
                self.recording = record(job)

    def update(self, game: AnyGame) -> str:
        """Returns a notice, if there is one to give."""
        self.record(game.current_job)
        if all(now is then for now, then in zip(_views(game), self._kept, strict=True)):
            return self._once(PLAYED_ELSEWHERE) if _played_elsewhere(game) else ""
        try:
            with home_locked():
                notice = self._replace(game)
        except FileFault as fault:
            first = self._once("Autosave failed, but you can play on.")
            return first and f"{first} {fault}"
        self._kept = _views(game)
        return notice

    def _once(self, notice: str) -> str:
        told = notice in self._told
        self._told.add(notice)
        return "" if told else notice

    def _replace(self, game: AnyGame) -> str:
        notice, untouched = "", bool(self._written) and holds(autosave_of(game), self._written)
        if not untouched and _played_elsewhere(game):
            game.identity, game.autosave_checksum, notice = shelf.new_identity(), None, FORKED
        path = autosave_of(game)
        if game.autosave_kind == shelf.AUTO and game.over:
            with write_faults(path):
                shelf.discard(path)
            self.path = game.autosave_checksum = None
            return notice and PLAYED_ELSEWHERE
        if saved := game.to_autosave():
            first = not self._written
            if first and game.autosave_kind == shelf.CAMPAIGN and _keep_furthest(game, path):
                notice = WENT_BACK
            saved = replace(saved, identity=game.identity)
            self._written, game.autosave_checksum = write(saved, path, known_sound=untouched)
            if first and game.autosave_kind == shelf.AUTO:
                shelf.prune(shelf.AUTO)
            self.path = path
        return notice


def _views(game: AnyGame) -> tuple[object, object]:
    """Its own and its job's. Each is a new object after any change."""
    return game.view, game.current_job and game.current_job.view


def _played_elsewhere(game: AnyGame) -> bool:
    return checksum_at(autosave_of(game)) not in (None, game.autosave_checksum)


def _keep_furthest(career: AnyGame, autosave: Path) -> bool:
    """Playing on from an older save would otherwise cost whatever was played after it."""
    furthest = shelf.named(shelf.FURTHEST, career.identity)
    replaced, kept = format.heading_at(autosave), format.heading_at(furthest)
    if not replaced or replaced.moves_made <= career.moves_when_opened:
        return False
    if kept is None or replaced.moves_made > kept.moves_made:
        write_safely(furthest, read_bytes(autosave))
    return True
