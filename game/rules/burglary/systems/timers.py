"""What a gadget or a power has set going runs out."""

from __future__ import annotations

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.alarm import raise_alarm
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, awake_with
from game.rules.burglary.systems.patrols import send
from game.rules.burglary.traits import Hears


def _due(job: BurglaryState, kind: type[c.Timed]) -> list[str]:
    timers = job.world.by_id(kind)
    return [id for id, timer in timers.items() if timer.until <= job.turn] if timers else []


class Expiring(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for kind in (c.Wedged, c.Smoky, c.Guise):
            for id in _due(job, kind):
                job.world.remove(id, kind)


class Ringing(System):
    """A noisemaker draws even those who would not fall for a pebble again."""

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for source in _due(job, c.Ticking):
            toy = job.rules.tool_of("wind")
            job.world.remove(source, c.Ticking)
            job.tell(e.WentOff(source))
            rooms = job.building.within(source, toy.reach)
            for person, room, _ in awake_with(job, Hears):
                if room in rooms:
                    send(job, person, source, toy.amount)


class Recovering(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for person in _due(job, c.Stunned):
            body = job.world.get(person, c.Body)
            if body.condition == "down":
                job.world.remove(person, c.Stunned)
                job.world.remove(person, c.PutAway)
                job.world.change(person, c.Body, condition="awake")
                job.world.change(person, c.Suspicion, points=job.rules.suspicion.most)
                job.tell(e.CameRound(person))
                raise_alarm(job, "called")
