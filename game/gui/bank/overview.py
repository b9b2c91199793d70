"""The widest zoom, which shrinks the whole building to fit the stage."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.stage.camera import Camera, StagePoint
from game.gui.stage.chunks import Chunks


class BoardCamera(Camera):
    """It has one step more than the whole-number zooms."""

    def __init__(self, world: Rect, span: int, building: Rect) -> None:
        super().__init__(world, span)
        self.building = building
        self.whole = False

    @property
    def shrunk(self) -> bool:
        return self.scale < 1

    @property
    def scale(self) -> float:
        if not self.whole:
            return self.zoom
        stage, building = self.viewport, self.building
        fit = min(stage.width / building.width, stage.height / building.height)
        return fit if fit < 1 else 1

    def fit(self, viewport: Rect) -> None:
        super().fit(viewport)
        self.zoom = 1 if self.whole else self.zoom

    def zoom_by(self, steps: int) -> None:
        if self.whole or (self.zoom == 1 and steps < 0):
            self.whole = steps < 0
        else:
            super().zoom_by(steps)

    def cycle_zoom(self) -> None:
        """The whole building, then closer and closer."""
        if self.whole:
            self.whole = False
        elif self.zoom < self._usual:
            self.zoom += 1
        else:
            self.whole, self.zoom = True, 1

    @property
    def size(self) -> Vector2:
        return Vector2(self.viewport.size) / self.scale

    @property
    def origin(self) -> tuple[int, int]:
        x, y = self.viewport.center - self.centre * self.scale
        return round(x), round(y)

    def to_screen(self, point: StagePoint) -> Vector2:
        (x, y), scale = self.origin, self.scale
        return Vector2(round(round(point[0]) * scale) + x, round(round(point[1]) * scale) + y)

    def to_map(self, point: StagePoint) -> Vector2:
        return (Vector2(point) - self.origin) / self.scale

    def frame(self, rect: Rect) -> Rect:
        return Rect(self.to_screen(rect.topleft), Vector2(rect.size) * self.scale)

    def ease_to(self, goal: StagePoint, seconds: float, *, cut: bool = False) -> None:
        if self.whole:
            self.centre = Vector2(self.building.center)
        else:
            super().ease_to(goal, seconds, cut=cut)


class ShrunkGround:
    """Shrinking is slow, so it is done again only when the ground or the stage has changed."""

    def __init__(self, chunks: Chunks) -> None:
        self._chunks, self._picture = chunks, Surface((1, 1))
        self._made_for: object = None

    def draw(self, surface: Surface, camera: BoardCamera) -> None:
        shown = Rect(camera.to_map(camera.viewport.topleft), camera.size).clip(camera.world)
        place = camera.frame(shown)
        if self._made_for != (self._chunks.revision, place):
            life_size, full = Camera(camera.world, camera.span), Surface(shown.size)
            life_size.viewport, life_size.centre = full.get_rect(), Vector2(shown.center)
            self._chunks.draw(full, life_size)
            self._picture = pygame.transform.smoothscale(full, place.size)
            self._made_for = self._chunks.revision, place
        surface.fill(colours.INK, camera.viewport)
        surface.blit(self._picture, place)
