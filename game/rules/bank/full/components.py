"""What the `full` rules add to the table. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

import msgspec

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.bank.full.cards import Ailment
from game.rules.bank.levers import Role

ActName = Literal["briefing", "planning", "heist", "huddle", "vote", "getaway", "split", "over"]
HatCard = Literal["steady", "skim", "rat", "snoop"]
MomentKind = Literal[
    "haul", "goal", "bust", "guard", "hat", "alarm", "walked_out", "unmasked", "wronged",
    "police", "caught", "case", "stung",
]  # fmt: skip


class Act(Component, frozen=True, tag="act"):
    """There is none during the heist itself."""

    name: ActName
    waiting: Annotated[tuple[int, ...], NamesA("seat")] = ()
    """The seats yet to act, in the order that they would at one screen."""


class BoughtPlans(Component, frozen=True, tag="bought"):
    plans: Annotated[tuple[str, ...], NamesA("plan")] = ()


class Huddle(msgspec.Struct, frozen=True):
    round: int
    seats: tuple[int, ...]
    rats: int = 0
    skims: int = 0


class Doubts(Component, frozen=True, tag="doubts"):
    """What the whole table knows about who is honest."""

    huddles: tuple[Huddle, ...] = ()
    cleared: Annotated[tuple[int, ...], NamesA("seat")] = ()
    turned: Annotated[int | None, NamesA("seat", optional=True)] = None

    @property
    def accusations(self) -> int:
        return len(self.cleared) + (self.turned is not None)


class Chase(Component, frozen=True, tag="chase"):
    lead: int
    legs_left: int
    card: Annotated[str, NamesA("chase_card", optional=True)] = ""


class Form(Lasting, frozen=True, tag="form"):
    """A seat's face-up state and tallies."""

    ailments: tuple[Ailment, ...] = ()
    """Being laden is not stored: it follows the loot."""
    used: tuple[str, ...] = ()
    """Abilities spent this turn."""
    rooms: int = 0
    guards: int = 0
    forced: int = 0
    picked: int = 0
    pushes: int = 0
    out: int = 0
    """From 1 for the first to escape."""
    alarm_heard: bool = True

    def conditions(self, laden: bool) -> tuple[Ailment, ...]:
        return (*self.ailments, "laden") if laden else self.ailments


class SecretCards(Lasting, frozen=True, tag="secret"):
    """Only its own seat's view may hold this, until the reckoning."""

    agenda: Annotated[str, NamesA("agenda", optional=True)] = ""
    traitor: bool = False
    pocket: int = 0
    in_the_hat: HatCard | None = None
    cheats: bool | None = None


# A recording hashes every field of the components above, so what is newer has its own.


class Coins(Component, frozen=True, tag="coins"):
    """The coins put on planning cards so far: whose, and on which."""

    seats: Annotated[tuple[int, ...], NamesA("seat")] = ()
    plans: Annotated[tuple[str, ...], NamesA("plan")] = ()


class Cover(Lasting, frozen=True, tag="cover"):
    """More of a seat's secrets, where accusations go to a vote."""

    cop: bool = False
    evidence: Annotated[tuple[int, ...], NamesA("seat")] = ()
    """The seats that a cop has something on."""
    convicts: bool | None = None
    """Its vote, while that is face down."""


class Frisk(msgspec.Struct, frozen=True):
    round: int
    seat: int
    frisked: int
    shady: bool


class Vote(msgspec.Struct, frozen=True):
    """Both sides are empty until the cards are shown."""

    round: int
    seat: int
    accused: int
    convict: tuple[int, ...] = ()
    """The accuser is among them."""
    acquit: tuple[int, ...] = ()

    @property
    def carried(self) -> bool:
        return len(self.convict) > len(self.acquit)


class Unmasking(msgspec.Struct, frozen=True):
    seat: int
    role: Role
    by_vote: bool
    """Otherwise the heist ended without them out with their fair part."""


class Inquiry(Lasting, frozen=True, tag="inquiry"):
    """What the whole table has learned, where accusations go to a vote."""

    frisks: tuple[Frisk, ...] = ()
    votes: tuple[Vote, ...] = ()
    unmasked: Unmasking | None = None
    stung_by: Annotated[int | None, NamesA("seat", optional=True)] = None
    goal_change: int = 0

    def papers(self, seat: int) -> list[bool]:
        """Those that are face up, each true if it is shady."""
        return [frisk.shady for frisk in self.frisks if frisk.frisked == seat]

    def has_accused(self, seat: int) -> bool:
        return any(vote.seat == seat for vote in self.votes)


class Conduct(Lasting, frozen=True, tag="conduct"):
    """What anyone at the table could have noticed of a seat."""

    idled: int = 0
    """Turns in which it did no work and got no further than next door."""
    lingered: int = 0
    """Of those, the ones when it was time to go."""
    bagged: int = 0
    vault_loot: int = 0
    spilled: int = 0
    """Chips lost to busts."""
    misled: int = 0
    """Calls to a room with nothing in it, or to leave too soon."""
    left_with: int | None = None
    walked_out: bool = False
    """It escaped with the crew well short, and time in hand."""
    worked_in: int = 0
    """The last round in which it did any work."""
    began_in: Annotated[str, NamesA("room", optional=True)] = ""
    """Where its turn began, from its first move to its last."""


class HatRecord(msgspec.Struct, frozen=True):
    round: int
    seats: tuple[int, ...]
    cards: tuple[HatCard, ...]
    """One for each of `seats`."""
    cover: HatCard

    def count(self, card: HatCard) -> int:
        return (*self.cards, self.cover).count(card)


class Moment(msgspec.Struct, frozen=True):
    """Something that mattered, and what it did to the crew."""

    round: int
    kind: MomentKind
    seat: int | None = None
    loot: int = 0
    """How much nearer the goal it left them."""
    tension: int = 0
    countdown: int = 0
    card: str = ""
    """The title of the card behind it."""


class Minutes(Lasting, frozen=True, tag="minutes"):
    """For the debrief. Who played what is secret until the end."""

    hats: tuple[HatRecord, ...] = ()
    moments: tuple[Moment, ...] = ()


Saved = (
    Act
    | BoughtPlans
    | Doubts
    | Chase
    | Form
    | SecretCards
    | Coins
    | Cover
    | Inquiry
    | Conduct
    | Minutes
)
