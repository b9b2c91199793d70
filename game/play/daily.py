"""The daily contract's first try, which is kept apart from later ones, and the streak of them."""

from __future__ import annotations

import contextlib
import datetime
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import FileFault
from game.play.contracts import DAILY
from game.saves import first_tries
from game.saves.first_tries import FirstTry, Tries

SECURITY = 2
"""Of the daily on the job list."""
ABANDONED, PRACTICE = "abandoned", "practice"
"""How a first try ends if another is begun before it is over, or if it was not a fair job."""
DAY = datetime.timedelta(days=1)


class Standing(NamedTuple):
    day: datetime.date
    first: FirstTry
    streak: int


def day_of(target: str) -> datetime.date | None:
    """None unless it is a daily, or a level of one."""
    try:
        date = target.removeprefix(DAILY).partition("@")[0].replace("_", "-")
        return datetime.date.fromisoformat(date) if target.startswith(DAILY) else None
    except ValueError:
        return None


def note(day: datetime.date, attempt: FirstTry) -> None:
    """As a try begins or ends. Only the first try's first ending is kept."""

    def revised(first: FirstTry | None) -> FirstTry:
        if first is None or (first.job == attempt.job and not first.outcome):
            return attempt
        return first if first.outcome else replace(first, outcome=ABANDONED)

    _revise(day, revised)


def note_medals(day: datetime.date, attempt: FirstTry) -> None:
    """Par takes a while, so `swift` comes after the ending that earned it."""

    def revised(first: FirstTry | None) -> FirstTry:
        return first if first and not is_same(first, attempt) else attempt

    _revise(day, revised)


def is_same(first: FirstTry, attempt: FirstTry) -> bool:
    """A rewind or an older save can give one job a second ending."""
    return replace(first, medals=()) == replace(attempt, medals=())


def _revise(day: datetime.date, revised: Callable[[FirstTry | None], FirstTry]) -> None:
    # A home that cannot be written is reported by the autosave.
    with contextlib.suppress(FileFault):
        first_tries.revise(day, revised)


def streak(tries: Tries, day: datetime.date) -> int:
    """The days in a row whose first try got out with everything. `day` may be yet to play."""
    if day not in tries or not tries[day].outcome:
        day -= DAY
    count = 0
    while (first := tries.get(day - count * DAY)) and "everything" in first.medals:
        count += 1
    return count


def standing(day: datetime.date) -> Standing | None:
    """None until the first try is over."""
    tries = first_tries.load()
    first = tries.get(day)
    return Standing(day, first, streak(tries, day)) if first and first.outcome else None
