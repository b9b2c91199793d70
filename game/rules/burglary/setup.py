"""The house as the thief finds it on the chosen night."""

from msgspec.structs import astuple

from game.rules.burglary import components as c
from game.rules.burglary import knowledge
from game.rules.burglary.intruder import Intruder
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
    if job.terms.security > 1:
        job.world.put(c.JOB, c.Tightening())
    for thief in job.crew.values():
        _equip(job, thief)
        if job.terms.room:
            _put_inside(job, thief, job.terms.room)
    knowledge.recall_casing(job)
    knowledge.look_around(job)


def _put_inside(job: BurglaryState, thief: Intruder, room: str) -> None:
    """As if they had come in by the nearest way, and left it as it was. Raises ValueError."""
    if room not in job.building.rooms or room == job.target.street:
        raise ValueError(f"{room!r:.40} is no room to start in")
    hops = job.building.hops(room)
    ways = sorted(
        job.building.steps_from(job.target.street),
        key=lambda step: (bool(step.doorway.fact), hops.get(step.end, len(hops))),
    )
    job.world.put(thief.id, c.Place(room))
    thief.change(way_in=ways[0].doorway.id if ways else room)


def _equip(job: BurglaryState, thief: Intruder) -> None:
    rules, kind = job.rules, job.rules.classes.get(thief.sheet.id)
    power = [kind.power] if kind and kind.power and job.terms.security > 1 else []
    if tools := [*job.terms.kit, *power]:
        job.world.put(thief.id, c.Kit({tool: rules.tool(tool).uses for tool in tools}))
    for item in job.target.items.values():
        if item.goal == "plant":
            job.world.spawn(item.id, c.Known(), c.Carried(0, thief.id))


def admit(job: BurglaryState, person: Person, *, asleep: bool = False) -> None:
    """Put someone in the house."""
    people, stops, step = job.rules.people, () if asleep else person.round, 0
    if stops and job.terms.security > 1 and person.id in job.target.people:
        # Each night finds them at another point, so a run cannot be learnt by heart.
        step = job.dice.roll(len(stops), "starts", person.id) % len(stops)
    room = stops[step].room if stops else person.room
    tougher = job.security.tougher if people.roles[person.role].grabs else 0
    body = c.Body("asleep" if asleep else "awake", people.toughness[person.role] + tougher)
    mind = c.Suspicion(job.terms.suspicion.get(person.id, 0))
    job.world.spawn(person.id, c.Place(room), body, c.Round(step), mind)
