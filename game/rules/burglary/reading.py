"""The parts of a view by which a house is read: its people's paths, its workings and its night."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from game.rules.burglary import components as c
from game.rules.burglary.foresight import Outlook
from game.rules.burglary.knowledge import knows_of
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.tightening import announcement, turns_until
from game.rules.burglary.target import Change, Item
from game.scene.building import Doorway
from game.scene.things import HotSpot, Lamp, Thing, Works


class Whereabouts(NamedTuple):
    room: str
    """Empty for a room that the thief does not know."""
    point: int | None
    """Of their route, if they are on it."""
    awake: bool


class Coming(NamedTuple):
    """An escalation."""

    does: Change
    text: str
    turns: int
    """It comes as so many more turns end. 0 once it has."""
    about: str
    """The person or the door, if known."""


@dataclass(frozen=True, slots=True)
class Workings:
    works: Works = "nothing"
    thrown: bool = False
    """For a switch, or a telephone that is cut."""
    switch: str = ""
    """The one that it hangs on, if known."""
    alarm: Literal["", "live", "dead", "bypassed"] = ""
    shutter: Literal["", "down", "up"] = ""
    proof: bool = False
    dial: Literal["", "unknown", "known"] = ""
    wedged: int = 0
    """The turns that it has left."""
    smashed: bool = False
    unread: bool = False
    """It has something to teach."""
    burdens: tuple[str, ...] = ()
    """Of heavy, noisy and bulky."""
    done: bool = False
    """It is swapped, photographed or planted."""
    hiding: Literal["", "fresh", "used"] = ""
    """For a hiding place that serves once."""


_workings = lru_cache(maxsize=1024, typed=True)(Workings)
"""They seldom change in a move, and a frozen dataclass is slow to make."""


class Need(NamedTuple):
    """A key, a note or a switch, and what it gets the thief past."""

    kind: Literal["key", "note", "switch"]
    label: str
    room: str
    """Empty if somebody carries it, or once it is in the bag."""
    lead: str
    """The nearest thing to it that is known, or whoever carries it."""
    serves: tuple[str, ...]
    """The known locks, alarms and shutters."""
    met: bool


def turns_left(job: BurglaryState, id: str, kind: type[c.Timed]) -> int:
    timer = job.world.find(id, kind)
    return max(0, timer.until - job.turn) if timer else 0


def path(job: BurglaryState, person: str, outlooks: list[Outlook]) -> tuple[Whereabouts, ...]:
    if not job.follows(person):
        return ()
    now = job.room_of(person)
    rooms = [outlook.rooms.get(person, now) for outlook in outlooks]
    return tuple(
        Whereabouts(room if job.knows(room) else "", then.points.get(person), person in then.rooms)
        for room, then in zip(rooms, outlooks, strict=True)
    )


def coming(job: BurglaryState) -> tuple[Coming, ...]:
    night = job.world.find(c.JOB, c.Tightening)
    return tuple(
        Coming(
            step.does,
            announcement(job, step),
            0 if night and id in night.passed else max(1, turns_until(job, step)),
            next(filter(job.knows, (step.who, step.door)), ""),
        )
        for id, step in job.escalations.items()
    )


def workings(job: BurglaryState, id: str) -> Workings | None:
    """None for a thing that has none."""
    thing, has = job.target.named[id], job.world.has
    found: dict[str, Any] = {"smashed": has(id, c.Smashed), "done": has(id, c.Done)}
    if isinstance(thing, Thing) and thing.teaches:
        found["unread"] = thing.teaches not in job.facts
    if isinstance(thing, Doorway):
        _add_lock(job, thing, found)
        found["wedged"] = turns_left(job, id, c.Wedged)
        if thing.shutter != "none":
            found["shutter"] = "down" if job.is_shuttered(thing) else "up"
    elif isinstance(thing, HotSpot):
        _add_lock(job, thing, found)
        if thing.works != "nothing":
            found |= {"works": thing.works, "thrown": has(id, c.Thrown)}
        if thing.cover and job.security.thorough:
            found["hiding"] = "used" if has(id, c.Disturbed) else "fresh"
    elif isinstance(thing, Lamp) and job.knows(thing.switch):
        found["switch"] = thing.switch
    elif isinstance(thing, Item):
        found["burdens"] = tuple(x for x in ("heavy", "noisy", "bulky") if getattr(thing, x))
    return _workings(**found) if any(found.values()) else None


def _add_lock(job: BurglaryState, lock: Doorway | HotSpot, found: dict[str, Any]) -> None:
    found["proof"] = lock.proof
    if lock.switch and job.knows(lock.switch):
        found["switch"] = lock.switch
    if lock.alarm:
        dead = "bypassed" if job.world.has(lock.id, c.Bypassed) else "dead"
        found["alarm"] = "live" if job.is_live(lock) else dead
    if lock.combination:
        found["dial"] = "known" if lock.combination in job.facts else "unknown"


def needs(job: BurglaryState) -> tuple[Need, ...]:
    """Those that the thief has found or been briefed on."""
    if job.plain:
        return ()
    target, has = job.target, job.world.has
    locks = [lock for lock in target.locks.values() if _is_known(job, lock)]
    found = []
    for thing in (target.things[id] for id in sorted(target.briefed_on)):
        kind: Literal["key", "note", "switch"]
        if thing.teaches:
            kind, met = "note", thing.teaches in job.facts
            serves = [lock.id for lock in locks if lock.combination == thing.teaches]
        elif isinstance(thing, HotSpot):
            kind, met = "switch", has(thing.id, c.Thrown)
            serves = [lock.id for lock in locks if lock.switch == thing.id]
        else:
            kind, met = "key", has(thing.id, c.Carried)
            serves = [lock.id for lock in locks if lock.key == thing.id]
        absent = thing.carried_by and not job.knows(thing.carried_by)
        if serves and knows_of(job, thing) and not absent:
            held = thing.carried_by if has(thing.id, c.Stowed) else ""
            chain = (part.id for part in (thing, *target.containers(thing)))
            lead = held or next(filter(job.knows, chain), "")
            room = "" if held else job.room_of(thing.id)
            found.append(Need(kind, thing.label, room, lead, tuple(serves), met))
    return tuple(found)


def _is_known(job: BurglaryState, lock: Doorway | HotSpot) -> bool:
    return job.knows(lock.id) if isinstance(lock, Doorway) else knows_of(job, lock)
