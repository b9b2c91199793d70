"""What the thief sees and hears. Nothing hidden from them is ever an event."""

from typing import Literal

from game.core.events import Event
from game.rules.burglary.components import EndCause, Holds, OutcomeKind
from game.rules.burglary.rulebook import Level
from game.scene.events import Began as Began
from game.scene.events import Failed as Failed
from game.scene.events import Found as Found
from game.scene.events import Handled as Handled
from game.scene.events import Moved as Moved
from game.scene.events import Result as Result
from game.scene.events import Rolled as Rolled

AlarmCause = Literal["woke", "noise", "called", "bell"]


class Interrupted(Event, frozen=True):
    person: str


class NoiseMade(Event, frozen=True):
    room: str
    amount: int
    total: int


class Examined(Event, frozen=True):
    thing: str


class Searched(Event, frozen=True):
    thing: str


class Peeked(Event, frozen=True):
    room: str


class Listened(Event, frozen=True):
    room: str
    holds: Holds


class HeardSpeech(Event, frozen=True):
    room: str
    words: str


class CalledOut(Event, frozen=True):
    person: str
    words: str


class Hid(Event, frozen=True):
    cover: str


class Opened(Event, frozen=True):
    thing: str
    verb: str


class Freed(Event, frozen=True):
    thing: str


class Jammed(Event, frozen=True):
    thing: str


class Spoiled(Event, frozen=True):
    item: str


class Took(Event, frozen=True):
    item: str
    value: int


class EvidenceGained(Event, frozen=True):
    item: str


class Dropped(Event, frozen=True):
    item: str


class Doused(Event, frozen=True):
    thing: str


class Drugged(Event, frozen=True):
    person: str


class Distracted(Event, frozen=True):
    room: str


class Armed(Event, frozen=True):
    drawn: bool


class Waited(Event, frozen=True):
    pass


class ActedOut(Event, frozen=True):
    verb: str


class Spotted(Event, frozen=True):
    """The thief has someone in view who was not a moment ago."""

    person: str
    room: str
    condition: str


class Departed(Event, frozen=True):
    person: str
    room: str


class Footsteps(Event, frozen=True):
    room: str


class Stirred(Event, frozen=True):
    """Someone awake heard a noise and will come to look."""

    room: str
    person: str


class Woke(Event, frozen=True):
    person: str


class Overlooked(Event, frozen=True):
    person: str
    odds: float = 1
    """That they would miss the thief."""


class Seen(Event, frozen=True):
    person: str
    level: Level
    again: bool = False
    """They were hostile and watching already."""


class Noticed(Event, frozen=True):
    """`thing` is a doorway, a hot-spot, or a person lying on the floor."""

    person: str
    thing: str


class Forgot(Event, frozen=True):
    person: str


class AlarmRaised(Event, frozen=True):
    cause: AlarmCause
    turns: int | None


class WatchArrived(Event, frozen=True):
    pass


class Caught(Event, frozen=True):
    person: str


class BrokeAway(Event, frozen=True):
    person: str


class TalkedDown(Event, frozen=True):
    person: str
    evidence: bool


class Struck(Event, frozen=True):
    person: str
    result: Literal["hurt", "down", "dead"]


class Hurt(Event, frozen=True):
    person: str
    health: int


class Learned(Event, frozen=True):
    thing: str
    text: str


class Rang(Event, frozen=True):
    """The bell of an alarmed doorway or case."""

    thing: str


class Switched(Event, frozen=True):
    """`person` has put it back, if it was not the thief."""

    thing: str
    thrown: bool
    person: str = ""


class CoverUsed(Event, frozen=True):
    cover: str


class Relit(Event, frozen=True):
    person: str
    room: str


class Hastened(Event, frozen=True):
    """Somebody has found a trace, which brings every escalation forward."""

    turns: int


class Tightened(Event, frozen=True):
    """An escalation has come."""

    does: str
    text: str


class Halted(Event, frozen=True):
    """A lock or a switch has changed, so the thief stops short."""


class Spent(Event, frozen=True):
    """One use of a gadget, or of the thief's power."""

    tool: str
    left: int


class WentOff(Event, frozen=True):
    """The noisemaker."""

    room: str


class CameRound(Event, frozen=True):
    person: str


class JobEnded(Event, frozen=True):
    outcome: OutcomeKind
    cause: EndCause
