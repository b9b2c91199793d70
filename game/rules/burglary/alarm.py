"""Raising the alarm, and the bells that do it."""

from __future__ import annotations

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.components import JOB
from game.rules.burglary.state import BurglaryState
from game.scene.building import Doorway
from game.scene.things import HotSpot


def raise_alarm(job: BurglaryState, cause: e.AlarmCause) -> None:
    if not job.alarm:
        job.world.put(JOB, c.Alarm(job.turn))
        due = None if job.watch_is_in else job.watch_due(job.known_cadence)
        job.tell(e.AlarmRaised(cause, None if due is None else due - job.turn))


def trip(job: BurglaryState, lock: Doorway | HotSpot) -> None:
    """For a doorway that is crossed, or a hot-spot that is opened."""
    if job.is_live(lock):
        job.tell(e.Rang(lock.id))
        raise_alarm(job, "bell")


def bell_warning(job: BurglaryState, lock: Doorway | HotSpot) -> tuple[Reason, ...]:
    return (Reason("burglary.bell", thing=job.label(lock.id)),) if job.is_live(lock) else ()
