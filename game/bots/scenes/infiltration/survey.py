"""What the view says of the building, and what it would cost to get anywhere in any clothes."""

from __future__ import annotations

import heapq
from collections import defaultdict
from typing import Any, NamedTuple

from game.core.command import Command
from game.rules.scenes.view import View

Values = dict[str, Any]

PATIENCE = 3.0
"""In turns: the usual wait for someone to get out of the way."""


class Stance(NamedTuple):
    room: str
    outfit: str
    errand: str


class Approach(NamedTuple):
    cost: float
    first: Command | None


class Survey:
    def __init__(self, view: View) -> None:
        self.view = view
        self.notes: dict[str, list[Values]] = defaultdict(list)
        for note in view.notes:
            self.notes[note.key].append(note.values)
        notes = self.notes
        self.marks: dict[str, dict[str, Values]] = {
            id: {mark.key: mark.values for mark in one.marks} for id, one in view.people.items()
        }
        self.outfits = {one["thing"]: one for one in notes["worn"] + notes["outfit"]}
        self.errands = {one["thing"]: one for one in notes["errand"] + notes["carrying"]}
        carried = notes["carrying"][0]["thing"] if notes["carrying"] else ""
        self.start = Stance(view.room, notes["worn"][0]["thing"], carried)
        self.private = {id for id, room in view.rooms.items() if room.marks}
        for one in (*self.outfits.values(), *self.errands.values()):
            self.private |= {*one["rooms"]}
        self.talks_to = {one["person"]: one["outfits"] for one in notes["talks"]}
        self.haunts = {one["person"]: (one["room"],) for one in notes["post"]}
        self.haunts |= {one["person"]: one["rooms"] for one in notes["round"]}
        self.next_to: dict[str, list[str]] = defaultdict(list)
        for near, far in (door.rooms for door in view.things.values() if door.kind == "door"):
            self.next_to[near].append(far)
            self.next_to[far].append(near)
        self.present: dict[str, list[str]] = defaultdict(list)
        self.likely: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for id, rooms in self.haunts.items():
            if view.people[id].in_view:
                self.present[view.people[id].room].append(id)
            for room in rooms:
                self.likely[room].append((id, min(0.6, 1 / len(rooms))))

    def admitted(self, at: Stance) -> bool:
        errand = self.errands.get(at.errand)
        sent = errand is not None and at.room in (errand["to"], *errand["rooms"])
        return sent or at.room not in self.private or at.room in self.outfits[at.outfit]["rooms"]

    def distrust(self, person: str, outfit: str) -> float:
        """The chance that they object to these clothes in any room."""
        marks = self.marks[person]
        met = marks.get("met") or marks.get("friend") or marks.get("burnt")
        if (met and met["outfit"] != outfit) or marks.get("faces", {}).get("outfit") == outfit:
            return 1
        return 0.3 if "sharp" in marks and not met else 0

    def danger_now(self, at: Stance) -> float:
        trespass = not self.admitted(at)
        return sum(trespass or self.distrust(id, at.outfit) for id in self.present[at.room])

    def _danger_later(self, at: Stance) -> float:
        trespass = not self.admitted(at)
        risks = (
            odds * (trespass or self.distrust(id, at.outfit)) for id, odds in self.likely[at.room]
        )
        return sum(risks) + 0.25 * trespass

    def stays(self, person: str) -> int:
        """The turns until they move on, or a guess."""
        return next((one["turns"] for one in self.notes["round"] if one["person"] == person), 4)

    def hops(self, goal: str) -> int:
        rooms, count = {self.start.room}, 0
        while goal not in rooms:
            rooms, count = {far for near in rooms for far in self.next_to[near]}, count + 1
        return count

    def whereabouts(self, person: str) -> tuple[str, float]:
        """The room to look in, and the turns that may be lost in finding them."""
        seen, bound = self.view.people[person], self.marks[person].get("bound")
        if bound and bound["turns"] <= 1 and seen.room not in self.next_to[self.view.room]:
            return (seen.room, 0) if seen.room == self.view.room else (bound["to"], 1)
        if seen.in_view or bound:
            return seen.room, 0
        post = self.haunts[person][0]
        return post, 4 if self.view.rooms[post].sight == "in_view" else 2

    def _narrowness(self, outfit: str) -> float:
        """In turns: the rooms that these clothes never open may mean another change later."""
        rooms = {*self.outfits[outfit]["rooms"]}
        for one in self.errands.values():
            rooms |= {one["to"], *one["rooms"]} if one["outfit"] == outfit else set()
        return 0.7 * len(self.private - rooms)

    def ways(self, whims: dict[str, int], *, careful: bool) -> dict[Stance, Approach]:
        """`whims` has the outfits that it may change into, each with turns added to its price."""
        found: dict[Stance, Approach] = {}
        tolls: dict[Stance, float] = {}
        frontier: list[tuple[float, Stance, tuple[str, str]]] = [(0, self.start, ("", ""))]
        known = sum("met" in marks or "friend" in marks for marks in self.marks.values())
        while frontier:
            cost, at, first = heapq.heappop(frontier)
            if at in found:
                continue
            found[at] = Approach(cost, Command(*first) if first[0] else None)
            steps = []
            for room in self.next_to[at.room]:
                if (to := Stance(room, at.outfit, at.errand)) in found:
                    continue
                if to not in tolls:
                    tolls[to] = PATIENCE * self._danger_later(to)
                toll = tolls[to]
                if at == self.start:
                    toll += self.danger_now(to)
                steps.append((1 + toll * careful, to, ("go", room)))
            for id, one in () if at.errand else self.outfits.items():
                if one["room"] == at.room and id in whims:
                    steps.append(
                        (
                            1 + 0.4 * known * careful + self._narrowness(id) + whims[id],
                            Stance(at.room, id, ""),
                            ("wear", id),
                        )
                    )
            if at.errand and self.errands[at.errand]["to"] == at.room:
                steps.append((0.5, Stance(at.room, at.outfit, ""), ("deliver", at.errand)))
            for id, one in () if at.errand else self.errands.items():
                if (one["room"], one["outfit"]) == at[:2]:
                    steps.append((2, Stance(at.room, at.outfit, id), ("take", id)))
            for price, to, move in steps:
                heapq.heappush(frontier, (cost + price, to, first if first[0] else move))
        return found
