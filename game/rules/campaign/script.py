"""The shapes of the story's data: matters, preparations, burdens, acts, plans and the informer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec

from game.core.schema import Schema
from game.rules.outfit.book import Cover, JobKind

ANSWER, ARRANGE, SOUND_OUT = "answer", "arrange", "sound out"
ACCUSE, BAIT, LIE_LOW = "accuse", "bait", "lie low"
PUBLISH, HAND, RETURN, FAVOUR = "publish", "hand", "return", "favour"
DIVIDE = "divide"
EVERYONE = "all"
"""In `opinion`: all of your own people."""
AMOUNTS = (
    "cash", "nerve", "respect", "heat", "bounty", "notoriety", "grip", "odds", "exposure",
)  # fmt: skip
BY_PERSON = ("opinion", "trust", "pressure", "away", "remembers")
NAMING = ("joins", "leaves", "ousts", "releases", "fact")
UNWANTED = (
    "heat", "bounty", "notoriety", "grip", "exposure", "pressure", "away", "leaves", "releases",
)  # fmt: skip
"""The effects of which more is worse."""
JOB_MARKS = frozenset({"job", "hit", "rampage"})


class Effects(Schema, frozen=True, omit_defaults=True):
    """What an answer, a preparation or a burden does. A person is an id or a subject's name."""

    cash: int = 0
    nerve: int = 0
    respect: int = 0
    heat: int = 0
    bounty: int = 0
    notoriety: int = 0
    grip: int = 0
    odds: int = 0
    exposure: int = 0
    opinion: dict[str, int] = msgspec.field(default_factory=dict)
    trust: dict[str, int] = msgspec.field(default_factory=dict)
    pressure: dict[str, int] = msgspec.field(default_factory=dict)
    away: dict[str, int] = msgspec.field(default_factory=dict)
    """The days for which each is laid up."""
    remembers: dict[str, Literal["helped", "crossed"]] = msgspec.field(default_factory=dict)
    joins: str = ""
    leaves: str = ""
    ousts: str = ""
    """Who is put out of a rival outfit."""
    releases: str = ""
    """Whose evidence you give up."""
    fact: str = ""
    """The house about which you learn one."""
    covers: Cover | Literal[""] = ""
    sets: tuple[str, ...] = ()
    clears: tuple[str, ...] = ()
    then: str = ""
    """A matter that follows, with the same subjects."""

    def named(self) -> list[str]:
        names = [who for key in BY_PERSON for who in getattr(self, key)]
        names += [getattr(self, key) for key in NAMING]
        return [who for who in names if who not in ("", EVERYONE)]

    def bound(self, subjects: dict[str, str]) -> Effects:
        """With ids in place of the subjects' names, and nothing that a subclass adds."""
        fields = {key: getattr(self, key) for key in Effects.__struct_fields__}
        for key in filter(fields.get, BY_PERSON):
            fields[key] = {subjects.get(who, who): what for who, what in fields[key].items()}
        for key in filter(fields.get, NAMING):
            fields[key] = subjects.get(fields[key], fields[key])
        return Effects(**fields)

    def plus(self, other: Effects) -> Effects:
        """Both together. Where only one thing can be named, the other's comes first."""
        fields: dict[str, Any] = {}
        for key in Effects.__struct_fields__:
            mine, theirs = getattr(self, key), getattr(other, key)
            if isinstance(mine, str):
                fields[key] = theirs or mine
            else:
                fields[key] = mine | theirs if isinstance(mine, dict) else mine + theirs
        return Effects(**fields)


class Answer(Effects, frozen=True, kw_only=True):
    label: str
    says: str
    needs: tuple[str, ...] = ()
    lacks: str = ""
    """Why it is grey while `needs` does not hold."""
    calls_on: str = ""
    """It is given to this person's face."""


class Matter(Schema, frozen=True):
    title: str
    by: str
    text: str
    answers: dict[str, Answer]
    """The last is the default."""
    when: tuple[str, ...] = ()
    weight: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 3
    """At 0 it is never drawn, and comes only when something raises it."""
    days: int = 5
    after: int = 10
    """The days between the answer that leads to it and its coming."""
    request: bool = False
    """Calling on `by` and sounding them out also raises it."""
    instead_of: str = ""
    """A matter that the rules raise by name. The seed picks among it and those that name it."""

    @property
    def default(self) -> str:
        return next(reversed(self.answers))

    @property
    def about_the_job(self) -> bool:
        return not JOB_MARKS.isdisjoint(self.when)


class Preparation(Effects, frozen=True, kw_only=True):
    label: str
    text: str
    says: str
    term: str = ""
    """Its name among the terms of the odds."""
    sort: Literal["errand", "word", "burglary", "scene"] = "errand"
    jobs: tuple[JobKind, ...] = ("hit", "rampage")
    price: int = 0
    """In coin, paid at the outset whatever comes of it."""
    days: int = 1
    """It needs at least this many left on the fuse."""
    insider: int = 0
    """More odds for a word with one of the outfit that the job is aimed at."""
    prize: str = ""
    house: str = ""
    """What a burglary is for, and what its house is called."""
    found: str = ""
    """What the thief is told on taking the prize."""
    scene: str = ""
    """The outing that has to be won."""


class Burden(Effects, frozen=True, kw_only=True):
    """It has its effects each Monday, while the story mark of its id is set and `when` holds."""

    label: str
    when: tuple[str, ...] = ()


class Outcome(Effects, frozen=True, kw_only=True):
    says: str


class Thread(Outcome, frozen=True, kw_only=True):
    """Whom a secret wronged, and what they say and do when it is handed to them."""

    to: str
    why: str


class CityFavour(Outcome, frozen=True, kw_only=True):
    label: str
    harder: int = 0
    does: str = ""
    """One of `favours.DEEDS`, for what `Effects` cannot say."""
    promise: str = ""
    """That deed, in a few words."""
    needs: tuple[str, ...] = ()
    lacks: str = ""


class Notable(Schema, frozen=True):
    favour: CityFavour
    thanks: str
    """On being given their secret back."""
    fall: Outcome
    """What their disgrace does, beyond anyone's."""


class SpendingRules(Schema, frozen=True):
    coin: int
    quiet_days: int
    blow_share: int
    publish: Effects
    friends: int
    hand: Effects
    give_back: Effects


class Wedge(Outcome, frozen=True, kw_only=True):
    """Its amounts are for each week that it saves."""

    label: str
    text: str


class WedgeRules(Schema, frozen=True):
    from_act: int
    days: int
    ways: dict[str, Wedge]


class Act(Schema, frozen=True):
    title: str
    text: str
    from_day: int
    from_blows: int


class Plan(Schema, frozen=True):
    title: str
    text: str
    burden: str
    moves: tuple[str, ...]
    """A matter for each act."""


class Pace(Schema, frozen=True):
    first_day: int
    gap: tuple[int, int]
    job_weight: int
    again_after: int
    plan_day: int
    reminder: int


class InformerRules(Schema, frozen=True):
    never: tuple[str, ...]
    first_day: int
    every: int
    told: int
    errands: tuple[str, ...]
    on_a_job: Effects
    otherwise: Effects
    bait_nerve: int
    bait_days: int
    bait_opinion: int
    wrongly: Effects
    unmasked: str


class WarningRules(Schema, frozen=True):
    days: tuple[int, ...]
    lie_low: Effects
    last_stand: str


class StoryRules(Schema, frozen=True):
    pace: Pace
    acts: tuple[Act, ...]
    plans: dict[str, Plan]
    informer: InformerRules
    warnings: WarningRules
    burdens: dict[str, Burden]
    carts: int
    spending: SpendingRules
    wedges: WedgeRules


@dataclass(frozen=True)
class Script:
    rules: StoryRules
    matters: dict[str, Matter]
    preparations: dict[str, Preparation]
    threads: dict[str, Thread]
    """By secret."""
    notables: dict[str, Notable]
