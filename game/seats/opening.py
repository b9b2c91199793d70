"""Taking a seat at a game of any mode: one that is running, saved or recorded."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from game import modes
from game.core.command import Command
from game.play import keeping
from game.play.keeping import fallback, load_command, save
from game.play.orders import Orders
from game.play.recording import Replay
from game.play.running import AnyGame
from game.seats.seat import AnySeat

__all__ = ["Recorded", "fallback", "load", "load_command", "recorded", "save", "seat_at"]


class Recorded(NamedTuple):
    start: Any
    """A seat of its mode, as is `end`."""
    end: Any
    moves: list[tuple[Command, int | None]]
    """Each with its sender, if that was not the first seat waited on."""
    verdict: str


def seat_at(game: AnyGame, **how: Any) -> Any:
    """`how` is passed to its `Host`."""
    kind = modes.part(game.mode, "seat")
    return kind(kind.host_type(game, **how))


def load(path: Path) -> AnySeat | Orders:
    """Orders are a game that was waiting at the list of targets. Raises `FileFault`."""
    game = keeping.load(path)
    return game if isinstance(game, Orders) else seat_at(game)


def recorded(replay: Replay | Path) -> Recorded:
    """Plays it through, for its verdict. Raises `FileFault`."""
    replay = Replay(replay) if isinstance(replay, Path) else replay
    replay.play_through()
    seats = (seat_at(job, watched=True) for job in (replay.opening(), replay.job))
    return Recorded(next(seats), next(seats), replay.job.moves(), replay.verdict())
