"""What comes in the box, and how one game is set up. Saves store all of it."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec

from game.core.schema import Schema
from game.rules.bank.full.cards import Ability, FullCards
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, DieFace, Levers, Small

Lock = Literal["none", "mechanical", "electric"]
TileRole = Literal["room", "entrance", "vault"]
ColourLevel = Annotated[int, msgspec.Meta(ge=0, le=255)]
LEVELS = 3
BOSS = 0
"""The seat of a finale's boss."""


class Effect(Schema, frozen=True, array_like=True):
    """A name from `effects.EFFECTS`, and how much."""

    kind: str
    amount: Annotated[int, msgspec.Meta(ge=1, le=99)] = 1


class RoomTile(Schema, frozen=True):
    id: str
    title: str
    doors: tuple[int, ...]
    """The sides that have one before it is turned, clockwise from 0 for north."""
    description: str = ""
    role: TileRole = "room"
    stash: str = ""
    chips: int = 0
    bonus: int = 0
    lock: Lock = "none"
    guard: bool = False
    exit: bool = False


class Character(Schema, frozen=True):
    name: str
    trade: str
    pitch: str
    colour: tuple[ColourLevel, ColourLevel, ColourLevel]


class Mission(Schema, frozen=True):
    title: str
    text: str
    needs_vault: bool = False
    """Someone who has looted the vault must get out."""
    needs_everyone: bool = False
    starting_tension: int = 0


class Complication(Schema, frozen=True):
    title: str
    text: str
    level: Annotated[int, msgspec.Meta(ge=1, le=LEVELS)]
    effects: tuple[Effect, ...]


class Choice(Schema, frozen=True):
    """`effects` always happen. With a `roll`, so do `passed` or `failed`."""

    label: str
    effects: tuple[Effect, ...] = ()
    roll: DieFace | None = None
    passed: tuple[Effect, ...] = ()
    failed: tuple[Effect, ...] = ()

    def needs(self, card_bonus: int) -> int:
        return max(1, self.roll - card_bonus) if self.roll else 0

    def outcome(self, passed: bool) -> tuple[Effect, ...]:
        return self.effects + (self.passed if passed else self.failed)


class GuardCard(Schema, frozen=True):
    title: str
    text: str
    choices: tuple[Choice, Choice, Choice]


class GameBox(Schema, frozen=True):
    tiles: dict[str, RoomTile]
    characters: dict[str, Character]
    missions: dict[str, Mission]
    complications: dict[str, Complication]
    guard_cards: dict[str, GuardCard]
    full: FullCards = msgspec.field(default_factory=FullCards, name="evening")

    def ability(self, who: Occupant, levers: Levers) -> Ability | None:
        return self.full.abilities.get(who.character) if levers.abilities else None


class Occupant(Schema, frozen=True):
    name: str
    character: str
    bot: str = ""
    """Empty for a person. The rules do not care."""


class Knack(Schema, frozen=True):
    """What the first seat's class brings: an ability, a trick with so many `uses`, or both."""

    ability: Ability
    text: str
    effects: tuple[Effect, ...] = ()
    uses: Small = 0


class Advantage(Schema, frozen=True):
    title: str
    text: str
    icon: str
    opens: Lock = "none"
    """Locks of this kind open when the first seat is in their room."""
    reveals: Small = 0
    """Tiles that start face up: the vault, and then the richest."""
    vault_exit: bool = False
    sends_off: bool = False
    """The guards' posts are known, and distracting is rid of those in one's own room."""


class Favour(Schema, frozen=True):
    title: str
    text: str
    effects: tuple[Effect, ...]
    name: str = ""
    """Of whoever owes it."""
    look: str = ""
    common: bool = False


class Finale(Schema, frozen=True):
    """What a campaign brings to the bank. Its boss has the first seat."""

    knack: Knack
    advantages: dict[str, Advantage]
    favours: dict[str, Favour]
    """By who owes each."""
    calls: Small
    """The most favours that can be called in the night. There is one a round at most."""

    def opens(self, lock: Lock) -> bool:
        return lock != "none" and any(one.opens == lock for one in self.advantages.values())

    @property
    def vault_exit(self) -> bool:
        return any(one.vault_exit for one in self.advantages.values())

    @property
    def sends_off(self) -> bool:
        return any(one.sends_off for one in self.advantages.values())


class Setup(Schema, frozen=True, omit_defaults=True):
    seats: Annotated[
        tuple[Occupant, ...], msgspec.Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)
    ]
    mission: str
    rules: str
    """What to call the levers."""
    levers: Levers
    seed: str
    finale: Finale | None = None
    every_tile: bool = False
    """It began under a release that left no tile in the box, however many there were."""

    def __post_init__(self) -> None:
        if self.finale and self.levers.parts:
            raise ValueError("a finale cannot have the parts of the `full` rules")
