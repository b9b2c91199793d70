"""The campaign's own state. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

import msgspec

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.burglary.target import Night
from game.rules.city import components as city
from game.rules.outfit import components as outfit

STORY, PLOT, SECRETS = "@story", "@plot", "@secrets"
LessonStage = Literal["sit_down", "job", "self", "done"]
Edge = Literal["key_impression", "vault_place", "guard_weakness", "vault_wall"]
"""An advantage at the bank."""
How = Literal["won", "bank_holds", "driven_out", "shot", "taken_over"]


class Lesson(Lasting, frozen=True, tag="lesson"):
    stage: LessonStage = "sit_down"
    way: str = ""


class Grip(Lasting, frozen=True, tag="grip"):
    """How near the rival outfit is to taking over."""

    points: int
    vendetta: bool = False
    """It has been high enough to start one, which it does only once."""
    warned: bool = False
    """You were told last Monday that the next would bring the takeover."""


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
    staff_killed: int = 0
    """In burglaries: those who are not met in the city, and so are not in `killed`."""
    favours_called: Annotated[tuple[str, ...], NamesA("person")] = ()
    """At the bank. Each is good for one try."""
    taken_at_the_bank: bool = False
    """The boss was arrested on the latest try."""
    shot_by: Annotated[tuple[str, ...], NamesA("person")] = ()
    """The boss who ordered it, and then their crew."""


class Scandals(Lasting, frozen=True, tag="scandals"):
    quiet_until: int = 0
    """The day from which a disgrace or a defection is a blow again."""
    first_terms: bool = False
    """It was begun before clout, and the bank asks of it what it did then."""


class BankPlan(Component, frozen=True, tag="bank_plan"):
    crew: Annotated[tuple[str, ...], NamesA("person", optional=True)]
    lead_all: bool = False
    not_before: int = 0
    """The day."""
    advantages: tuple[Edge, ...] = ()


class OnAnOuting(Component, frozen=True, tag="outing"):
    scene: str


class Burgling(Component, frozen=True, tag="burgling"):
    target: str
    night: Night
    hour: int


class AtTheBank(Component, frozen=True, tag="at_the_bank"):
    pass


class Ending(Component, frozen=True, tag="ending"):
    how: How


class OpenMatter(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    due: int
    """The day on which it takes its default or, for one still to come, is ripe."""
    subjects: dict[str, str] = {}
    job: str = ""
    """The target of the job that it is about, if any."""


class Docket(Lasting, frozen=True, tag="docket"):
    waiting: tuple[OpenMatter, ...] = ()
    coming: tuple[OpenMatter, ...] = ()
    raised: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """The day on which each last came up."""
    next_day: int = 0


class Arc(Lasting, frozen=True, tag="arc"):
    act: int = 1
    moves: int = 0
    """The act in which the rival last made a move of their plan."""
    meters: tuple[str, ...] = ()
    editions: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """How often each kind of news has broken, so that the newspaper never repeats itself."""


class Clue(msgspec.Struct, frozen=True):
    day: int
    errand: str
    knew: tuple[str, ...]
    leaked: bool


class Leaks(Lasting, frozen=True, tag="leaks"):
    informer: Annotated[str, NamesA("person", optional=True)] = ""
    suspects: Annotated[tuple[str, ...], NamesA("person")] = ()
    clues: tuple[Clue, ...] = ()
    next_day: int = 0
    baited: Annotated[str, NamesA("person", optional=True)] = ""
    bait_day: int = 0
    closed: bool = False

    @property
    def open(self) -> bool:
        """Whether you know that there is an informer, and not yet who."""
        return bool(self.clues) and not self.closed


Saved = (
    Lesson | Grip | Record | BankPlan | Burgling | AtTheBank | Ending | Docket | Arc | Leaks
    | Scandals | OnAnOuting | city.Saved | outfit.Saved
)  # fmt: skip
