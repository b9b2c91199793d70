"""Getting things open, on all three rails."""

from collections.abc import Callable
from functools import partial

from game.core.reasons import Reason
from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.alarm import bell_warning, trip
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.rulebook import by_tier
from game.rules.burglary.target import Item
from game.rules.burglary.verbs.registry import lists, plays
from game.scene import fog
from game.scene.actor import Attempt, until_changed
from game.scene.building import Doorway
from game.scene.state import refuse
from game.scene.things import HotSpot

Fastened = Doorway | HotSpot


@until_changed
def _shut_here(thief: Intruder) -> list[Fastened]:
    spots = [thing for thing in thief.things_here() if isinstance(thing, HotSpot)]
    near: list[Fastened] = [*spots, *(step.doorway for step in thief.known_steps())]
    return [thing for thing in near if thief.job.is_shut(thing.id)]


def _catch(thing: Fastened) -> str:
    return thing.opens if isinstance(thing, HotSpot) else "lock"


def _is_stuck(thief: Intruder, id: str) -> bool:
    return thief.job.world.get(id, c.Fastening).stuck


@lists
def fastened(thief: Intruder, verb: str) -> list[str]:
    return [t.id for t in _shut_here(thief) if _catch(t) in thief.job.rules.verbs[verb].opens]


@lists
def stuck(thief: Intruder, verb: str) -> list[str]:
    return [id for id in fastened(thief, verb) if _is_stuck(thief, id)]


def require_shut(thief: Intruder, verb: str, id: str, *, by_right: bool = False) -> Fastened:
    """`by_right` is for a verb that even a proof lock gives way to."""
    job = thief.job
    thing = job.target.spots.get(id) or job.building.doorways.get(id)
    if thing is None:
        raise thief.wrong_object(verb, id)
    thief.require_here(id)
    if not job.world.has(id, c.Fastening):
        raise refuse("burglary.not_fastened", thing=job.label(id))
    if not job.is_shut(id):
        raise refuse("burglary.opened_already", thing=job.label(id))
    if _catch(thing) not in job.rules.verbs[verb].opens:
        raise thief.wrong_object(verb, id)
    if thing.proof and not by_right:
        key = "burglary.needs_combination" if thing.combination else "burglary.needs_key"
        raise refuse(key, thing=job.label(id))
    return thing


def _require_free(thief: Intruder, id: str) -> None:
    if _is_stuck(thief, id):
        raise refuse("burglary.stuck_fast")


def _heard_in(thief: Intruder, thing: Fastened) -> str:
    """Work on a door from the street sounds in the house behind it."""
    outside = thief.room == thief.job.target.street
    return thing.beyond(thief.room) if outside and isinstance(thing, Doorway) else ""


def open_up(thief: Intruder, verb: str, id: str, trace: c.Trace = "") -> None:
    job = thief.job
    job.world.put(id, c.Fastening(shut=False, trace=trace or job.world.get(id, c.Fastening).trace))
    job.tell(e.Opened(id, verb))
    if id in job.target.spots:
        trip(job, job.target.spots[id])
    fog.announce_finds(job, thief.room)


def opening(thief: Intruder, thing: Fastened, attempt: Attempt) -> Attempt:
    """With where the work is heard, and a warning of any bell."""
    bell = bell_warning(thief.job, thing) if isinstance(thing, HotSpot) else ()
    return attempt._replace(lands_in=_heard_in(thief, thing), warnings=(*bell, *attempt.warnings))


@plays("lockpick")
def lockpick(thief: Intruder, verb: str, id: str) -> Attempt:
    job, thing = thief.job, require_shut(thief, verb, id)
    _require_free(thief, id)
    needed = by_tier(job.rules.rolls.lockpick_needs_rank, thing.tier)
    if thief.rank_for(verb) < needed:
        raise refuse("burglary.needs_lockpicking", tier=thing.tier, rank=needed)

    def maybe_jam(die: int) -> None:
        if die <= job.rules.rolls.jam_up_to:
            job.world.change(id, c.Fastening, stuck=True)
            job.tell(e.Jammed(id))

    check, unlock = thief.check(verb, thing.tier), partial(open_up, thief, verb, id)
    warnings = (Reason("burglary.may_jam"),) if check.odds < 1 else ()
    return opening(thief, thing, Attempt(id, unlock, check, maybe_jam, warnings=warnings))


@plays("magic_open")
def magic_open(thief: Intruder, verb: str, id: str) -> Attempt:
    thing = require_shut(thief, verb, id)
    _require_free(thief, id)
    return _spell(thief, verb, thing, partial(open_up, thief, verb, id, "spell"))


@plays("knock")
def knock(thief: Intruder, verb: str, id: str) -> Attempt:
    thing = require_shut(thief, verb, id)
    if not _is_stuck(thief, id):
        raise refuse("burglary.not_stuck")

    def free() -> None:
        if thing.tier and _catch(thing) == "lock":
            thief.job.world.put(id, c.Fastening(trace="spell"))
            thief.job.tell(e.Freed(id))
        else:
            open_up(thief, verb, id, "spell")

    return _spell(thief, verb, thing, free)


def _spell(thief: Intruder, verb: str, thing: Fastened, effect: Callable[[], None]) -> Attempt:
    rules, mana = thief.job.rules.spells, thief.stance.mana
    needed = by_tier(thief.job.rules.rolls.certain_at_rank, max(1, thing.tier))
    if not mana:
        raise refuse("burglary.no_mana")
    if thief.rank_for(verb) < needed:
        raise refuse("burglary.needs_arcane", rank=needed)
    discount = (thief.rank_for(verb) - needed) // rules.ranks_per_discount
    discount += rules.prepared_discount if verb in thief.sheet.prepared else 0
    cost = max(rules.least_cost, by_tier(rules.cost, thing.tier) - discount)
    if cost > mana:
        raise refuse("burglary.needs_mana", cost=cost, mana=mana)
    trace = (Reason("burglary.trace"),)
    return opening(thief, thing, Attempt(thing.id, effect, cost=cost, warnings=trace))


@plays("pry", "force", "stomp", "bash")
def break_open(thief: Intruder, verb: str, id: str) -> Attempt:
    job, thing = thief.job, require_shut(thief, verb, id)
    breaks = job.rules.verbs[verb].breaks

    def succeed() -> None:
        open_up(thief, verb, id, "broken" if breaks else "")
        for item in job.target.contents(id) if breaks else ():
            fragile = isinstance(item, Item) and item.fragile
            if fragile and job.roll(job.rules.rolls.sides, "damage", item.id) <= breaks:
                job.world.put(item.id, c.Damaged())
                if job.knows(item.id):
                    job.tell(e.Spoiled(item.id))

    # Something that is only stuck still takes a shoulder.
    check = thief.check(verb, max(thing.tier, _is_stuck(thief, id)))
    warning = "burglary.may_damage" if isinstance(thing, HotSpot) else "burglary.trace"
    warnings = (Reason(warning),) if breaks else ()
    return opening(thief, thing, Attempt(id, succeed, check, warnings=warnings))


@lists
def keys(thief: Intruder, verb: str) -> list[str]:
    return [item.id for item in thief.bag("key")]


@plays("use")
def use_key(thief: Intruder, verb: str, id: str) -> Attempt:
    if id not in keys(thief, verb):
        raise refuse("burglary.not_a_key")
    thing = next((thing for thing in _shut_here(thief) if thing.key == id), None)
    if thing is None:
        raise refuse("burglary.fits_nothing")
    _require_free(thief, thing.id)
    bell = bell_warning(thief.job, thing) if isinstance(thing, HotSpot) else ()
    return Attempt(id, partial(open_up, thief, verb, thing.id), about=(thing.id,), warnings=bell)


@lists
def dials(thief: Intruder, verb: str) -> list[str]:
    return [thing.id for thing in _shut_here(thief) if thing.combination]


def require_dial(thief: Intruder, verb: str, id: str) -> Fastened:
    thing = require_shut(thief, verb, id, by_right=True)
    if not thing.combination:
        raise thief.wrong_object(verb, id)
    _require_free(thief, id)
    return thing


@plays("dial")
def dial(thief: Intruder, verb: str, id: str) -> Attempt:
    thing = require_dial(thief, verb, id)
    if thing.combination not in thief.job.facts:
        raise refuse("burglary.no_combination")
    return opening(thief, thing, Attempt(id, partial(open_up, thief, verb, id)))
