"""What happens at the desk. A `how` picks among an event's sentences."""

from game.core.events import Event, News
from game.rules.outfit.book import JobKind, JobResult


class Drafted(Event, frozen=True):
    how: JobKind
    target: str


class DraftDropped(Event, frozen=True):
    pass


class Seated(Event, frozen=True):
    person: str
    how: str


class Unseated(Event, frozen=True):
    person: str
    how: str


class Ordered(Event, frozen=True):
    how: JobKind
    target: str
    days: int
    nerve: int


class PulledOut(Event, frozen=True):
    nerve: int


class Respected(Event, frozen=True):
    respect: int


class JobFired(News, frozen=True):
    """One of yours, or one against you."""

    outfit: str
    job: JobKind
    target: str
    result: JobResult
    odds: int
    assured: bool
    victim: str
    """The outfit that it was aimed at, if any."""
    how: str
    covers: tuple[str, ...] = ()


class Covered(Event, frozen=True):
    """A preparation has changed what came of your job."""

    how: str


class FiredElsewhere(Event, frozen=True):
    outfit: str
    target: str
    how: str


class CameToNothing(News, frozen=True):
    target: str
    how: str


class Discovered(News, frozen=True):
    target: str
    ceiling: int


class FoundOut(News, frozen=True):
    outfit: str
    target: str
    days: int
    how: JobKind
    ceiling: int


class Protected(Event, frozen=True):
    person: str
    outfit: str
    was: int
    odds: int


class CalledOff(Event, frozen=True):
    outfit: str
    target: str


class Harmed(Event, frozen=True):
    person: str
    how: str


class Recovered(Event, frozen=True):
    person: str


class Grieved(Event, frozen=True):
    person: str
    friend: str
    boss: str


class Wrecked(Event, frozen=True):
    town: str
    building: str
    level: int


class ChangedHands(Event, frozen=True):
    town: str
    outfit: str
    loser: str


class Succeeded(Event, frozen=True):
    person: str
    outfit: str


class Vendetta(Event, frozen=True):
    outfit: str
    boss: str


class Heated(Event, frozen=True):
    change: int
    heat: int


class SchemeBegun(Event, frozen=True):
    how: str
    person: str
    days: int


class SchemeDone(News, frozen=True):
    how: str
    person: str
    opinion: int


class Joined(Event, frozen=True):
    person: str


class Quit(News, frozen=True):
    person: str


class Posted(Event, frozen=True):
    person: str
    town: str


class PerkTaken(Event, frozen=True):
    perk: str
