"""The campaign's own state. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.burglary.target import Night
from game.rules.city import components as city
from game.rules.outfit import components as outfit

STORY = "@story"
LessonStage = Literal["sit_down", "job", "self", "done"]
How = Literal["won", "bank_holds", "driven_out", "shot", "taken_over"]


class Lesson(Lasting, frozen=True, tag="lesson"):
    stage: LessonStage = "sit_down"
    way: str = ""


class Grip(Lasting, frozen=True, tag="grip"):
    """How near the rival outfit is to taking over."""

    points: int
    vendetta: bool = False
    """It has been high enough to start one, which it does only once."""


class Record(Lasting, frozen=True, tag="record"):
    """What the ending reads back, and the finale asks for."""

    hits: int = 0
    rampages: int = 0
    blows: int = 0
    killed: tuple[str, ...] = ()
    towns_taken: Annotated[tuple[str, ...], NamesA("town")] = ()
    haul: int = 0
    bank_tries: int = 0
    bank_loot: int = 0
    boss_robbed: bool = False
    """Evidence on the rival's boss has come out of their own house."""
    struck: tuple[str, ...] = ()
    """The marks whose hit has counted as a blow, which it does once."""


class BankPlan(Component, frozen=True, tag="bank_plan"):
    crew: Annotated[tuple[str, ...], NamesA("person", optional=True)]
    lead_all: bool = False
    not_before: int = 0
    """The day."""


class Burgling(Component, frozen=True, tag="burgling"):
    target: str
    night: Night
    hour: int


class AtTheBank(Component, frozen=True, tag="at_the_bank"):
    pass


class Ending(Component, frozen=True, tag="ending"):
    how: How


Saved = (
    Lesson | Grip | Record | BankPlan | Burgling | AtTheBank | Ending | city.Saved | outfit.Saved
)
