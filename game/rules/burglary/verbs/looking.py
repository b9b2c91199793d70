"""Finding things out: examine, search, peek and listen."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.rolls import verb_check
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.verbs.reach import refuse, require_here, step_to, wrong_object


def examinable(job: BurglaryState, verb: str) -> list[str]:
    things = [thing.id for thing in job.things_in(job.here) if thing.id not in job.target.lamps]
    return things + [step.doorway.id for step in job.known_steps() if step.doorway.text]


def examine(job: BurglaryState, verb: str, id: str) -> Attempt:
    if id in job.building.rooms:
        raise refuse("`look` shows a whole room, and is free.")
    require_here(job, id)

    def reveal() -> None:
        job.tell(e.Examined(id))
        if id in job.target.spots:
            job.world.change(id, c.Looked, examined=True)
            knowledge.announce_finds(job)

    # Every hot-spot is rolled for, or the odds alone would say which ones hide something.
    check = verb_check(job, verb, job.target.tier) if id in job.target.spots else None
    return Attempt(verb, id, check=check, succeed=reveal)


def searchable(job: BurglaryState, verb: str) -> list[str]:
    spots = job.target.spots
    return [t.id for t in job.things_in(job.here) if t.id in spots and not job.is_shut(t.id)]


def search(job: BurglaryState, verb: str, id: str) -> Attempt:
    if id not in job.target.spots:
        raise wrong_object(job, verb, id)
    require_here(job, id)
    if job.is_shut(id):
        raise refuse(f"open {job.label(id)} first.")
    if job.world.get(id, c.Looked).searched:
        raise refuse("you have been through it already.")

    def reveal() -> None:
        job.world.change(id, c.Looked, searched=True)
        job.tell(e.Searched(id))
        knowledge.announce_finds(job)

    return Attempt(verb, id, check=verb_check(job, verb, job.target.tier), succeed=reveal)


def next_rooms(job: BurglaryState, verb: str) -> list[str]:
    rooms = dict.fromkeys(step.end for step in job.known_steps())
    return [room for room in rooms if room != job.target.street]


def _doors_to(job: BurglaryState, room: str) -> tuple[str, ...]:
    return tuple(step.doorway.id for step in job.known_steps() if step.end == room)


def peek(job: BurglaryState, verb: str, id: str) -> Attempt:
    room = step_to(job, id).end

    def look() -> None:
        job.change_thief(peeking=room)
        job.tell(e.Peeked(room))
        knowledge.take_in(job, room)

    check = verb_check(job, verb, job.target.tier)
    return Attempt(verb, room, _doors_to(job, room), check, succeed=look)


def listen(job: BurglaryState, verb: str, id: str) -> Attempt:
    room = step_to(job, id).end

    def hear() -> None:
        asleep, awake = job.at_home("asleep", room=room), job.at_home("awake", room=room)
        if job.world.get(room, c.Intel).level != "seen":
            # Talk drowns snoring, so only a quiet room rules a sleeper in or out.
            job.world.change(room, c.Intel, holds=_holds(asleep, awake))
        job.tell(e.Listened(room, _holds(asleep, awake)))

    check = verb_check(job, verb, job.target.tier)
    return Attempt(verb, room, _doors_to(job, room), check, succeed=hear)


def _holds(asleep: list[str], awake: list[str]) -> c.Holds:
    return "awake" if awake else "asleep" if asleep else "empty"
