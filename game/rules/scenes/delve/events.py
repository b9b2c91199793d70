"""What happens in a delve. One with a field `how` has words for each value of it."""

from game.core.events import Event


class Befell(Event, frozen=True):
    how: str
    amount: int = 0


class TellLearnt(Event, frozen=True):
    how: str
    tell: str
    trap: str


class HunterActed(Event, frozen=True):
    how: str
    person: str
    room: str
