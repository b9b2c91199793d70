"""Noise is summed room by room and never fades. One room too loud is the alarm."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.alarm import raise_alarm
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn


def act_noise(job: BurglaryState, turn: TheftTurn) -> tuple[str, int]:
    """Where and how loud. It comes as the act ends, so waking someone leaves time to run."""
    if not turn.completes:
        return turn.room, 0
    room, amount = turn.attempt.lands_in or turn.room, job.rules.verb(turn.verb).noise
    if amount and room == turn.room and job.world.has(room, c.Muffled):
        amount = amount * job.rules.tool_of("muffle").amount // 100
    return room, amount


def sounds(job: BurglaryState, turn: TheftTurn) -> list[tuple[str, int]]:
    """The act's own, a drawn weapon's, and that of noisy loot carried through a doorway."""
    room, amount = act_noise(job, turn)
    heard = [(room, amount)] if amount else []
    if turn.actor.stance.armed and job.rules.noise.weapon:
        heard.append((turn.room, job.rules.noise.weapon))
    if turn.step and turn.actor.burden("noisy"):
        heard.append((turn.room, job.rules.workings.noisy))
    return heard


class Noises(System):
    after_leaving = True

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for room, amount in sounds(job, turn):
            total = job.world.get(room, c.Noise).total + amount
            job.world.put(room, c.Noise(total))
            job.tell(e.NoiseMade(room, amount, total))
            if total > job.rules.noise.alarm_above:
                raise_alarm(job, "noise")
