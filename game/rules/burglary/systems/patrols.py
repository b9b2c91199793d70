"""Those who patrol walk their rounds and go where they are drawn. The watch comes by the clock."""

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
        for person, _, patrols in awake_with(job, Patrols):
            walk(job, person, patrols)


def walk(job: BurglaryState, person: str, patrols: Patrols) -> None:
    round = job.world.get(person, c.Round)
    if round.stalled_until >= job.turn or job.has_hold(person):
        return
    if not round.heading:
        _keep_round(job, person, patrols, round)
    elif job.room_of(person) != round.heading:
        if not _step_towards(job, person, patrols, round.heading):
            job.world.change(person, c.Round, heading="")
    elif round.linger > 1:
        job.world.change(person, c.Round, linger=round.linger - 1)
    else:
        job.world.change(person, c.Round, heading="", linger=0)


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


def _keep_round(job: BurglaryState, person: str, patrols: Patrols, round: c.Round) -> None:
    stops, room = job.stops(person), job.room_of(person)
    last = stops[round.step % len(stops)]
    step = round.step + (room == last.room)
    stop = stops[step % len(stops)]
    job.world.change(person, c.Round, step=step)
    if stop.room != room:
        _step_towards(job, person, patrols, stop.room)
    elif stop != last:
        _tread(job, person)


def _step_towards(job: BurglaryState, person: str, patrols: Patrols, goal: str) -> bool:
    def passable(step: Step) -> bool:
        # They have keys, so no lock stops them.
        way = step.end != job.target.street and (step.doorway.on_foot or patrols.climbs)
        return way and not job.world.has(step.doorway.id, c.Wedged)

    here = job.room_of(person)
    next_door = [s for s in job.building.steps_from(here) if s.end == goal and passable(s)]
    route = next_door or job.building.routes(here, passable).get(goal)
    if not route:
        return False
    was_in_view, room = job.in_view(person), route[0].end
    job.world.put(person, c.Place(room))
    if job.in_view(person):
        job.tell(e.Spotted(person, room, "awake"))
    elif was_in_view and job.knows(room):
        points = job.world.get(person, c.Suspicion).points
        job.world.put(person, c.LastSeen(room, "awake", None, points))
        job.tell(e.Departed(person, room))
    _tread(job, person, quietly=was_in_view)
    return True


def _tread(job: BurglaryState, person: str, *, quietly: bool = False) -> None:
    job.world.change(person, c.Round, moved_at=job.turn)
    if not quietly and heard_walking(job, person):
        job.tell(e.Footsteps(job.room_of(person)))
        # Someone already known is known by their tread.
        if job.knows(person):
            job.world.change(person, c.LastSeen, room=job.room_of(person), point=None, lost=False)


def heard_walking(job: BurglaryState, person: str) -> bool:
    """Whether the thief has just heard this person's feet, without seeing them."""
    moved = job.world.get(person, c.Round).moved_at == job.turn
    return moved and is_near(job, job.room_of(person)) and not job.in_view(person)


def is_near(job: BurglaryState, room: str) -> bool:
    for thief in job.crew.values():
        if job.building.hops(thief.room).get(room) in (0, 1):
            return job.knows(room)
    return False
