"""The state that every stage of generating a house shares."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from game.content.vocabulary import WALL_FACE
from game.contracts.book import book
from game.contracts.brief import Brief
from game.contracts.draft import DraftObject, MapDraft
from game.contracts.geometry import Area, CellRect, around, meets
from game.contracts.layout import FloorPlan, PlannedRoom
from game.contracts.rooms import Prop
from game.core.dice import Stream

SIDE, ABOVE, BELOW = 13, 9, 17
"""How much of the neighbourhood shows round a house."""


class Link(NamedTuple):
    room: PlannedRoom
    other: PlannedRoom
    door: DraftObject


class Construction:
    def __init__(self, brief: Brief, chance: Stream) -> None:
        """Raises `UnusableHouse`."""
        self.brief, self.chance, self.tier = brief, chance, book().tiers[brief.tier - 1]
        self.plan = chance.pick([plan for plan in book().plans if plan.tier == brief.tier])
        self.setting = book().settings[chance.pick(self.plan.settings)]
        self.scheme = chance.pick(book().schemes)
        self.facade = chance.pick(self.scheme.facades)
        self.layout, self.draft = FloorPlan(self.plan, chance), MapDraft()
        self.rooms = self.layout.rooms
        self.plot = around(room.walls for room in self.rooms if room.floor >= 0)
        self.view = around(room.walls for room in self.rooms).grown(SIDE, ABOVE, SIDE, BELOW)
        # Floors are drawn side by side, each with a view of its own.
        floors = [floor for floor in (0, 1, -1) if self.layout.on(floor)]
        self.shifts = {floor: number * self.view.w for number, floor in enumerate(floors)}
        self.frame = self.view.grown(0, 0, self.view.w * (len(floors) - 1), 0)
        for room in self.rooms:
            room.box = room.box.moved(self.shifts[room.floor], 0)
        self.words: dict[str, str] = {}
        self.links: list[Link] = []
        self.ways_in: list[DraftObject] = []
        self.entries: list[PlannedRoom] = []
        """The rooms with a way in."""
        self.cleared: dict[PlannedRoom, list[Prop]] = defaultdict(list)
        self.busy: list[Area] = []
        """Stretches of outside wall that already have something on them."""
        self.holders: list[tuple[PlannedRoom, DraftObject]] = []
        self.slept_in: PlannedRoom | None = None
        """A room that must have a sleeper."""

    def room_in(self, area: Area) -> PlannedRoom | None:
        """The room whose floor or far wall lies there."""
        return next((r for r in self.rooms if meets(r.box.grown(0, WALL_FACE, 0, 0), area)), None)

    def is_bare(self, area: Area) -> bool:
        inside = (room.walls.grown(0, 0, 0, -WALL_FACE) for room in self.rooms)
        return not any(meets(area, other) for other in (*inside, *self.busy))

    def south_face(self, room: PlannedRoom) -> CellRect:
        return CellRect(room.box.x, room.box.bottom, room.box.w, WALL_FACE)
