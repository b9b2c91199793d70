"""Rooms not yet seen: printed in blue if cased, bare if face down, and hatched if unknown."""

from __future__ import annotations

from functools import cache

import pygame
from pygame import Rect, Surface

from game.gui import colours
from game.gui.colours import Colour
from game.gui.stage.dressing import Dressing
from game.gui.stage.floors import Floors
from game.gui.stage.rock import rock
from game.gui.stage.tiles import TileArt, bounds
from game.tiled.model import MapObject

GRID = colours.mix(colours.BLUEPRINT, colours.MOON, 0.13)
OUTLINE = colours.mix(colours.BLUEPRINT, colours.MOON, 0.55)
SOLID = colours.mix(colours.BLUEPRINT, colours.MOON, 0.08)
UNKNOWN, HATCH = (16, 19, 33), (26, 31, 51)
GUESSED = (0, 10, 26)
"""Added to rock where a room is known to lie."""
SQUARE = 16
DARKENED = (128, 128, 156)
TONES: dict[int, Colour] = {
    0: (10, 24, 58),
    45: (17, 40, 88),
    95: (26, 60, 118),
    160: (40, 86, 146),
    215: (66, 118, 174),
    255: (116, 164, 208),
}
"""The print's colour at each brightness of the art."""
PEN = (96, 124, 124)
"""Added to the print, round each piece of furniture."""


@cache
def _palette() -> list[Colour]:
    def tone(level: int) -> Colour:
        below = max(at for at in TONES if at <= min(level, 254))
        above = min(at for at in TONES if at > below)
        return colours.mix(TONES[below], TONES[above], (level - below) / (above - below))

    return [tone(level) for level in range(256)]


def _in_blue(art: Surface) -> Surface:
    """Each pixel's brightness is its index in the palette."""
    levels = pygame.image.tobytes(pygame.transform.grayscale(art), "RGBX")[::4]
    printed = pygame.image.frombytes(levels, art.get_size(), "P")
    printed.set_palette(_palette())
    return printed


class Blueprint:
    """Draws on a chunk, which shows `area` of the map."""

    def __init__(self, floors: Floors, art: TileArt) -> None:
        self.floors, self.art = floors, art
        self._traced: dict[int, Surface | None] = {}

    def cyanotype(self, chunk: Surface, area: Rect, objects: list[MapObject]) -> Surface:
        """An unlit chunk in blue, with a pale line round each of the objects on it."""
        printed = Surface(area.size)
        for item in objects:
            if traced := self._trace(item):
                printed.blit(traced, bounds(item).move(-area.left, -area.top))
        printed.blit(_in_blue(chunk).convert(printed), special_flags=pygame.BLEND_RGB_ADD)
        return printed

    def _trace(self, item: MapObject) -> Surface | None:
        """A sprite's edge. Its inside is black, which rubs out the lines beneath it."""
        if item.id not in self._traced:
            traced = None
            if sprite := self.art.sprite(item):
                solid = pygame.mask.from_surface(sprite, 200)
                inside = solid
                for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    inside = inside.overlap_mask(solid, offset)
                traced = solid.to_surface(setcolor=PEN, unsetcolor=(0, 0, 0, 0))
                inside.to_surface(traced, setcolor=(0, 0, 0), unsetcolor=None)
            self._traced[item.id] = traced
        return self._traced[item.id]

    def _parts(self, room: str, area: Rect) -> list[Rect]:
        touching = (rect for rect in self.floors.regions[room] if rect.colliderect(area))
        return [rect.clip(area).move(-area.left, -area.top) for rect in touching]

    def print_room(
        self, chunk: Surface, area: Rect, room: str, printed: Surface, dark: bool
    ) -> None:
        for part in self._parts(room, area):
            chunk.set_clip(part)
            chunk.blit(printed, part, part)
            if dark:
                chunk.fill(DARKENED, part, pygame.BLEND_RGB_MULT)
            self._draw_walls(chunk, area, room)
        chunk.set_clip(None)

    def turn_down(self, chunk: Surface, area: Rect, room: str, dressing: Dressing) -> None:
        """Nothing shows but the doors."""
        site = self.floors.site
        for part in self._parts(room, area):
            chunk.set_clip(part)
            chunk.fill(colours.BLUEPRINT)
            for line in range(0, max(area.size), SQUARE):
                pygame.draw.line(chunk, GRID, (line, 0), (line, area.height))
                pygame.draw.line(chunk, GRID, (0, line), (area.width, line))
            if dressing.underground:
                chunk.blit(rock(area.width), (0, 0))
                chunk.fill(GUESSED, special_flags=pygame.BLEND_RGB_ADD)
            outline = [(x - area.left, y - area.top) for x, y in site.pieces[room].object.points]
            pygame.draw.polygon(chunk, OUTLINE, outline, 1)
            self._draw_walls(chunk, area, room)
            for step in site.building.steps_from(room):
                door = site.ends[step.doorway.id, room]
                sprite = self.art.sprite(door.object, alt=door.id in dressing.altered)
                if sprite and door.id not in dressing.absent:
                    chunk.blit(sprite, bounds(door.object).move(-area.left, -area.top))
        chunk.set_clip(None)

    def bury(self, chunk: Surface, area: Rect, room: str) -> None:
        for part in self._parts(room, area):
            chunk.blit(rock(area.width), part, part)

    def hatch(self, chunk: Surface, area: Rect, room: str) -> None:
        for part in self._parts(room, area):
            chunk.set_clip(part)
            chunk.fill(UNKNOWN)
            for x in range(-area.height, area.width, SQUARE):
                pygame.draw.line(chunk, HATCH, (x, area.height), (x + area.height, 0), 2)
        chunk.set_clip(None)

    def _draw_walls(self, chunk: Surface, area: Rect, room: str) -> None:
        if len(self.floors.regions[room]) == 1:
            walls = self.floors.extent[room].move(-area.left, -area.top)
            pygame.draw.rect(chunk, colours.MOON, walls, 2)
