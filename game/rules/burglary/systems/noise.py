"""Noise is summed room by room and never fades. One room too loud is the alarm."""

import esper

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.components import JOB
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.turn import TurnInPlay
from game.scene.verbs import Verb


class Noises(esper.Processor):
    def process(self, turn: TurnInPlay) -> None:
        job = turn.job
        for room, amount in turn.beat.sounds:
            if amount:
                total = job.world.get(room, c.Noise).total + amount
                job.world.put(room, c.Noise(total))
                job.tell(e.NoiseMade(room, amount, total))
                if total > job.rules.noise.alarm_above:
                    raise_alarm(job, "noise")


def raise_alarm(job: BurglaryState, cause: e.AlarmCause) -> None:
    if not job.alarm:
        job.world.put(JOB, c.Alarm(job.turn))
        due = None if job.watch_is_in else job.watch_due(job.known_cadence)
        job.tell(e.AlarmRaised(cause, None if due is None else due - job.turn))


def earshot(job: BurglaryState, room: str, amount: int, verb: Verb) -> set[str]:
    """The rooms in which someone awake hears a single act."""
    rules = job.rules.noise
    if amount < rules.draws_from:
        return set()
    if verb.carries:
        return set(job.building.rooms)
    return job.building.within(room, rules.draws_within)
