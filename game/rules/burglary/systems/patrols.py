"""Those who patrol walk their rounds and go where they are drawn. The watch comes by the clock."""

from msgspec.structs import replace

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge, outcome
from game.rules.burglary.setup import admit
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, awake_with
from game.rules.burglary.target import WATCH
from game.rules.burglary.traits import Patrols
from game.scene.building import Step


def send(job: BurglaryState, person: str, room: str, linger: int) -> None:
    """Draws someone to a room. They set off next turn, which gives the thief one to act."""
    if room == job.target.street:
        room = job.room_of(person)
    # Someone already hunting does not stop again, or a string of noises would pin them in place.
    if not job.world.get(person, c.Round).heading:
        job.world.change(person, c.Round, stalled_until=job.turn)
    job.world.change(person, c.Round, heading=room, linger=linger)


class Walking(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for person, room, patrols in awake_with(job, Patrols):
            if walk(job, person, room, patrols):
                _tell_of_steps(job, person, room)


class WalkingUnseen(System):
    """For a trial, in which nobody is told of it."""

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        for person, room, patrols in awake_with(job, Patrols):
            walk(job, person, room, patrols)


def walk(job: BurglaryState, person: str, room: str, patrols: Patrols) -> bool:
    """Takes the turn of someone who is in that room. True if they moved, if only within it."""
    round, turn, moved = job.world.get(person, c.Round), job.turn, False
    if round.stalled_until >= turn or job.has_hold(person):
        return False
    if not round.heading:
        stops = job.stops(person)
        last = stops[round.step % len(stops)]
        step = round.step + (room == last.room)
        stop = stops[step % len(stops)]
        moved = stop != last if stop.room == room else _step(job, person, room, stop.room, patrols)
        round = replace(round, step=step)
    elif room != round.heading:
        moved = _step(job, person, room, round.heading, patrols)
        round = round if moved else replace(round, heading="")
    elif round.linger > 1:
        round = replace(round, linger=round.linger - 1)
    else:
        round = replace(round, heading="", linger=0)
    job.world.put(person, replace(round, moved_at=turn) if moved else round)
    return moved


class WatchArriving(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        due = job.watch_due(job.target.cadence)
        if due is None or job.turn < due or job.watch_is_in:
            return
        admit(job, job.people[WATCH])
        job.world.change(WATCH, c.Suspicion, points=job.rules.suspicion.most)
        if job.knows(job.target.watch_enters):
            knowledge.remember(job, WATCH)
        job.tell(e.WatchArrived())
        if all(thief.room == job.target.street for thief in job.crew.values()):
            outcome.end(job, "too_late")


def _step(job: BurglaryState, person: str, room: str, goal: str, patrols: Patrols) -> bool:
    """One doorway towards a goal. False if there is no way."""
    street, wedged = job.target.street, job.world.by_id(c.Wedged)

    def passable(step: Step) -> bool:
        # They have keys, so no lock stops them.
        way = step.end != street and (step.doorway.on_foot or patrols.climbs)
        return way and step.doorway.id not in wedged

    next_door = [s for s in job.building.steps_from(room) if s.end == goal and passable(s)]
    route = next_door or job.building.routes(room, passable).get(goal)
    if route:
        job.world.put(person, c.Place(route[0].end))
    return bool(route)


def _tell_of_steps(job: BurglaryState, person: str, start: str) -> None:
    """What the thief sees or hears of someone who has just moved."""
    room, in_view = job.room_of(person), job.rooms_in_view()
    if room in in_view:
        if room != start:
            job.tell(e.Spotted(person, room, "awake"))
    elif start in in_view:
        if job.knows(room):
            points = job.world.get(person, c.Suspicion).points
            job.world.put(person, c.LastSeen(room, "awake", None, points))
            job.tell(e.Departed(person, room))
    elif is_near(job, room):
        job.tell(e.Footsteps(room))
        # Someone already known is known by their tread.
        if job.knows(person):
            job.world.change(person, c.LastSeen, room=room, point=None, lost=False)


def heard_walking(job: BurglaryState, person: str) -> bool:
    """Whether the thief has just heard this person's feet, without seeing them."""
    moved = job.world.get(person, c.Round).moved_at == job.turn
    return moved and is_near(job, job.room_of(person)) and not job.in_view(person)


def is_near(job: BurglaryState, room: str) -> bool:
    for thief in job.crew.values():
        if job.building.hops(thief.room).get(room) in (0, 1):
            return job.knows(room)
    return False
