"""The house as the thief finds it on the chosen night."""

from game.rules.burglary import components as c
from game.rules.burglary import knowledge
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Person, hour_of_week


def populate(job: BurglaryState) -> None:
    world, target, thief = job.world, job.target, job.terms.thief
    world.spawn(JOB, c.Clock(), c.Tries())
    world.spawn(THIEF, c.Place(target.street), c.Burglar(thief.health, thief.mana, thief.draughts))
    for room in job.building.rooms:
        world.spawn(room, c.Noise())
    for door in job.building.doorways.values():
        world.spawn(door.id)
        # The tier of a window or a drainpipe is how hard it is to pass, not a lock.
        if door.stuck or (door.tier and door.on_foot):
            world.put(door.id, c.Fastening(stuck=door.stuck))
    for spot in target.spots.values():
        world.spawn(spot.id, c.Looked())
        if spot.opens != "none":
            world.put(spot.id, c.Fastening(stuck=spot.stuck))
    for item in target.items:
        world.spawn(item, c.Stowed())
    for lamp in target.lamps.values():
        world.spawn(lamp.id, *([c.Lit()] if lamp.lit else []))
    hour = hour_of_week(job.terms.night, job.terms.starts(target))
    for person in target.people.values():
        if hour not in person.away:
            admit(job, person, asleep=hour in person.asleep)
    knowledge.recall_casing(job)
    knowledge.look_around(job)
    job.events.clear()


def admit(job: BurglaryState, person: Person, *, asleep: bool = False) -> None:
    """Put someone in the house."""
    room = person.round[0].room if person.round and not asleep else person.room
    body = c.Body("asleep" if asleep else "awake", job.rules.people.toughness[person.role])
    mind = c.Suspicion(job.terms.suspicion.get(person.id, 0))
    job.world.spawn(person.id, c.Place(room), body, c.Round(), mind)
