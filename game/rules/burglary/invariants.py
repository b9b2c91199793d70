"""What a saved burglary may refer to, and the invariants that span its components."""

from collections.abc import Container

from game.core.invariants import StoredWorld, check_number_bounds, check_world, each
from game.core.world import Component
from game.rules.burglary import components as c
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import WATCH


def check_saved(new: Burglary, *worlds: StoredWorld) -> None:
    """The worlds are the save's own, and what each rewind would put back. Raises ValueError."""
    target, fresh = new.target, new.snapshot()
    rooms, people = dict(each(fresh, c.Noise)), {WATCH, *target.people}
    facts = target.facts | target.indoor_facts
    known: dict[str, Container[object]] = {"item": target.items, "fact": facts}
    known["escalation"] = new.escalations
    bearers: dict[type[Component], Container[str]] = {
        c.Thrown: target.spots,
        c.Done: target.items,
        c.Ticking: rooms,
        **dict.fromkeys((c.Stunned, c.Rerouted), people),
    }
    later = [stop for step in new.escalations.values() for stop in step.round]
    check_number_bounds(worlds)
    for world in worlds:
        check_world(world, fresh, room=rooms, person=people, entity=fresh, **known)
        for kind, holders in bearers.items():
            for id, _ in each(world, kind):
                if id not in holders:
                    raise ValueError(f"{id} cannot be {kind.__struct_config__.tag}")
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
