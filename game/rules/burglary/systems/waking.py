"""One rule wakes every sleeper: a room's total, less the doorways between, is too loud."""

import esper

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.guards import send
from game.rules.burglary.systems.noise import raise_alarm
from game.rules.burglary.systems.turn import TurnInPlay


def loudest(job: BurglaryState, room: str, totals: dict[str, int]) -> tuple[int, str]:
    """The most that is heard in a room of any of the totals, and where it comes from."""
    losses = job.building.losses(room)
    heard = ((total - losses[at], at) for at, total in totals.items() if at in losses)
    return max(heard, default=(0, room))


def bearable(job: BurglaryState, sleeper: str) -> int:
    rules = job.rules.noise
    drugged = job.world.get(sleeper, c.Body).drugged
    return rules.drugged_wakes_above if drugged else rules.wakes_above


def disturbance(job: BurglaryState, sleeper: str, totals: dict[str, int]) -> str:
    """The room whose noise wakes this sleeper, if any does."""
    heard, source = loudest(job, job.room_of(sleeper), totals)
    return source if heard > bearable(job, sleeper) else ""


class Waking(esper.Processor):
    def process(self, turn: TurnInPlay) -> None:
        job = turn.job
        # Totals never fall, so only those that have just risen can wake anyone.
        risen = {at: job.world.get(at, c.Noise).total for at, amount in turn.beat.sounds if amount}
        for sleeper in job.at_home("asleep") if risen else ():
            if source := disturbance(job, sleeper, risen):
                wake(job, sleeper, source)


def wake(job: BurglaryState, sleeper: str, source: str) -> None:
    job.world.change(sleeper, c.Body, condition="awake")
    job.world.change(sleeper, c.Suspicion, points=job.rules.suspicion.alarmed)
    send(job, sleeper, source, job.rules.people.search_turns)
    # Their shout tells the thief who and where, if the thief knows the room at all.
    known = job.knows(job.room_of(sleeper))
    if known:
        knowledge.remember(job, sleeper)
    job.tell(e.Woke(sleeper if known else ""))
    raise_alarm(job, "woke")
