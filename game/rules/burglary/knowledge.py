"""What casing has told the thief, and what they know of people."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.state import BurglaryState
from game.scene import fog


def recall_casing(job: BurglaryState) -> None:
    if job.cased("layout"):
        for room in job.building.rooms:
            job.world.put(room, c.Intel("cased"))
    for door in job.building.doorways.values():
        if door.fact in job.facts if door.fact else job.cased("layout"):
            fog.learn_doorway(job, door)
    for thing in job.target.things.values():
        if thing.fact in job.facts and not fog.is_shut_away(job, thing):
            job.world.put(thing.id, c.Known())
            fog.learn_name(job, thing.room)
    if job.cased("schedule"):
        for person in job.at_home():
            fog.learn_name(job, job.room_of(person))
            remember(job, person)


def remember(job: BurglaryState, person: str) -> None:
    condition = job.world.get(person, c.Body).condition
    room = job.room_of(person)
    points = job.world.get(person, c.Suspicion).points
    job.world.put(person, c.LastSeen(room, condition, _route_point(job, person), points))


def _route_point(job: BurglaryState, person: str) -> int | None:
    stops, round = job.people[person].round, job.world.get(person, c.Round)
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


def take_in(job: BurglaryState, room: str, *, entering: bool = False) -> None:
    """Look into a room, and tell who is there. Passing the same sleeper again is no news."""
    familiar = job.world.get(room, c.Intel).level == "seen" and entering
    look_around(job)
    for person in job.at_home(room=room):
        condition = job.world.get(person, c.Body).condition
        if condition == "awake" or not familiar:
            job.tell(e.Spotted(person, room, condition))
