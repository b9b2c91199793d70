"""All that can change in a burglary. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.invariants import LARGEST, Lasting, NamesA
from game.core.world import Component
from game.scene.components import PLAYER, SCENE
from game.scene.components import Carried as Carried
from game.scene.components import Clock as Clock
from game.scene.components import Fastening as Fastening
from game.scene.components import Holds as Holds
from game.scene.components import Intel as Intel
from game.scene.components import Known as Known
from game.scene.components import Lit as Lit
from game.scene.components import Looked as Looked
from game.scene.components import Place as Place
from game.scene.components import Stowed as Stowed
from game.scene.components import Trace as Trace
from game.scene.components import Tries as Tries

JOB, THIEF = SCENE, PLAYER

OutcomeKind = Literal["clean", "seen", "fled", "caught", "aborted"]
EndCause = Literal["left", "abort", "too_late", "thrown_out", "searched", "beaten"]
Condition = Literal["asleep", "awake", "down", "dead"]


class Alarm(Component, frozen=True, tag="alarm"):
    turn: int


class MetWatch(Component, frozen=True, tag="met_watch"):
    pass


class Ended(Component, frozen=True, tag="ended"):
    cause: EndCause
    seized: Annotated[tuple[str, ...], NamesA("item")] = ()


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


class Learnt(Component, frozen=True, tag="learnt"):
    """The facts that were found out indoors."""

    facts: Annotated[tuple[str, ...], NamesA("fact")]


class Tightening(Lasting, frozen=True, tag="tightening"):
    """How far the night has gone. A job at security 1 has none."""

    hastened: int = 0
    """The turns by which traces have brought every escalation forward."""
    passed: Annotated[tuple[str, ...], NamesA("escalation")] = ()


class Rerouted(Component, frozen=True, tag="rerouted"):
    by: Annotated[str, NamesA("escalation")]


class Thrown(Component, frozen=True, tag="thrown"):
    """A switch is thrown, or a telephone cut."""


class Bypassed(Component, frozen=True, tag="bypassed"):
    """Its alarm is out of action for the night."""


class Smashed(Component, frozen=True, tag="smashed"):
    """The lamp cannot be lit again."""


class Done(Component, frozen=True, tag="done"):
    """The item has been swapped, photographed or planted."""


class Kit(Lasting, frozen=True, tag="kit"):
    left: dict[str, int]
    """The uses of each gadget brought, and of the thief's power."""


class Timed(Component, frozen=True):
    until: int
    """The last turn of it."""


class Wedged(Timed, frozen=True, tag="wedged"):
    pass


class Smoky(Timed, frozen=True, tag="smoky"):
    pass


class Ticking(Timed, frozen=True, tag="ticking"):
    """A noisemaker in this room, which goes off as its time ends."""


class Stunned(Timed, frozen=True, tag="stunned"):
    pass


class Guise(Timed, frozen=True, tag="guise"):
    """The thief is at one person's back or, with nobody named, dressed as one of the staff."""

    behind: Annotated[str, NamesA("person", optional=True)] = ""


class Muffled(Component, frozen=True, tag="muffled"):
    """The room has a felt mat down."""


class PutAway(Component, frozen=True, tag="put_away"):
    """The body is tied up and out of sight."""


class Disturbed(Component, frozen=True, tag="disturbed"):
    """The hiding place has been used, and will not serve again."""


Saved = (
    Clock | Alarm | MetWatch | Tries | Ended | Place | Burglar | Noise | Intel | Known | Looked
    | Fastening | Lit | Stowed | Carried | Damaged | Body | Round | Suspicion | LastSeen
    | Learnt | Tightening | Rerouted | Thrown | Bypassed | Smashed | Done | Kit | Wedged | Smoky
    | Ticking | Stunned | Guise | Muffled | PutAway | Disturbed
)  # fmt: skip
