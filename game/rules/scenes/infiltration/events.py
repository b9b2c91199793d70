"""What happens in an infiltration."""

from game.core.events import Event


class Encounter(Event, frozen=True):
    """`how` is an objection, `met`, `passed` or `interrupted`."""

    how: str
    person: str
    outfit: str


class DayNews(Event, frozen=True):
    """`how` is a clue, a prize that is taken, or news of an errand, the clock or the way ahead."""

    how: str
    thing: str = ""
    person: str = ""
    room: str = ""
    turns: int = 0
