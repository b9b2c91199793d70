"""All that is face up, and one seat's own secrets."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bank import components as c
from game.rules.bank.box import GuardCard, Mission
from game.rules.bank.full.view import SECRET_ACTS, FullView
from game.rules.bank.levers import Levers
from game.scene.building import Building


class View(NamedTuple):
    over: bool
    won: bool
    round: int
    seat: int
    """Who must act: the viewer, if waited on. A guard card can make that other than `turn_of`."""
    turn_of: int
    action_points: int
    tension: int
    tension_max: int
    countdown: int | None
    alarm_round: int | None
    goal: int
    robbers: list[c.Robber]
    rooms: dict[str, c.Revealed]
    guards: dict[str, c.Guard]
    looting: c.Looting | None
    facing: c.Facing | None
    card: GuardCard | None
    building: Building
    entrance: str
    vault: str | None
    """Once it is found."""
    mission: Mission
    levers: Levers
    """As they stand for the seat that must act."""
    evening: FullView | None = None
    """The released name of `full`."""

    @property
    def full(self) -> FullView | None:
        """Under the `full` rules."""
        return self.evening

    @property
    def face_down(self) -> bool:
        """Whether only the seat that acts may look at its move."""
        return self.evening is not None and self.evening.act in SECRET_ACTS

    @property
    def other_act(self) -> FullView | None:
        """`full`, during an act before, between or after the heist's turns."""
        return self.evening if self.evening and self.evening.act not in ("heist", "over") else None

    @property
    def me(self) -> c.Robber:
        """The robber of `seat`."""
        return self.robbers[self.seat]

    @property
    def loot(self) -> int:
        """Carried and carried out. At the end, only what got out is left."""
        return sum(robber.loot for robber in self.robbers)

    def seats(self, status: c.Status) -> list[int]:
        return [seat for seat, robber in enumerate(self.robbers) if robber.status == status]
