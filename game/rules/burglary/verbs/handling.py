"""Hands on things: take, drop, douse and kindle."""

from functools import partial

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.target import EVERYTHING, Item
from game.rules.burglary.verbs.registry import lists, plays
from game.scene.actor import Attempt
from game.scene.state import Unlisted, refuse


@lists
def items_here(thief: Intruder, verb: str) -> list[str]:
    return [thing.id for thing in thief.things_here() if isinstance(thing, Item)]


@plays("take")
def take(thief: Intruder, verb: str, id: str) -> Attempt:
    job, item = thief.job, thief.job.target.items.get(id)
    if item is None:
        raise thief.wrong_object(verb, id)
    if job.world.has(id, c.Carried):
        raise refuse("burglary.have_it", thing=job.label(id))
    thief.require_here(id)
    in_place = job.world.has(id, c.Stowed)
    if in_place and item.goal != "take":
        raise Unlisted(Reason(f"burglary.to_{item.goal}", thing=job.label(id)))
    about = (item.inside,) if in_place and item.inside else ()
    return Attempt(id, partial(pocket, thief, item), about=about, warnings=burdens(thief, item))


def pocket(thief: Intruder, item: Item) -> None:
    job, id = thief.job, item.id
    job.world.remove(id, c.Stowed)
    job.world.remove(id, c.Place)
    job.world.put(id, c.Carried(job.turn, thief.id))
    job.tell(e.Took(id, job.worth(item)))
    if job.is_evidence(item):
        job.tell(e.EvidenceGained(id))


def burdens(thief: Intruder, item: Item) -> tuple[Reason, ...]:
    """What carrying it will cost."""
    rules = thief.job.rules.workings
    kinds = (kind for kind in ("heavy", "noisy", "bulky") if getattr(item, kind))
    return tuple(Reason(f"burglary.{kind}", noise=rules.noisy) for kind in kinds)


@lists
def carried(thief: Intruder, verb: str) -> list[str]:
    ids = thief.carried()
    return [*ids, EVERYTHING] if len(ids) > 1 else ids


@plays("drop")
def drop(thief: Intruder, verb: str, id: str) -> Attempt:
    job, ids = thief.job, [item for item in thief.carried() if id in (item, EVERYTHING)]
    if not ids and id == EVERYTHING:
        raise refuse("burglary.carrying_nothing")
    if not ids:
        raise refuse("burglary.not_carrying", thing=job.label(id))

    def let_go() -> None:
        for item in ids:
            job.world.remove(item, c.Carried)
            job.world.put(item, c.Place(thief.room))
            job.tell(e.Dropped(item))

    return Attempt(id, let_go)


@lists
def lamps_here(thief: Intruder, verb: str) -> list[str]:
    return [thing.id for thing in thief.things_here() if thing.id in thief.job.target.lamps]


@plays("douse")
def douse(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in job.target.lamps:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    if not job.world.has(id, c.Lit):
        raise refuse("burglary.out_already")

    def put_out() -> None:
        job.world.remove(id, c.Lit)
        job.tell(e.Doused(id))

    return Attempt(id, put_out)


@plays("kindle")
def kindle(thief: Intruder, verb: str, id: str) -> Attempt:
    job = thief.job
    if id not in job.target.lamps:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    if job.world.has(id, c.Lit):
        raise Unlisted(Reason("burglary.lit_already"))
    if not job.can_burn(job.target.lamps[id]):
        raise refuse("burglary.dead_lamp")

    def light() -> None:
        job.world.put(id, c.Lit())
        job.tell(e.Handled(verb, id))

    return Attempt(id, light)
