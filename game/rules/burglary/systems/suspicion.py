"""The second dial: how suspicion rises at what is amiss, and how it fades."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.alarm import raise_alarm
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, awake_with
from game.rules.burglary.traits import NoticesTraces


def arouse(job: BurglaryState, person: str, points: int) -> None:
    """Raises someone's suspicion. Once hostile, they call the watch at once."""
    total = min(job.world.get(person, c.Suspicion).points + points, job.rules.suspicion.most)
    job.world.change(person, c.Suspicion, points=total)
    if job.level(person) == "hostile":
        raise_alarm(job, "called")


def would_look(job: BurglaryState, person: str) -> bool:
    mind, turn = job.world.get(person, c.Suspicion), job.turn
    return mind.ignores_until < turn and mind.saw_at != turn and not job.has_hold(person)


def search_here(job: BurglaryState, person: str) -> None:
    room, linger = job.room_of(person), job.rules.people.search_turns
    job.world.change(person, c.Round, heading=room, linger=linger, stalled_until=job.turn)


class Noticing(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        rules = job.rules.suspicion
        felled = [id for id in job.at_home("down", "dead") if not job.world.has(id, c.PutAway)]
        for person, room, _ in awake_with(job, NoticesTraces):
            bodies = [id for id in felled if job.room_of(id) == room] if felled else []
            traces = bodies + _amiss(job, room)
            if not traces or not would_look(job, person):
                continue
            noticed = job.world.get(person, c.Suspicion).noticed
            if found := next((id for id in traces if id not in noticed), ""):
                job.world.change(person, c.Suspicion, noticed=(*noticed, found))
                if job.in_view(person):
                    job.tell(e.Noticed(person, found))
                if not job.world.get(person, c.Round).heading:
                    search_here(job, person)
                arouse(job, person, rules.most if found in bodies else rules.trace)
                _hasten(job)


def _hasten(job: BurglaryState) -> None:
    night, turns = job.world.find(c.JOB, c.Tightening), job.security.hastens
    if night and len(night.passed) < len(job.escalations):
        job.world.change(c.JOB, c.Tightening, hastened=night.hastened + turns)
        job.tell(e.Hastened(turns))


def _amiss(job: BurglaryState, room: str) -> list[str]:
    ids, items = job.target.in_sight[room]
    locks, stowed = job.world.by_id(c.Fastening), job.world.by_id(c.Stowed)
    amiss = [id for id in ids if id in locks and locks[id].trace]
    if items:
        amiss += [item.inside for item in items if item.id not in stowed and item.inside in locks]
    if tampered := (*job.world.by_id(c.Thrown), *job.world.by_id(c.Smashed)):
        amiss += [id for id in tampered if id in ids]
    return amiss


class Fading(System):
    """Hostility outlasts the job; anything less wears off while the person is at ease."""

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for person, mind in job.world.each(c.Suspicion):
            round = mind.points and job.world.find(person, c.Round)
            if round and not round.heading and job.level(person) != "hostile":
                points = max(0, mind.points - job.rules.suspicion.fade)
                job.world.change(person, c.Suspicion, points=points)
