"""Everything the thief knows, in one frozen picture."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from game.rules.burglary import components as c
from game.rules.burglary.foresight import Outlook, foresight_of
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.knowledge import knows_of
from game.rules.burglary.outcome import outcome
from game.rules.burglary.reading import Coming as Coming
from game.rules.burglary.reading import Need as Need
from game.rules.burglary.reading import Whereabouts as Whereabouts
from game.rules.burglary.reading import Workings as Workings
from game.rules.burglary.reading import coming, needs, path, turns_left, workings
from game.rules.burglary.rulebook import Level
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.hearing import bearable, loudest
from game.rules.burglary.systems.patrols import heard_walking
from game.rules.burglary.target import Deed, Item, Stop
from game.rules.burglary.traits import Law
from game.scene.things import HotSpot, Thing

Phase = Literal["cast", "plan", "execute", "escape"]
Familiarity = Literal["named", "cased", "seen", "in_view"]
Sign = Literal["asleep", "calm", "searching", "alarmed", "down", "dead"]
State = Literal["", "locked", "stuck", "shut", "open", "broken", "lit", "out", "damaged"]


@dataclass(frozen=True, slots=True)
class RoomView:
    label: str
    sight: Familiarity
    dark: bool
    holds: c.Holds
    smoke: int = 0
    """The turns that it has left."""
    ticking: int = 0
    """The turns until a noisemaker here goes off."""
    muffled: bool = False
    private: bool = False


@dataclass(frozen=True, slots=True)
class ThingView:
    kind: Literal["door", "spot", "item", "lamp"]
    label: str
    rooms: tuple[str, ...]
    """Two for a door, none for an item in the bag."""
    state: State = ""
    tier: int = 0
    value: int = 0
    evidence: bool = False
    dropped: bool = False
    cover: bool = False
    exit: bool = False
    examined: bool = False
    workings: Workings | None = None


@dataclass(frozen=True, slots=True)
class PersonView:
    """As last seen, unless they are `in_view`."""

    label: str
    look: str
    room: str
    in_view: bool
    lost: bool
    sign: Sign
    suspicion: Level
    points: int
    point: int | None
    """Which point of their route they stand on, if any."""
    hears: int
    """For a sleeper: the loudest that reaches them, and below, the most they sleep through."""
    bears: int
    route_known: bool
    role: str = ""
    number: int = 0
    """Their place in the household, which never changes."""
    path: tuple[Whereabouts, ...] = ()
    """Now, then as each of the next turns ends. Empty unless their habits are known."""
    round: tuple[Stop, ...] = ()
    """The one that they are on, a stop for each turn."""
    route: str = ""
    """The Route that an escalation has put them on."""
    carries: tuple[str, ...] = ()
    """The names of what is in their pockets."""
    stunned: int = 0
    """The turns until they come round."""
    put_away: bool = False


@dataclass(frozen=True, slots=True)
class Goal:
    item: str
    label: str
    secret_of: str
    room: str
    """Empty until the thief knows where to look."""
    lead: str
    """The prize itself once found; until then the nearest thing to it that is known."""
    carried: bool
    """It is met, which for most means that it is in the bag."""
    deed: Deed = "take"


@dataclass(frozen=True, slots=True)
class View:
    phase: Phase
    turn: int
    room: str
    noise: dict[str, int]
    alarm: bool
    watch: bool
    cadence: int | None
    watch_due: int | None
    sweep: int
    carrying: tuple[str, ...]
    evidence: tuple[str, ...]
    haul: int
    outcome: c.OutcomeKind | None
    thief: c.Burglar
    rooms: dict[str, RoomView]
    things: dict[str, ThingView]
    people: dict[str, PersonView]
    footsteps: tuple[str, ...]
    goals: tuple[Goal, ...]
    security: int = 1
    no_trace: bool = False
    """Leaving none is one of the goals."""
    traces: int = 0
    needs: tuple[Need, ...] = ()
    escalations: tuple[Coming, ...] = ()
    alarm_in: int | None = None
    """The turns until somebody finds enough to raise it, if that can be foreseen."""
    kit: dict[str, int] = field(default_factory=dict)
    """The uses left of each gadget, and of the thief's power."""
    guise: int = 0
    """The turns left of a disguise, or of keeping `behind` somebody."""
    behind: str = ""

    @property
    def over(self) -> bool:
        return self.outcome is not None


# Few things and rooms change in a move, and a frozen dataclass is slow to make.
_thing_view = lru_cache(maxsize=4096, typed=True)(ThingView)
_room_view = lru_cache(maxsize=1024, typed=True)(RoomView)


def view(thief: Intruder) -> View:
    job = thief.job
    rooms = {id: _room(job, id, intel) for id, intel in job.world.each(c.Intel)}
    noise = {id: job.world.get(id, c.Noise).total for id in rooms}
    things = {id: _thing(thief, id) for id, _ in job.world.each(c.Known)}
    wanted, result = goals(job), outcome(job)
    done = bool(wanted) and all(goal.carried for goal in wanted)
    outlooks = foresight_of(thief).ahead(job.rules.workings.foreseen_turns)
    outlooks = outlooks[: job.rules.workings.foreseen_turns + 1]
    alarms = (n for n, outlook in enumerate(outlooks) if outlook.alarm and not job.alarm)
    kit, guise = job.world.find(thief.id, c.Kit), job.world.find(thief.id, c.Guise)
    running = done or job.alarm or job.watch_is_in or job.over
    walkers = [person for person in job.at_home("awake") if heard_walking(job, person)]
    return View(
        phase="escape" if running else "execute" if thief.stance.way_in else "plan",
        turn=job.turn,
        room=thief.room,
        noise=noise,
        alarm=job.alarm,
        watch=job.watch_is_in,
        cadence=job.known_cadence,
        watch_due=None if job.watch_is_in else job.watch_due(job.known_cadence),
        sweep=max((job.sweep(id) for id, _ in job.world.each(Law)), default=0),
        carrying=tuple(thief.carried()),
        evidence=tuple(item.id for item in job.evidence()),
        haul=sum(job.worth(item) for item in job.stolen()),
        outcome=result.kind if result else None,
        thief=thief.stance,
        rooms=rooms,
        things={id: thing for id, thing in things.items() if thing},
        people={
            id: _person(job, id, seen, noise, outlooks) for id, seen in job.world.each(c.LastSeen)
        },
        footsteps=tuple(sorted({job.room_of(person) for person in walkers})),
        goals=wanted,
        security=job.terms.security,
        no_trace=job.target.no_trace,
        traces=job.traces(),
        needs=needs(job),
        escalations=coming(job),
        alarm_in=next(alarms, None),
        kit=dict(kit.left) if kit else {},
        guise=turns_left(job, thief.id, c.Guise),
        behind=guise.behind if guise else "",
    )


def _room(job: BurglaryState, id: str, intel: c.Intel) -> RoomView:
    sight: Familiarity = "in_view" if id in job.rooms_in_view() else intel.level
    room, dark = job.building.rooms[id], job.knows_the_lamps(id) and job.is_dark(id)
    gadgets = (turns_left(job, id, c.Smoky), turns_left(job, id, c.Ticking))
    muffled, private = job.world.has(id, c.Muffled), room.private and intel.level != "named"
    return _room_view(room.label, sight, dark, intel.holds, *gadgets, muffled, private)


def _state(job: BurglaryState, id: str, lock: bool) -> State:
    fastening = job.world.find(id, c.Fastening)
    if fastening is None:
        return ""
    if not fastening.shut:
        return "broken" if fastening.trace == "broken" else "open"
    return "stuck" if fastening.stuck else "locked" if lock else "shut"


def _thing(thief: Intruder, id: str) -> ThingView | None:
    job = thief.job
    found = None if job.plain else workings(job, id)
    if door := job.building.doorways.get(id):
        state = _state(job, id, True)
        return _thing_view(
            "door",
            door.label,
            door.rooms,
            state,
            door.tier,
            exit=thief.is_exit(door),
            workings=found,
        )
    thing, room = job.target.things[id], job.room_of(id)
    if isinstance(thing, HotSpot):
        state = _state(job, id, thing.opens == "lock")
        examined = job.world.get(id, c.Looked).examined
        cover = thing.cover and not job.world.has(id, c.Disturbed)
        return _thing_view(
            "spot",
            thing.label,
            (room,),
            state,
            thing.tier,
            cover=cover,
            examined=examined,
            workings=found,
        )
    if not isinstance(thing, Item):
        state = "lit" if job.world.has(id, c.Lit) else "out"
        return _thing_view("lamp", thing.label, (room,), state, workings=found)
    if not room and not job.world.has(id, c.Carried):
        return None
    return _thing_view(
        "item",
        thing.label,
        (room,) if room else (),
        "damaged" if job.world.has(id, c.Damaged) else "",
        value=job.worth(thing),
        evidence=job.is_evidence(thing),
        dropped=job.world.has(id, c.Place),
        workings=found,
    )


def _person(
    job: BurglaryState, id: str, seen: c.LastSeen, noise: dict[str, int], outlooks: list[Outlook]
) -> PersonView:
    person, in_view = job.people[id], job.in_view(id)
    level = job.rules.suspicion.level(seen.points)
    sign: Sign
    if seen.condition != "awake":
        sign = seen.condition
    elif level in ("alarmed", "hostile"):
        sign = "alarmed"
    else:
        watched = in_view or (job.follows(id) and job.terms.security > 1)
        sign = "searching" if watched and job.world.get(id, c.Round).heading else "calm"
    asleep, of_the_house = seen.condition == "asleep", not job.world.has(id, Law)
    route_known = job.follows(id) and not asleep and bool(job.round_of(id))
    rerouted = job.world.find(id, c.Rerouted) if route_known else None
    put_away = job.world.has(id, c.PutAway)
    return PersonView(
        label=person.label,
        look=person.look,
        room=seen.room,
        in_view=in_view,
        lost=seen.lost,
        sign=sign,
        suspicion=level,
        points=seen.points,
        point=seen.point if of_the_house else None,
        hears=max(0, loudest(job, seen.room, noise)[0]) if asleep else 0,
        bears=bearable(job, id) if asleep else 0,
        route_known=route_known,
        role=person.role,
        number=list(job.people).index(id),
        path=path(job, id, outlooks),
        round=job.round_of(id) if route_known else (),
        route=job.escalations[rerouted.by].route if rerouted else "",
        carries=tuple(item.label for item in job.pocket(id) if in_view or knows_of(job, item)),
        stunned=turns_left(job, id, c.Stunned),
        put_away=put_away,
    )


def goals(job: BurglaryState) -> tuple[Goal, ...]:
    """The prizes that the thief has heard of. Only a fully cased house gives leads to them."""
    ready, wanted = job.ready, []
    for item in job.target.prizes:
        chain: list[Thing] = [item, *job.target.containers(item)]
        if any(thing.fact and thing.fact not in job.facts for thing in chain):
            continue
        met = job.is_met(item)
        if item.goal == "plant" and not met:
            lead = next((thing.id for thing in chain[1:] if job.knows(thing.id)), "")
            room = item.room if job.knows(item.room) else ""
            wanted.append(Goal(item.id, item.label, item.secret_of, room, lead, met, item.goal))
            continue
        found = job.knows(item.id)
        lead = next((t.id for t in chain if job.knows(t.id)), "") if ready or found else ""
        room = job.room_of(item.id) if found or (ready and job.knows(item.room)) else ""
        if item.carried_by and not found:
            holder = job.world.find(item.carried_by, c.LastSeen) if ready else None
            room, lead = (holder.room, item.carried_by) if holder else ("", "")
        wanted.append(Goal(item.id, item.label, item.secret_of, room, lead, met, item.goal))
    return tuple(wanted)
