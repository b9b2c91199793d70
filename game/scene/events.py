"""What happens in any scene."""

from typing import Literal

from game.core.events import Event

Result = Literal["success", "fumble", "failure"]


class Began(Event, frozen=True):
    verb: str
    object: str


class Rolled(Event, frozen=True):
    verb: str
    die: int
    bonus: int
    difficulty: int
    certain: bool
    result: Result


class Failed(Event, frozen=True):
    verb: str
    object: str


class Moved(Event, frozen=True):
    verb: str
    door: str
    room: str
    first_time: bool


class Found(Event, frozen=True):
    thing: str
    inside: str


class Handled(Event, frozen=True):
    """For a verb that needs no event of its own. Its row has the words and the sound."""

    verb: str
    thing: str
