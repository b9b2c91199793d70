"""The house fights back: people put switches and lamps right, and escalations come due."""

from __future__ import annotations

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import switches
from game.rules.burglary.components import JOB
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, awake_with
from game.rules.burglary.target import Escalation
from game.rules.burglary.traits import NoticesTraces


def is_upset_by_changes(turn: TheftTurn) -> bool:
    """The thief must not go on into a bell or a lock that was not there when they set off."""
    lock = turn.actor.job.target.locks.get(turn.attempt.object)
    return bool(turn.attempt.route or (lock and lock.alarm))


def _halt(job: BurglaryState, turn: TheftTurn) -> None:
    turn.changed = True
    if not is_upset_by_changes(turn):
        return
    if not turn.last and not turn.stopped:
        job.tell(e.Halted())
    turn.stopped = True


class Tending(System):
    """Whoever finds a switch thrown puts it back. Once ordered to, they light the lamps too."""

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        night, spots = job.world.find(JOB, c.Tightening), job.target.spots
        relights = night and any(job.escalations[id].does == "relight" for id in night.passed)
        thrown = [id for id in job.world.by_id(c.Thrown) if spots[id].works == "switch"]
        for person, room, _ in awake_with(job, NoticesTraces) if thrown or relights else ():
            for switch in thrown:
                if spots[switch].room == room and job.world.has(switch, c.Thrown):
                    switches.flip(job, switch, person)
                    _halt(job, turn)
            if relights:
                _relight(job, person, room)


def _relight(job: BurglaryState, person: str, room: str) -> None:
    if job.is_dark(room) and (lamps := list(filter(job.can_burn, job.target.lamps_in[room]))):
        job.world.put(lamps[0].id, c.Lit())
        if job.in_view(person):
            job.tell(e.Relit(person, room))


def turns_until(job: BurglaryState, step: Escalation) -> int:
    """It comes as that many more turns end, unless more traces are found."""
    return step.turn - job.world.get(JOB, c.Tightening).hastened - job.turn


class Escalating(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for id, step in job.escalations.items():
            passed = job.world.get(JOB, c.Tightening).passed
            if id in passed:
                continue
            if turns_until(job, step) > 0:
                return  # They are in order, soonest first.
            job.world.change(JOB, c.Tightening, passed=(*passed, id))
            job.tell(e.Tightened(step.does, announcement(job, step)))
            if step.does == "relock" and _relock(job, step):
                _halt(job, turn)
            elif step.who and job.world.has(step.who, c.Body):  # They may be out tonight.
                _send_round(job, step)


def announcement(job: BurglaryState, step: Escalation) -> str:
    """A plain string, since a map may give its own and a `Reason` is sent as a key."""
    if step.text:
        return step.text
    about = next(filter(job.knows, (step.who, step.door)), "")
    if step.does == "relock" and not step.door:
        return str(Reason("burglary.relock_all"))
    key = step.does if about or step.does == "relight" else f"{step.does}_unknown"
    return str(Reason(f"burglary.{key}", about=job.label(about) if about else ""))


def _relock(job: BurglaryState, step: Escalation) -> bool:
    """A broken lock stays open."""
    locked = False
    for door in [step.door] if step.door else job.building.doorways:
        lock = job.world.find(door, c.Fastening)
        has_lock = job.building.doorways[door].tier and job.building.doorways[door].on_foot
        if lock and has_lock and not lock.shut and lock.trace != "broken":
            job.world.change(door, c.Fastening, shut=True)
            locked = True
    return locked


def _send_round(job: BurglaryState, step: Escalation) -> None:
    body = job.world.get(step.who, c.Body)
    if step.does == "rise" and body.condition == "asleep" and not body.drugged:
        job.world.change(step.who, c.Body, condition="awake")
    if step.round:
        job.world.put(step.who, c.Rerouted(step.id))
        job.world.change(step.who, c.Round, step=0)
        if job.knows(step.who):
            job.world.change(step.who, c.LastSeen, point=None)
