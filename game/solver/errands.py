"""What is left to do in a house as it now stands: its goals, and the keys, notes and switches."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.rules.burglary import components as c
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.target import Item, Target
from game.scene.building import Doorway
from game.scene.things import HotSpot, Thing

Lock = Doorway | HotSpot


class Errand(NamedTuple):
    flag: str
    """What holds once it is done: an item's id, a fact's, or a switch's."""
    rooms: tuple[str, ...]
    """Where it can be done. A pocket can be picked anywhere on its owner's round."""
    before: tuple[Lock | Command, ...]
    """What must be opened or looked at first, from the outermost in."""
    last: Command | None
    goal: bool = False
    after: str = ""
    """The flag of an errand that must come first."""
    serves: tuple[Lock, ...] = ()


def relevant_locks(target: Target) -> list[Lock]:
    """Every doorway, and each hot-spot that holds a goal, a key, a note or a switch."""
    spots = (spot for id, spot in target.spots.items() if id in target.briefed_on)
    return [*target.building.doorways.values(), *spots]


def errands(thief: Intruder) -> list[Errand]:
    job, target = thief.job, thief.job.target
    found = [e for item in target.prizes if not job.is_met(item) for e in _goal(thief, item)]
    locks = [*target.building.doorways.values(), *_locks_of(found)]
    # Each key or switch can bring more locks into it, so the list grows as it is walked.
    for lock in locks:
        for errand in _helps(thief, lock):
            same = next((n for n, old in enumerate(found) if old.flag == errand.flag), None)
            if same is None:
                found.append(errand)
                locks += [more for more in _locks_of([errand]) if more not in locks]
            else:
                found[same] = found[same]._replace(serves=(*found[same].serves, lock))
    return found + _light_switches(thief, found)


def _locks_of(some: list[Errand]) -> list[Lock]:
    return [part for errand in some for part in errand.before if not isinstance(part, Command)]


def _goal(thief: Intruder, item: Item) -> list[Errand]:
    verb = "take" if item.goal == "swap" and thief.job.world.has(item.id, c.Done) else item.goal
    errand = _fetch(thief, item.id, item, verb)._replace(goal=True)
    if item.goal != "photograph" or not errand.before:
        return [errand]
    # The switch that kills the case's bell may kill the light too, so these are done apart.
    opening = errand._replace(flag=f"{item.id} open", last=None)
    return [opening, errand._replace(before=(), after=opening.flag)]


def _helps(thief: Intruder, lock: Lock) -> list[Errand]:
    job, target, found = thief.job, thief.job.target, []
    if job.is_shut(lock.id):
        key = target.items.get(lock.key)
        if key and key.kind == "key" and not job.world.has(key.id, c.Carried):
            found.append(_fetch(thief, key.id, key, "take"))
        if lock.combination and lock.combination not in job.facts:
            notes = (t for t in target.things.values() if t.teaches == lock.combination)
            found += [_fetch(thief, lock.combination, note, "examine") for note in notes][:1]
    shuttered = isinstance(lock, Doorway) and lock.shutter != "none"
    armed = lock.alarm and not job.alarm and (isinstance(lock, Doorway) or job.is_shut(lock.id))
    if lock.switch in target.spots and (armed or shuttered):
        found.append(_fetch(thief, lock.switch, target.spots[lock.switch], "flip"))
        if shuttered:
            found.append(_again(found[-1]))
    return [errand._replace(serves=(lock,)) for errand in found]


def _again(flip: Errand) -> Errand:
    return flip._replace(flag=f"{flip.flag} again", before=(), after=flip.flag)


def _light_switches(thief: Intruder, found: list[Errand]) -> list[Errand]:
    """A photograph may need a switch put back."""
    target, flags = thief.job.target, {errand.flag for errand in found}
    rooms = [e.rooms[0] for e in found if e.last and e.last.verb == "photograph"]
    switches = {lamp.switch: 0 for room in rooms for lamp in target.lamps_in[room]}
    flips = [_fetch(thief, id, target.spots[id], "flip") for id in switches if id in target.spots]
    return [e for flip in flips for e in (flip, _again(flip)) if e.flag not in flags]


def _fetch(thief: Intruder, flag: str, thing: Thing, verb: str) -> Errand:
    job, has = thief.job, thief.job.world.has
    if thing.carried_by and has(thing.id, c.Stowed):
        who, rooms = thing.carried_by, tuple[str, ...]()
        if who in job.at_home("awake"):
            rooms = tuple(dict.fromkeys(stop.room for stop in job.stops(who)))
        elif who in job.at_home():
            rooms = (job.room_of(who),)
        return Errand(flag, rooms, (), Command("pickpocket", who))
    last = Command(verb, thing.id)
    if has(thing.id, c.Place):
        return Errand(flag, (job.room_of(thing.id),), (), last)
    if has(thing.id, c.Carried) and verb != "plant":
        return Errand(flag, tuple(job.building.rooms), (), last)
    before: list[Lock | Command] = []
    for part in reversed([thing, *job.target.containers(thing)]):
        looked = job.world.find(part.inside, c.Looked)
        done = {"examine": looked.examined, "search": looked.searched} if looked else {}
        if not job.knows(part.id) and not done.get(part.revealed_by, True):
            before.append(Command(part.revealed_by, part.inside))
        if (
            isinstance(part, HotSpot)
            and job.is_shut(part.id)
            and (part is not thing or verb == "flip")
        ):
            before.append(part)
    return Errand(flag, (thing.room,), tuple(before), last)
