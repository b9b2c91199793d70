"""The shape of assets/data/contracts.toml."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

import msgspec

from game.content.data import read_data
from game.core import packs
from game.core.files import asset
from game.core.schema import Schema

T = TypeVar("T")
Some = Annotated[tuple[T, ...], msgspec.Meta(min_length=1)]
DATA = asset("data", "contracts.toml")


class Tier(Schema, frozen=True):
    rank: int
    coin: int
    extra_loot: int
    locked_doors: int
    sleepers: int
    guards: int
    sleeper_by_evidence: bool = False
    """The evidence is locked up beside a sleeper: break the lock, or take time to pick it."""


class HouseKind(Schema, frozen=True):
    off: tuple[str, ...] = ()
    """The kinds of room that it would rather open off."""
    private: bool = False
    service: bool = False
    outdoors: bool = False
    glazed: bool = False


class HousePlan(Schema, frozen=True):
    tier: int
    called: Some[str]
    settings: Some[str]
    front: Some[str]
    ground: tuple[str, ...] = ()
    upstairs: tuple[str, ...] = ()
    cellar: tuple[str, ...] = ()


class Setting(Schema, frozen=True):
    streets: Some[str]
    description: str
    beyond: str
    plot: str
    fence: str
    road: str
    clutter: Some[str]
    opposite: Literal["roofs", "park", "canal"]
    neighbours: Literal["none", "hipped", "flat"] = "none"
    walk: str = "gravel"
    beds: int = 0
    margin: int = 0
    trees: int = 0
    trams: bool = False


class Decor(Schema, frozen=True):
    floors: Some[str]
    walls: Some[str]


class DecorScheme(Schema, frozen=True):
    facades: Some[str]
    hall: Decor
    fine: Decor
    plain: Decor


class FactWording(Schema, frozen=True):
    label: str
    skill: str
    texts: dict[str, Some[str]]
    """By source."""


class HouseCharacter(Schema, frozen=True):
    label: str
    look: str
    text: str


class HouseholdTable(Schema, frozen=True):
    sleepers: Some[HouseCharacter]
    walkers: Some[HouseCharacter]
    guards: Some[HouseCharacter]


class Good(Schema, frozen=True):
    label: str
    picture: str
    text: str
    secret: str = ""
    rooms: tuple[str, ...] = ()
    fragile: bool = False
    coin: bool = False


class GoodsTable(Schema, frozen=True):
    evidence: Some[Good]
    given_evidence: Good
    loot: Some[Good]


class SecurityLevel(Schema, frozen=True):
    twists: Some[int]
    """How many, drawn from these."""
    guards: Some[int]
    """The fewest, for each tier."""
    most_awake: int
    lucky: float
    """In per cent: guards are added until a hasty thief goes unseen no more often than this."""
    clear: int
    """In per cent: how often each room that the job needs must be clear for long enough."""
    bare: int
    """How many of the rooms with a goal in them lose their hiding places."""
    relight: int
    relock: int
    rise: int
    cadence: int
    """These four are in per cent of the job's length. The cadence may be more."""


class TwistWording(Schema, frozen=True):
    name: str
    sort: str
    briefing: str
    fact: str
    skill: str = "streetwise"
    weight: int = 2


class Fixture(Schema, frozen=True):
    label: str
    picture: str
    text: str
    hung: bool = False


class SecurityTable(Schema, frozen=True):
    levels: tuple[SecurityLevel, SecurityLevel]
    ajar: str
    keys: str
    bare: str
    no_cover: str
    on_a_round: str
    numbers: tuple[str, str]
    """A combination's label and text."""
    guards: Some[HouseCharacter]
    dogs: Some[HouseCharacter]
    escalations: dict[str, Some[str]]
    props: dict[str, Fixture]
    things: dict[str, Good]
    twists: dict[str, TwistWording]


class ContractBook(Schema, frozen=True):
    honorifics: Some[str]
    surnames: Some[str]
    house_names: Some[str]
    briefings: Some[str]
    tiers: Some[Tier]
    kinds: dict[str, HouseKind]
    plans: Some[HousePlan]
    settings: dict[str, Setting]
    schemes: Some[DecorScheme]
    doors: dict[str, str]
    facts: dict[str, FactWording]
    people: HouseholdTable
    goods: GoodsTable
    security: SecurityTable


@packs.content_cache
def book() -> ContractBook:
    """Raises `FileFault`."""
    return read_data(ContractBook, "contracts.toml")


def fill(text: str, words: dict[str, str]) -> str:
    """Unlike `format`, it leaves a stray brace in a designer's prose alone."""
    for key, word in words.items():
        text = text.replace(f"{{{key}}}", word)
    return text
