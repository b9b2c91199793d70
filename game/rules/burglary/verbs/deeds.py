"""Goals beyond taking: swap, photograph and plant."""

from __future__ import annotations

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.target import Item
from game.rules.burglary.verbs.handling import burdens, pocket
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt
from game.scene.fog import is_shut_away
from game.scene.state import Unlisted, refuse


@lists
def goals_here(thief: Intruder, verb: str) -> list[str]:
    items = (thing for thing in thief.things_here() if isinstance(thing, Item))
    return [i.id for i in items if i.goal == verb and not thief.job.world.has(i.id, c.Done)]


def _goal(thief: Intruder, verb: str, id: str) -> Item:
    job, item = thief.job, thief.job.target.items.get(id)
    if item is None or item.goal != verb:
        raise thief.wrong_object(verb, id)
    if job.world.has(id, c.Done):
        raise refuse("burglary.done_already")
    thief.require_here(id)
    return item


def _finish(thief: Intruder, verb: str, id: str) -> None:
    thief.job.world.put(id, c.Done())
    thief.job.tell(e.Handled(verb, id))


@plays("swap")
def swap(thief: Intruder, verb: str, id: str) -> Attempt:
    item = _goal(thief, verb, id)

    def leave_the_copy() -> None:
        _finish(thief, verb, id)
        pocket(thief, item)

    about = (item.inside,) if item.inside else ()
    return Attempt(id, leave_the_copy, about=about, warnings=burdens(thief, item))


@plays("photograph")
def photograph(thief: Intruder, verb: str, id: str) -> Attempt:
    job, item = thief.job, _goal(thief, verb, id)
    if job.is_dark(thief.room):
        raise refuse("burglary.needs_light")

    def expose() -> None:
        _finish(thief, verb, id)
        if job.is_evidence(item):
            job.tell(e.EvidenceGained(id))

    return Attempt(id, expose, about=(item.inside,) if item.inside else ())


@lists
def to_plant(thief: Intruder, verb: str) -> list[str]:
    return [item.id for item in thief.bag() if item.goal == "plant"]


@plays("plant")
def plant(thief: Intruder, verb: str, id: str) -> Attempt:
    job, item = thief.job, _goal(thief, verb, id)
    if id not in thief.carried():
        raise refuse("burglary.not_carrying", thing=job.label(id))
    if thief.room != item.room:
        raise Unlisted(Reason("burglary.not_the_place", thing=job.label(id)))
    if is_shut_away(job, item):
        known = [spot.id for spot in job.target.containers(item) if job.knows(spot.id)]
        if known and job.is_shut(known[0]):
            raise refuse("burglary.open_it_first", thing=job.label(known[0]))
        raise refuse("burglary.find_the_place")

    def leave() -> None:
        job.world.remove(id, c.Carried)
        job.world.put(id, c.Stowed())
        _finish(thief, verb, id)

    return Attempt(id, leave, about=(item.inside,) if item.inside else ())
