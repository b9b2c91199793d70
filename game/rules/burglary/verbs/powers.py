"""A verb for each class's power. The Wanderer's has none: it stands in for any gadget."""

from __future__ import annotations

from functools import partial

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.verbs.gadgets import people_in_reach, placing, tool_of, until
from game.rules.burglary.verbs.moving import require_room_for_the_bag
from game.rules.burglary.verbs.opening import open_up, opening, require_shut
from game.rules.burglary.verbs.people import require_unaware
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt
from game.scene.state import refuse


@lists
def rooms_a_dash_away(thief: Intruder, verb: str) -> list[str]:
    reach = tool_of(thief, verb).reach
    return [room for room, route in thief.open_routes().items() if len(route) == reach]


@plays("flit")
def flit(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if thief.room == job.target.street:
        raise refuse("burglary.not_in_the_street")
    if id not in rooms_a_dash_away(thief, verb):
        raise refuse("burglary.no_dash", doorways=tool_of(thief, verb).reach)
    if item := thief.burden("heavy"):
        raise refuse("burglary.too_heavy", thing=job.label(item.id))
    return Attempt(id, route=thief.open_routes()[id])


@lists
def rooms_through_walls(thief: Intruder, verb: str) -> list[str]:
    job = thief.job
    doors = (step.end for step in thief.known_steps() if step.doorway.kind == "door")
    rooms = dict.fromkeys((*job.target.walls.get(thief.room, ()), *doors))
    return [room for room in rooms if job.knows(room) and room != job.target.street]


@plays("phase")
def phase(thief: Intruder, verb: str, id: str) -> Attempt:
    job, cost, mana = thief.job, tool_of(thief, verb).amount, thief.stance.mana
    if thief.room == job.target.street:
        raise refuse("burglary.not_in_the_street")
    if id not in rooms_through_walls(thief, verb):
        raise refuse("burglary.no_wall")
    require_room_for_the_bag(thief)
    if cost > mana:
        raise refuse("burglary.needs_mana", cost=cost, mana=mana)

    def step_through() -> None:
        first_time = job.world.get(id, c.Intel).level != "seen"
        job.world.put(thief.id, c.Place(id))
        job.tell(e.Moved(verb, "", id, first_time))
        knowledge.take_in(job, id, entering=True)

    return Attempt(id, step_through, about=thief.doors_to(id), cost=cost)


@lists
def shut_doors(thief: Intruder, verb: str) -> list[str]:
    doors = (step.doorway for step in thief.known_steps() if step.doorway.on_foot)
    return [door.id for door in doors if thief.job.is_shut(door.id)]


@plays("unhinge")
def unhinge(thief: Intruder, verb: str, id: str) -> Attempt:
    door = require_shut(thief, verb, id, by_right=True)
    if id not in shut_doors(thief, verb):
        raise thief.wrong_object(verb, id)
    lift = partial(open_up, thief, verb, id, "broken")
    return opening(thief, door, Attempt(id, lift, warnings=(Reason("burglary.trace"),)))


@plays("stalk")
def stalk(thief: Intruder, verb: str, id: str) -> Attempt:
    if id not in people_in_reach(thief, verb):
        raise refuse("burglary.nobody_in_reach")
    require_unaware(thief, id)
    return placing(thief, verb, id, thief.id, c.Guise(until(thief, verb), id))


@plays("disguise")
def disguise(thief: Intruder, verb: str, id: str) -> Attempt:
    for person in thief.job.at_home("awake", room=thief.room):
        require_unaware(thief, person)
    return placing(thief, verb, "", thief.id, c.Guise(until(thief, verb)))
