"""Everything on the table that can change. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.bank.box import Lock
from game.rules.bank.full import components as full
from game.rules.bank.levers import DieFace

TABLE = "@table"
Status = Literal["inside", "escaped", "arrested"]


def seat_id(seat: int) -> str:
    return f"@seat {seat}"


class Turn(Lasting, frozen=True, tag="turn"):
    round: int
    seat: Annotated[int, NamesA("seat")]
    action_points: int


class Track(Lasting, frozen=True, tag="track"):
    tension: int = 0
    countdown: int | None = None
    alarm_round: int | None = None
    noise: int = 0
    """Tension since the alarm that has yet to take a step off the countdown."""


class Decks(Lasting, frozen=True, tag="decks"):
    """How many dice have been thrown, guards placed, and cards drawn from each deck."""

    counts: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)


class Looting(Component, frozen=True, tag="looting"):
    """An attempt that waits on the choice to push or keep."""

    hand: int
    tension: int
    dice: tuple[DieFace, ...] = ()


class Facing(Component, frozen=True, tag="facing"):
    """A guard card that waits on a choice."""

    seat: Annotated[int, NamesA("seat")]
    guard: Annotated[str, NamesA("guard")]
    card: Annotated[str, NamesA("guard_card")]


class Meetings(Component, frozen=True, tag="meetings"):
    """The seats and guards who have met, and have yet to draw their card."""

    waiting: Annotated[tuple[tuple[int, str], ...], NamesA("meeting")] = ()


class Finished(Component, frozen=True, tag="finished"):
    police: bool


class Robber(Lasting, frozen=True, tag="robber"):
    room: Annotated[str, NamesA("room")]
    status: Status = "inside"
    loot: int = 0
    from_vault: bool = False
    hidden: bool = False
    held: bool = False
    owed: int = 0
    """Action points to come off their next turn. Below 0, a favour has added some."""


def has_a_catcher(robbers: list[Robber], seat: int, room: str = "") -> bool:
    """Whether a friend with free hands stands in the room, by default the seat's own."""
    room = room or robbers[seat].room
    return any(
        friend.room == room and friend.status == "inside" and not (friend.hidden or friend.held)
        for other, friend in enumerate(robbers)
        if other != seat
    )


class Revealed(Component, frozen=True, tag="revealed"):
    """A room whose tile is face up."""

    tile: Annotated[str, NamesA("tile")]
    chips: int
    worth: int
    lock: Lock
    """What is on its stash now."""
    exit: bool
    barred: bool = False
    """Its exit is shut until the round ends."""


class Guard(Component, frozen=True, tag="guard"):
    room: Annotated[str, NamesA("room")]
    awake: bool = False
    distracted: bool = False
    """Until the round ends they do not roll, stop anyone, or walk."""

    @property
    def hunting(self) -> bool:
        return self.awake and not self.distracted


class Aim(Component, frozen=True, tag="aim"):
    """What a seat last said that it means to do: one of `verbs.AIMS`."""

    kind: Annotated[str, NamesA("aim")]
    room: Annotated[str, NamesA("room", optional=True)] = ""


class Call(Component, frozen=True, tag="call"):
    """What a seat has been asked to do, and has neither done nor declined."""

    by: Annotated[int, NamesA("seat")]
    room: Annotated[str, NamesA("room", optional=True)] = ""
    """Empty for a call to leave."""


class Talk(Component, frozen=True, tag="talk"):
    moves: int = 0
    """How many of the moves so far were only talk."""
    speaker: Annotated[int | None, NamesA("seat", optional=True)] = None
    """Who has said something since the last move that was not talk."""


class Hailed(Component, frozen=True, tag="hailed"):
    """How often a seat has been called to a room."""

    times: int


class Favours(Lasting, frozen=True, tag="favours"):
    """In a finale: what has been used up, and what lasts of it."""

    called: Annotated[tuple[str, ...], NamesA("favour")] = ()
    round: int = 0
    """In which the last was called."""
    tricks: int = 0
    """Uses of the knack so far."""
    goal_cut: int = 0
    no_dye: bool = False


Saved = (
    Turn
    | Track
    | Decks
    | Looting
    | Facing
    | Meetings
    | Finished
    | Robber
    | Revealed
    | Guard
    | Aim
    | Call
    | Talk
    | Hailed
    | Favours
    | full.Saved
)
