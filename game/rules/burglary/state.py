"""One burglary's world and definitions, with the questions that every rule asks of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import esper

from game.rules.burglary import components as c
from game.rules.burglary.components import JOB
from game.rules.burglary.rulebook import Level, Rulebook
from game.rules.burglary.target import WATCH, Item, Person, Reveals, Stop, Target, Terms
from game.rules.burglary.traits import Law
from game.scene.state import SceneState

if TYPE_CHECKING:
    from game.rules.burglary.intruder import Intruder


class BurglaryState(SceneState):
    def __init__(
        self, target: Target, terms: Terms, rules: Rulebook, systems: Sequence[esper.Processor]
    ) -> None:
        super().__init__(target, rules.verbs, rules.unknown_verb, terms.dice, systems)
        self.target, self.terms, self.rules, self.facts = target, terms, rules, terms.cased
        self.people = target.people | {WATCH: _the_watch(target, rules)}
        self.crew: dict[str, Intruder] = {}
        self._cased = {target.facts[fact].reveals for fact in terms.cased}

    def label(self, id: str) -> str:
        return self.people[id].label if id in self.people else super().label(id)

    def knows(self, id: str) -> bool:
        return super().knows(id) or self.world.has(id, c.LastSeen)

    def cased(self, what: Reveals) -> bool:
        return what in self._cased

    @property
    def over(self) -> bool:
        return self.world.has(JOB, c.Ended)

    @property
    def alarm(self) -> bool:
        return self.world.has(JOB, c.Alarm)

    @property
    def watch_is_in(self) -> bool:
        return bool(self.world.each(Law))

    def watch_due(self, cadence: int | None) -> int | None:
        """The turn at whose end the watch enters, given the cadence or that it is unknown."""
        alarm = self.world.find(JOB, c.Alarm)
        called = alarm.turn + self.rules.people.watch_delay if alarm else None
        return min((turn for turn in (cadence, called) if turn is not None), default=None)

    @property
    def known_cadence(self) -> int | None:
        return self.target.cadence if self.cased("cadence") else None

    def rooms_in_view(self) -> list[str]:
        """Where each thief is, and is peeking."""
        return [room for t in self.crew.values() for room in (t.room, t.stance.peeking) if room]

    def in_view(self, person: str) -> bool:
        return self.room_of(person) in self.rooms_in_view()

    def has_hold(self, person: str) -> bool:
        return any(thief.held_by == person for _, thief in self.world.each(c.Burglar))

    def carried(self) -> list[Item]:
        """By all the thieves, in the order taken."""
        in_order = sorted(self.world.each(c.Carried), key=lambda pair: pair[1].order)
        return [self.target.items[id] for id, _ in in_order]

    def stolen(self) -> list[Item]:
        return [item for item in self.carried() if item.kind == "loot"]

    def is_evidence(self, item: Item) -> bool:
        return item.sensitivity >= self.rules.consequences.evidence_from

    def evidence(self) -> list[Item]:
        return [item for item in self.carried() if self.is_evidence(item)]

    def worth(self, item: Item) -> int:
        if self.world.has(item.id, c.Damaged):
            return item.value * self.rules.consequences.damaged_percent // 100
        return item.value

    def at_home(self, *conditions: c.Condition, room: str | None = None) -> list[str]:
        """The people in the house, or in one room, in any of the given conditions."""
        return [
            id
            for id, body, place in self.world.each_with(c.Body, c.Place)
            if (not conditions or body.condition in conditions) and room in (None, place.room)
        ]

    def victims(self) -> list[str]:
        return [id for id, body in self.world.each(c.Body) if body.struck]

    def level(self, person: str) -> Level:
        return self.rules.suspicion.level(self.world.get(person, c.Suspicion).points)

    def stops(self, person: str) -> tuple[Stop, ...]:
        """Their round. Someone who has none stands in their own room."""
        return self.people[person].round or (Stop(self.people[person].room, 0),)

    def sweep(self, person: str) -> int:
        """How many times they have begun their round."""
        return self.world.get(person, c.Round).step // len(self.stops(person)) + 1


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
