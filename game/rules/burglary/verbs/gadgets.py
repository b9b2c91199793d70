"""A verb for each gadget. `Intruder` checks that it was brought, and spends it."""

from __future__ import annotations

from functools import partial

from game.core.reasons import Reason
from game.core.world import Component
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.rulebook import Tool
from game.rules.burglary.traits import Beast, Law
from game.rules.burglary.verbs.opening import open_up, opening, require_dial, require_shut
from game.rules.burglary.verbs.people import require_unaware
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt
from game.scene.state import refuse


def tool_of(thief: Intruder, verb: str) -> Tool:
    return thief.job.rules.tool_of(verb)


def until(thief: Intruder, verb: str) -> int:
    """The last turn of something that is set going by a verb that starts now."""
    return thief.job.turn + thief.job.rules.verbs[verb].turns + tool_of(thief, verb).lasts


def placing(thief: Intruder, verb: str, id: str, on: str, component: Component) -> Attempt:
    """An attempt that does no more than give something a component."""

    def place() -> None:
        thief.job.world.put(on, component)
        thief.job.tell(e.Handled(verb, id or thief.room))

    return Attempt(id, place)


def _in_this_room(thief: Intruder, verb: str, component: Component) -> Attempt:
    if thief.room == thief.job.target.street:
        raise refuse("burglary.not_in_the_street")
    if thief.job.world.has(thief.room, type(component)):
        raise refuse("burglary.done_already")
    return placing(thief, verb, "", thief.room, component)


@plays("wind")
def wind(thief: Intruder, verb: str, id: str) -> Attempt:
    return _in_this_room(thief, verb, c.Ticking(until(thief, verb)))


@plays("muffle")
def muffle(thief: Intruder, verb: str, id: str) -> Attempt:
    return _in_this_room(thief, verb, c.Muffled())


@plays("smoke")
def smoke(thief: Intruder, verb: str, id: str) -> Attempt:
    return _in_this_room(thief, verb, c.Smoky(until(thief, verb)))


@lists
def hinged_doors(thief: Intruder, verb: str) -> list[str]:
    job = thief.job
    doors = (step.doorway for step in thief.known_steps() if step.doorway.kind == "door")
    inner = (door for door in doors if job.target.street not in door.rooms)
    return [door.id for door in inner if not job.world.has(door.id, c.Wedged)]


@plays("wedge")
def wedge(thief: Intruder, verb: str, id: str) -> Attempt:
    if id not in hinged_doors(thief, verb):
        raise refuse("burglary.no_door_to_wedge")
    return placing(thief, verb, id, id, c.Wedged(until(thief, verb)))


@lists
def live_doorways(thief: Intruder, verb: str) -> list[str]:
    return [step.doorway.id for step in thief.known_steps() if thief.job.is_live(step.doorway)]


@plays("mirror")
def mirror(thief: Intruder, verb: str, id: str) -> Attempt:
    if id not in live_doorways(thief, verb):
        raise refuse("burglary.no_beam")
    return placing(thief, verb, id, id, c.Bypassed())


@lists
def live_cases(thief: Intruder, verb: str) -> list[str]:
    job = thief.job
    spots = (job.target.spots.get(thing.id) for thing in thief.things_here())
    return [spot.id for spot in spots if spot and job.is_live(spot) and job.is_shut(spot.id)]


@plays("slice")
def slice_open(thief: Intruder, verb: str, id: str) -> Attempt:
    if id not in live_cases(thief, verb):
        raise refuse("burglary.no_case")
    require_shut(thief, verb, id)

    def lift_the_pane() -> None:
        thief.job.world.put(id, c.Bypassed())
        open_up(thief, verb, id, "broken")

    return Attempt(id, lift_the_pane, warnings=(Reason("burglary.trace"),))


@plays("etch")
def etch(thief: Intruder, verb: str, id: str) -> Attempt:
    thing, eat = require_shut(thief, verb, id), partial(open_up, thief, verb, id, "broken")
    return opening(thief, thing, Attempt(id, eat, warnings=(Reason("burglary.trace"),)))


@plays("crack")
def crack(thief: Intruder, verb: str, id: str) -> Attempt:
    thing = require_dial(thief, verb, id)
    return opening(thief, thing, Attempt(id, partial(open_up, thief, verb, id)))


def rooms_in_reach(thief: Intruder) -> list[str]:
    """This room, and those next door."""
    rooms = dict.fromkeys([thief.room, *(step.end for step in thief.known_steps())])
    return [room for room in rooms if room != thief.job.target.street]


@lists
def lit_rooms(thief: Intruder, verb: str) -> list[str]:
    job = thief.job
    return [r for r in rooms_in_reach(thief) if not job.knows_the_lamps(r) or not job.is_dark(r)]


@plays("snuff")
def snuff(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in lit_rooms(thief, verb):
        raise refuse("burglary.no_lamp_in_reach")

    def shoot() -> None:
        for lamp in job.target.lamps_in[id]:
            job.world.remove(lamp.id, c.Lit)
            job.world.put(lamp.id, c.Smashed())
        job.tell(e.Handled(verb, id))

    return Attempt(id, shoot, about=thief.doors_to(id), warnings=(Reason("burglary.trace"),))


@lists
def people_in_reach(thief: Intruder, verb: str) -> list[str]:
    """Awake, here or next door, and known to be."""
    job, rooms = thief.job, rooms_in_reach(thief)
    near = (id for id in job.at_home("awake") if job.room_of(id) in rooms)
    return [id for id in near if job.in_view(id) or job.follows(id)]


@lists
def beasts_in_reach(thief: Intruder, verb: str) -> list[str]:
    return [id for id in people_in_reach(thief, verb) if thief.job.world.has(id, Beast)]


@plays("feed")
def feed(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in beasts_in_reach(thief, verb):
        raise refuse("burglary.no_dog_in_reach")

    def put_to_sleep() -> None:
        job.world.change(id, c.Body, condition="asleep", drugged=True)
        knowledge.remember(job, id)
        job.tell(e.Handled(verb, id))

    return Attempt(id, put_to_sleep)


@plays("cosh")
def cosh(thief: Intruder, verb: str, id: str) -> Attempt:
    job, wakes = thief.job, until(thief, verb)
    if id not in job.at_home("awake", "asleep", room=thief.room):
        raise refuse("burglary.nobody_to_cosh")
    if job.world.has(id, Law):
        raise refuse("burglary.too_many")
    require_unaware(thief, id)

    def fell() -> None:
        job.world.change(id, c.Body, condition="down")
        job.world.put(id, c.Stunned(wakes))
        job.tell(e.Handled(verb, id))

    warning = Reason("burglary.comes_round", turns=tool_of(thief, verb).lasts)
    return Attempt(id, fell, warnings=(warning,))
