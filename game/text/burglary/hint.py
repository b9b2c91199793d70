"""What a hint is made of, and which moves one may suggest."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.seats.burglary import BurglaryMove


class Lesson(NamedTuple):
    """Why a hint sends the thief somewhere. It is said first."""

    key: str
    lock: str = ""
    label: str = ""
    """Of what gets the thief past the lock."""


class Aims(NamedTuple):
    """What hints go by that is not in the view."""

    sought: str = ""
    """The name of someone whose secret is what the job is for."""
    thrown: tuple[str, ...] = ()
    """A switch for each time that the thief has flipped it."""


NO_AIMS = Aims()


class Hint(NamedTuple):
    key: str
    about: str = ""
    """The thing or room that it points at."""
    move: Command | None = None
    person: str = ""
    turns: int = 0
    lesson: Lesson | None = None


def is_quiet(move: BurglaryMove) -> bool:
    """It is open, and however the roll goes it neither wakes anyone known nor raises the alarm."""
    return bool(move.forecast and not any(b.alarm or b.wakes for b in move.forecast.branches))


def is_unseen(move: BurglaryMove) -> bool:
    return bool(move.forecast and move.forecast.unseen_odds == 1)
