"""All that is face up, and one seat's own secrets."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bank import components as c
from game.rules.bank.box import Finale, GuardCard, Mission
from game.rules.bank.full.view import SECRET_ACTS, FullView
from game.rules.bank.levers import Levers
from game.scene.building import Building


class TalkView(NamedTuple):
    """Its lists are by seat."""

    aims: list[c.Aim | None]
    calls: list[c.Call | None]
    hailed: list[int]
    speaker: int | None


class FinaleView(NamedTuple):
    cards: Finale
    used: c.Favours
    posts: tuple[str, ...]
    """The face-down rooms that are known to have a guard."""

    @property
    def calls_left(self) -> int:
        return min(self.cards.calls, len(self.cards.favours)) - len(self.used.called)

    @property
    def tricks_left(self) -> int:
        return self.cards.knack.uses - self.used.tricks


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
    noise: int = 0
    talk: TalkView | None = None
    """Under rules that have it."""
    backs: dict[str, int] = {}  # noqa: RUF012 (it is never changed)
    """By room, the doors that its tile shows even face down, bricked-up ones included."""
    finale: FinaleView | None = None

    @property
    def noise_max(self) -> int:
        """The noise that takes 1 off the countdown, or 0 under rules with no such track."""
        return self.levers.noise_per_player * len(self.robbers)

    @property
    def can_lie_low(self) -> bool:
        """Whether hiding would take tension off as this round ends."""
        early = self.countdown is None and self.round < self.levers.late_round
        return early and self.levers.hide_calm > 0

    def hastens(self, tension: int) -> int:
        """What so much tension would take off the countdown now."""
        if self.countdown is None:
            return 0
        return self.levers.hastened(tension, self.noise, len(self.robbers))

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

    @property
    def loot_out(self) -> int:
        """Carried out so far, whether or not it meets the goal."""
        return sum(robber.loot for robber in self.robbers if robber.status == "escaped")

    def seats(self, status: c.Status) -> list[int]:
        return [seat for seat, robber in enumerate(self.robbers) if robber.status == status]
