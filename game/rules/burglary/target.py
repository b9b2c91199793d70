"""A house to rob, and the terms of one visit. None of it changes during a job."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, get_args

import msgspec

from game.core.dice import Dice
from game.rules.burglary.rulebook import Thief
from game.scene.building import Doorway, Room
from game.scene.things import SceneSetting, Thing

Night = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
NIGHTS: tuple[Night, ...] = get_args(Night)
ItemKind = Literal["loot", "key", "draught"]
Reveals = Literal["layout", "schedule", "cadence", "object"]

WATCH = "watch"
EVERYTHING = "all"
ABORT = "/heist abort"
RESERVED_IDS = (WATCH, EVERYTHING)


def hour_of_week(night: Night, hour: int) -> int:
    """The small hours belong to the night before: 2 on Thursday night is on Friday."""
    return (NIGHTS.index(night) * 24 + hour + (24 if hour < 12 else 0)) % (7 * 24)


@dataclass(frozen=True, slots=True, kw_only=True)
class Item(Thing):
    kind: ItemKind = "loot"
    value: int = 0
    sensitivity: int = 0
    secret_of: str = ""
    secret: str = ""
    prize: bool = False
    fragile: bool = False
    coin: bool = False


class Stop(NamedTuple):
    """One turn of a round: a room, and which point of the route as it was drawn."""

    room: str
    point: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    id: str
    label: str
    room: str
    look: str
    text: str = ""
    role: str = "resident"
    away: frozenset[int] = frozenset()
    asleep: frozenset[int] = frozenset()
    round: tuple[Stop, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    id: str
    label: str
    text: str
    reveals: Reveals
    source: str = ""
    skill: str = ""
    difficulty: int = 0


@dataclass(frozen=True, kw_only=True)
class Target(SceneSetting[Item]):
    address: str
    briefing: str
    tier: int
    cadence: int
    watch_enters: str
    best_night: Night
    hour: int
    facts_required: int
    people: dict[str, Person]
    facts: dict[str, Fact]

    @cached_property
    def street(self) -> str:
        return next(room.id for room in self.building.rooms.values() if room.street)

    @cached_property
    def named(self) -> dict[str, Room | Doorway | Thing | Person]:
        return {**self.building.rooms, **self.building.doorways, **self.things, **self.people}


class Terms(msgspec.Struct, frozen=True):
    """Who goes in, when, and knowing what. Saves store it, so a new field needs a default."""

    thief: Thief
    night: Night
    cased: tuple[str, ...]
    dice: Dice
    hour: int | None = None
    """The target's own, if None."""
    suspicion: dict[str, int] = {}
    """What people still feel from earlier visits."""
    impresses: bool = True
    """Going back for what you left is no new job, to the Guild."""

    def starts(self, target: Target) -> int:
        return target.hour if self.hour is None else self.hour
