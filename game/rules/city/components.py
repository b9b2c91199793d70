"""All that can change in the city. Saves store these, so a new field needs a default."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.invariants import LARGEST, Lasting, NamesA
from game.core.world import Component
from game.rules.city.book import Contract, Favour, Ware

BOSS = "@boss"


def house_id(target: str) -> str:
    return f"house {target}"


def goods_id(ware: str) -> str:
    return f"goods {ware}"


class Clock(Lasting, frozen=True, tag="clock"):
    hours: Annotated[int, Meta(ge=0, lt=LARGEST)]
    """Since the midnight that began day 1, a Monday."""


class Standing(Lasting, frozen=True, tag="standing"):
    cash: int
    bounty: int = 0
    notoriety: int = 0
    guild: int = 0
    guard: int = 0
    charges: tuple[str, ...] = ()
    """Whom you are wanted for killing."""
    hostile_days: int = 0


class Craft(Lasting, frozen=True, tag="craft"):
    ranks: dict[str, int]
    draughts: int
    wounds: int = 0
    mana_spent: int = 0
    tools: tuple[str, ...] = ()
    packed: tuple[str, ...] = ()
    prepared: tuple[str, ...] = ()
    gadgets: tuple[str, ...] = ()
    carried: tuple[str, ...] = ()
    """The gadgets that are packed."""


class Memory(Lasting, frozen=True, tag="memory"):
    marks: tuple[str, ...] = ()
    counts: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """How often each thing has been rolled for, said or demanded."""


class Visit(Component, frozen=True, tag="visit"):
    person: Annotated[str, NamesA("citizen")]
    leaning: bool = False


class Jailed(Component, frozen=True, tag="jailed"):
    days: int


class Regard(Lasting, frozen=True, tag="regard"):
    trust: int
    rests_at: int
    suspicion: int = 0
    marks: tuple[str, ...] = ()


class Today(Component, frozen=True, tag="today"):
    """What someone has put up with since dawn."""

    asked: int = 0
    clammed_up: bool = False
    treated: bool = False
    leaned_on: bool = False


class Pressure(Component, frozen=True, tag="pressure"):
    level: int = 0
    eases_in: int = 0
    strikes_in: int | None = None


class Dossier(Lasting, frozen=True, tag="dossier"):
    facts: tuple[str, ...] = ()
    favours: tuple[Favour, ...] = ()
    visits: int = 0
    robberies: int = 0
    suspicion: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """Of its household, those who are not met in the city."""
    dead: tuple[str, ...] = ()
    draughts_taken: tuple[str, ...] = ()
    shut_until: int = 0
    """The hour. One visit a night is all that the watch's round allows."""
    forgotten: int = 0
    """The robberies that no longer raise its security."""
    cased_at: int = 0
    """The hour at which the latest fact was learnt."""


class Shelves(Component, frozen=True, tag="shelves"):
    """How a house's stock differs from its map, by place. None is an empty place."""

    changed: dict[str, Ware | None] = {}  # noqa: RUF012 (msgspec copies it)
    emptied: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    restocks_in: int | None = None


class Scouted(Component, frozen=True, tag="scouted"):
    contract: Contract


class Goods(Component, frozen=True, tag="goods"):
    ware: Ware
    source: str
    kept: Literal["stash", "fence", "spent"] = "stash"


Saved = (
    Clock | Standing | Craft | Memory | Visit | Jailed | Regard | Today | Pressure | Dossier
    | Shelves | Scouted | Goods
)  # fmt: skip
