"""Hands on things: take, drop and douse."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import EVERYTHING
from game.rules.burglary.verbs.reach import refuse, require_here, wrong_object


def items_here(job: BurglaryState, verb: str) -> list[str]:
    return [thing.id for thing in job.things_in(job.here) if thing.id in job.target.items]


def take(job: BurglaryState, verb: str, id: str) -> Attempt:
    item = job.target.items.get(id)
    if item is None:
        raise wrong_object(job, verb, id)
    if job.world.has(id, c.Carried):
        raise refuse(f"you have {job.label(id)} already.")
    require_here(job, id)
    stowed = job.world.has(id, c.Stowed)

    def pocket() -> None:
        job.world.remove(id, c.Stowed)
        job.world.remove(id, c.Place)
        job.world.put(id, c.Carried(job.turn))
        job.tell(e.Took(id, job.worth(item)))
        if job.is_evidence(item):
            job.tell(e.EvidenceGained(id))

    return Attempt(verb, id, (item.inside,) if stowed and item.inside else (), succeed=pocket)


def droppable(job: BurglaryState, verb: str) -> list[str]:
    ids = [item.id for item in job.carried()]
    return [*ids, EVERYTHING] if len(ids) > 1 else ids


def drop(job: BurglaryState, verb: str, id: str) -> Attempt:
    ids = [item.id for item in job.carried() if id in (item.id, EVERYTHING)]
    if not ids:
        raise refuse(f"you are not carrying {'anything' if id == EVERYTHING else job.label(id)}.")

    def let_go() -> None:
        for item in ids:
            job.world.remove(item, c.Carried)
            job.world.put(item, c.Place(job.here))
            job.tell(e.Dropped(item))

    return Attempt(verb, id, succeed=let_go)


def lamps_here(job: BurglaryState, verb: str) -> list[str]:
    return [thing.id for thing in job.things_in(job.here) if thing.id in job.target.lamps]


def douse(job: BurglaryState, verb: str, id: str) -> Attempt:
    if id not in job.target.lamps:
        raise wrong_object(job, verb, id)
    require_here(job, id)
    if not job.world.has(id, c.Lit):
        raise refuse("it is out already.")

    def put_out() -> None:
        job.world.remove(id, c.Lit)
        job.tell(e.Doused(id))

    return Attempt(verb, id, succeed=put_out)
