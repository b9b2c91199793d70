"""Noise is summed room by room and never fades. One room too loud is the alarm."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.components import JOB
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn


def act_noise(job: BurglaryState, turn: TheftTurn) -> tuple[str, int]:
    """Where and how loud. It comes as the act ends, so waking someone leaves time to run."""
    if not turn.completes:
        return turn.room, 0
    return turn.attempt.lands_in or turn.room, job.rules.verb(turn.verb).noise


def sounds(job: BurglaryState, turn: TheftTurn) -> list[tuple[str, int]]:
    """The act's own, and a drawn weapon's."""
    made = act_noise(job, turn), (turn.room, job.rules.noise.weapon * turn.actor.stance.armed)
    return [(room, amount) for room, amount in made if amount]


class Noises(System):
    after_leaving = True

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for room, amount in sounds(job, turn):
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
