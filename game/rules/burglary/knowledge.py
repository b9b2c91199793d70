"""What casing has told the thief, and what they know of people."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.state import BurglaryState
from game.scene import fog
from game.scene.things import Thing


def recall_casing(job: BurglaryState) -> None:
    if job.cased("layout"):
        for room in job.building.rooms:
            if job.world.find(room, c.Intel) != c.Intel("seen"):
                job.world.put(room, c.Intel("cased"))
    for door in job.building.doorways.values():
        if door.fact in job.facts if door.fact else job.cased("layout"):
            fog.learn_doorway(job, door)
    for thing in job.target.things.values():
        if thing.fact in job.facts and not fog.is_shut_away(job, thing):
            job.world.put(thing.id, c.Known())
            fog.learn_name(job, thing.room)
    for thing in (*job.target.spots.values(), *job.target.lamps.values()) if job.briefed else ():
        if not thing.inside and thing.revealed_by == "sight" and not getattr(thing, "fixed", False):
            job.world.put(thing.id, c.Known())
    _reckon(job)


def _reckon(job: BurglaryState) -> None:
    for person in filter(job.follows, job.world.by_id(c.Body)):
        fog.learn_name(job, job.room_of(person))
        remember(job, person)


def learn(job: BurglaryState, thing: Thing) -> None:
    """The fact that a thing teaches, with all that it reveals."""
    if thing.teaches and thing.teaches not in job.facts:
        job.world.put(c.JOB, c.Learnt((*job.facts[len(job.terms.cased) :], thing.teaches)))
        job.tell(e.Learned(thing.id, job.target.fact(thing.teaches).text))
        recall_casing(job)
        for room in job.rooms_in_view():
            fog.announce_finds(job, room)


def knows_of(job: BurglaryState, thing: Thing) -> bool:
    """Whether the thief has found a thing, or been briefed on where it is."""
    if job.knows(thing.id):
        return True
    chain = (thing, *job.target.containers(thing))
    told = job.briefed and thing.id in job.target.briefed_on
    return told and all(not part.fact or part.fact in job.facts for part in chain)


def remember(job: BurglaryState, person: str) -> None:
    condition = job.world.get(person, c.Body).condition
    room = job.room_of(person)
    points = job.world.get(person, c.Suspicion).points
    seen = c.LastSeen(room, condition, route_point(job, person), points)
    if seen != job.world.find(person, c.LastSeen):
        job.world.put(person, seen)


def route_point(job: BurglaryState, person: str) -> int | None:
    stops, round = job.round_of(person), job.world.get(person, c.Round)
    if not stops or round.heading or job.world.get(person, c.Body).condition == "asleep":
        return None
    stop = stops[round.step % len(stops)]
    return stop.point if stop.room == job.room_of(person) else None


def look_around(job: BurglaryState) -> None:
    """Bring the thief's knowledge up to date with what is in front of them."""
    for room in job.rooms_in_view():
        fog.see_room(job, room)
        for person, seen in job.world.each(c.LastSeen):
            if seen.room == room != job.room_of(person):
                job.world.change(person, c.LastSeen, lost=True)
        for person in job.at_home(room=room):
            remember(job, person)
    if job.terms.security > 1:
        _reckon(job)


def take_in(job: BurglaryState, room: str, *, entering: bool = False) -> None:
    """Look into a room, and tell who is there. Passing the same sleeper again is no news."""
    familiar = job.world.get(room, c.Intel).level == "seen" and entering
    look_around(job)
    for person in job.at_home(room=room):
        condition = job.world.get(person, c.Body).condition
        if condition == "awake" or not familiar:
            job.tell(e.Spotted(person, room, condition))
