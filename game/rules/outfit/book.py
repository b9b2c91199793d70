"""The shapes of assets/data/outfit."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.core.schema import Schema

JobKind = Literal["hit", "rampage"]
JobResult = Literal["success", "near", "botch", "blown"]
Role = Literal["shooter", "driver", "muscle"]
Rank = Literal["", "runner", "associate", "made_man", "hitman", "underboss", "boss"]
Cover = Literal["alibi", "second_car", "carts", "calling_card"]
"""A preparation that changes what comes of a job."""
SchemeKind = Literal["befriend", "insult"]
Helps = Literal["hit", "rampage", "exposure", "nerve", "schemes", "takings", "defence"]
ROLES: tuple[Role, ...] = ("shooter", "driver", "muscle")
PROTECT, SPEND = "protect", "spend"
DEFENDERS: tuple[Rank, ...] = ("made_man", "hitman")


class BossRules(Schema, frozen=True):
    nerve_starts: int
    nerve_most: int
    nerve_a_day: int
    heat_most: int
    heat_fades_in: int


class OpinionRules(Schema, frozen=True):
    of_own_boss: int
    of_own_outfit: int
    of_a_rival: int
    of_a_friend: int
    most: int
    grief: int
    unpaid: int
    quits_below: int


class OrderRules(Schema, frozen=True):
    fuse: int
    respect: int
    success_respect: int
    ceiling: int
    floor: int
    empty_seat: int
    heat_per_point: int
    long_odds: int


class JobRules(Schema, frozen=True):
    seats: tuple[Role, ...]
    nerve: int
    base: int
    per_skill: dict[Role, int]
    misses: dict[JobResult, int]
    heat: dict[JobResult, int]


class HitRules(JobRules, frozen=True):
    own_nerve: int
    guarded: dict[Rank, int]
    frightened: int
    kills: int
    protect_nerve: int
    protected: int


class RampageRules(JobRules, frozen=True):
    per_defender: int
    killed: int
    hurt: int
    levels: int


class ExposureRules(Schema, frozen=True):
    a_day: int
    loose_lips: int
    loyal_from: int
    found_between: tuple[int, int]
    fades: int
    slip: int


class HarmRules(Schema, frozen=True):
    wounded: int
    grazed: int
    frightened: int
    jailed: int


class TownRules(Schema, frozen=True):
    pays: int
    rebuilds_in: int
    post_nerve: int
    wages: dict[Rank, int]


class SchemeRules(Schema, frozen=True):
    days: int
    nerve: int
    opinion: int
    joins_from: int = 0
    laughter: int = 0


class RivalRules(Schema, frozen=True):
    asleep_until: int
    stirs: int
    prefers_you: int
    notice: int


class RankRules(Schema, frozen=True):
    per_rank: int
    base: int


class Perk(Schema, frozen=True):
    name: str
    respect: int
    helps: Helps
    amount: int
    text: str


class DeskRules(Schema, frozen=True):
    adult: int
    boss: BossRules
    opinion: OpinionRules
    orders: OrderRules
    hit: HitRules
    exposure: ExposureRules
    rampage: RampageRules
    harm: HarmRules
    towns: TownRules
    schemes: dict[SchemeKind, SchemeRules]
    rivals: RivalRules
    ranks: RankRules
    perks: dict[str, Perk]

    def of(self, kind: JobKind) -> JobRules:
        return self.hit if kind == "hit" else self.rampage


class Outfit(Schema, frozen=True):
    name: str
    boss: str
    colour: tuple[int, int, int]


class Town(Schema, frozen=True):
    name: str
    owner: str
    at: tuple[int, int]
    buildings: dict[str, int]
    text: str
    borders: tuple[str, ...] = ()


class County(Schema, frozen=True):
    yours: str
    rival: str
    outfits: dict[str, Outfit]
    towns: dict[str, Town]


class Profile(Schema, frozen=True):
    name: str
    age: int
    skills: tuple[int, int, int]
    text: str
    outfit: str = ""
    rank: Rank = ""
    town: str = ""
    friends: tuple[str, ...] = ()
    opinions: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)

    def skill(self, role: Role) -> int:
        return self.skills[ROLES.index(role)]


def _both_ways(links: dict[str, tuple[str, ...]]) -> dict[str, list[str]]:
    return {id: [o for o in links if o in own or id in links[o]] for id, own in links.items()}


@dataclass(frozen=True)
class Ledger:
    rules: DeskRules
    county: County
    people: dict[str, Profile]

    @cached_property
    def borders(self) -> dict[str, list[str]]:
        return _both_ways({id: town.borders for id, town in self.county.towns.items()})

    @cached_property
    def friends(self) -> dict[str, list[str]]:
        return _both_ways({id: person.friends for id, person in self.people.items()})
