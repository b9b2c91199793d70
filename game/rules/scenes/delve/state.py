"""A delve's world: how it is dealt, what is known of it, and how deep the water stands."""

from functools import cached_property, lru_cache
from itertools import cycle
from typing import Any

from game.rules.scenes.delve import components as d
from game.rules.scenes.state import KindState
from game.scene import components as c
from game.scene.building import Building, Route, Step
from game.scene.components import PLAYER, SCENE

WADING, DEEP = 2, 3


@lru_cache(maxsize=256)
def _ways(building: Building, start: str, walls: frozenset[str]) -> dict[str, Route]:
    return building.routes(start, lambda step: step.doorway.id not in walls)


class DelveState(KindState):
    def deal(self) -> None:
        world, numbers, chance = self.world, self.numbers, self.dice.stream("delve")
        for part in (d.Lantern(numbers.oil), d.Pack(numbers.stones), d.Body()):
            world.put(PLAYER, part)
        world.put(SCENE, d.Tide())
        traps = chance.shuffled(numbers.traps)
        world.put(SCENE, d.Tells(dict(zip(numbers.tells, traps, strict=True))))
        doors, tells = [], cycle(chance.shuffled(numbers.tells))
        for door in self.building.doorways.values():
            if self.says(door.id, "bricked"):
                world.put(door.id, c.Fastening())
            elif door.kind != "stairs" and self.setting.start not in door.rooms:
                doors.append(door.id)
        for id in chance.shuffled(doors)[: len(doors) * numbers.rigged_percent // 100]:
            world.put(id, d.Rigged(next(tells)))
        finds = {floor: cycle(chance.shuffled(numbers.finds)) for floor in self.floors}
        for id in (id for id in self.setting.spots if self.says(id, "use") == "cache"):
            find, room = self.says(id, "contents"), self.building.rooms[self.room_of(id)]
            find = next(finds[room.floor]) if find == "any" else find
            amount = numbers.amounts[find] * self.says(id, "richness")
            worth = amount * self.level(room.id) * (8 + chance.below(5)) // 10
            world.put(id, d.Stocked(find, amount if find == "oil" else worth))
        for person in self.setting.people.values():
            world.put(person.id, d.Hunting(person.room, pause=numbers.wakes))
        if self.terms.room:
            self.open_the_way_back()  # The water is measured by that way.

    def suppose(self) -> None:
        world = self.world
        for id in self.setting.entries.keys() - world.by_id(d.Noticed).keys():
            world.remove(id, d.Rigged)
            world.remove(id, d.Stocked)
        learnt = world.get(SCENE, d.Tells).learnt
        world.change(SCENE, d.Tells, means={tell: self.known_trap(tell) for tell in learnt})
        for id in self.setting.people.keys() - self.heard().keys():
            world.remove(id, c.Place)
            world.remove(id, d.Hunting)

    def look_around(self) -> None:
        super().look_around()
        for id in self.within_reach() if self.lit else ():
            self.world.put(id, d.Noticed())
        for id, room in self.heard().items():
            self.learn(room)
            self.learn(self.next_room(id))

    def placed(self, person: str) -> str:
        return self.heard().get(person, "")

    def risk(self, step: Step) -> int:
        tell = self.seen_tell(step.doorway.id)
        trapped = bool(tell) and self.known_trap(tell) != "trap_dead"
        return trapped + 2 * (step.end in self.heard().values())

    def within_reach(self) -> list[str]:
        doors = [step.doorway.id for step in self.known_steps(self.here)]
        return doors + [thing.id for thing in self.things_in(self.here)]

    def label(self, id: str) -> str:
        tell = self.seen_tell(id)  # so that a player can type the tell for its doorway
        return super().label(id) + (f" ({self.label(tell)})" if tell else "")

    def sees(self, person: str) -> bool:
        return self.distance(self.here, self.room_of(person)) <= self.lit

    def says(self, id: str, key: str) -> Any:
        return entry.says.get(key) if (entry := self.setting.entries.get(id)) else None

    @property
    def lit(self) -> bool:
        return self.world.get(PLAYER, d.Lantern).open

    @property
    def pack(self) -> d.Pack:
        return self.world.get(PLAYER, d.Pack)

    @property
    def body(self) -> d.Body:
        return self.world.get(PLAYER, d.Body)

    @property
    def cuts_left(self) -> int:
        return max(0, int(self.numbers.cuts) - self.body.cuts)

    @property
    def tide(self) -> int:
        return self.world.get(SCENE, d.Tide).height

    def raise_tide(self, by: int) -> None:
        self.world.put(SCENE, d.Tide(max(0, self.tide + by)))

    def add_oil(self, by: int) -> None:
        oil = max(0, min(self.numbers.oil, self.world.get(PLAYER, d.Lantern).oil + by))
        self.world.put(PLAYER, d.Lantern(oil, self.lit and oil > 0))

    def sound(self, room: str, reach: int) -> None:
        if reach > (self.world.find(SCENE, d.Din) or d.Din(room, 0)).reach:
            self.world.put(SCENE, d.Din(room, reach))

    @cached_property
    def floors(self) -> list[int]:
        return sorted({room.floor for room in self.building.rooms.values()}, reverse=True)

    def level(self, room: str) -> int:
        return self.floors.index(self.building.rooms[room].floor) + 1

    def drowns_at(self, level: int, sunken: bool = False) -> int:
        """The height of the tide at which a level is deep."""
        above = (len(self.floors) - level) * self.numbers.climb
        return int(self.setting.says["flood"] + above - self.numbers.stage * sunken)

    def until_deep(self, room: str) -> int:
        return self.drowns_at(self.level(room), self.says(room, "sunken")) - self.tide

    def depth(self, room: str, later: int = 0) -> int:
        return max(0, min(DEEP, DEEP + (later - self.until_deep(room)) // int(self.numbers.stage)))

    def seen_tell(self, door: str) -> str:
        rigged = self.world.find(door, d.Rigged)
        return rigged.tell if rigged and self.world.has(door, d.Noticed) else ""

    def known_trap(self, tell: str) -> str:
        tells = self.world.get(SCENE, d.Tells)
        return tells.means[tell] if tell in tells.learnt else ""

    def ways(self, start: str) -> dict[str, Route]:
        """As sound and hunters travel: by any doorway that is not bricked up."""
        return _ways(self.building, start, frozenset(self.world.by_id(c.Fastening)))

    def distance(self, start: str, end: str) -> float:
        return len(self.ways(start)[end]) if end in self.ways(start) else float("inf")

    def heard(self) -> dict[str, str]:
        """The room of each hunter that the player can place."""
        rooms = {id: self.room_of(id) for id in self.world.by_id(d.Hunting)}
        near = self.numbers.earshot
        return {id: at for id, at in rooms.items() if self.distance(at, self.here) <= near}

    def next_room(self, hunter: str) -> str:
        route = self.ways(self.room_of(hunter)).get(self.world.get(hunter, d.Hunting).goal)
        return route[0].end if route else self.room_of(hunter)
