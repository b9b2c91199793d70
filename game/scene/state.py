"""One scene's world and definitions, with the questions that any kind of scene asks of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import esper

from game.core.dice import Dice
from game.core.errors import Refused
from game.core.events import Event
from game.core.reasons import Reason, Value
from game.core.world import World
from game.scene import components as c
from game.scene.building import Step
from game.scene.components import SCENE
from game.scene.things import SceneSetting, Thing
from game.scene.verbs import Verb


class Unlisted(Refused):
    """The verb has nothing to do with that object, so the menu leaves it out."""


def refuse(key: str, /, **values: Value) -> Refused:
    return Refused(Reason(key, **values))


class SceneState:
    def __init__(
        self,
        setting: SceneSetting[Any],
        verbs: Mapping[str, Verb],
        unknown_verb: Verb,
        dice: Dice,
        systems: Sequence[esper.Processor],
    ) -> None:
        self.setting, self.building, self.dice = setting, setting.building, dice
        self.verbs, self.unknown_verb = verbs, unknown_verb
        self.events: list[Event] = []
        self.world = world = World(systems)
        self._clock, self._places = world.by_id(c.Clock), world.by_id(c.Place)
        self._known, self._intel = world.by_id(c.Known), world.by_id(c.Intel)
        self._lit = world.by_id(c.Lit)
        world.spawn(SCENE, c.Clock(), c.Tries())
        for id in (*self.building.rooms, *self.building.doorways):
            world.spawn(id)
        for door in self.building.doorways.values():
            # The tier of a window or a drainpipe is how hard it is to pass, not a lock.
            if door.stuck or (door.tier and door.on_foot):
                world.put(door.id, c.Fastening(shut=not door.ajar, stuck=door.stuck))
        for spot in setting.spots.values():
            world.spawn(spot.id, c.Looked())
            if spot.opens != "none":
                world.put(spot.id, c.Fastening(stuck=spot.stuck))
        for item in setting.items:
            world.spawn(item, c.Stowed())
        for lamp in setting.lamps.values():
            world.spawn(lamp.id)
            if lamp.lit:
                world.put(lamp.id, c.Lit())

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence."""
        if room := self.building.rooms.get(id):
            named = room.street and room.label != "street"
            return room.label if named else f"the {room.label}"
        return f"the {(self.building.doorways.get(id) or self.setting.things[id]).label}"

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return f"{self.building.rooms[room].preposition} {self.label(room)}"

    @property
    def facts(self) -> tuple[str, ...]:
        """Those that the player knows."""
        return ()

    @property
    def turn(self) -> int:
        return self._clock[SCENE].turn

    def knows(self, id: str) -> bool:
        return id in self._known or id in self._intel

    def room_of(self, id: str) -> str:
        """Empty for a person who is out, or an item that is carried or used up."""
        if id in self._places:
            return self._places[id].room
        fixed = id in self.setting.spots or id in self.setting.lamps
        return self.setting.things[id].room if fixed or self.world.has(id, c.Stowed) else ""

    def things_in(self, room: str) -> list[Thing]:
        """What the player knows to be in a room, whether it started there or was dropped."""
        items, has = self.setting.items, self.world.has
        own = [t for t in self.setting.things_in[room] if t.id not in items or has(t.id, c.Stowed)]
        placed = self.world.each(c.Place)
        dropped = [items[id] for id, at in placed if at.room == room and id in items]
        return [thing for thing in own + dropped if has(thing.id, c.Known)]

    def known_steps(self, room: str) -> list[Step]:
        return [s for s in self.building.steps_from(room) if s.doorway.id in self._known]

    def is_shut(self, id: str) -> bool:
        fastening = self.world.find(id, c.Fastening)
        return fastening is not None and fastening.shut

    def is_dark(self, room: str) -> bool:
        return self._lit.keys().isdisjoint(self.setting.lamp_ids_in[room])

    def roll(self, sides: int, verb: str, object: str) -> int:
        """Rolls the die for the next try at this, and counts the try."""
        key, counts = f"{verb} {object}", self.world.get(SCENE, c.Tries).counts
        self.world.put(SCENE, c.Tries(counts | {key: counts.get(key, 0) + 1}))
        return self.dice.roll(sides, verb, object, counts.get(key, 0))
