"""What happens in the city. A `how` picks among an event's sentences."""

from game.core.events import Event, News


class Waited(Event, frozen=True):
    hours: int
    how: str
    why: str = ""
    """The kind of news that stopped it, or what it was waiting for."""
    target: str = ""


class Visited(Event, frozen=True):
    person: str


class Said(Event, frozen=True):
    person: str
    words: str


class Left(Event, frozen=True):
    person: str


class Rolled(Event, frozen=True):
    skill: str
    die: int
    bonus: int
    difficulty: int
    how: str


class FactLearned(Event, frozen=True):
    target: str
    fact: str
    source: str
    known: int
    required: int
    how: str


class AskedAround(Event, frozen=True):
    target: str
    tries: int
    left: int
    how: str


class TrustChanged(Event, frozen=True):
    person: str
    change: int
    trust: int


class HoldGained(Event, frozen=True):
    person: str
    secret: str


class HoldLost(Event, frozen=True):
    person: str


class Yielded(Event, frozen=True):
    person: str
    how: str
    cash: int = 0
    target: str = ""


class Defied(Event, frozen=True):
    person: str


class StruckBack(News, frozen=True):
    person: str
    how: str
    amount: int


class Bought(Event, frozen=True):
    thing: str
    cash: int


class Sold(Event, frozen=True):
    thing: str
    cash: int


class Trained(Event, frozen=True):
    skill: str
    rank: int


class Packed(Event, frozen=True):
    thing: str
    how: str


class Prepared(Event, frozen=True):
    spell: str


class Paid(Event, frozen=True):
    how: str
    cash: int


class Arrested(News, frozen=True):
    how: str
    days: int
    cash: int


class Released(Event, frozen=True):
    how: str


class Restocked(Event, frozen=True):
    target: str


class HeardOf(Event, frozen=True):
    target: str
    how: str = ""
    person: str = ""
