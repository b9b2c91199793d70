"""All the definitions that a campaign is played with, and how one begins."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from game.core.command import Command
from game.core.dice import Dice
from game.core.difficulty import Difficulty
from game.core.schema import Schema
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target
from game.rules.campaign.script import Effects, Script
from game.rules.city.book import CityBook, Contract, House
from game.rules.outfit.book import JobKind, Ledger, Rank

RECCE = "recce"
START, SKIP = "/heist start", Command("skip", "tutorial")


class TutorialRules(Schema, frozen=True):
    guide: str
    respect: int
    fuse: int
    ways: dict[str, tuple[JobKind, str]]
    house: str


class GripRules(Schema, frozen=True):
    starts: int
    takeover_at: int
    a_week: dict[Difficulty, int]
    by_blows: dict[Difficulty, tuple[int, ...]]
    towns_per_point: int
    weeks_per_point: int
    hit: dict[Rank, int]
    rampage: int
    town: int
    boss_robbed: int
    pressed_from: int
    vendetta_from: int


class LinkRules(Schema, frozen=True):
    over_the_mark: int
    over_their_outfit: int
    most_from_holds: int
    blown_bounty: int
    heat_per_turn: int
    hot_from: int
    least_cadence: int
    robbery_respect: int
    sworn: int
    overheard_clout: int
    most_folded: int
    odds: dict[str, int]
    hush: dict[str, int]


class BankTerms(Schema, frozen=True):
    holds: int
    blows: int


class FinaleRules(Schema, frozen=True):
    id: str
    name: str
    aliases: tuple[str, ...]
    holds: int
    blows: int
    stake: int
    usual_crew: tuple[str, ...]
    tries: int
    cools_for: int
    failure_heat: int
    heat_per_tension: int
    bounty_per_tension: int
    tension_per_try: int
    holds_per_tension: int
    first_terms: BankTerms
    coin_per_loot: int
    boss_fine: int
    goal_percent: dict[Difficulty, int]


class Homecoming(Effects, frozen=True, kw_only=True):
    """What one of a scene's endings does to the campaign."""

    says: str
    days: int = 0
    """Lost in getting over it."""


class OutingRules(Schema, frozen=True):
    """A scene that is played as a job of the campaign's."""

    name: str
    hour: int
    hours: int
    again_after: int
    endings: dict[str, Homecoming]
    label: str = ""
    text: str = ""
    price: int = 0
    from_act: int = 1
    advantages: tuple[str, ...] = ()
    """What can be brought out of it. With any, it is offered at the bank."""
    host: str = ""
    """It is off unless they are alive and free."""


class CampaignRules(Schema, frozen=True):
    tutorial: TutorialRules
    grip: GripRules
    links: LinkRules
    finale: FinaleRules
    outings: dict[str, OutingRules]


@dataclass(frozen=True)
class Scenario:
    rules: CampaignRules
    book: CityBook
    ledger: Ledger
    rulebook: Rulebook
    targets: dict[str, Target]
    script: Script
    build: Callable[[Contract], tuple[House, Target]] | None = None
    """Generates a house. Without it, nobody can be scouted."""
    secured: Callable[[str, int], Target] | None = None
    """Gives a house at a security level. Without it, every level has the map of the first."""


class Beginning(msgspec.Struct, frozen=True):
    """Saves store it, so a new field needs a default."""

    thief: str
    dice: Dice
    difficulty: Difficulty = "normal"
