"""Getting things open, on all three rails."""

from collections.abc import Callable

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge, rolls
from game.rules.burglary.attempt import Attempt
from game.rules.burglary.rolls import Check
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Item
from game.rules.burglary.verbs.reach import refuse, require_here, wrong_object
from game.scene.building import Doorway
from game.scene.things import HotSpot

Fastened = Doorway | HotSpot


def _shut_here(job: BurglaryState) -> list[Fastened]:
    spots = [thing for thing in job.things_in(job.here) if isinstance(thing, HotSpot)]
    near: list[Fastened] = [*spots, *(step.doorway for step in job.known_steps())]
    return [thing for thing in near if job.is_shut(thing.id)]


def _catch(thing: Fastened) -> str:
    return thing.opens if isinstance(thing, HotSpot) else "lock"


def _is_stuck(job: BurglaryState, thing: Fastened) -> bool:
    return job.world.get(thing.id, c.Fastening).stuck


def fastened(job: BurglaryState, verb: str) -> list[str]:
    fitting = [thing for thing in _shut_here(job) if _catch(thing) in job.rules.verbs[verb].opens]
    return [thing.id for thing in fitting if verb != "knock" or _is_stuck(job, thing)]


def _require_shut(job: BurglaryState, verb: str, id: str) -> Fastened:
    thing = job.target.spots.get(id) or job.building.doorways.get(id)
    if thing is None:
        raise wrong_object(job, verb, id)
    require_here(job, id)
    if not job.world.has(id, c.Fastening):
        raise refuse(f"there is nothing fastened about {job.label(id)}.")
    if not job.is_shut(id):
        raise refuse(f"you have opened {job.label(id)} already.")
    if _catch(thing) not in job.rules.verbs[verb].opens:
        raise wrong_object(job, verb, id)
    return thing


def _require_free(job: BurglaryState, thing: Fastened) -> None:
    if _is_stuck(job, thing):
        raise refuse("it is stuck fast: knock it free, or break it.")


def _work(
    job: BurglaryState,
    verb: str,
    thing: Fastened,
    succeed: Callable[[], None],
    check: Check | None = None,
    mana: int = 0,
    fail: Callable[[int], None] | None = None,
    warnings: tuple[str, ...] = (),
) -> Attempt:
    # Work on a door from the street sounds in the house behind it.
    outside = job.here == job.target.street
    noise_in = thing.beyond(job.here) if outside and isinstance(thing, Doorway) else ""
    return Attempt(verb, thing.id, (), check, (), mana, noise_in, succeed, fail, warnings)


def _open(job: BurglaryState, verb: str, thing: Fastened, trace: c.Trace = "") -> None:
    trace = trace or job.world.get(thing.id, c.Fastening).trace
    job.world.put(thing.id, c.Fastening(shut=False, trace=trace))
    job.tell(e.Opened(thing.id, verb))
    knowledge.announce_finds(job)


def lockpick(job: BurglaryState, verb: str, id: str) -> Attempt:
    thing = _require_shut(job, verb, id)
    _require_free(job, thing)
    needed = rolls.by_tier(job.rules.rolls.lockpick_needs_rank, thing.tier)
    if rolls.rank(job, job.rules.verbs[verb].skill) < needed:
        raise refuse(f"a tier {thing.tier} lock needs Lockpicking {needed}.")

    def maybe_jam(die: int) -> None:
        if die <= job.rules.rolls.jam_up_to:
            job.world.change(id, c.Fastening, stuck=True)
            job.tell(e.Jammed(id))

    check = rolls.verb_check(job, verb, thing.tier)
    warnings = ("A bad slip jams the lock.",) if check.odds < 1 else ()
    return _work(job, verb, thing, lambda: _open(job, verb, thing), check, 0, maybe_jam, warnings)


def cast(job: BurglaryState, verb: str, id: str) -> Attempt:
    thing = _require_shut(job, verb, id)
    if verb != "knock":
        _require_free(job, thing)
    elif not _is_stuck(job, thing):
        raise refuse("knock only frees what is stuck or jammed.")
    if not job.thief.mana:
        raise refuse("you have no mana.")
    needed = rolls.spell_rank_needed(job, thing.tier)
    if rolls.rank(job, job.rules.verbs[verb].skill) < needed:
        raise refuse(f"this lock needs Arcane {needed}.")
    cost = rolls.spell_cost(job, verb, thing.tier)
    if cost > job.thief.mana:
        raise refuse(f"it takes {cost} mana, and you have {job.thief.mana}.")

    def succeed() -> None:
        if verb == "knock" and thing.tier and _catch(thing) == "lock":
            job.world.put(id, c.Fastening(trace="spell"))
            job.tell(e.Freed(id))
        else:
            _open(job, verb, thing, "spell")

    return _work(job, verb, thing, succeed, mana=cost, warnings=("Leaves a trace.",))


def break_open(job: BurglaryState, verb: str, id: str) -> Attempt:
    thing = _require_shut(job, verb, id)
    breaks = job.rules.verbs[verb].breaks

    def succeed() -> None:
        _open(job, verb, thing, "broken" if breaks else "")
        for item in job.target.contents(id) if breaks else ():
            if isinstance(item, Item) and item.fragile and job.roll("damage", item.id) <= breaks:
                job.world.put(item.id, c.Damaged())
                if job.knows(item.id):
                    job.tell(e.Spoiled(item.id))

    warning = "Leaves a trace" + (
        ", and may damage what is inside." if id in job.target.spots else "."
    )
    # Something that is only stuck still takes a shoulder.
    check = rolls.verb_check(job, verb, max(thing.tier, _is_stuck(job, thing)))
    return _work(job, verb, thing, succeed, check, warnings=(warning,) if breaks else ())


def keys(job: BurglaryState, verb: str) -> list[str]:
    return [item.id for item in job.carried() if item.kind == "key"]


def use_key(job: BurglaryState, verb: str, id: str) -> Attempt:
    if id not in keys(job, verb):
        raise refuse("`use` takes a key from your bag.")
    thing = next((thing for thing in _shut_here(job) if thing.key == id), None)
    if thing is None:
        raise refuse("it fits no lock here.")
    _require_free(job, thing)
    return Attempt(verb, id, (thing.id,), succeed=lambda: _open(job, verb, thing))
