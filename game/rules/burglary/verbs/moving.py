"""Getting about: sneak, skirt, walk, climb and slip_through."""

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.alarm import bell_warning
from game.rules.burglary.foresight import foresight_of
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.verbs.people import take_a_blow
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt
from game.scene.building import Doorway, Route, Step
from game.scene.state import refuse

SCRAMBLE = {"window": "slip_through", "vent": "slip_through", "drainpipe": "climb", "wall": "climb"}


@lists
def destinations(thief: Intruder, verb: str) -> list[str]:
    job, street = thief.job, thief.job.target.street
    doors = [step.doorway.id for step in job.known_steps(street) if step.doorway.on_foot]
    alarmed = (step.doorway for step in thief.known_steps() if job.is_live(step.doorway))
    doors += [door.id for door in alarmed if door.on_foot and door.id not in doors]
    return doors + [id for id, _ in job.world.each(c.Intel) if id not in (thief.room, street)]


@plays("sneak", "walk")
def go(thief: Intruder, verb: str, id: str) -> Attempt:
    job, route, holder = thief.job, _route(thief, verb, id), thief.stance.held_by
    about = (route[0].doorway.id,) if len(route) == 1 else ()
    leaves = _if_leaving(thief, route[-1])
    if not holder:
        check = thief.check(verb, job.target.tier) if job.rules.verbs[verb].stealthy else None
        return Attempt(id, check=check, route=route, about=about, warnings=leaves)

    def break_away() -> None:
        thief.change(held_by="")
        linger = job.rules.people.search_turns
        chase = route[0].start if route[0].end == job.target.street else route[0].end
        job.world.change(holder, c.Round, heading=chase, linger=linger, stalled_until=job.turn + 1)
        job.tell(e.BrokeAway(holder))

    def be_hit(die: int) -> None:
        take_a_blow(thief, holder)

    check, warnings = thief.check(verb, job.target.tier + 1), (Reason("burglary.blow"), *leaves)
    return Attempt(id, break_away, check, be_hit, route, about, warnings=warnings)


def _if_leaving(thief: Intruder, step: Step) -> tuple[Reason, ...]:
    leaves = (Reason("burglary.ends_the_job"),) if step.end == thief.job.target.street else ()
    return *bell_warning(thief.job, step.doorway), *leaves


@lists
def detours(thief: Intruder, verb: str) -> list[str]:
    """The rooms whose shortest way meets somebody, and that have a way that does not."""
    foresight = foresight_of(thief)
    crossed = [room for room, way in thief.open_routes().items() if not foresight.is_clear(way)]
    return [room for room in crossed if room in foresight.clear_routes()]


@plays("skirt")
def skirt(thief: Intruder, verb: str, id: str) -> Attempt:
    sneaking = go(thief, "sneak", id)._replace(plays_as="sneak")
    if foresight_of(thief).is_clear(sneaking.route):
        return sneaking
    if id not in foresight_of(thief).clear_routes():
        raise refuse("burglary.no_clear_way")
    return sneaking._replace(route=foresight_of(thief).clear_routes()[id], about=())


def _route(thief: Intruder, verb: str, id: str) -> Route:
    job = thief.job
    if door := job.building.doorways.get(id):
        return _route_through(thief, door)
    if id not in job.building.rooms:
        room, thing = job.room_of(id) if id in job.target.things else "", job.label(id)
        if room and room != thief.room:
            raise refuse(
                "burglary.go_there", thing=thing, where=job.where(room), verb=verb, room=room
            )
        raise refuse("burglary.not_a_place", verb=verb, thing=thing)
    if id == thief.room:
        raise refuse("scene.there_already", where=job.where(id))
    if id == job.target.street:
        return _way_out_on_foot(thief)
    if route := thief.open_routes().get(id):
        return route
    for step in thief.known_steps():
        if step.end == id:
            _require_walkable(thief, step.doorway)
            if job.is_live(step.doorway):
                way = step.doorway.id
                raise refuse("burglary.wired", thing=job.label(way), verb=verb, door=way)
    raise refuse("burglary.no_way")


def _way_out_on_foot(thief: Intruder) -> Route:
    for room, route in thief.open_routes().items():
        for step in thief.job.building.steps_from(room):
            door = step.doorway
            quiet = thief.job.alarm or not thief.job.is_live(door)
            if thief.is_exit(door) and door.on_foot and thief.job.is_open(door) and quiet:
                return (*route, step)
    raise refuse("burglary.no_way_out")


def ways_out(thief: Intruder) -> dict[str, Command]:
    """For each open exit that can be reached, nearest first, the next move towards it."""
    job, on_foot = thief.job, "walk" if thief.stance.held_by else "sneak"
    fits = not thief.burden("bulky")

    def passable(step: Step) -> bool:
        door = step.doorway
        able = door.on_foot or (fits and thief.check(SCRAMBLE[door.kind], door.tier).possible)
        quiet = job.alarm or not job.is_live(door)
        return able and quiet and job.knows(door.id) and job.is_open(door)

    def next_move(route: Route) -> Command:
        odd = (step for step in route if not step.doorway.on_foot or job.is_live(step.doorway))
        scramble = next(odd, None)
        if scramble is None:
            return Command(on_foot, route[-1].doorway.id)
        if scramble.start != thief.room:
            return Command(on_foot, scramble.start)
        return Command(SCRAMBLE.get(scramble.doorway.kind, on_foot), scramble.doorway.id)

    routes = job.building.routes(thief.room, lambda s: s.end != job.target.street and passable(s))
    return {
        step.doorway.id: next_move((*route, step))
        for room, route in (routes | thief.open_routes()).items()
        for step in job.building.steps_from(room)
        if thief.is_exit(step.doorway) and passable(step)
    }


def _route_through(thief: Intruder, door: Doorway) -> Route:
    routes = thief.open_routes()
    sides = [room for room in door.rooms if room in routes]
    if not sides:
        raise refuse("burglary.no_way")
    near = min(sides, key=lambda room: len(routes[room]))
    step = Step(door, near, door.beyond(near))
    _require_exit(thief, step)
    _require_walkable(thief, door)
    return (*routes[near], step)


def _require_exit(thief: Intruder, step: Step) -> None:
    if step.end == thief.job.target.street and not thief.is_exit(step.doorway):
        raise refuse("burglary.uncased_exit")


def _require_walkable(thief: Intruder, door: Doorway) -> None:
    if not door.on_foot:
        verb = SCRAMBLE[door.kind].replace("_", " ")
        raise refuse("burglary.not_on_foot", verb=verb, thing=thief.job.label(door.id))
    _require_open(thief, door)


def _require_open(thief: Intruder, door: Doorway) -> None:
    if thief.job.is_shut(door.id):
        stuck = thief.job.world.get(door.id, c.Fastening).stuck
        key = "burglary.door_stuck" if stuck else "burglary.door_locked"
        raise refuse(key, thing=thief.job.label(door.id))
    if thief.job.is_shuttered(door):
        raise refuse("burglary.shuttered", thing=thief.job.label(door.id))


def require_room_for_the_bag(thief: Intruder) -> None:
    if item := thief.burden("bulky"):
        raise refuse("burglary.too_big", thing=thief.job.label(item.id))


@lists
def scrambles(thief: Intruder, verb: str) -> list[str]:
    return [s.doorway.id for s in thief.known_steps() if SCRAMBLE.get(s.doorway.kind) == verb]


@plays("climb", "slip_through")
def scramble(thief: Intruder, verb: str, id: str) -> Attempt:
    fitting = [s for s in thief.known_steps() if SCRAMBLE.get(s.doorway.kind) == verb]
    step = next((s for s in fitting if id in (s.doorway.id, s.end)), None)
    if step is None:
        if id in thief.job.building.doorways:
            thief.require_here(id)
        raise thief.wrong_object(verb, id)
    _require_exit(thief, step)
    _require_open(thief, step.doorway)
    require_room_for_the_bag(thief)
    check, leaves = thief.check(verb, step.doorway.tier), _if_leaving(thief, step)
    return Attempt(step.doorway.id, check=check, route=(step,), about=(step.end,), warnings=leaves)
