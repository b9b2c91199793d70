"""Who will get a look at the thief during an attempt, and the odds that they all miss."""

from __future__ import annotations

import msgspec

from game.rules.burglary import components as c
from game.rules.burglary.forecast import Meeting
from game.rules.burglary.foresight import Outlook
from game.rules.burglary.systems import sight
from game.rules.burglary.systems.base import TheftTurn
from game.rules.burglary.systems.hearing import earshot, hear
from game.rules.burglary.systems.patrols import walk
from game.rules.burglary.systems.suspicion import would_look
from game.rules.burglary.systems.tightening import is_upset_by_changes
from game.rules.burglary.traits import Patrols, Sees


class Lookout(msgspec.Struct):
    """Follows one way that an attempt can go, as its turns are played on trial."""

    outlooks: list[Outlook]
    meetings: tuple[Meeting, ...] = ()
    unseen: float = 1.0
    stops: str = ""
    _turns: int = 0
    _done: bool = False

    def watch(self, turn: TheftTurn, woken: tuple[str, ...]) -> None:
        self._turns += 1
        before, after = self.outlooks[self._turns - 1], self.outlooks[self._turns]
        if self._done or not (before.rooms or woken or after.halts):
            return
        thief, job = turn.actor, turn.actor.job
        room, self._done = thief.room, after.halts and is_upset_by_changes(turn)
        shared = room in before.occupants or room in after.occupants
        if not (shared or woken or self._done or (turn.last and not turn.step)):
            return
        there = list(before.occupants.get(room, ()))
        there += [id for id in woken if job.room_of(id) == room] if woken else ()
        coming = [id for id in _arrivals(turn, before, after) if id not in there]
        met = False
        for person in there + coming:
            # Someone who has got up since the move began is still lying down in this trial.
            up = job.world.get(person, c.Body).condition == "awake"
            if up or person not in self.outlooks[0].rooms:
                met = True
                self._look(turn, person, before, arrives=person in coming)
        self._done |= bool(met and turn.step and job.rules.verb(turn.meant).stealthy)
        self.stops = room if self._done and not turn.last else ""

    def _look(self, turn: TheftTurn, person: str, before: Outlook, *, arrives: bool) -> None:
        thief, job = turn.actor, turn.actor.job
        if job.world.get(person, c.Suspicion).saw_at == job.turn or job.has_hold(person):
            odds = 0.0
        elif not would_look(job, person):
            return
        else:
            lit = thief.room in before.lit or not job.knows_the_lamps(thief.room)
            doing, sees = job.rules.verb(turn.verb), job.world.get(person, Sees)
            odds = sight.odds_of(sight.chance_to_miss(thief, doing, person, sees, lit=lit))
        self.meetings += (Meeting(person, self._turns, thief.room, round(odds, 4), arrives),)
        self.unseen *= odds


def _arrivals(turn: TheftTurn, before: Outlook, after: Outlook) -> list[str]:
    """Who walks in as this turn ends. A noise or a wedge may have changed that."""
    job, room = turn.actor.job, turn.actor.room
    heard = earshot(job, turn) if turn.last else frozenset()
    if not heard and not (turn.last and job.world.has(turn.attempt.object, c.Wedged)):
        return [id for id in after.occupants.get(room, ()) if id in before.rounds]
    near, arrivals = job.building.within(room, 1), []
    for person, round in before.rounds.items():
        if (at := before.rooms[person]) in near and at != room:
            job.world.put(person, c.Place(at))
            job.world.put(person, round)
            if at in heard:
                hear(job, turn, person)
            walk(job, person, at, job.world.get(person, Patrols))
            arrivals += [person] * (job.room_of(person) == room)
    return arrivals
