"""Someone on the stage: a sheet of poses, a place, and a path being walked."""

from __future__ import annotations

from collections.abc import Container
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Rect, Surface, Vector2

from game.core import packs
from game.gui import colours
from game.gui.pictures import enlarged, picture
from game.gui.stage import tags
from game.gui.stage.camera import Camera
from game.gui.stage.floors import Floors, Path
from game.gui.stage.ways import Waypoint, way_through
from game.gui.tables import table

CELL, FEET = (32, 48), Vector2(16, 45)
FACINGS = ("south", "west", "east", "north")
Wash = Literal["", "shadowed", "ghost"]
WASHES = {"shadowed": (170, 180, 225, 225), "ghost": (190, 205, 235, 255)}
GHOST_TINT = (40, 50, 66)
POSES = table("stage", "poses", tuple[list[int], float, bool])
SPEED = 190
LONGEST_WALK = 0.8


@packs.content_lru(512)
def cel(look: str, column: int, row: int, zoom: int, wash: Wash = "") -> Surface:
    sheet = picture("figures", look)
    cut = sheet.subsurface(column * CELL[0], row * CELL[1], *CELL).copy()
    if wash:
        cut.fill(WASHES[wash], special_flags=pygame.BLEND_RGBA_MULT)
    if wash == "ghost":
        cut.fill(GHOST_TINT, special_flags=pygame.BLEND_RGB_ADD)
        cut.blit(tags.outlined(cut, 1, colours.CREAM), (-1, -1))
    return enlarged(cut, zoom)


class Figure:
    def __init__(self, look: str, place: Vector2, room: str, size: int = 1) -> None:
        self.size = size
        self.look, self.place, self.room = look, place, room
        self.facing, self.pose, self.gait = "south", "idle", "walk"
        self.wash: Wash = ""
        self.path: Path = []
        self._speed = float(SPEED)

    @property
    def destination(self) -> Vector2:
        return next((point for point in reversed(self.path) if point is not None), self.place)

    def walk(self, path: Path, gait: str = "walk") -> float:
        """Returns the seconds it will take. A long way is hurried."""
        self.arrive()
        legs = pairwise([self.place, *path])
        length = sum(a.distance_to(b) for a, b in legs if a is not None and b is not None)
        self.path, self.gait = list(path), gait
        self._speed = max(SPEED, length / LONGEST_WALK)
        return length / self._speed

    def walk_to(
        self,
        floors: Floors,
        room: str,
        goal: Vector2,
        gait: str = "walk",
        unknown: Container[str] = (),
    ) -> float:
        stops = Waypoint(self.room, self.destination), Waypoint(room, goal)
        path = way_through(floors, stops, unknown)
        self.room = room
        return self.walk(path, gait)

    def arrive(self) -> None:
        self.place, self.path = self.destination, []

    def face(self, point: Vector2 | tuple[float, float]) -> None:
        dx, dy = point - self.place
        if abs(dx) >= abs(dy) and dx:
            self.facing = "east" if dx > 0 else "west"
        elif dy:
            self.facing = "south" if dy > 0 else "north"

    def update(self, seconds: float) -> None:
        stride = self._speed * seconds
        while self.path and stride > 0:
            goal = self.path[0]
            if goal is None:
                self.path.pop(0)
                self.place = self.path[0] or self.place
                continue
            self.face(goal)
            distance = self.place.distance_to(goal)
            self.place = self.place.move_towards(goal, stride)
            stride -= distance
            if stride >= 0:
                self.path.pop(0)

    @property
    def rect(self) -> Rect:
        return Rect(self.place - FEET * self.size, Vector2(CELL) * self.size)

    @property
    def body(self) -> Rect:
        """What it will cover once it has stopped walking."""
        return self.rect.move(self.destination - self.place).inflate(-6 * self.size, 0)

    def sprite(self, time: float, zoom: int) -> Surface:
        columns, rate, unturned = POSES[self.gait if self.path else self.pose]
        row = len(FACINGS) if unturned else FACINGS.index(self.facing)
        column = columns[int(time * rate) % len(columns)]
        return cel(self.look, column, row, zoom * self.size, self.wash)

    def draw(self, surface: Surface, camera: Camera, time: float) -> None:
        corner = camera.to_screen(self.place - FEET * self.size)
        surface.blit(self.sprite(time, camera.zoom), corner)
