"""Finding things out: examine, search, peek and listen."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge, speaking
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.verbs.registry import lists, plays
from game.scene import fog
from game.scene.actor import Attempt
from game.scene.state import refuse
from game.scene.things import HotSpot


@lists
def examinable(thief: Intruder, verb: str) -> list[str]:
    things = [thing.id for thing in thief.things_here() if thing.id not in thief.job.target.lamps]
    return things + [step.doorway.id for step in thief.known_steps() if step.doorway.text]


@plays("examine")
def examine(thief: Intruder, verb: str, id: str) -> Attempt:
    job, is_spot = thief.job, id in thief.job.target.spots
    if id in job.building.rooms:
        raise refuse("burglary.look_is_free")
    thief.require_here(id)

    def reveal() -> None:
        job.tell(e.Examined(id))
        if id in job.target.things:
            knowledge.learn(job, job.target.things[id])
        if is_spot:
            job.world.change(id, c.Looked, examined=True)
            fog.announce_finds(job, thief.room)

    # Every hot-spot but a notice is rolled for, or the odds would say which ones hide something.
    rolled = is_spot and not job.target.spots[id].teaches
    return Attempt(id, reveal, thief.check(verb, job.target.tier) if rolled else None)


@lists
def open_spots(thief: Intruder, verb: str) -> list[str]:
    spots = (thing.id for thing in thief.things_here() if isinstance(thing, HotSpot))
    return [id for id in spots if not thief.job.is_shut(id)]


@plays("search")
def search(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in job.target.spots:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    if job.is_shut(id):
        raise refuse("burglary.open_it_first", thing=job.label(id))
    if job.world.get(id, c.Looked).searched:
        raise refuse("burglary.searched_already")

    def reveal() -> None:
        job.world.change(id, c.Looked, searched=True)
        job.tell(e.Searched(id))
        fog.announce_finds(job, thief.room)

    return Attempt(id, reveal, thief.check(verb, job.target.tier))


@lists
def next_rooms(thief: Intruder, verb: str) -> list[str]:
    rooms = dict.fromkeys(step.end for step in thief.known_steps())
    return [room for room in rooms if room != thief.job.target.street]


@plays("peek")
def peek(thief: Intruder, verb: str, id: str) -> Attempt:
    job, room = thief.job, thief.step_to(id).end

    def look() -> None:
        thief.change(peeking=room)
        job.tell(e.Peeked(room))
        knowledge.take_in(job, room)

    return Attempt(room, look, thief.check(verb, job.target.tier), about=thief.doors_to(room))


@plays("listen")
def listen(thief: Intruder, verb: str, id: str) -> Attempt:
    job, room = thief.job, thief.step_to(id).end

    def hear() -> None:
        # Talk drowns snoring, so only a quiet room rules a sleeper in or out.
        awake, asleep = job.at_home("awake", room=room), job.at_home("asleep", room=room)
        holds: c.Holds = "awake" if awake else "asleep" if asleep else "empty"
        if job.world.get(room, c.Intel).level != "seen":
            job.world.change(room, c.Intel, holds=holds)
        job.tell(e.Listened(room, holds))
        speaking.overhear(job, room, awake or asleep, "overheard" if awake else "asleep")

    return Attempt(room, hear, thief.check(verb, job.target.tier), about=thief.doors_to(room))
