"""What happens at a party."""

from game.core.events import Event


class Reacted(Event, frozen=True):
    """Something that one guest does. `other` is a guest, a room, a rumour or the map's words."""

    how: str
    person: str
    other: str = ""


class Stirred(Event, frozen=True):
    how: str
    people: tuple[str, ...] = ()
    amount: int = 0
