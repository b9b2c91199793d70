"""What a player asks for when starting a job."""

from __future__ import annotations

import secrets
from collections.abc import Container
from dataclasses import asdict, dataclass, replace

import msgspec

from game.content import catalogue
from game.core.dice import Dice, Luck
from game.core.difficulty import Difficulty
from game.core.errors import FileFault
from game.rules.burglary.rulebook import Rulebook, by_tier
from game.rules.burglary.target import SECURITY_LEVELS, Night, Target, Terms
from game.saves.format import SavedList

UNLIMITED = -1
"""Rewinds."""
STAY = "@stay"
"""As a `room`: at each restart, whichever the player is in."""


def new_seed() -> str:
    return secrets.token_hex(3)


@dataclass(frozen=True, slots=True)
class Orders:
    thief: str = "rogue"
    rank: int | None = None
    cased: bool = True
    night: Night | None = None
    """The target's best night, if None."""
    seed: str | None = None
    """A new one for each job, if None."""
    luck: Luck = "fair"
    difficulty: Difficulty = "normal"
    security: int = 1
    kit: tuple[str, ...] = ()
    room: str = ""
    """Where to start, for a designer. It makes the job practice."""

    def staying_in(self, room: str) -> Orders:
        """For a restart while the player is in that room."""
        return replace(self, room=room) if self.room == STAY else self

    def room_among(self, rooms: Container[str], usual: str) -> str:
        """Nothing for the usual start, which also stands in for a room that the map has lost."""
        return self.room if self.room in rooms and self.room != usual else ""

    def fit_for(self, target: Target) -> Orders:
        """Outside a campaign nobody can train, so a harder house gets a thief ranked for it."""
        if self.rank is not None or target.tier == 1:
            return self
        rank = by_tier(catalogue.rulebook().rolls.certain_at_rank, target.tier)
        return replace(self, rank=rank)

    def terms(self, target: Target, rulebook: Rulebook) -> Terms:
        return Terms(
            thief=rulebook.recruit(self.thief, self.rank, self.security),
            night=self.night or target.best_night,
            cased=tuple(target.facts) if self.cased else (),
            dice=Dice(new_seed() if self.seed is None else self.seed, self.luck),
            security=self.security,
            kit=self.kit,
            room=self.room_among(target.building.rooms, target.street),
        )

    def to_save(self) -> SavedList:
        return SavedList(asdict(self), summary="Choosing a target")

    @classmethod
    def from_save(cls, saved: SavedList, file: object) -> Orders:
        """Raises `FileFault`."""
        try:
            orders = msgspec.convert(saved.orders, cls)
            catalogue.rulebook().recruit(orders.thief)
            if orders.security not in SECURITY_LEVELS or catalogue.rulebook().kit_fault(orders.kit):
                raise KeyError("no such security level or kit")
        except (msgspec.ValidationError, KeyError) as error:
            raise FileFault(file, f"the save is damaged: {error}.") from error
        return orders
