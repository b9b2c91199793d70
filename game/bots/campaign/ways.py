"""Routes through the part of a house that the burglar knows."""

from __future__ import annotations

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from game.bots.campaign.notes import Notes, awake_in
from game.rules.burglary.view import ThingView, View

SHUT = ("locked", "stuck", "shut")
OPENING, SCRAMBLING = 4, 3
"""Turns to allow, with something over for a slip."""
COMPANY, THE_WATCH = 5, 12
"""The longest detours worth making to avoid them."""


class Way(NamedTuple):
    cost: int
    turns: int
    door: str
    """The first doorway on it, and the room behind that."""
    room: str


class Ways:
    def __init__(self, view: View, notes: Notes, street: str, *, hurried: bool = False) -> None:
        self.street = street
        self._detours = dict.fromkeys(awake_in(view), 0 if hurried else COMPANY)
        if watch := view.people.get("watch"):
            self._detours[watch.room] = THE_WATCH
        self._doors: dict[str, list[tuple[str, str, int]]] = defaultdict(list)
        for id, door in view.things.items():
            if door.kind == "door" and id not in notes.ruled_out:
                for near, far in (door.rooms, door.rooms[::-1]):
                    # The way in is a way out, which is all that matters from the street.
                    if far != street or door.exit or view.room == street:
                        self._doors[near].append((id, far, _turns(door)))
        self._found: dict[str, dict[str, Way]] = {}

    def beside(self, room: str) -> list[str]:
        return [far for _, far, _ in self._doors[room]]

    def out_from(self, room: str) -> Way | None:
        return self.starting(room).get(self.street)

    def starting(self, start: str) -> dict[str, Way]:
        if start not in self._found:
            found = self._found[start] = {}
            heap = [(Way(0, 0, "", ""), start)]
            while heap:
                way, room = heappop(heap)
                if room in found:
                    continue
                found[room] = way
                # Stepping into the street ends the job, so no route goes on from there.
                if room == self.street != start:
                    continue
                for door, far, turns in self._doors[room]:
                    cost = way.cost + turns + self._detours.get(far, 0)
                    heappush(
                        heap, (Way(cost, way.turns + turns, way.door or door, way.room or far), far)
                    )
        return self._found[start]


def _turns(door: ThingView) -> int:
    if door.state in SHUT:
        return 1 + OPENING
    # A doorway with a tier and no lock is a wall, a window or a drainpipe.
    return SCRAMBLING if door.tier and not door.state else 1
