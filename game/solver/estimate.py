"""The fewest turns in which a job could still be finished, if nobody were home."""

from __future__ import annotations

import heapq
from functools import cache
from typing import NamedTuple

from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import Item
from game.solver.capabilities import Capabilities, is_shut, part

NEVER = 10_000
MOST_TOURED_ROOMS = 8
"""With more rooms than this to visit, only the farthest is counted."""


class TaskCost(NamedTuple):
    room: str
    turns: int


Tasks = dict[tuple[str, str], TaskCost]
"""By what is to be done (`open`, `take`, `examine`, `search`) and to what."""


class Estimate:
    def __init__(self, game: Burglary, capabilities: Capabilities) -> None:
        self.target, self.verbs, self.capabilities = game.target, game.rulebook.verbs, capabilities
        self.prizes = [item for item in self.target.items.values() if item.prize]
        self._from = cache(self._distances)
        self.tour = cache(self._tour)
        rooms = set(self._distances(self.target.street))
        doors = [id for id in capabilities.opens if id in self.target.building.doorways]
        self._behind = {
            door: rooms - set(self._distances(self.target.street, door)) for door in doors
        }

    def _distances(self, start: str, without: str = "") -> dict[str, int]:
        """Turns to each room, ignoring locks. A route may end in the street but not cross it."""
        found: dict[str, int] = {}
        frontier = [(0, start)]
        while frontier:
            turns, room = heapq.heappop(frontier)
            if room in found:
                continue
            found[room] = turns
            if room == self.target.street and room != start:
                continue
            for step in self.target.building.steps_from(room):
                way = self.capabilities.passes.get(step.doorway.id)
                if way and step.doorway.id != without:
                    heapq.heappush(frontier, (turns + way.turns, step.end))
        return found

    def _tour(self, start: str, rooms: frozenset[str]) -> int:
        """Through each of the rooms, and out."""
        near, out = self._from(start), self._from(self.target.street)
        if not rooms:
            return out.get(start, NEVER)
        if len(rooms) > MOST_TOURED_ROOMS:
            return max(near.get(room, NEVER) + out.get(room, NEVER) for room in rooms)
        return min(near.get(room, NEVER) + self.tour(room, rooms - {room}) for room in rooms)

    def tasks(self, world: Snapshot, here: str) -> Tasks:
        """What must be done whichever way the job goes."""
        tasks: Tasks = {}
        for prize in self.prizes:
            self._to_take(world, prize, tasks)
        for door, behind in self._behind.items():
            needed = here not in behind and any(task.room in behind for task in tasks.values())
            if needed and is_shut(world, door):
                self._to_open(world, door, "", tasks)
        return tasks

    def _to_take(self, world: Snapshot, item: Item, tasks: Tasks) -> None:
        if ("take", item.id) in tasks or part(world, item.id, c.Carried):
            return
        tasks["take", item.id] = TaskCost(item.room, self.verbs["take"].turns)
        for thing in (item, *self.target.containers(item)):
            verb, looked = thing.revealed_by, part(world, thing.inside, c.Looked)
            done = {"examine": looked.examined, "search": looked.searched} if looked else {}
            if not (done.get(verb, True) or part(world, thing.id, c.Known)):
                tasks[verb, thing.inside] = TaskCost(item.room, self.verbs[verb].turns)
            if is_shut(world, thing.id):
                self._to_open(world, thing.id, item.room, tasks)

    def _to_open(self, world: Snapshot, id: str, room: str, tasks: Tasks) -> None:
        thing = self.target.spots.get(id) or self.target.building.doorways[id]
        turns = min((way.turns for way in self.capabilities.opens[id]), default=NEVER)
        if key := self.target.items.get(thing.key):
            if turns == NEVER:
                self._to_take(world, key, tasks)
            # One key may fit many locks, so taking it is not counted against each.
            turns = min(turns, self.verbs["use"].turns)
        tasks["open", id] = TaskCost(room, turns)

    def turns(self, here: str, tasks: Tasks) -> int:
        rooms = frozenset(task.room for task in tasks.values() if task.room not in ("", here))
        return sum(task.turns for task in tasks.values()) + self.tour(here, rooms)
