"""How the thief comes to know things. Views, options and forecasts use nothing else."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.state import BurglaryState
from game.scene.building import Doorway
from game.scene.things import Lamp, RevealedBy, Thing


def recall_casing(job: BurglaryState) -> None:
    world = job.world
    if job.cased("layout"):
        for room in job.building.rooms:
            world.put(room, c.Intel("cased"))
    for door in job.building.doorways.values():
        if door.fact in job.terms.cased if door.fact else job.cased("layout"):
            _learn_doorway(job, door)
    for thing in job.target.things.values():
        if thing.fact in job.terms.cased and not _shut_away(job, thing):
            world.put(thing.id, c.Known())
            _learn_name(job, thing.room)
    if job.cased("schedule"):
        for person in job.at_home():
            _learn_name(job, job.room_of(person))
            remember(job, person)


def _learn_name(job: BurglaryState, room: str) -> None:
    if not job.world.has(room, c.Intel):
        job.world.put(room, c.Intel("named"))


def _learn_doorway(job: BurglaryState, door: Doorway) -> None:
    job.world.put(door.id, c.Known())
    for room in door.rooms:
        _learn_name(job, room)


def _shut_away(job: BurglaryState, thing: Thing) -> bool:
    return any(
        job.is_shut(spot.id) or not job.knows(spot.id) for spot in job.target.containers(thing)
    )


def _showing(job: BurglaryState, thing: Thing) -> bool:
    if isinstance(thing, Lamp) and thing.fixed:
        return False
    looked = job.world.find(thing.inside, c.Looked) or c.Looked()
    revealed: dict[RevealedBy, bool] = {
        "sight": True,
        "examine": looked.examined,
        "search": looked.searched,
        "fact": thing.fact in job.terms.cased,
    }
    return revealed[thing.revealed_by] and not _shut_away(job, thing)


def uncover(job: BurglaryState, room: str) -> list[Thing]:
    """Learn of everything now showing in a room, and return what is new."""
    found: list[Thing] = []
    things = job.target.things_in[room]
    # One find can bring another into sight, such as a ledger on a hidden shelf.
    while fresh := [t for t in things if not job.knows(t.id) and _showing(job, t)]:
        for thing in fresh:
            job.world.put(thing.id, c.Known())
        found += fresh
    return found


def announce_finds(job: BurglaryState) -> None:
    for thing in uncover(job, job.here):
        job.tell(e.Found(thing.id, thing.inside))


def see_room(job: BurglaryState, room: str) -> None:
    if job.world.find(room, c.Intel) != c.Intel("seen"):
        job.world.put(room, c.Intel("seen"))
        for step in job.building.steps_from(room):
            if not step.doorway.fact:
                _learn_doorway(job, step.doorway)
        uncover(job, room)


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
    for room in filter(None, (job.here, job.thief.peeking)):
        see_room(job, room)
        for person, seen in job.world.each(c.LastSeen):
            if seen.room == room != job.room_of(person):
                job.world.change(person, c.LastSeen, lost=True)
        for person in job.at_home(room=room):
            remember(job, person)


def take_in(job: BurglaryState, room: str) -> None:
    """Look into a room, and tell who is there. Passing the same sleeper again is no news."""
    familiar = job.world.get(room, c.Intel).level == "seen" and room == job.here
    look_around(job)
    for person in job.at_home(room=room):
        condition = job.world.get(person, c.Body).condition
        if condition == "awake" or not familiar:
            job.tell(e.Spotted(person, room, condition))
