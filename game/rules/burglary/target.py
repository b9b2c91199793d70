"""A house to rob, and the terms of one visit. None of it changes during a job."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec

from game.core.dice import Dice
from game.rules.burglary.rulebook import Thief
from game.scene.building import Doorway, Room
from game.scene.things import HotSpot, SceneSetting, Thing

Night = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
NIGHTS: tuple[Night, ...] = get_args(Night)
ItemKind = Literal["loot", "key", "draught"]
Reveals = Literal["layout", "schedule", "cadence", "object"]

Deed = Literal["take", "swap", "photograph", "plant"]
Change = Literal["relight", "relock", "rise", "reroute"]
SECURITY_LEVELS = (1, 2, 3)
WATCH = "watch"
EVERYTHING = "all"
ABORT = "/heist abort"
OCCASIONS = ("overheard", "asleep", "woke", "seen")
"""When a person speaks: listened to while awake or asleep, on waking, and on seeing a thief."""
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
    goal: Deed = "take"
    """One to plant starts in the thief's bag, and belongs in what it is `inside`."""
    heavy: bool = False
    noisy: bool = False
    bulky: bool = False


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
    lines: tuple[tuple[str, str], ...] = ()
    """Each with its occasion."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    id: str
    label: str
    text: str
    reveals: Reveals
    source: str = ""
    skill: str = ""
    difficulty: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Escalation:
    """One step by which the night tightens."""

    id: str
    turn: int
    does: Change
    text: str = ""
    who: str = ""
    door: str = ""
    route: str = ""
    round: tuple[Stop, ...] = ()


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
    """Those that casing can find."""
    indoor_facts: dict[str, Fact] = field(default_factory=dict)
    escalations: dict[str, Escalation] = field(default_factory=dict)
    walls: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each room, those that it shares a wall with."""
    no_trace: bool = False
    """Leaving none is one of the goals."""
    twists: str = ""
    """What this security level is built round, in a few words."""

    @cached_property
    def prizes(self) -> list[Item]:
        return [item for item in self.items.values() if item.prize]

    @cached_property
    def burdens(self) -> dict[str, list[Item]]:
        """The items that are heavy, noisy and bulky."""
        kinds = ("heavy", "noisy", "bulky")
        return {kind: [i for i in self.items.values() if getattr(i, kind)] for kind in kinds}

    @cached_property
    def in_sight(self) -> dict[str, tuple[list[str], list[Item]]]:
        """By room: the ids of its doorways and things, and the items that would be missed."""
        return {
            room: (
                [step.doorway.id for step in self.building.steps_from(room)]
                + [t.id for t in things],
                [thing for thing in things if isinstance(thing, Item) and thing.goal == "take"],
            )
            for room, things in self.things_in.items()
        }

    @cached_property
    def locks(self) -> dict[str, Doorway | HotSpot]:
        """Everything that could have a lock or an alarm."""
        return {**self.building.doorways, **self.spots}

    @cached_property
    def has_workings(self) -> bool:
        """Whether it uses anything that map format 1 lacks."""
        locks, items = self.locks.values(), self.items.values()
        return bool(
            any(lock.proof or lock.combination or lock.alarm for lock in locks)
            or any(spot.works != "nothing" for spot in self.spots.values())
            or any(thing.teaches or thing.carried_by for thing in self.things.values())
            or any(i.goal != "take" or i.heavy or i.noisy or i.bulky for i in items)
            or any(person.role not in ("resident", "guard") for person in self.people.values())
            or self.no_trace
        )

    @cached_property
    def briefed_on(self) -> set[str]:
        """The goals, keys, notes and switches, with whatever they are inside."""
        things = [
            *(item for item in self.items.values() if item.prize or item.kind == "key"),
            *(thing for thing in self.things.values() if thing.teaches),
            *(spot for spot in self.spots.values() if spot.works != "nothing"),
        ]
        return {part.id for thing in things for part in (thing, *self.containers(thing))}

    def fact(self, id: str) -> Fact:
        return self.facts.get(id) or self.indoor_facts[id]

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
    security: Annotated[int, msgspec.Meta(ge=1, le=3)] = 1
    kit: tuple[str, ...] = ()
    room: str = ""
    """Where a designer starts, if not in the street."""

    def is_plain(self, target: Target) -> bool:
        """Whether the job has no escalation, gadget, power or working."""
        return self.security == 1 and not self.kit and not target.has_workings

    def starts(self, target: Target) -> int:
        return target.hour if self.hour is None else self.hour
