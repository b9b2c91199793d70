"""Getting about: sneak, walk, climb and slip_through."""

from game.core.command import Command
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.rolls import verb_check
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.verbs.people import take_a_blow
from game.rules.burglary.verbs.reach import refuse, require_here, wrong_object
from game.scene.building import Doorway, Route, Step

SCRAMBLE = {"window": "slip_through", "vent": "slip_through", "drainpipe": "climb", "wall": "climb"}


def destinations(job: BurglaryState, verb: str) -> list[str]:
    street = job.target.street
    doors = [
        step.doorway.id
        for step in job.building.steps_from(street)
        if step.doorway.on_foot and job.knows(step.doorway.id)
    ]
    rooms = [id for id, _ in job.world.each(c.Intel) if id not in (job.here, street)]
    return doors + rooms


def go(job: BurglaryState, verb: str, id: str) -> Attempt:
    route = _route(job, verb, id)
    about = (route[0].doorway.id,) if len(route) == 1 else ()
    leaves = ("This ends the job.",) if route[-1].end == job.target.street else ()
    holder = job.thief.held_by
    if not holder:
        check = verb_check(job, verb, job.target.tier) if verb == "sneak" else None
        return Attempt(verb, id, about, check, route, warnings=leaves)

    def break_away() -> None:
        job.change_thief(held_by="")
        linger = job.rules.people.search_turns
        chase = route[0].start if route[0].end == job.target.street else route[0].end
        job.world.change(holder, c.Round, heading=chase, linger=linger, stalled_until=job.turn + 1)
        job.tell(e.BrokeAway(holder))

    return Attempt(
        verb,
        id,
        about,
        verb_check(job, verb, job.target.tier + 1),
        route,
        succeed=break_away,
        fail=lambda die: take_a_blow(job, holder),
        warnings=("If you fail, you take a blow.", *leaves),
    )


def _route(job: BurglaryState, verb: str, id: str) -> Route:
    if door := job.building.doorways.get(id):
        return _route_through(job, door)
    if id not in job.building.rooms:
        room = job.room_of(id) if id in job.target.things else ""
        if room and room != job.here:
            raise refuse(f"{job.label(id)} is {job.where(room)}: try `{verb} {room}`.")
        raise refuse(f"{verb} takes a room or a doorway, and {job.label(id)} is neither.")
    if id == job.here:
        raise refuse(f"you are {job.where(id)} already.")
    if id == job.target.street:
        return _way_out(job)
    if id in job.open_routes():
        return job.open_routes()[id]
    for step in job.known_steps():
        if step.end == id:
            _require_passable(job, step)
    raise refuse("you know no open way there.")


def _way_out(job: BurglaryState) -> Route:
    routes = job.open_routes()
    for room, route in routes.items():
        for step in job.building.steps_from(room):
            door = step.doorway
            if job.is_exit(door) and door.on_foot and not job.is_shut(door.id):
                return (*route, step)
    raise refuse("you know no open way out on foot.")


def ways_out(job: BurglaryState) -> dict[str, Command]:
    """For each open exit that can be reached, nearest first, the next move towards it."""
    street, on_foot = job.target.street, "walk" if job.thief.held_by else "sneak"

    def passable(step: Step) -> bool:
        door = step.doorway
        able = door.on_foot or verb_check(job, SCRAMBLE[door.kind], door.tier).possible
        return able and job.knows(door.id) and not job.is_shut(door.id)

    def next_move(route: Route) -> Command:
        scramble = next((step for step in route if not step.doorway.on_foot), None)
        if scramble is None:
            return Command(on_foot, route[-1].doorway.id)
        if scramble.start != job.here:
            return Command(on_foot, scramble.start)
        return Command(SCRAMBLE[scramble.doorway.kind], scramble.doorway.id)

    routes = job.building.routes(job.here, lambda step: step.end != street and passable(step))
    return {
        step.doorway.id: next_move((*route, step))
        for room, route in (routes | job.open_routes()).items()
        for step in job.building.steps_from(room)
        if job.is_exit(step.doorway) and passable(step)
    }


def _route_through(job: BurglaryState, door: Doorway) -> Route:
    routes, street = job.open_routes(), job.target.street
    sides = [room for room in door.rooms if room in routes]
    if not sides:
        raise refuse("you know no open way there.")
    near = min(sides, key=lambda room: len(routes[room]))
    step = Step(door, near, door.beyond(near))
    if step.end == street:
        _require_exit(job, door)
    _require_passable(job, step)
    return (*routes[near], step)


def _require_exit(job: BurglaryState, door: Doorway) -> None:
    if not job.is_exit(door):
        raise refuse("you never cased that way out. Leave the way you came.")


def _require_passable(job: BurglaryState, step: Step) -> None:
    door = step.doorway
    if not door.on_foot:
        raise refuse(f"not on foot: {SCRAMBLE[door.kind].replace('_', ' ')} {job.label(door.id)}.")
    _require_open(job, door)


def _require_open(job: BurglaryState, door: Doorway) -> None:
    if job.is_shut(door.id):
        state = "stuck" if job.world.get(door.id, c.Fastening).stuck else "locked"
        raise refuse(f"{job.label(door.id)} won't open: {state}.")


def scrambles(job: BurglaryState, verb: str) -> list[str]:
    return [s.doorway.id for s in job.known_steps() if SCRAMBLE.get(s.doorway.kind) == verb]


def scramble(job: BurglaryState, verb: str, id: str) -> Attempt:
    fitting = [s for s in job.known_steps() if SCRAMBLE.get(s.doorway.kind) == verb]
    step = next((s for s in fitting if id in (s.doorway.id, s.end)), None)
    if step is None:
        if id in job.building.doorways:
            require_here(job, id)
        raise wrong_object(job, verb, id)
    door, leaves = step.doorway, step.end == job.target.street
    if leaves:
        _require_exit(job, door)
    _require_open(job, door)
    return Attempt(
        verb,
        door.id,
        (step.end,),
        verb_check(job, verb, door.tier),
        (step,),
        warnings=("This ends the job.",) if leaves else (),
    )
