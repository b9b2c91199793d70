"""People who are awake: they walk their rounds, and come to look at what they hear."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.attempt import verb_row
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.noise import earshot
from game.rules.burglary.systems.suspicion import arouse
from game.rules.burglary.systems.turn import PeopleSystem, TurnInPlay
from game.rules.burglary.target import WATCH, Stop
from game.scene.building import Step


def send(job: BurglaryState, person: str, room: str, linger: int) -> None:
    """Draw someone to a room. They set off next turn, which gives the thief one to act."""
    if room == job.target.street:
        room = job.room_of(person)
    # Someone already hunting does not stop again, or a string of noises would pin them in place.
    if not job.world.get(person, c.Round).heading:
        job.world.change(person, c.Round, stalled_until=job.turn)
    job.world.change(person, c.Round, heading=room, linger=linger)


class Hearing(PeopleSystem):
    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        room, amount = turn.beat.sounds[0]
        rooms = earshot(job, room, amount, verb_row(job, turn.beat.verb))
        for person in job.at_home("awake") if rooms else ():
            at, round = job.room_of(person), job.world.get(person, c.Round)
            if at not in rooms or person == job.thief.held_by:
                continue
            if turn.beat.verb == "distract":
                if round.fooled:
                    arouse(job, person, job.rules.suspicion.tricked_again)
                    continue
                # A botched trick is spent too, or failing would be a way to play it for ever.
                job.world.change(person, c.Round, fooled=True)
            rules = job.rules.people
            if turn.tricked:
                send(job, person, room, rules.distracted_turns)
            elif round.heading != room:
                send(job, person, room, rules.search_turns)
            else:
                continue
            if _nearby(job, at):
                job.tell(e.Stirred(at, person if job.knows(person) else ""))


class Walking(PeopleSystem):
    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        for person in job.at_home("awake"):
            round = job.world.get(person, c.Round)
            if round.stalled_until >= job.turn or person == job.thief.held_by:
                continue
            if not round.heading:
                _keep_round(job, person, round)
            elif job.room_of(person) != round.heading:
                if not _step_towards(job, person, round.heading):
                    job.world.change(person, c.Round, heading="")
            elif round.linger > 1:
                job.world.change(person, c.Round, linger=round.linger - 1)
            else:
                job.world.change(person, c.Round, heading="", linger=0)


def _keep_round(job: BurglaryState, person: str, round: c.Round) -> None:
    stops = job.people[person].round or (Stop(job.people[person].room, 0),)
    last, room = stops[round.step % len(stops)], job.room_of(person)
    step = round.step + (room == last.room)
    stop = stops[step % len(stops)]
    job.world.change(person, c.Round, step=step)
    if stop.room != room:
        _step_towards(job, person, stop.room)
    elif stop != last:
        _tread(job, person)


def _step_towards(job: BurglaryState, person: str, goal: str) -> bool:
    def passable(step: Step) -> bool:
        # The household has its keys and knows the knack of every door; the watch also climbs.
        return step.end != job.target.street and (step.doorway.on_foot or person == WATCH)

    route = job.building.routes(job.room_of(person), passable).get(goal)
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
    return moved and not job.in_view(person) and _nearby(job, job.room_of(person))


def _nearby(job: BurglaryState, room: str) -> bool:
    return job.knows(room) and room in job.building.within(job.here, 1)
