"""The second dial: what each person sees, what they make of it, and how it fades."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.attempt import verb_row
from game.rules.burglary.components import JOB
from game.rules.burglary.job import Job
from game.rules.burglary.rolls import unseen_check
from game.rules.burglary.systems.noise import raise_alarm
from game.rules.burglary.systems.turn import PeopleSystem, Turn
from game.rules.burglary.target import WATCH, Item


def arouse(job: Job, person: str, points: int) -> None:
    """Raise someone's suspicion. Once hostile, they call the watch at once."""
    total = min(job.world.get(person, c.Suspicion).points + points, job.rules.suspicion.most)
    job.world.change(person, c.Suspicion, points=total)
    if job.level(person) == "hostile":
        raise_alarm(job, "called")


def would_look(job: Job, person: str, turn: int) -> bool:
    mind = job.world.get(person, c.Suspicion)
    return person != job.thief.held_by and mind.ignores_until < turn


def sweep(job: Job) -> int:
    """Which sweep of the house the watch is on, from 1."""
    return job.world.get(WATCH, c.Round).step // len(job.people[WATCH].round) + 1


class Sight(PeopleSystem):
    def run(self, job: Job, turn: Turn) -> None:
        for person in job.at_home("awake", room=job.here):
            if person not in turn.looked and would_look(job, person, job.turn):
                turn.looked.add(person)
                if _sees(job, person, turn.beat.verb):
                    catch_sight(job, person, _shock(job, person, turn.beat.verb))
                else:
                    job.tell(e.Overlooked(person))


def _sees(job: Job, person: str, verb: str) -> bool:
    if job.thief.hidden:
        return person == WATCH and sweep(job) > job.rules.people.sweeps_survived
    # The watch brings its own lanterns.
    check = None if person == WATCH else unseen_check(job, job.here, sneaking=verb == "sneak")
    return check is None or check.result(job.roll("unseen", person)) == "failure"


def _shock(job: Job, person: str, verb: str) -> int:
    rules, room = job.rules.suspicion, job.building.rooms[job.here]
    if room.private and room.owner == person:
        return rules.most
    return (
        (rules.private_room if room.private else rules.stranger)
        + verb_row(job, verb).suspicious * rules.caught_at_it
        + job.thief.armed * rules.weapon
    )


def catch_sight(job: Job, person: str, shock: int) -> None:
    was = job.level(person)
    mind, rules = job.world.get(person, c.Suspicion), job.rules.suspicion
    job.tell(e.Seen(person, rules.level(mind.points + shock)))
    job.world.change(person, c.Suspicion, saw_at=job.turn)
    _search_here(job, person)
    job.change_thief(hidden=False, cover="")
    arouse(job, person, shock)
    if was == "alarmed":
        raise_alarm(job, "called")
    if job.level(person) == "hostile" and job.people[person].role != "resident":
        if person == WATCH:
            job.world.put(JOB, c.MetWatch())
        if job.thief.held_by != person and (person == WATCH or not job.thief.held_by):
            job.change_thief(held_by=person)
            job.tell(e.Caught(person))


def _search_here(job: Job, person: str) -> None:
    room, linger = job.room_of(person), job.rules.people.search_turns
    job.world.change(person, c.Round, heading=room, linger=linger, stalled_until=job.turn)


class Noticing(PeopleSystem):
    """The household knows how things were left: a forced door or an emptied drawer tells."""

    def run(self, job: Job, turn: Turn) -> None:
        for person in job.at_home("awake"):
            noticed = job.world.get(person, c.Suspicion).noticed
            fresh = [id for id in _amiss(job, job.room_of(person)) if id not in noticed]
            if fresh and person != WATCH and would_look(job, person, job.turn):
                job.world.change(person, c.Suspicion, noticed=(*noticed, fresh[0]))
                if job.in_view(person):
                    job.tell(e.Noticed(person, fresh[0]))
                if not job.world.get(person, c.Round).heading:
                    _search_here(job, person)
                arouse(job, person, job.rules.suspicion.trace)


def _amiss(job: Job, room: str) -> list[str]:
    things = job.target.things_in[room]
    ids = [step.doorway.id for step in job.building.steps_from(room)] + [t.id for t in things]
    marked = [id for id in ids if (lock := job.world.find(id, c.Fastening)) and lock.trace]
    emptied = [
        thing.inside
        for thing in things
        if isinstance(thing, Item)
        and job.world.has(thing.inside, c.Fastening)
        and not job.world.has(thing.id, c.Stowed)
    ]
    return marked + emptied


class Fading(PeopleSystem):
    """Hostility outlasts the job; anything less wears off while the person is at ease."""

    def run(self, job: Job, turn: Turn) -> None:
        for person, mind in job.world.each(c.Suspicion):
            at_ease = not job.world.get(person, c.Round).heading
            if mind.points and at_ease and job.level(person) != "hostile":
                points = max(0, mind.points - job.rules.suspicion.fade)
                job.world.change(person, c.Suspicion, points=points)
