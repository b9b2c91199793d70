"""All that is face up, and one seat's own secrets."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bank import components as c
from game.rules.bank import police
from game.rules.bank.box import GuardCard, Mission
from game.rules.bank.components import TABLE
from game.rules.bank.full import acts
from game.rules.bank.full import view as full
from game.rules.bank.full.view import FullView
from game.rules.bank.levers import Levers
from game.rules.bank.state import BankState
from game.scene.building import Building


class View(NamedTuple):
    over: bool
    won: bool
    round: int
    seat: int
    """Who must act. A guard card can make that someone other than `turn_of`."""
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
    """Under the `full` rules."""

    @property
    def loot(self) -> int:
        """Carried and carried out. At the end, only what got out is left."""
        return sum(robber.loot for robber in self.robbers)

    def seats(self, status: c.Status) -> list[int]:
        return [seat for seat, robber in enumerate(self.robbers) if robber.status == status]


def view(table: BankState, seat: int | None) -> View:
    world, turn, track, acting = table.world, table.turn, table.track, acts.to_act(table)
    rooms, facing = dict(world.each(c.Revealed)), world.find(TABLE, c.Facing)
    return View(
        over=acting is None,
        won=acting is None and police.won(table),
        round=turn.round,
        seat=turn.seat if acting is None else acting,
        turn_of=turn.seat,
        action_points=turn.action_points if acting == turn.seat else 0,
        tension=track.tension,
        tension_max=table.top,
        countdown=track.countdown,
        alarm_round=track.alarm_round,
        goal=table.goal,
        robbers=table.robbers(),
        rooms=rooms,
        guards=dict(table.guards()),
        looting=world.find(TABLE, c.Looting),
        facing=facing,
        card=table.box.guard_cards[facing.card] if facing else None,
        building=table.building,
        entrance=table.layout.entrance,
        vault=table.layout.vault if table.layout.vault in rooms else None,
        mission=table.mission,
        levers=table.levers_of(turn.seat if acting is None else acting),
        evening=full.view(table, seat) if table.full else None,
    )
