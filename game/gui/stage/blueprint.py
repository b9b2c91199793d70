"""Rooms not yet seen: a plan if cased, a bare one if face down, and hatching if unknown."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface

from game.gui import colours
from game.gui.stage.dressing import Dressing
from game.gui.stage.floors import Floors
from game.gui.stage.tiles import TileArt, bounds
from game.tiled.model import MapObject

GRID = colours.mix(colours.BLUEPRINT, colours.MOON, 0.13)
FURNITURE = colours.mix(colours.BLUEPRINT, colours.MOON, 0.55)
SOLID = colours.mix(colours.BLUEPRINT, colours.MOON, 0.08)
UNKNOWN, HATCH = (16, 19, 33), (26, 31, 51)
SQUARE = 16


class Blueprint:
    def __init__(self, floors: Floors, art: TileArt) -> None:
        self.floors, self.art = floors, art
        self._traced: dict[int, Surface | None] = {}

    def cover(
        self, chunk: Surface, area: Rect, room: str, dressing: Dressing, objects: list[MapObject]
    ) -> None:
        look = dressing.looks[room]
        cased = look != "unknown"
        for rect in self.floors.regions[room]:
            if not rect.colliderect(area):
                continue
            chunk.set_clip(rect.move(-area.left, -area.top))
            chunk.fill(colours.BLUEPRINT if cased else UNKNOWN)
            if cased:
                self._draft(chunk, area, room, objects if look == "blueprint" else [])
                if look == "face_down":
                    self._draw_doors(chunk, area, room)
            else:
                for x in range(-area.height, area.width, SQUARE):
                    pygame.draw.line(chunk, HATCH, (x, area.height), (x + area.height, 0), 2)
        chunk.set_clip(None)

    def _draft(self, chunk: Surface, area: Rect, room: str, objects: list[MapObject]) -> None:
        for line in range(0, max(area.size), SQUARE):
            pygame.draw.line(chunk, GRID, (line, 0), (line, area.height))
            pygame.draw.line(chunk, GRID, (0, line), (area.width, line))
        outline = self.floors.site.pieces[room].object.points
        pygame.draw.polygon(
            chunk, FURNITURE, [(x - area.left, y - area.top) for x, y in outline], 1
        )
        for item in objects:
            rect = bounds(item)
            if rect.colliderect(self.floors.extent[room]) and (traced := self._trace(item)):
                chunk.blit(traced, rect.move(-area.left, -area.top))
        if len(self.floors.regions[room]) == 1:
            walls = self.floors.extent[room].move(-area.left, -area.top)
            pygame.draw.rect(chunk, colours.MOON, walls, 2)

    def _draw_doors(self, chunk: Surface, area: Rect, room: str) -> None:
        site = self.floors.site
        for step in site.building.steps_from(room):
            door = site.ends[step.doorway.id, room].object
            if sprite := self.art.sprite(door):
                chunk.blit(sprite, bounds(door).move(-area.left, -area.top))

    def _trace(self, item: MapObject) -> Surface | None:
        """A sprite's own dark outlines, in drafting ink."""
        if item.id not in self._traced:
            traced = None
            if sprite := self.art.sprite(item):
                solid = pygame.mask.from_surface(sprite, 200)
                lines = pygame.mask.from_threshold(sprite, colours.INK, (40, 32, 46, 255))
                traced = solid.to_surface(setcolor=SOLID, unsetcolor=(0, 0, 0, 0))
                lines.overlap_mask(solid, (0, 0)).to_surface(
                    traced, setcolor=FURNITURE, unsetcolor=None
                )
            self._traced[item.id] = traced
        return self._traced[item.id]
