"""Lighting: a tint, with pools from lamps that stop at each room's walls."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.gui.colours import Colour, mix
from game.gui.stage.dressing import Dressing
from game.gui.stage.floors import Floors

BLOOM = 0.12
RINGS = 24


@dataclass(frozen=True, slots=True)
class Glow:
    id: str
    area: Rect
    colour: Colour
    fixed: bool


@lru_cache(maxsize=128)
def pool(colour: Colour, radius: int, strength: float = 1) -> Surface:
    """A round patch of light, to be added."""
    disc = Surface((2 * radius, 2 * radius))
    for ring in range(RINGS):
        near = (ring + 1) / RINGS
        level = strength * near * near * (3 - 2 * near)
        size = radius * (1 - ring / RINGS)
        pygame.draw.circle(disc, mix((0, 0, 0), colour, level), (radius, radius), size)
    return disc


class Light:
    def __init__(self, floors: Floors) -> None:
        self.floors = floors
        site, self._street = floors.site, floors.site.street
        self._side = site.tiles.tile_width
        self.glows: dict[str, list[Glow]] = defaultdict(list)
        """By room. The street's are those of all outdoors."""
        for piece in site.pieces.values():
            if piece.kind == "Lamp":
                radius = max(1, min(1024, round(piece.says["reach"] * self._side)))
                area = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=piece.object.centre)
                r, g, b, _ = pygame.Color(f"#{piece.says['colour'][-6:]}")
                lamp = site.lamps.get(piece.id)
                glow = Glow(piece.id, area, (r, g, b), piece.says["fixed"])
                self.glows[lamp.room if lamp else self._street].append(glow)
        self._rooms = [id for id in floors.rooms if id != self._street]
        self._extents = [self.reach(id) for id in self._rooms]

    def reach(self, room: str) -> Rect:
        """All that a room's light can touch: the side walls too, with their doors."""
        return self.floors.extent[room].inflate(2 * self._side, 0)

    def rooms_in(self, area: Rect) -> list[str]:
        return [self._rooms[index] for index in area.collidelistall(self._extents)]

    def shine(self, chunk: Surface, area: Rect, dressing: Dressing) -> None:
        """Light a piece of the map in place."""
        light, bloom = Surface(area.size), Surface(area.size)
        light.fill(dressing.lighting.outside)
        self._add_lamps(light, bloom, self._street, area, dressing)
        for room in sorted(self.rooms_in(area), key=lambda id: dressing.looks[id] == "lit"):
            lit = dressing.looks[room] == "lit"
            for rect in self.floors.regions[room]:
                part = rect.inflate(2 * self._side * lit, 0).move(-area.left, -area.top)
                # An empty clip would mean no clip at all.
                if not part.colliderect(light.get_rect()):
                    continue
                light.set_clip(part)
                bloom.set_clip(part)
                light.fill(self._ambient(room, dressing))
                bloom.fill((0, 0, 0))
                self._add_lamps(light, bloom if lit else None, room, area, dressing)
                if not lit:
                    light.fill(dressing.lighting.memory, special_flags=pygame.BLEND_RGB_MULT)
        chunk.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        chunk.blit(bloom, (0, 0), special_flags=pygame.BLEND_RGB_ADD)

    def _ambient(self, room: str, dressing: Dressing) -> Colour:
        lighting = dressing.lighting
        burning = any(not g.fixed and g.id not in dressing.unlit for g in self.glows[room])
        if not burning:
            return lighting.doused
        return lighting.outdoors if self.floors.rooms[room].outdoors else lighting.indoors

    def _add_lamps(
        self, light: Surface, bloom: Surface | None, room: str, area: Rect, dressing: Dressing
    ) -> None:
        for glow in self.glows[room]:
            if glow.id not in dressing.unlit and glow.area.colliderect(area):
                at, radius = glow.area.move(-area.left, -area.top), glow.area.width // 2
                light.blit(pool(glow.colour, radius, 0.8), at, special_flags=pygame.BLEND_RGB_ADD)
                if bloom:
                    halo = pool(glow.colour, radius * 2 // 3 + 1, BLOOM)
                    where = halo.get_rect(center=at.center)
                    bloom.blit(halo, where, special_flags=pygame.BLEND_RGB_ADD)
