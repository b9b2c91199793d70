"""The second dial: what each person sees, what they make of it, and how it fades."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.attempt import armed_after, verb_row
from game.rules.burglary.components import JOB
from game.rules.burglary.rolls import Check, verb_check
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.noise import raise_alarm
from game.rules.burglary.systems.turn import PeopleSystem, TurnInPlay
from game.rules.burglary.target import WATCH, Item


def arouse(job: BurglaryState, person: str, points: int) -> None:
    """Raise someone's suspicion. Once hostile, they call the watch at once."""
    total = min(job.world.get(person, c.Suspicion).points + points, job.rules.suspicion.most)
    job.world.change(person, c.Suspicion, points=total)
    if job.level(person) == "hostile":
        raise_alarm(job, "called")


def would_look(job: BurglaryState, person: str, turn: int) -> bool:
    mind = job.world.get(person, c.Suspicion)
    return person != job.thief.held_by and mind.ignores_until < turn and mind.saw_at != turn


def sweep(job: BurglaryState) -> int:
    """Which sweep of the house the watch is on, from 1."""
    return job.world.get(WATCH, c.Round).step // len(job.people[WATCH].round) + 1


class Sight(PeopleSystem):
    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        for person in job.at_home("awake", room=job.here):
            if person not in turn.looked and would_look(job, person, job.turn):
                turn.looked.add(person)
                if _sees(job, person, turn.beat.verb):
                    catch_sight(job, person, shock_of(job, person, job.here, turn.beat.verb))
                else:
                    job.tell(e.Overlooked(person))


def _sees(job: BurglaryState, person: str, verb: str) -> bool:
    if job.thief.hidden:
        return finds_hidden(job, person)
    check = unseen_check(job, person, verb, dark=job.is_dark(job.here))
    return check is None or check.result(job.roll("unseen", person)) == "failure"


def finds_hidden(job: BurglaryState, person: str) -> bool:
    return person == WATCH and sweep(job) > job.rules.people.sweeps_survived


def unseen_check(job: BurglaryState, person: str, verb: str, *, dark: bool) -> Check | None:
    """The roll to go unnoticed in the open. Sneaking and darkness each give a chance."""
    row, helps = verb_row(job, verb), (verb == "sneak") + dark
    racket = row.rail == "loud" and row.noise >= job.rules.noise.draws_from
    # The watch brings its own lanterns, and no shadow hides someone smashing the furniture.
    if person == WATCH or racket or not helps:
        return None
    return verb_check(job, "sneak", job.target.tier + 2 - helps)


def _own_room(job: BurglaryState, person: str, room: str) -> bool:
    return job.building.rooms[room].private and job.building.rooms[room].owner == person


def shock_of(job: BurglaryState, person: str, room: str, verb: str) -> int:
    """What the sight of the thief doing this adds to someone's suspicion."""
    rules, place = job.rules.suspicion, job.building.rooms[room]
    if verb == "attack" or _own_room(job, person, room):
        return rules.most
    return (
        (rules.private_room if place.private else rules.stranger)
        + verb_row(job, verb).suspicious * rules.caught_at_it
        + armed_after(job, verb) * rules.weapon
    )


def calls_out(job: BurglaryState, points: int, shock: int) -> bool:
    """Whether someone this suspicious raises the alarm at such a sight."""
    rules = job.rules.suspicion
    return points >= rules.alarmed or points + shock >= rules.hostile


def catch_sight(job: BurglaryState, person: str, shock: int) -> None:
    mind, rules = job.world.get(person, c.Suspicion), job.rules.suspicion
    again = job.level(person) == "hostile" and mind.saw_at in (job.turn - 1, job.turn)
    job.tell(e.Seen(person, rules.level(mind.points + shock), again))
    intruded_on = mind.intruded_on or _own_room(job, person, job.here)
    job.world.change(person, c.Suspicion, saw_at=job.turn, intruded_on=intruded_on)
    _search_here(job, person)
    job.change_thief(hidden=False, cover="")
    arouse(job, person, shock)
    if calls_out(job, mind.points, shock):
        raise_alarm(job, "called")
    if job.level(person) == "hostile" and job.people[person].role != "resident":
        if person == WATCH:
            job.world.put(JOB, c.MetWatch())
        if job.thief.held_by != person and (person == WATCH or not job.thief.held_by):
            job.change_thief(held_by=person)
            job.tell(e.Caught(person))


def _search_here(job: BurglaryState, person: str) -> None:
    room, linger = job.room_of(person), job.rules.people.search_turns
    job.world.change(person, c.Round, heading=room, linger=linger, stalled_until=job.turn)


class Noticing(PeopleSystem):
    """The household knows how things were left: a body, a forced door or an empty drawer tells."""

    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        rules = job.rules.suspicion
        for person in job.at_home("awake"):
            if person == WATCH or not would_look(job, person, job.turn):
                continue
            room, noticed = job.room_of(person), job.world.get(person, c.Suspicion).noticed
            bodies = job.at_home("down", "dead", room=room)
            if found := next((id for id in bodies + _amiss(job, room) if id not in noticed), ""):
                job.world.change(person, c.Suspicion, noticed=(*noticed, found))
                if job.in_view(person):
                    job.tell(e.Noticed(person, found))
                if not job.world.get(person, c.Round).heading:
                    _search_here(job, person)
                arouse(job, person, rules.most if found in bodies else rules.trace)


def _amiss(job: BurglaryState, room: str) -> list[str]:
    things = job.target.things_in[room]
    ids = [step.doorway.id for step in job.building.steps_from(room)] + [t.id for t in things]
    marked = [id for id in ids if (lock := job.world.find(id, c.Fastening)) and lock.trace]
    emptied = [
        thing.inside
        for thing in things
        if isinstance(thing, Item)
        and job.world.has(thing.inside, c.Fastening)
        and not job.world.has(thing.id, c.Stowed)
    ]
    return marked + emptied


class Fading(PeopleSystem):
    """Hostility outlasts the job; anything less wears off while the person is at ease."""

    def run(self, job: BurglaryState, turn: TurnInPlay) -> None:
        for person, mind in job.world.each(c.Suspicion):
            at_ease = not job.world.get(person, c.Round).heading
            if mind.points and at_ease and job.level(person) != "hostile":
                points = max(0, mind.points - job.rules.suspicion.fade)
                job.world.change(person, c.Suspicion, points=points)
