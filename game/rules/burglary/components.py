"""All that can change in a burglary. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.invariants import LARGEST, Lasting, NamesA
from game.core.world import Component

# Map ids cannot hold an @, so these two never clash with one.
JOB = "@job"
THIEF = "@thief"

OutcomeKind = Literal["clean", "seen", "fled", "caught", "aborted"]
EndCause = Literal["left", "abort", "too_late", "thrown_out", "searched", "beaten"]
Holds = Literal["unknown", "empty", "asleep", "awake"]
Condition = Literal["asleep", "awake", "down", "dead"]
Trace = Literal["", "broken", "spell"]


class Clock(Lasting, frozen=True, tag="clock"):
    turn: int = 0


class Alarm(Component, frozen=True, tag="alarm"):
    turn: int


class MetWatch(Component, frozen=True, tag="met_watch"):
    pass


class Tries(Lasting, frozen=True, tag="tries"):
    """How often each thing has been rolled for, which keys its next roll."""

    counts: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)


class Ended(Component, frozen=True, tag="ended"):
    cause: EndCause
    seized: Annotated[tuple[str, ...], NamesA("item")] = ()


class Place(Component, frozen=True, tag="place"):
    room: Annotated[str, NamesA("room")]


class Burglar(Lasting, frozen=True, tag="burglar"):
    health: int
    mana: int
    draughts: int
    armed: bool = False
    hidden: bool = False
    cover: Annotated[str, NamesA("entity", optional=True)] = ""
    way_in: Annotated[str, NamesA("entity", optional=True)] = ""
    peeking: Annotated[str, NamesA("entity", optional=True)] = ""
    held_by: Annotated[str, NamesA("person", optional=True)] = ""


class Noise(Lasting, frozen=True, tag="noise"):
    total: int = 0


class Intel(Component, frozen=True, tag="intel"):
    """What the thief knows of a room. A room without it is unknown."""

    level: Literal["named", "cased", "seen"]
    holds: Holds = "unknown"


class Known(Component, frozen=True, tag="known"):
    """The thief knows of this doorway or thing."""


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


class Damaged(Component, frozen=True, tag="damaged"):
    pass


class Body(Lasting, frozen=True, tag="body"):
    condition: Condition
    toughness: int
    drugged: bool = False
    struck: bool = False


class Round(Lasting, frozen=True, tag="round"):
    """How far along their round someone is, and what has drawn them off it."""

    step: Annotated[int, Meta(ge=0, lt=LARGEST)] = 0
    heading: Annotated[str, NamesA("room", optional=True)] = ""
    linger: int = 0
    stalled_until: int = 0
    moved_at: int = -1
    fooled: bool = False


class Suspicion(Lasting, frozen=True, tag="suspicion"):
    points: int = 0
    saw_at: int | None = None
    """When they last saw the thief. Anyone who has is a witness."""
    noticed: tuple[str, ...] = ()
    talked_to: bool = False
    ignores_until: int = 0
    intruded_on: bool = False
    """They saw the thief in their own room."""


class LastSeen(Component, frozen=True, tag="last_seen"):
    """What the thief knows of a person. One without it is unknown."""

    room: Annotated[str, NamesA("room")]
    condition: Condition
    point: int | None = None
    points: int = 0
    lost: bool = False
    """The thief has since looked there, and found them gone."""


Saved = (
    Clock | Alarm | MetWatch | Tries | Ended | Place | Burglar | Noise | Intel | Known | Looked
    | Fastening | Lit | Stowed | Carried | Damaged | Body | Round | Suspicion | LastSeen
)  # fmt: skip
