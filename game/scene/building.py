"""Rooms and doorways as a graph: ways through it, and how sound carries in it."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

DoorKind = Literal["door", "arch", "window", "vent", "drainpipe", "wall", "stairs"]
Shutter = Literal["none", "down", "up"]


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    label: str
    description: str = ""
    private: bool = False
    owner: str = ""
    outdoors: bool = False
    street: bool = False
    floor: int = 0
    preposition: str = "in"


@dataclass(frozen=True, slots=True)
class Doorway:
    id: str
    label: str
    rooms: tuple[str, str]
    muffling: int
    kind: DoorKind = "door"
    text: str = ""
    tier: int = 0
    key: str = ""
    stuck: bool = False
    fact: str = ""
    ajar: bool = False
    """Its lock is not turned at the start."""
    proof: bool = False
    """Only its key or its combination opens it."""
    combination: str = ""
    alarm: bool = False
    switch: str = ""
    shutter: Shutter = "none"
    """How it stands until its switch is thrown."""

    def beyond(self, room: str) -> str:
        return self.rooms[1] if room == self.rooms[0] else self.rooms[0]

    @property
    def on_foot(self) -> bool:
        """Whether people simply walk through, rather than climb or squeeze."""
        return self.kind in ("door", "arch", "stairs")


class Step(NamedTuple):
    doorway: Doorway
    start: str
    end: str


Route = tuple[Step, ...]


class Building:
    def __init__(self, rooms: Iterable[Room], doorways: Iterable[Doorway]) -> None:
        self.rooms = {room.id: room for room in rooms}
        self.doorways = {door.id: door for door in sorted(doorways, key=lambda door: door.id)}
        self._steps: dict[str, list[Step]] = {id: [] for id in self.rooms}
        for door in self.doorways.values():
            for room in door.rooms:
                self._steps[room].append(Step(door, room, door.beyond(room)))
        self._hops: dict[str, dict[str, int]] = {}
        self._losses: dict[str, dict[str, int]] = {}
        self._within: dict[tuple[str, int], frozenset[str]] = {}

    def steps_from(self, room: str) -> list[Step]:
        return self._steps[room]

    def routes(
        self,
        start: str,
        passable: Callable[[Step], bool],
        risk: Callable[[Step], int] | None = None,
    ) -> dict[str, Route]:
        """The route with the fewest doorways to each room in reach, nearest first.

        Of routes that are equally short, it is the one whose steps add up to the least `risk`.
        """
        found: dict[str, Route] = {start: ()}
        queue = deque([start])
        while queue:
            room = queue.popleft()
            for step in self._steps[room]:
                if step.end not in found:
                    if passable(step):
                        found[step.end] = (*found[room], step)
                        queue.append(step.end)
                elif risk and len(found[step.end]) > len(found[room]) and passable(step):
                    rivals = found[step.end], (*found[room], step)
                    found[step.end] = min(rivals, key=lambda route: sum(map(risk, route)))
        return found

    def hops(self, start: str) -> dict[str, int]:
        """How many doorways away each room in reach is, nearest first."""
        if start not in self._hops:
            found, queue = {start: 0}, [start]
            for room in queue:
                for step in self._steps[room]:
                    if step.end not in found:
                        found[step.end] = found[room] + 1
                        queue.append(step.end)
            self._hops[start] = found
        return self._hops[start]

    def towards(self, start: str, goal: str) -> str:
        """The next room on a shortest way, or `start` if that is the goal."""
        hops = self.hops(goal)
        return min((start, *(step.end for step in self._steps[start])), key=hops.__getitem__)

    def within(self, start: str, doorways: int) -> frozenset[str]:
        """The rooms no more than so many doorways from `start`, itself included."""
        if (start, doorways) not in self._within:
            near = (room for room, hops in self.hops(start).items() if hops <= doorways)
            self._within[start, doorways] = frozenset(near)
        return self._within[start, doorways]

    def losses(self, source: str) -> dict[str, int]:
        """How much of a sound in `source` is lost on the way to each room, nearest first."""
        if source not in self._losses:
            lost: dict[str, int] = {}
            frontier = [(0, source)]
            while frontier:
                loss, room = heapq.heappop(frontier)
                if room not in lost:
                    lost[room] = loss
                    for step in self._steps[room]:
                        heapq.heappush(frontier, (loss + step.doorway.muffling, step.end))
            self._losses[source] = lost
        return self._losses[source]
