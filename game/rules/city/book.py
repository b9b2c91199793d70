"""The shapes of assets/data/city, and what the city knows of a house."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

import msgspec

from game.core.schema import Schema

Trade = Literal["", "herbs", "fence", "training", "law"]
Favour = Literal["key", "guard", "pardon"]
Revenge = Literal["bounty", "theft", "notoriety"]
Occasion = Literal[
    "greeting", "consolation", "fact", "gift", "shown", "leaned_on", "yields", "refuses",
    "let_off", "revenge", "bought", "sold", "trained", "paid", "remembers",
]  # fmt: skip
Steps = tuple[tuple[int, int], ...]
"""Pairs of a Guild standing and what holds from there up."""
ANYONE = "anyone"
CASE, LEAN, SCOUT = "/heist case", "lean on", "scout"
FULLY = "fully"
"""After a house, in place of a source: everyone who knows anything is asked."""
DRAUGHT, LOOT = "draught", "loot"
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class ClockRules(Schema, frozen=True):
    starts: int
    dawn: int
    morning: int
    night: int
    too_late: int
    longest_wait: int


class TrustRules(Schema, frozen=True):
    most: int
    per_bonus: int
    will_talk_from: int
    trusting_from: int
    distrusting_below: int
    drift: int
    cold: int
    struck: int
    gift: int
    gift_price: int
    gifts_up_to: int


class CasingRules(Schema, frozen=True):
    trust: int
    tries_a_day: int
    easier: int
    notoriety_per_point: int
    knacks: dict[str, str]


class MoneyTerms(Schema, frozen=True):
    """What a demand for money brings and costs."""

    coin: int
    pressure: int
    harder: int = 0
    coin_per_heat: int = 0


class LeaningRules(Schema, frozen=True):
    trust: int
    per_weight: int
    per_pressure: int
    notoriety_per_point: int
    money: MoneyTerms
    first_money: MoneyTerms
    least_coin: int
    eases_in: int
    strikes_in: int
    revenge: dict[Revenge, int]
    asks: dict[str, int]
    """What each demand adds to the roll."""


class StandingRules(Schema, frozen=True):
    starting_cash: int
    bounty_fades: int
    suspicion_fades: int
    guard_mends: int
    guild_most: int
    guard_least: int
    famous_from: int
    notorious_from: int
    rich_from: int
    broke_below: int
    wary: int
    alarmed: int
    hostile: int

    def level(self, points: int) -> str:
        levels = ("hostile", "alarmed", "wary")
        return next((level for level in levels if points >= getattr(self, level)), "clear")


class LawRules(Schema, frozen=True):
    cell_days: int
    murder_days: int
    bribe_a_day: int
    blood_money: int
    hunted_from: int
    arrest_percent: int
    bounty_per_turn: int
    standing_per_turn: int
    hostile_turns: int


class HouseRules(Schema, frozen=True):
    restock_days: int
    restocks: tuple[tuple[str, int], ...]
    lock_tiers: tuple[int, ...]
    locks_up_to: int
    evidence_value: int
    most_security: int
    strays_up_to: int
    """The most clout of anyone whose secret turns up in a house that is not theirs."""


class ScoutingRules(Schema, frozen=True):
    after: str
    price: int
    at_once: int
    top_tier: int
    kinds: tuple[str, ...]
    thread_weight: int


class TradeRules(Schema, frozen=True):
    fence_pays: int
    fence_most: int
    fence_charges: int
    draught_price: int
    draughts_most: int
    rank_price: int
    rank_hours: int
    ranks_from: Steps
    spell_price: int
    spells: tuple[str, ...]
    kit_slots: Steps


class Tool(Schema, frozen=True):
    label: str
    skill: str
    price: int
    text: str


class CityRules(Schema, frozen=True):
    clock: ClockRules
    trust: TrustRules
    casing: CasingRules
    leaning: LeaningRules
    standing: StandingRules
    law: LawRules
    houses: HouseRules
    scouting: ScoutingRules
    trade: TradeRules
    tools: dict[str, Tool]
    keepsakes: dict[str, str]
    gadgets: dict[str, Annotated[int, msgspec.Meta(ge=0)]]
    """The price of each."""
    clout: dict[str, int]
    """Of the main people. Anyone else has none."""


class Venue(Schema, frozen=True):
    name: str
    at: tuple[int, int]


class Citizen(Schema, frozen=True):
    """One with no `place` is met only to be leaned on."""

    name: str
    calling: str
    place: str = ""
    look: str = ""
    """Their portrait, where it is not named by their id."""
    aliases: tuple[str, ...] = ()
    trade: Trade = ""
    trust: int = 30
    nerve: int = 15
    patience: int = 2
    wealth: int = 1
    favours: tuple[Favour, ...] = ()
    revenge: Revenge = "theft"


class Address(Schema, frozen=True):
    owner: str = ""
    at: tuple[int, int] | None = None
    after: str = ""
    dealt: dict[str, str] = msgspec.field(default_factory=dict)
    """The places whose evidence the seed deals, each with any new text for what it lies in."""
    from_day: Annotated[int, msgspec.Meta(ge=1)] = 1
    from_act: Annotated[int, msgspec.Meta(ge=1, le=3)] = 1
    news: str = ""
    """Told once, when it is first heard of."""

    @property
    def comes_later(self) -> bool:
        return self.from_day > 1 or self.from_act > 1


class Directory(Schema, frozen=True):
    name: str
    boss: str
    home: str
    gossip: str
    districts: dict[str, tuple[int, int]]
    places: dict[str, Venue]
    people: dict[str, Citizen]
    targets: dict[str, Address]


class Speech(Schema, frozen=True):
    on: Occasion
    says: tuple[str, ...]
    when: tuple[str, ...] = ()
    once: bool = False
    sets: str = ""
    trust: int = 0


class Topic(Schema, frozen=True):
    id: str
    label: str
    says: str
    when: tuple[str, ...] = ()
    sets: str = ""
    trust: int = 0


class Voice(Schema, frozen=True):
    lines: tuple[Speech, ...] = ()
    topics: tuple[Topic, ...] = ()


class Secret(Schema, frozen=True):
    owner: str
    title: str
    text: str
    weight: int
    evidence: str
    label: str
    needs: str = ""
    """A story mark without which it gives no hold."""


DISGRACED, EXPOSED, FREED, OWES = "disgraced", "exposed", "freed", "owes"
SPENT = frozenset({DISGRACED, EXPOSED, FREED})
"""The marks of someone whose secret has been spent, and who can never be held again."""


class Ware(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something worth stealing. Saves store it, so a new field needs a default."""

    id: str
    label: str
    value: int
    evidence: bool = False
    coin: bool = False


class Contract(msgspec.Struct, frozen=True):
    """A house to be generated around a secret. Saves store it, so a new field needs a default."""

    id: str
    title: str
    secret: str
    tier: int
    seed: str


class Variant(NamedTuple):
    """A kit holds one gadget of each `original`."""

    name: str
    original: str


class Lead(NamedTuple):
    """A fact about a house, and how it is come by."""

    source: str
    skill: str
    difficulty: int
    tells_the_night: bool


@dataclass(frozen=True, slots=True)
class House:
    id: str
    title: str
    tier: int
    address: Address
    best_night: int
    """From 0 for Monday."""
    hour: int
    required: int
    leads: dict[str, Lead]
    stock: dict[str, Ware]
    """By the id of its place in the map."""
    hidden: dict[str, str]
    """The places that only casing reveals, each with its fact."""
    guarded: bool
    ids: frozenset[str]
    """All that its map uses."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """The boss's class, as it starts."""

    id: str
    ranks: dict[str, int]
    bonuses: dict[str, int]
    """By skill: what the stat behind it adds."""
    health: int
    prepared: tuple[str, ...]
    draughts: int
    gadget_slots: int


@dataclass(frozen=True)
class PublishedBook:
    """What a player may know of the city from the start."""

    rules: CityRules
    directory: Directory
    people: dict[str, Citizen]

    def clout(self, person: str) -> int:
        return self.rules.clout.get(person, 0)

    def scouted_tier(self, person: str) -> int:
        means = max(self.people[person].wealth, self.clout(person))
        return min(self.rules.scouting.top_tier, means)

    def scouted_title(self, owner: str, kind: str) -> str:
        return f"{self.people[owner].name}'s {kind.capitalize()}"


@dataclass(frozen=True)
class CityBook(PublishedBook):
    voices: dict[str, Voice]
    secrets: dict[str, Secret]
    houses: dict[str, House]
    papers: dict[str, Secret] = field(default_factory=dict)
    """What a job's preparations can steal. They give no hold."""
    threaded: frozenset[str] = frozenset()
    """The secrets that lead on to another person."""

    variants: dict[str, Variant] = field(default_factory=dict)
    """Each gadget that is sold."""

    def prize(self, contract: Contract) -> Secret | None:
        return self.secrets.get(contract.secret) or self.papers.get(contract.secret)

    @cached_property
    def proves(self) -> dict[str, list[str]]:
        """The secrets that each piece of evidence points at."""
        found: dict[str, list[str]] = {}
        for id, secret in self.secrets.items():
            found.setdefault(secret.evidence, []).append(id)
        return found

    @cached_property
    def with_secrets(self) -> list[str]:
        owners = {secret.owner for secret in self.secrets.values()}
        return [id for id in self.people if id in owners]

    def trader(self, trade: Trade) -> str:
        return next(id for id, person in self.people.items() if person.trade == trade)


def reached(steps: Steps, standing: int) -> int:
    return max(value for least, value in steps if standing >= least)
