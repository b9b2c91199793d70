"""What a saved burglary may refer to, and the invariants that span its components."""

from collections.abc import Container

from game.core.invariants import StoredWorld, check_kept, check_number_bounds, check_world, each
from game.core.world import Component
from game.rules.burglary import components as c
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import WATCH, Target


def check_saved(new: Burglary, *worlds: StoredWorld) -> None:
    """The worlds are the save's own, and what each rewind would put back. Raises ValueError."""
    target, fresh = new.target, new.snapshot()
    rooms, people = dict(each(fresh, c.Noise)), {WATCH, *target.people}
    facts = target.facts | target.indoor_facts
    known: dict[str, Container[object]] = {"item": target.items, "fact": facts}
    known["escalation"] = new.escalations
    known["person"] = people & worlds[0].keys()
    bearers = _bearers(target, rooms, people, dict(each(fresh, c.Burglar)))
    later = [stop for step in new.escalations.values() for stop in step.round]
    check_number_bounds(worlds)
    for world in worlds:
        check_world(world, fresh, room=rooms, entity=fresh, **known)
        check_kept(world, fresh, c.Intel)
        for kind, holders in bearers.items():
            for id, _ in each(world, kind):
                if id not in holders:
                    raise ValueError(f"{id} cannot be {kind.__struct_config__.tag}")
        _check_counts(world, fresh)
        for id, parts in world.items():
            kinds = set(map(type, parts or ()))
            is_person = id in people and kinds >= {c.Body, c.Round, c.Suspicion}
            if id not in fresh and parts is not None and not is_person:
                raise ValueError(f"{id!r:.40} is not in this house")
            if kinds & {c.Body, c.Burglar} and c.Place not in kinds:
                raise ValueError(f"{id} is nowhere")
            if kinds & {c.Carried, c.Stowed} and id not in target.items:
                raise ValueError(f"{id} cannot be carried")
        for id, seen in each(world, c.LastSeen):
            stops = (*target.people[id].round, *later) if id in target.people else ()
            if id != WATCH and seen.point not in (None, *(stop.point for stop in stops)):
                raise ValueError(f"{id} was seen off their round")


def _bearers(
    target: Target, rooms: Container[str], people: Container[str], thieves: Container[str]
) -> dict[type[Component], Container[str]]:
    """The entities that may have each kind of component."""
    return {
        c.Thrown: {id for id, spot in target.spots.items() if spot.works != "nothing"},
        c.Bypassed: {id for id, lock in target.locks.items() if lock.alarm},
        c.Done: {id for id, item in target.items.items() if item.goal != "take"},
        c.Smashed: target.lamps,
        c.Disturbed: {id for id, spot in target.spots.items() if spot.cover},
        c.Wedged: target.building.doorways,
        **dict.fromkeys((c.Learnt, c.Tightening), (c.JOB,)),
        **dict.fromkeys((c.Kit, c.Guise), thieves),
        **dict.fromkeys((c.Ticking, c.Smoky, c.Muffled), rooms),
        **dict.fromkeys((c.Stunned, c.Rerouted, c.PutAway), people),
    }


def _check_counts(world: StoredWorld, fresh: StoredWorld) -> None:
    if any(night.hastened < 0 for _, night in each(world, c.Tightening)):
        raise ValueError("the night cannot be put back")
    packed = dict(each(fresh, c.Kit))
    for id, kit in each(world, c.Kit):
        full = packed[id].left
        if kit.left.keys() != full.keys():
            raise ValueError("the kit is not the one that was packed")
        for tool, left in kit.left.items():
            if not 0 <= left <= full[tool]:
                raise ValueError(f"the {tool} cannot have {left} uses left")
