"""The house as the thief finds it on the chosen night."""

from msgspec.structs import astuple

from game.rules.burglary import components as c
from game.rules.burglary import knowledge
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Person, hour_of_week


def populate(job: BurglaryState) -> None:
    for room in job.building.rooms:
        job.world.put(room, c.Noise())
    for person in job.people.values():
        job.world.define(person.id, *filter(None, astuple(job.rules.people.roles[person.role])))
    hour = hour_of_week(job.terms.night, job.terms.starts(job.target))
    for person in job.target.people.values():
        if hour not in person.away:
            admit(job, person, asleep=hour in person.asleep)
    knowledge.recall_casing(job)
    knowledge.look_around(job)


def admit(job: BurglaryState, person: Person, *, asleep: bool = False) -> None:
    """Put someone in the house."""
    room = person.round[0].room if person.round and not asleep else person.room
    body = c.Body("asleep" if asleep else "awake", job.rules.people.toughness[person.role])
    mind = c.Suspicion(job.terms.suspicion.get(person.id, 0))
    job.world.spawn(person.id, c.Place(room), body, c.Round(), mind)
