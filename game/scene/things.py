"""What stands in a room to be used."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal, TypeVar

from game.scene.building import Building

Opens = Literal["none", "lock", "lid", "panel", "planks"]
RevealedBy = Literal["sight", "examine", "search", "fact"]
Works = Literal["nothing", "switch", "telephone"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Thing:
    """Something with a place. `examine` and `search` reveal it through what it is `inside`."""

    id: str
    label: str
    room: str
    text: str = ""
    inside: str = ""
    revealed_by: RevealedBy = "sight"
    fact: str = ""
    teaches: str = ""
    """The fact that examining it gives."""
    carried_by: str = ""
    """The person in whose pocket it starts."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HotSpot(Thing):
    opens: Opens = "none"
    tier: int = 0
    key: str = ""
    stuck: bool = False
    cover: bool = False
    proof: bool = False
    """Only its key or its combination opens it."""
    combination: str = ""
    alarm: bool = False
    switch: str = ""
    works: Works = "nothing"


@dataclass(frozen=True, slots=True, kw_only=True)
class Lamp(Thing):
    """A `fixed` one is only mood, like moonlight: it cannot be doused and gives nobody away."""

    lit: bool = True
    fixed: bool = False
    switch: str = ""


ItemT = TypeVar("ItemT", bound=Thing)


@dataclass(frozen=True, kw_only=True)
class SceneSetting(Generic[ItemT]):
    """A building and what stands in it. None of it changes during a scene."""

    id: str
    title: str
    building: Building
    spots: dict[str, HotSpot]
    items: dict[str, ItemT]
    lamps: dict[str, Lamp]

    @cached_property
    def things(self) -> dict[str, Thing]:
        return {**self.spots, **self.items, **self.lamps}

    @cached_property
    def things_in(self) -> dict[str, list[Thing]]:
        """By the room each starts in."""
        rooms: dict[str, list[Thing]] = {room: [] for room in self.building.rooms}
        for thing in self.things.values():
            rooms[thing.room].append(thing)
        return rooms

    @cached_property
    def lamps_in(self) -> dict[str, list[Lamp]]:
        """By room, those that decide whether it is dark."""
        return {
            room: [thing for thing in things if isinstance(thing, Lamp) and not thing.fixed]
            for room, things in self.things_in.items()
        }

    @cached_property
    def lamp_ids_in(self) -> dict[str, list[str]]:
        return {room: [lamp.id for lamp in lamps] for room, lamps in self.lamps_in.items()}

    def containers(self, thing: Thing) -> Iterator[HotSpot]:
        """What a thing is inside, from the innermost out."""
        while thing.inside:
            thing = self.spots[thing.inside]
            yield thing

    def contents(self, id: str) -> list[Thing]:
        spot = self.spots.get(id)
        return [t for t in self.things_in[spot.room] if t.inside == id] if spot else []
