"""A house made of nothing but what the thief knows, in which a bot can try moves out."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, TypeVar, cast

import msgspec

from game.core.dice import Dice
from game.core.world import Component
from game.rules.burglary import components as c
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.knowledge import knows_of
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.target import Escalation, Item, Person, Target, Terms
from game.rules.burglary.view import goals
from game.scene.building import Building, Doorway
from game.scene.things import HotSpot, Lamp, RevealedBy, Thing

NEVER = 9999
"""The cadence, to a thief who has not cased it."""
LockT = TypeVar("LockT", Doorway, HotSpot)
World = dict[str, tuple[c.Saved, ...]]


class Belief(NamedTuple):
    target: Target
    terms: Terms
    """With the best dice, and no seed."""
    world: World


def belief(thief: Intruder) -> Belief:
    job, real = thief.job, thief.job.target
    things = {id: replace(t, text="") for id, t in real.things.items() if knows_of(job, t)}
    things |= {item.id: item for item in _guessed_prizes(job) if item.id not in things}
    rooms = {
        id: replace(r, description="") for id, r in real.building.rooms.items() if job.knows(id)
    }
    things = {id: thing for id, thing in things.items() if thing.room in rooms or job.knows(id)}
    followed = job.cased("layout") and job.cased("schedule")
    people = {
        id: _person(job, id, followed=followed)
        for id, seen in job.world.each(c.LastSeen)
        if id in real.people and (followed or not seen.lost)
    }
    doors = [_lock(d, things) for d in real.building.doorways.values() if job.knows(d.id)]
    known = {*rooms, *things, *people, *(door.id for door in doors), c.JOB, thief.id}
    indoors = [id for id in rooms if id != real.street]
    target = replace(
        real,
        building=Building(rooms.values(), doors),
        spots={id: _lock(t, things) for id, t in things.items() if isinstance(t, HotSpot)},
        items={id: _item(job, t) for id, t in things.items() if isinstance(t, Item)},
        lamps={id: t for id, t in things.items() if isinstance(t, Lamp)} | _supposed_lamps(job),
        people=people,
        facts={id: replace(fact, text="") for id, fact in real.facts.items()},
        indoor_facts={id: replace(fact, text="") for id, fact in real.indoor_facts.items()},
        cadence=job.known_cadence or NEVER,
        watch_enters=real.watch_enters
        if real.watch_enters in rooms
        else indoors[0]
        if indoors
        else real.street,
        walls={id: tuple(filter(job.knows, real.walls.get(id, ()))) for id in rooms},
        escalations={
            id: step if followed and known >= {step.who, step.door} - {""} else _harmless(step)
            for id, step in job.escalations.items()
        },
    )
    world = {id: parts for id, parts in job.world.snapshot().items() if id in known}
    world |= {id: (c.Lit(),) for id in _supposed_lamps(job)}
    world |= {id: _as_last_seen(job, id) for id in people if not followed}
    world |= {id: (c.Stowed(),) for id in target.items if not job.knows(id) and not job.briefed}
    world[c.JOB] = tuple(c.Tries() if isinstance(p, c.Tries) else p for p in world[c.JOB])
    terms = msgspec.structs.replace(job.terms, dice=Dice("", "best"))
    return Belief(target, terms, cast(World, world))


def _harmless(step: Escalation) -> Escalation:
    return Escalation(id=step.id, turn=step.turn, does="relock" if step.door else "relight")


def _lock(lock: LockT, things: dict[str, Thing]) -> LockT:
    key, switch = (id if id in things else "" for id in (lock.key, lock.switch))
    return replace(lock, text="", key=key, switch=switch)


def _item(job: BurglaryState, item: Item) -> Item:
    return replace(item, secret="", value=item.value if job.knows(item.id) else 0)


def _guessed_prizes(job: BurglaryState) -> list[Item]:
    """A prize that is not yet found is supposed to be in its lead, or else lying in its room."""
    guessed = []
    for goal in goals(job):
        if goal.room and not job.knows(goal.item):
            looked = job.world.find(goal.lead, c.Looked)
            hidden: RevealedBy = "search" if looked and looked.examined else "examine"
            guessed.append(
                Item(
                    id=goal.item,
                    label=goal.label,
                    room=goal.room,
                    prize=True,
                    inside=goal.lead,
                    revealed_by=hidden if goal.lead and not job.is_shut(goal.lead) else "sight",
                )
            )
    return guessed


def _supposed_lamps(job: BurglaryState) -> dict[str, Lamp]:
    """A room is lit, for all that the thief knows of it."""
    rooms = (id for id, _ in job.world.each(c.Intel) if not job.knows_the_lamps(id))
    return {f"@{room}": Lamp(id=f"@{room}", label="", room=room) for room in rooms}


def _person(job: BurglaryState, id: str, *, followed: bool) -> Person:
    person = replace(job.people[id], text="")
    return (
        person if followed else replace(person, round=(), room=job.world.get(id, c.LastSeen).room)
    )


def _as_last_seen(job: BurglaryState, person: str) -> tuple[Component, ...]:
    seen = job.world.get(person, c.LastSeen)
    body = c.Body(seen.condition, job.rules.people.toughness[job.people[person].role])
    return body, seen, c.Place(seen.room), c.Round(), c.Suspicion(seen.points)
