"""What happens in an infiltration."""

from game.core.events import Event


class DayNews(Event, frozen=True):
    """`how` names its row in the book: a look, an objection, a clue, a prize or an errand."""

    how: str
    thing: str = ""
    person: str = ""
    room: str = ""
    turns: int = 0
