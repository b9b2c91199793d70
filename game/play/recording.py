"""A job as its first position and its commands, with a hash of the world after each."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.files import read_bytes
from game.play.match import Match
from game.play.session import Session
from game.saves import format
from game.saves.format import RecordedResult, SavedBank, SavedRecording

Recordable = Session | Match


def _hash(job: Recordable) -> str:
    world = msgspec.json.encode(job.game.snapshot(), order="sorted")
    return hashlib.sha256(world).hexdigest()[:12]


def result_of(job: Recordable) -> RecordedResult:
    if isinstance(job, Match):
        view = job.view
        return {"over": view.over, "won": view.won, "loot": view.loot, "round": view.round}
    outcome = job.game.outcome()
    told: RecordedResult = {"over": job.view.over, "turn": job.view.turn, "haul": job.view.haul}
    return told | ({"outcome": outcome.kind, "score": outcome.score} if outcome else {})


def record(job: Recordable) -> SavedRecording:
    """Raises `Refused`."""
    if isinstance(job, Match) and job.view.evening and not job.view.over:
        raise Refused("A recording shows every card played face down, so it waits for the end.")
    again = job.afresh()
    start, hashes = again.to_save(), []
    for command in job.commands:
        again.play(Command.parse(command))
        hashes.append(_hash(again))
    if _hash(again) != _hash(job):
        raise Refused("This job was begun under other rules, so it cannot be recorded.")
    summary = f"Recording of {job.to_save().summary}"
    return SavedRecording(
        start, tuple(job.commands), tuple(hashes), result_of(job), summary=summary
    )


class Replay:
    """A recording being played back, and checked move by move."""

    def __init__(self, file: Path) -> None:
        """Raises `FileFault`."""
        saved = format.decode(read_bytes(file), file)
        if not isinstance(saved, SavedRecording):
            raise FileFault(file, "this is a save, not a recording. Open it with `heist load`.")
        if len(saved.commands) != len(saved.hashes):
            raise FileFault(file, "the recording is damaged: it has lost a move.")
        self.file, self.recording = file, saved
        self.job = self.opening()
        self.differs_at: int | None = None
        """The first move, from 1, that did not come out as it was recorded."""

    def opening(self) -> Recordable:
        start = self.recording.start
        if isinstance(start, SavedBank):
            return Match.from_save(start, self.file)
        return Session.from_save(start, self.file)

    def moves(self) -> Iterator[Command]:
        """Play each on `job` before asking for the next. They stop at one that is refused."""
        pairs = zip(self.recording.commands, self.recording.hashes, strict=True)
        for number, (command, expected) in enumerate(pairs, 1):
            before = len(self.job.commands)
            yield Command.parse(command)
            refused = len(self.job.commands) == before
            if refused or _hash(self.job) != expected:
                self.differs_at = self.differs_at or number
            if refused:
                return

    def play_through(self) -> None:
        for command in self.moves():
            try:
                self.job.play(command)
            except Refused:
                continue

    @property
    def verified(self) -> bool:
        """Once it has been played through."""
        now = result_of(self.job)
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
        now = _worded(result_of(self.job))
        why = "The rules have changed under it, or it has been edited."
        return f"Not verified: {where}. {why} Recorded: {then}. Now: {now}."


def _worded(result: RecordedResult) -> str:
    told = [f"{key} {value}" for key, value in result.items() if not isinstance(value, bool)]
    won = [] if "won" not in result else ["won" if result["won"] else "lost"]
    return ", ".join([*told, *(won if result.get("over") else ["unfinished"])])
