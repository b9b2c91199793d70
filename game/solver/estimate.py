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
TOURED = 8
"""With more rooms than this to visit, only the farthest is counted."""


class Chore(NamedTuple):
    room: str
    turns: int


Chores = dict[tuple[str, str], Chore]
"""By what is to be done (`open`, `take`, `examine`, `search`) and to what."""


class Estimate:
    def __init__(self, game: Burglary, knack: Capabilities) -> None:
        self.target, self.verbs, self.knack = game.target, game.rulebook.verbs, knack
        self.prizes = [item for item in self.target.items.values() if item.prize]
        self._from = cache(self._distances)
        self.tour = cache(self._tour)
        rooms = set(self._distances(self.target.street))
        doors = [id for id in knack.opens if id in self.target.building.doorways]
        self._behind = {
            door: rooms - set(self._distances(self.target.street, door)) for door in doors
        }

    def _distances(self, start: str, without: str = "") -> dict[str, int]:
        """Locks aside. The street is an end, never a way through."""
        found: dict[str, int] = {}
        frontier = [(0, start)]
        while frontier:
            turns, room = heapq.heappop(frontier)
            if room in found:
                continue
            found[room] = turns
            for step in self.target.building.steps_from(room):
                way = self.knack.passes.get(step.doorway.id)
                if (
                    way
                    and step.doorway.id != without
                    and (room == start or room != self.target.street)
                ):
                    heapq.heappush(frontier, (turns + way.turns, step.end))
        return found

    def _tour(self, start: str, rooms: frozenset[str]) -> int:
        """Through each of the rooms, and out."""
        near, out = self._from(start), self._from(self.target.street)
        if not rooms:
            return out.get(start, NEVER)
        if len(rooms) > TOURED:
            return max(near.get(room, NEVER) + out.get(room, NEVER) for room in rooms)
        return min(near.get(room, NEVER) + self.tour(room, rooms - {room}) for room in rooms)

    def chores(self, world: Snapshot, here: str) -> Chores:
        """What must be done whichever way the job goes."""
        chores: Chores = {}
        for prize in self.prizes:
            self._to_take(world, prize, chores)
        for door, behind in self._behind.items():
            needed = here not in behind and any(chore.room in behind for chore in chores.values())
            if needed and is_shut(world, door):
                self._to_open(world, door, "", chores)
        return chores

    def _to_take(self, world: Snapshot, item: Item, chores: Chores) -> None:
        if ("take", item.id) in chores or part(world, item.id, c.Carried):
            return
        chores["take", item.id] = Chore(item.room, self.verbs["take"].turns)
        for thing in (item, *self.target.containers(item)):
            verb, looked = thing.revealed_by, part(world, thing.inside, c.Looked)
            done = {"examine": looked.examined, "search": looked.searched} if looked else {}
            if not (done.get(verb, True) or part(world, thing.id, c.Known)):
                chores[verb, thing.inside] = Chore(item.room, self.verbs[verb].turns)
            if is_shut(world, thing.id):
                self._to_open(world, thing.id, item.room, chores)

    def _to_open(self, world: Snapshot, id: str, room: str, chores: Chores) -> None:
        thing = self.target.spots.get(id) or self.target.building.doorways[id]
        turns = min((way.turns for way in self.knack.opens[id]), default=NEVER)
        if key := self.target.items.get(thing.key):
            if turns == NEVER:
                self._to_take(world, key, chores)
            # One key may fit many locks, so taking it is not counted against each.
            turns = min(turns, self.verbs["use"].turns)
        chores["open", id] = Chore(room, turns)

    def turns(self, here: str, chores: Chores) -> int:
        rooms = frozenset(chore.room for chore in chores.values() if chore.room not in ("", here))
        return sum(chore.turns for chore in chores.values()) + self.tour(here, rooms)
