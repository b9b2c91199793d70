"""What comes in the box, and how one game is set up. Saves store all of it."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec

from game.core.schema import Schema
from game.rules.bank.full.cards import Ability, FullCards
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, DieFace, Levers

Lock = Literal["none", "mechanical", "electric"]
TileRole = Literal["room", "entrance", "vault"]
ColourLevel = Annotated[int, msgspec.Meta(ge=0, le=255)]
LEVELS = 3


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


class Setup(Schema, frozen=True):
    seats: Annotated[
        tuple[Occupant, ...], msgspec.Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)
    ]
    mission: str
    rules: str
    """What to call the levers."""
    levers: Levers
    seed: str
