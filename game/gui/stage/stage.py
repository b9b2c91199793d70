"""What every mode's stage shares: the ground, a camera that follows, and passing effects."""

from __future__ import annotations

import math
from collections.abc import Iterable

import pygame
from pygame import Rect, Surface, Vector2

from game.content.premises import Premises
from game.gui import colours
from game.gui.colours import Colour
from game.gui.stage.camera import Camera
from game.gui.stage.dressing import Dressing
from game.gui.stage.effects import StageEffect
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Floors
from game.gui.stage.ground import Ground
from game.gui.stage.tiles import TileArt
from game.gui.widgets.rain import draw_rain
from game.saves.settings import Settings


class Stage:
    tiles_high = 13

    def __init__(
        self, premises: Premises, dressing: Dressing, settings: Settings, art: TileArt | None = None
    ) -> None:
        self.settings = settings
        self.floors, self.art = Floors(premises), art or TileArt(premises.tiles)
        self.ground = Ground(self.floors, self.art, dressing)
        self.camera = Camera(self.ground.area, self.tiles_high * premises.tiles.tile_height)
        self.effects: list[StageEffect] = []
        self.time = 0.0
        self.pan = Vector2()
        """How far the player has dragged the view from where it would be."""
        self.lean = Vector2()
        """How far the view has moved for now, to show what a menu would hide."""
        indoors = (id for id, room in self.floors.rooms.items() if not room.outdoors)
        self._roofs = [self.ground.light.reach(id) for id in indoors]

    def cast(self) -> Iterable[Figure]:
        raise NotImplementedError

    def aim(self) -> Vector2:
        """The point that the camera moves towards."""
        raise NotImplementedError

    @property
    def beat(self) -> float:
        """The time that idle motion runs on."""
        return 0 if self.settings.reduced_motion else self.time

    def dress(self, dressing: Dressing) -> None:
        self.ground.redress(dressing, fade=not self.settings.reduced_motion)

    def add(self, effect: StageEffect) -> None:
        self.effects = [e for e in self.effects if not e.kind or e.kind != effect.kind] + [effect]

    def resize(self, viewport: Rect) -> None:
        self.camera.fit(viewport)
        self.camera.ease_to(self.aim() + self.pan, 0, cut=True)

    def drag(self, by: Vector2 | tuple[int, int]) -> None:
        self.camera.ease_to(self.camera.centre - Vector2(by) / self.camera.zoom, 0, cut=True)
        self.pan = self.camera.centre - self.aim()

    def update(self, seconds: float) -> None:
        self.time += seconds
        paced = seconds * self.settings.animation_speed
        for figure in self.cast():
            figure.update(paced)
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.seconds]
        self.ground.chunks.update(paced)
        goal = self.camera.held_within(self.aim() + self.pan, self.camera.world) + self.lean
        self.camera.ease_to(goal, paced, cut=self.settings.reduced_motion)

    def bodies(self) -> list[Rect]:
        """Where the figures are on screen, for labels to keep off."""
        return [self.camera.frame(figure.body) for figure in self.cast()]

    def draw_ring(self, surface: Surface, figure: Figure, colour: Colour) -> None:
        """At a player's feet, to tell them from the furniture."""
        camera, size = self.camera, figure.size
        ring = Rect(0, 0, 30 * size, 14 * size).move_to(center=figure.place - (0, size))
        pygame.draw.ellipse(surface, colours.INK, camera.frame(ring.inflate(2, 2)), 4 * camera.zoom)
        pygame.draw.ellipse(surface, colour, camera.frame(ring), 2 * camera.zoom)

    def draw_figures(self, surface: Surface) -> None:
        for figure in sorted(self.cast(), key=lambda figure: figure.place.y):
            figure.draw(surface, self.camera, self.time if figure.path else self.beat)

    def draw_weather(self, surface: Surface) -> None:
        if not self.settings.reduced_motion:
            camera, visible = self.camera, self.camera.visible()
            roofs = [camera.frame(roof) for roof in self._roofs if roof.colliderect(visible)]
            draw_rain(surface, camera.viewport, self.time, roofs)

    def draw_alarm(self, surface: Surface) -> None:
        edge = colours.mix(colours.OXBLOOD, colours.RED, 0.6 + 0.4 * math.sin(self.beat * 5))
        pygame.draw.rect(surface, edge, self.camera.viewport, 2 + 2 * self.camera.zoom)

    def draw_effects(self, surface: Surface) -> None:
        for effect in self.effects:
            effect.paint(surface, self.camera, effect.age / effect.seconds)
