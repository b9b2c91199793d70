"""One burglary's world and definitions, with the questions that every rule asks of them."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

import esper

from game.rules.burglary import components as c
from game.rules.burglary.components import JOB
from game.rules.burglary.rulebook import Level, Rulebook
from game.rules.burglary.target import (
    WATCH,
    Escalation,
    Item,
    Person,
    Reveals,
    Stop,
    Target,
    Terms,
    hour_of_week,
)
from game.rules.burglary.traits import Law
from game.scene.building import Doorway
from game.scene.state import SceneState
from game.scene.things import HotSpot, Lamp

if TYPE_CHECKING:
    from game.rules.burglary.intruder import Intruder

_held_by = attrgetter("held_by")


class BurglaryState(SceneState):
    def __init__(
        self, target: Target, terms: Terms, rules: Rulebook, systems: Sequence[esper.Processor]
    ) -> None:
        super().__init__(target, rules.verbs, rules.unknown_verb, terms.dice, systems)
        self.target, self.terms, self.rules = target, terms, rules
        self.security = rules.security[terms.security - 1]
        self.escalations = _escalations(target, terms, rules)
        self.plain = terms.is_plain(target)
        self.people = target.people | {WATCH: _the_watch(target, rules)}
        self.crew: dict[str, Intruder] = {}
        self._burglars, self._last_seen = self.world.by_id(c.Burglar), self.world.by_id(c.LastSeen)
        self._bodies = self.world.by_id(c.Body)
        self._labels: dict[str, str] = {}
        self._cased = {target.facts[fact].reveals for fact in terms.cased}

    def label(self, id: str) -> str:
        if id not in self._labels:
            self._labels[id] = self.people[id].label if id in self.people else super().label(id)
        return self._labels[id]

    def knows(self, id: str) -> bool:
        return id in self._intel or id in self._known or id in self._last_seen

    def cased(self, what: Reveals) -> bool:
        """Beforehand, or from something read indoors."""
        if what in self._cased:
            return True
        learnt = self.world.find(JOB, c.Learnt)
        return bool(learnt and any(self.target.fact(id).reveals == what for id in learnt.facts))

    @property
    def facts(self) -> tuple[str, ...]:
        learnt = self.world.find(JOB, c.Learnt)
        return self.terms.cased + learnt.facts if learnt else self.terms.cased

    @property
    def ready(self) -> bool:
        """Whether enough was cased to have leads to the prizes."""
        return len(self.terms.cased) >= self.target.facts_required

    @property
    def briefed(self) -> bool:
        """Whether the thief has been told the furniture, the workings, and what opens what."""
        worked = self.terms.security > 1 or self.target.has_workings
        return worked and self.ready and self.cased("layout")

    def knows_the_lamps(self, room: str) -> bool:
        return self.world.get(room, c.Intel).level == "seen" or self.briefed

    def follows(self, person: str) -> bool:
        """Whether the thief can reckon where they are, from the household's habits."""
        return self.cased("schedule") and not self.world.has(person, Law)

    def is_live(self, lock: Doorway | HotSpot) -> bool:
        """Whether its bell would ring."""
        has = self.world.has
        return lock.alarm and not has(lock.switch, c.Thrown) and not has(lock.id, c.Bypassed)

    def is_shuttered(self, door: Doorway) -> bool:
        if door.shutter == "none":
            return False
        return (door.shutter == "down") != self.world.has(door.switch, c.Thrown)

    def is_open(self, door: Doorway) -> bool:
        """To a thief."""
        return not self.is_shut(door.id) and not self.is_shuttered(door)

    def can_burn(self, lamp: Lamp) -> bool:
        return not self.world.has(lamp.switch, c.Thrown) and not self.world.has(lamp.id, c.Smashed)

    def pocket(self, person: str) -> list[Item]:
        items = self.target.items.values()
        return [i for i in items if i.carried_by == person and self.world.has(i.id, c.Stowed)]

    def is_met(self, goal: Item) -> bool:
        if goal.goal in ("take", "swap"):
            return self.world.has(goal.id, c.Carried)
        return self.world.has(goal.id, c.Done)

    def traces(self) -> int:
        """Whatever will show in the morning that a thief has been in, but for what is gone."""
        forced = sum(bool(fastening.trace) for _, fastening in self.world.each(c.Fastening))
        spots, world = self.target.spots, self.world
        cut = sum(spots[id].works == "telephone" for id, _ in world.each(c.Thrown))
        others = len(world.each(c.Smashed)) + len(world.each(c.Stunned))
        return len(self.victims()) + forced + cut + others

    @property
    def over(self) -> bool:
        return self.world.has(JOB, c.Ended)

    @property
    def alarm(self) -> bool:
        return self.world.has(JOB, c.Alarm)

    @property
    def watch_is_in(self) -> bool:
        return bool(self.world.by_id(Law))

    def watch_due(self, cadence: int | None) -> int | None:
        """The turn at whose end the watch enters, given the cadence or that it is unknown."""
        alarm = self.world.find(JOB, c.Alarm)
        called = alarm.turn + self.rules.people.watch_delay if alarm else None
        due = cadence if called is None else called if cadence is None else min(cadence, called)
        return None if due is None else due + self.telephone_delay

    @property
    def telephone_delay(self) -> int:
        for id in self.world.by_id(c.Thrown):
            if self.target.spots[id].works == "telephone":
                return self.rules.workings.telephone_delay
        return 0

    @property
    def known_cadence(self) -> int | None:
        return self.target.cadence if self.cased("cadence") else None

    def rooms_in_view(self) -> list[str]:
        """Where each thief is, and is peeking."""
        rooms = []
        for thief in self.crew:
            rooms.append(self._places[thief].room)
            if peeking := self._burglars[thief].peeking:
                rooms.append(peeking)
        return rooms

    def in_view(self, person: str) -> bool:
        return self.room_of(person) in self.rooms_in_view()

    def has_hold(self, person: str) -> bool:
        return person in map(_held_by, self._burglars.values())

    def carried(self) -> list[Item]:
        """By all the thieves, in the order taken."""
        in_order = sorted(self.world.each(c.Carried), key=lambda pair: pair[1].order)
        return [self.target.items[id] for id, _ in in_order]

    def stolen(self) -> list[Item]:
        return [item for item in self.carried() if item.kind == "loot" and item.goal != "plant"]

    def is_evidence(self, item: Item) -> bool:
        return item.sensitivity >= self.rules.consequences.evidence_from and item.goal != "plant"

    def evidence(self) -> list[Item]:
        """In the bag, or on film."""
        done = (self.target.items[id] for id in self.world.by_id(c.Done))
        filmed = [item for item in done if item.goal == "photograph"]
        return [item for item in self.carried() + filmed if self.is_evidence(item)]

    def worth(self, item: Item) -> int:
        if self.world.has(item.id, c.Damaged):
            return item.value * self.rules.consequences.damaged_percent // 100
        return item.value

    def at_home(self, *conditions: c.Condition, room: str | None = None) -> list[str]:
        """The people in the house, or in one room, in any of the given conditions."""
        places = self._places
        return [
            id
            for id, body in self._bodies.items()
            if (not conditions or body.condition in conditions)
            and id in places
            and room in (None, places[id].room)
        ]

    def victims(self) -> list[str]:
        return [id for id, body in self.world.each(c.Body) if body.struck]

    def level(self, person: str) -> Level:
        return self.rules.suspicion.level(self.world.get(person, c.Suspicion).points)

    def stops(self, person: str) -> tuple[Stop, ...]:
        """Their round. Someone who has none stands in their own room."""
        return self.round_of(person) or (Stop(self.people[person].room, 0),)

    def round_of(self, person: str) -> tuple[Stop, ...]:
        changed = self.world.find(person, c.Rerouted)
        return self.escalations[changed.by].round if changed else self.people[person].round

    def sweep(self, person: str) -> int:
        """How many times they have begun their round."""
        return self.world.get(person, c.Round).step // len(self.stops(person)) + 1


def _escalations(target: Target, terms: Terms, rules: Rulebook) -> dict[str, Escalation]:
    """Soonest first, without those of people who are out."""
    if terms.security == 1:
        return {}
    usual = rules.security[terms.security - 1].escalations
    hour = hour_of_week(terms.night, terms.starts(target))
    home = {id: person for id, person in target.people.items() if hour not in person.away}
    sleeper = next((id for id, person in home.items() if hour in person.asleep), "")
    steps = list(target.escalations.values()) or [
        Escalation(id=does, turn=turn, does=does, who=sleeper if does == "rise" else "")
        for does, turn in usual.items()
    ]
    due = (step for step in steps if step.who in home or step.does in ("relight", "relock"))
    return {step.id: step for step in sorted(due, key=lambda step: step.turn)}


def _the_watch(target: Target, rules: Rulebook) -> Person:
    """Its round is one sweep: every room, each wing finished before the next."""
    sweep: dict[str, Stop] = {}
    pending = [target.watch_enters]
    while pending:
        room = pending.pop()
        if room not in sweep and room != target.street:
            sweep[room] = Stop(room, 0)
            pending += [step.end for step in reversed(target.building.steps_from(room))]
    return Person(
        id=WATCH,
        label=rules.people.watch_label,
        look=rules.people.watch_look,
        role="watch",
        room=target.watch_enters,
        round=tuple(sweep.values()),
    )
