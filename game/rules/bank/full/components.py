"""What the `full` rules add to the table. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

import msgspec

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.bank.full.cards import Ailment

ActName = Literal["briefing", "planning", "heist", "huddle", "getaway", "split", "over"]
HatCard = Literal["steady", "skim", "rat"]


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


Saved = Act | BoughtPlans | Doubts | Chase | Form | SecretCards
