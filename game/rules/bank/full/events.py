"""What the `full` rules add to what happens. Only `PlayedFaceDown` holds a secret."""

from game.core.events import Event
from game.rules.bank.full.cards import Ailment
from game.rules.bank.full.components import ActName
from game.rules.bank.levers import Role


class ActBegan(Event, frozen=True):
    act: ActName
    seats: tuple[int, ...]


class Briefed(Event, frozen=True):
    seat: int


class PlanBought(Event, frozen=True):
    seat: int
    plan: str


class CoinPut(Event, frozen=True):
    """On a card that is not paid for yet."""

    seat: int
    plan: str
    short: int


class Passed(Event, frozen=True):
    seat: int


class Afflicted(Event, frozen=True):
    seat: int
    condition: Ailment


class Cured(Event, frozen=True):
    seat: int
    condition: Ailment


class Rewired(Event, frozen=True):
    seat: int


class Handed(Event, frozen=True):
    seat: int
    to: int
    loot: int


class PlayedFaceDown(Event, frozen=True, omit_defaults=True):
    seat: int
    card: str | None = None
    """Only the seat that played it is told."""

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else PlayedFaceDown(self.seat)


class HatTurnedOut(Event, frozen=True):
    seats: tuple[int, ...]
    rats: int
    skims: int
    missing: int
    """Loot gone from the crew's pile."""
    snoops: int = 0


class Frisked(Event, frozen=True):
    seat: int
    frisked: int
    shady: bool


class VoteCalled(Event, frozen=True):
    seat: int
    accused: int


class VotesShown(Event, frozen=True):
    accused: int
    convict: tuple[int, ...]
    acquit: tuple[int, ...]
    carried: bool


class Accused(Event, frozen=True):
    """An accusation that stands, so that the role card is shown."""

    seat: int
    accused: int
    guilty: bool


class Unmasked(Event, frozen=True):
    seat: int
    role: Role
    by_vote: bool


class GoalChanged(Event, frozen=True):
    by: int
    goal: int


class Stung(Event, frozen=True):
    """The cop arrests everyone in the car."""

    seat: int
    evidence: tuple[int, ...]


class HeistEnded(Event, frozen=True):
    police: bool
    loot: int


class ChaseCardDrawn(Event, frozen=True):
    seat: int
    card: str
    lead: int


class Swerved(Event, frozen=True):
    seat: int
    card: str
    choice: int
    """From 1."""
    die: int | None
    passed: bool
    lead: int


class ChaseEnded(Event, frozen=True):
    caught: bool
