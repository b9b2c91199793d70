"""What every stage of securing a house shares."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple, TypeVar

from game.content.site import Site
from game.contracts.book import HouseCharacter, SecurityLevel, book, fill
from game.contracts.security.refit import Refit
from game.contracts.security.spaces import Spaces
from game.core.dice import Stream
from game.rules.burglary.target import Item
from game.scene.building import Doorway, Route
from game.tiled.model import Point

T = TypeVar("T")
PICK, SEARCH, TAKE = (3,), (2, 2), (1,)
"""The turns that each stage of some work takes a slow thief."""


class Unsuited(Exception):
    """The twists that were drawn do not suit this house. The caller draws again."""


class Task(NamedTuple):
    room: str
    stages: tuple[int, ...]
    """In turns. A thief can hide between stages, but not during one."""


class Precautions:
    def __init__(self, house: Site, spaces: Spaces, level: SecurityLevel, chance: Stream) -> None:
        self.house, self.target, self.chance = house, house.target, chance
        self.level = level
        self.draft, self.spaces = Refit(house), spaces
        self.rooms = [id for id in house.building.rooms if id != house.street]
        self._neighbours = {
            id: [step.end for step in house.building.steps_from(id) if self.is_inner(step.doorway)]
            for id in self.rooms
        }
        self.evidence = next(item for item in self.target.prizes if item.secret)
        self.entry = min(
            (step.doorway for step in house.building.steps_from(house.street)),
            key=lambda d: (not d.on_foot, bool(d.fact), d.kind != "window", d.tier),
        )
        """The way in and out that any thief can manage."""
        self.entrance = self.entry.beyond(house.street)
        self.goals = {item.id: Task(item.room, self._stages(item)) for item in self.target.prizes}
        self.errands: list[Task] = []
        """What must be done before the goals, in any order."""
        self.detours: list[Task] = []
        """The same, but only for a thief who is poor at locks."""
        self.locks = [
            *(d.id for d in house.building.doorways.values() if d.tier and self.is_inner(d)),
            *(s.id for item in self.target.prizes for s in self.target.containers(item) if s.tier),
        ]
        """Those that the household keys will open."""
        self.barred: list[str] = []
        """Rooms that cannot be entered until an errand is done."""
        self.unvisited: list[str] = []
        """Rooms that no round may enter."""
        self.bare: list[str] = []
        """Rooms with nothing to hide behind."""
        self.claimed: list[str] = []
        """Prizes that a twist has made its own."""
        self.roles = ["guard"] * self.level.guards[self.target.tier - 1]
        self.pocketed = ""
        """The key that the first guard carries."""
        self.rises = self.level.rise
        """In per cent of the job: when a sleeper gets up."""
        self.says: dict[str, Any] = {}
        self.words = {"owner": self.evidence.secret_of, "title": self.target.title}
        labels = {person.label for person in self.target.people.values()}
        staff = (*book().people.guards, *book().security.guards)
        self._staff = chance.shuffled(who for who in staff if who.label not in labels)

    def _stages(self, item: Item) -> tuple[int, ...]:
        holders = self.target.containers(item)
        opening = (n for s in holders if s.opens != "none" for n in (PICK if s.tier else TAKE))
        return (*opening, *(SEARCH if item.revealed_by == "search" else ()), *TAKE)

    def is_inner(self, door: Doorway) -> bool:
        return door.on_foot and self.house.street not in door.rooms

    def hire(self) -> HouseCharacter:
        return self._staff.pop()

    def label(self, id: str) -> str:
        return self.target.named[id].label

    def any_of(self, choices: Iterable[T]) -> T:
        """Raises `Unsuited` if there are none."""
        for choice in self.chance.shuffled(choices):
            return choice
        raise Unsuited

    def ways_from(self, room: str, avoiding: Collection[str] = ()) -> dict[str, Route]:
        """On foot and indoors, whatever is locked."""
        return self.house.building.routes(
            room, lambda step: self.is_inner(step.doorway) and step.end not in avoiding
        )

    def next_to(self, room: str) -> list[str]:
        return self._neighbours[room]

    def open_rooms(self) -> list[str]:
        """Those that any thief can walk to from the entry, with no key and no errand done."""
        ways = self.house.building.routes(
            self.entrance,
            lambda s: self.is_inner(s.doorway) and not s.doorway.tier and s.end not in self.barred,
        )
        return list(ways)

    def is_needed(self, room: str) -> bool:
        """Whether there is work in it, or it is the only way to some."""
        beyond = self.ways_from(self.entrance, avoiding=[room])
        work = (*self.goals.values(), *self.errands, *self.detours)
        return room == self.entrance or any(task.room not in beyond for task in work)

    def far_from(self, room: str, choices: Iterable[str]) -> list[str]:
        """Those two doorways off or more come first."""
        hops = {end: len(way) for end, way in self.ways_from(room).items()}
        others = self.chance.shuffled(id for id in choices if id != room)
        return sorted(others, key=lambda id: hops.get(id, 0) < 2)

    def install(self, rooms: Iterable[str], *props: str, **says: Any) -> tuple[str, str, Point]:
        """Puts one of `props` in the first room with space, as a HotSpot. Raises `Unsuited`."""
        for room in rooms:
            for prop in (book().security.props[id] for id in props):
                if at := self.space_for(room, prop.picture, hung=prop.hung):
                    name = self.draft.name(prop.label, f"{room} {prop.label}")
                    label = prop.label if room not in name else f"{self.label(room)} {prop.label}"
                    says |= {"label": label, "text": fill(prop.text, self.words)}
                    self.draft.fit("Furniture", prop.picture, at, "HotSpot", name, **says)
                    return name, room, at
        raise Unsuited

    def space_for(self, room: str, picture: str, *, hung: bool = False) -> Point | None:
        """It is then taken."""
        at = (self.spaces.on_wall if hung else self.spaces.on_floor)(room, picture)
        if at:
            self.spaces.take(room, picture, at)
        return at

    def indoors(self, rooms: Iterable[str]) -> list[str]:
        return [id for id in rooms if not self.house.building.rooms[id].outdoors]

    def put(self, thing: str, at: Point, **says: Any) -> str:
        """Adds one of the data's things as an Item."""
        good = book().security.things[thing]
        name = self.draft.name(good.label)
        says |= {"label": good.label, "text": fill(good.text, self.words)}
        self.draft.fit("Items", good.picture, at, "Item", name, **says)
        return name
