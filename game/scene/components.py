"""What can change in any scene. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from game.core.invariants import Lasting, NamesA
from game.core.world import Component

# Map ids cannot hold an @, so these never clash with one. Saves store them.
SCENE = "@job"
PLAYER = "@thief"

Holds = Literal["unknown", "empty", "asleep", "awake"]
Trace = Literal["", "broken", "spell"]


class Clock(Lasting, frozen=True, tag="clock"):
    turn: int = 0


class Tries(Lasting, frozen=True, tag="tries"):
    """How often each thing has been rolled for, which keys its next roll."""

    counts: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)


class Place(Component, frozen=True, tag="place"):
    room: Annotated[str, NamesA("room")]


class Intel(Component, frozen=True, tag="intel"):
    """What the player knows of a room. A room without it is unknown."""

    level: Literal["named", "cased", "seen"]
    holds: Holds = "unknown"


class Known(Component, frozen=True, tag="known"):
    """The player knows of this doorway or thing."""


class Looked(Lasting, frozen=True, tag="looked"):
    examined: bool = False
    searched: bool = False


class Fastening(Component, frozen=True, tag="fastening"):
    shut: bool = True
    stuck: bool = False
    trace: Trace = ""


class Lit(Component, frozen=True, tag="lit"):
    pass


class Stowed(Component, frozen=True, tag="stowed"):
    """The item is where its owner left it."""


class Carried(Component, frozen=True, tag="carried"):
    order: int
    by: Annotated[str, NamesA("entity")] = PLAYER
