"""What the player of any kind of scene is shown. It is keys and ids, which the book words."""

from __future__ import annotations

from typing import Literal, NamedTuple

import msgspec

from game.core.reasons import Reason
from game.rules.scenes.components import Finished
from game.scene.events import Result

Value = str | int | bool | tuple[str, ...]


class Phrase(msgspec.Struct, frozen=True):
    """A key in one of the book's tables, and the values for its words."""

    key: str
    values: dict[str, Value] = {}


def phrase(key: str, /, **values: Value) -> Phrase:
    return Phrase(key, values)


class Note(Phrase, frozen=True):
    """A line of the notebook."""

    state: Literal["open", "done", "struck"] = "open"
    about: str = ""
    """The room, thing or person that pointing at it shows."""


class Reading(NamedTuple):
    value: int
    most: int
    notches: tuple[int, ...] = ()
    """The values at which something changes."""


class RoomView(msgspec.Struct, frozen=True):
    sight: Literal["named", "cased", "seen", "in_view"]
    description: str
    marks: tuple[Phrase, ...]


class ThingView(msgspec.Struct, frozen=True):
    kind: Literal["door", "spot", "item", "lamp"]
    rooms: tuple[str, ...]
    """Two for a doorway, and none for what is carried."""
    moved: bool
    """It is an item, and not where the map put it."""
    marks: tuple[Phrase, ...]


class PersonView(msgspec.Struct, frozen=True):
    look: str
    text: str
    room: str
    """Where they are or were last seen. Empty if the player has no idea."""
    in_view: bool
    marks: tuple[Phrase, ...]


class View(msgspec.Struct, frozen=True, kw_only=True):
    turn: int
    room: str
    look: str
    marks: tuple[Phrase, ...]
    """On the player."""
    dials: dict[str, Reading]
    names: dict[str, str]
    """Of every id that is known, as it goes in the middle of a sentence."""
    rooms: dict[str, RoomView]
    things: dict[str, ThingView]
    people: dict[str, PersonView]
    carrying: tuple[str, ...]
    notes: tuple[Note, ...]
    hint: Phrase | None
    """Its value `about`, if it has one, is what to point at."""
    ending: Finished | None
    won: bool
    truth: tuple[Note, ...]
    """Once it is over, what had been hidden."""

    @property
    def over(self) -> bool:
        return self.ending is not None


class Branch(msgspec.Struct, frozen=True):
    """One way that the die can fall, if nothing unknown interferes."""

    result: Result
    odds: float
    turns: int
    dials: dict[str, int]
    """The change to each that moves."""
    happens: tuple[Phrase, ...]
    """The events whose rows have a `forecast`."""
    ends: str
    walked: int
    """How many of the route's doorways are crossed. The rest of a branch is only that far."""


class Forecast(msgspec.Struct, frozen=True):
    branches: tuple[Branch, ...]
    """The best comes first."""
    route: tuple[tuple[str, str], ...]
    """Each doorway, and the room beyond it."""
    warnings: tuple[Reason, ...]

    @property
    def best(self) -> Branch:
        return self.branches[0]

    @property
    def stops_short(self) -> bool:
        return self.best.walked < len(self.route) and not self.best.ends

    @property
    def odds(self) -> float:
        return 1 - sum(branch.odds for branch in self.branches if branch.result == "failure")
