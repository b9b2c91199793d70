"""One burglary's world and definitions, with the questions that every rule asks of them."""

from __future__ import annotations

from collections.abc import Sequence

import esper

from game.core.events import Event
from game.core.world import World
from game.rules.burglary import components as c
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.rulebook import Level, Rulebook
from game.rules.burglary.target import WATCH, Item, Person, Reveals, Stop, Target, Terms
from game.scene.building import Doorway, Route, Step
from game.scene.things import Lamp, Thing


class BurglaryState:
    def __init__(
        self, target: Target, terms: Terms, rules: Rulebook, systems: Sequence[esper.Processor]
    ) -> None:
        self.target, self.terms, self.rules = target, terms, rules
        self.building = target.building
        self.world = World(systems)
        self.people = target.people | {WATCH: _the_watch(target, rules)}
        self.events: list[Event] = []
        self._routes: dict[str, Route] | None = None
        self._cased = {target.facts[fact].reveals for fact in terms.cased}

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence."""
        if id in self.people:
            return self.people[id].label
        named = self.target.named[id]
        return named.label if id == self.target.street else f"the {named.label}"

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return f"{self.building.rooms[room].preposition} {self.label(room)}"

    def cased(self, what: Reveals) -> bool:
        return what in self._cased

    @property
    def turn(self) -> int:
        return self.world.get(JOB, c.Clock).turn

    @property
    def thief(self) -> c.Burglar:
        return self.world.get(THIEF, c.Burglar)

    def change_thief(self, **fields: object) -> None:
        self.world.change(THIEF, c.Burglar, **fields)

    @property
    def here(self) -> str:
        return self.world.get(THIEF, c.Place).room

    @property
    def over(self) -> bool:
        return self.world.has(JOB, c.Ended)

    @property
    def left(self) -> bool:
        """Whether the thief has been in and is out again."""
        return bool(self.thief.way_in) and self.here == self.target.street

    @property
    def alarm(self) -> bool:
        return self.world.has(JOB, c.Alarm)

    @property
    def watch_is_in(self) -> bool:
        return WATCH in self.world

    def watch_due(self, cadence: int | None) -> int | None:
        """The turn at whose end the watch enters, given the cadence or that it is unknown."""
        alarm = self.world.find(JOB, c.Alarm)
        called = alarm.turn + self.rules.people.watch_delay if alarm else None
        return min((turn for turn in (cadence, called) if turn is not None), default=None)

    @property
    def known_cadence(self) -> int | None:
        return self.target.cadence if self.cased("cadence") else None

    def knows(self, id: str) -> bool:
        world = self.world
        return world.has(id, c.Known) or world.has(id, c.Intel) or world.has(id, c.LastSeen)

    def room_of(self, id: str) -> str:
        """Empty for a person who is out, or an item that is carried or used up."""
        if id in self.target.spots or id in self.target.lamps or self.world.has(id, c.Stowed):
            return self.target.things[id].room
        place = self.world.find(id, c.Place)
        return place.room if place else ""

    def things_in(self, room: str) -> list[Thing]:
        """What the thief knows to be in a room, whether it started there or was dropped."""
        things = self.target.things
        own = [t for t in self.target.things_in[room] if not self._moved(t)]
        dropped = [
            things[id] for id, at in self.world.each(c.Place) if at.room == room and id in things
        ]
        return [thing for thing in own + dropped if self.world.has(thing.id, c.Known)]

    def _moved(self, thing: Thing) -> bool:
        return isinstance(thing, Item) and not self.world.has(thing.id, c.Stowed)

    def is_shut(self, id: str) -> bool:
        fastening = self.world.find(id, c.Fastening)
        return fastening is not None and fastening.shut

    def is_dark(self, room: str, doused: str = "") -> bool:
        """As it is, or as it would be with one more lamp out."""
        lamps = (t for t in self.target.things_in[room] if isinstance(t, Lamp) and not t.fixed)
        return not any(self.world.has(lamp.id, c.Lit) for lamp in lamps if lamp.id != doused)

    def known_steps(self) -> list[Step]:
        return [s for s in self.building.steps_from(self.here) if self.knows(s.doorway.id)]

    def is_exit(self, door: Doorway) -> bool:
        cased = door.fact in self.terms.cased if door.fact else self.cased("layout")
        return self.target.street in door.rooms and (cased or door.id == self.thief.way_in)

    def open_routes(self) -> dict[str, Route]:
        """The thief's known ways on foot, never by the street. Kept until `forget_routes`."""
        if self._routes is None:
            self._routes = self.building.routes(self.here, self._walkable)
        return self._routes

    def forget_routes(self) -> None:
        self._routes = None

    def _walkable(self, step: Step) -> bool:
        door = step.doorway
        known = door.on_foot and self.world.has(door.id, c.Known)
        return known and step.end != self.target.street and not self.is_shut(door.id)

    def carried(self) -> list[Item]:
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
            for id, body in self.world.each(c.Body)
            if (not conditions or body.condition in conditions)
            and (room is None or self.world.get(id, c.Place).room == room)
        ]

    def victims(self) -> list[str]:
        return [id for id, body in self.world.each(c.Body) if body.struck]

    def in_view(self, person: str) -> bool:
        return self.room_of(person) in (self.here, self.thief.peeking or None)

    def level(self, person: str) -> Level:
        return self.rules.suspicion.level(self.world.get(person, c.Suspicion).points)

    def roll(self, verb: str, object: str) -> int:
        """Roll the die for the next try at this, and count the try."""
        key = f"{verb} {object}"
        counts = self.world.get(JOB, c.Tries).counts
        tried = counts.get(key, 0)
        self.world.put(JOB, c.Tries(counts | {key: tried + 1}))
        return self.terms.dice.roll(self.rules.rolls.sides, verb, object, tried)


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
