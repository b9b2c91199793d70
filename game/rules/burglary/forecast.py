"""What an attempt will cost and risk, from nothing but what the thief knows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from game.core.adding import add_up
from game.core.reasons import Reason
from game.rules.burglary.events import Result
from game.scene.building import Route


class Meeting(NamedTuple):
    """Someone known gets a look at the thief."""

    person: str
    turn: int
    """Of the move, from 1."""
    room: str
    odds: float
    """That they miss."""
    arrives: bool
    """They walk in on the thief, and not the thief on them."""


# These two are never changed, but a frozen dataclass is too slow to make for every move on offer.
@dataclass(slots=True)
class Branch:
    """One way the roll can go."""

    result: Result
    odds: float
    turns: int
    added: int
    noise: dict[str, int]
    """The new total of each room that gets louder."""
    wakes: tuple[str, ...]
    alarm: bool
    """It is sure to raise the alarm. A chance of that, by being seen, is among the warnings."""
    unsure: tuple[str, ...]
    """Rooms where a sleeper would wake, for all the thief knows of who is there."""
    watch: bool
    """The watch enters before it is over."""
    meetings: tuple[Meeting, ...] = ()
    """Up to where a meeting would stop the move."""
    unseen: float = 1
    """The odds that every one of them misses."""
    stops: str = ""
    """The room where a meeting, a lock or a switch would cut the move short."""


@dataclass(slots=True)
class Forecast:
    branches: tuple[Branch, ...]
    """Best first."""
    mana: int
    route: Route
    carries: dict[str, int]
    """How loud the noisiest room will be, as heard in each known room that it reaches."""
    heard_in: tuple[str, ...]
    """Known rooms from which anyone awake will come to look."""
    unseen: dict[str, float]
    """For each person in view who will get a look at the thief, the odds that they miss
    every time, if they stay where they are."""
    ahead: tuple[str, ...]
    """Who was awake in a room on the route when last known of, and is not in `unseen`."""
    warnings: tuple[Reason, ...]

    @property
    def best(self) -> Branch:
        return self.branches[0]

    @property
    def odds(self) -> float:
        return round(add_up(b.odds for b in self.branches if b.result != "failure"), 4)

    @property
    def unseen_odds(self) -> float:
        """That nobody known sees the thief during the whole move, however the roll goes."""
        return round(add_up(branch.odds * branch.unseen for branch in self.branches), 4)

    @property
    def sure_alarm(self) -> bool:
        return all(branch.alarm for branch in self.branches)
