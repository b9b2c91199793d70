"""A job as its first position and its commands, with a hash of the world after each."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from game import modes
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.files import read_bytes
from game.core.reasons import Reason
from game.play import pack_needs
from game.play.running import AnyJob
from game.saves import format
from game.saves.format import RecordedResult, SavedBank, SavedJob, SavedRecording, SavedScene


def _hash(job: AnyJob) -> str:
    world = msgspec.json.encode(job.game.snapshot(), order="sorted")
    return hashlib.sha256(world).hexdigest()[:12]


def record(job: AnyJob) -> SavedRecording:
    """Raises `Refused`."""
    job.require_recordable()
    again = job.afresh()
    start, hashes = again.to_save(), []
    assert isinstance(start, SavedJob | SavedScene | SavedBank)
    for move in job.moves():
        again.play(*move)
        hashes.append(_hash(again))
    if _hash(again) != _hash(job):
        raise Refused(Reason("core.other_rules"))
    summary = f"Recording of {job.to_save().summary}"
    moves = tuple(job.commands), tuple(hashes)
    return SavedRecording(start, *moves, job.result(), job.senders, summary=summary)


class Replay:
    """A recording being played back, and checked move by move."""

    def __init__(self, file: Path) -> None:
        """Raises `FileFault`."""
        saved = format.decode(read_bytes(file), file)
        if not isinstance(saved, SavedRecording):
            raise FileFault(file, "this is a save, not a recording. Open it with `heist load`.")
        if len(saved.commands) != len(saved.hashes):
            raise FileFault(file, "the recording is damaged: it has lost a move.")
        with pack_needs.opening(saved, file) as usable:
            self.file, self.recording = file, usable
            self.job = self.opening()
        self.differs_at: int | None = None
        """The first move, from 1, that did not come out as it was recorded."""

    def opening(self) -> AnyJob:
        start = self.recording.start
        job: AnyJob = modes.part(start.mode, "running").from_save(start, self.file)
        return job

    def moves(self) -> Iterator[tuple[Command, int | None]]:
        """Play each on `job` before asking for the next. They stop at one that is refused."""
        pairs = zip(self.recording.commands, self.recording.hashes, strict=True)
        for number, (command, expected) in enumerate(pairs, 1):
            before = len(self.job.commands)
            yield Command.parse(command), self.recording.senders.get(number - 1)
            refused = len(self.job.commands) == before
            if refused or _hash(self.job) != expected:
                self.differs_at = self.differs_at or number
            if refused:
                return

    def play_through(self) -> None:
        for move in self.moves():
            try:
                self.job.play(*move)
            except Refused:
                continue

    @property
    def verified(self) -> bool:
        """Once it has been played through."""
        now = self.job.result()
        same = all(now.get(key) == value for key, value in self.recording.result.items())
        return self.differs_at is None and same

    def verdict(self) -> str:
        moves, then = self.recording.commands, _worded(self.recording.result)
        if self.verified:
            return f"Verified: all {len(moves)} moves came out as recorded ({then})."
        at = self.differs_at
        where = (
            f"move {at}, `{moves[at - 1][:60]}`, comes out differently"
            if at
            else "it ends differently"
        )
        now = _worded(self.job.result())
        why = "The rules have changed under it, or it has been edited."
        why = f"{why} {pack_needs.differences(self.recording)}".strip()
        return f"Not verified: {where}. {why} Recorded: {then}. Now: {now}."


def _worded(result: RecordedResult) -> str:
    told = [f"{key} {value}" for key, value in result.items() if not isinstance(value, bool)]
    won = [] if "won" not in result else ["won" if result["won"] else "lost"]
    return ", ".join([*told, *(won if result.get("over") else ["unfinished"])])
