"""All the definitions that a campaign is played with, and how one begins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import msgspec

from game.core.dice import Dice
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target
from game.rules.city.book import Book, Table

Difficulty = Literal["easy", "normal", "hard"]


class PressureRules(Table, frozen=True):
    wages: int
    grip_starts: int
    grip_a_week: dict[Difficulty, int]
    takeover_at: int


class BurglaryRules(Table, frozen=True):
    least_cadence: int


class CampaignRules(Table, frozen=True):
    pressure: PressureRules
    burglaries: BurglaryRules


@dataclass(frozen=True)
class Scenario:
    rules: CampaignRules
    book: Book
    rulebook: Rulebook
    targets: dict[str, Target]


class Beginning(msgspec.Struct, frozen=True):
    """Saves store it, so a new field needs a default."""

    thief: str
    dice: Dice
    difficulty: Difficulty = "normal"
