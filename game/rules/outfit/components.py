"""All that can change at the desk. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.outfit.book import JobKind, Rank, SchemeKind

COUNTY = "@county"
Fitness = Literal["active", "hurt", "jailed", "dead"]


class Calendar(Lasting, frozen=True, tag="calendar"):
    nights: int = 0


class Chair(Component, frozen=True, tag="chair"):
    """An outfit's boss, and what they have to give orders with."""

    boss: Annotated[str, NamesA("person", optional=True)]
    nerve: int
    respect: int = 0
    heat: int = 0
    perks: Annotated[tuple[str, ...], NamesA("perk")] = ()
    order_paid: bool = False
    """An order has earned its Respect, and no job has fired since."""
    fired: int = 0
    vendetta: str = ""
    last_crew: Annotated[tuple[str, ...], NamesA("person")] = ()
    """Who went on the last job to fire."""


class Job(Component, frozen=True, tag="job"):
    kind: JobKind
    target: Annotated[str, NamesA("mark", optional=True)]
    crew: Annotated[tuple[str, ...], NamesA("person", optional=True)]
    """By seat. An empty one is an empty string."""
    fires_in: int | None = None
    """None while it is only a draft."""
    nerve: int = 0
    assured: bool = False
    protected: bool = False
    """The player has put a guard on its mark."""

    @property
    def seated(self) -> list[str]:
        return [person for person in self.crew if person]


class Groundwork(Component, frozen=True, tag="groundwork"):
    """What preparations and matters have done to your job on one target."""

    target: str
    odds: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """By the name of each term."""
    covers: tuple[str, ...] = ()
    arranged: tuple[str, ...] = ()


class Exposure(Component, frozen=True, tag="exposure"):
    """How much is known of an outfit's designs on each mark, in tenths."""

    marks: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    discovered: tuple[str, ...] = ()
    forgotten: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """How often each mark's exposure has been reset, which keys the next discovery."""


class Scheme(Component, frozen=True, tag="scheme"):
    kind: SchemeKind
    target: Annotated[str, NamesA("person", optional=True)]
    days: int


class Member(Component, frozen=True, tag="member"):
    outfit: Annotated[str, NamesA("outfit", optional=True)]
    rank: Rank
    town: Annotated[str, NamesA("town", optional=True)]


class Health(Lasting, frozen=True, tag="health"):
    condition: Fitness = "active"
    days: int | None = None
    """Until they are active again. None is for good."""
    frightened: int = 0


class Opinions(Component, frozen=True, tag="opinions"):
    """Those that differ from what rank and friendship would give."""

    of: dict[str, int]


class Turf(Lasting, frozen=True, tag="turf"):
    owner: Annotated[str, NamesA("outfit", optional=True)]
    levels: dict[str, int]
    rebuilds_in: int = 0


Saved = Calendar | Chair | Job | Exposure | Scheme | Member | Health | Opinions | Turf | Groundwork
