"""What lies over a scene's ground and changes as it goes: water, darkness and a carried light."""

from __future__ import annotations

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.stage.light import pool
from game.gui.stage.player_stage import PlayerStage

WATER: dict[int, tuple[Colour, Colour, int]] = {
    1: ((150, 194, 222), (4, 20, 34), 48),
    2: ((96, 146, 190), (6, 34, 58), 36),
    3: ((52, 84, 126), (10, 44, 78), 28),
}
"""By depth: what the floor is multiplied by, what is then added, and the gap between waves."""
CREST = (160, 208, 232)
DARK = (140, 140, 160)
BEYOND_THE_LAMP, SHUTTERED = (150, 152, 178), (104, 112, 150)
REACH, GROPING = 230, 70
"""In the map's pixels."""


def _floor_on_screen(stage: PlayerStage, room: str, rise: int) -> list[Rect]:
    """With `rise` pixels of the walls' faces."""
    floor, camera = stage.floors.floor[room], stage.camera
    wet = floor.union(floor.move(0, -rise))
    parts = (camera.frame(rect.clip(wet)) for rect in stage.floors.regions[room])
    return [part for rect in parts if (part := rect.clip(camera.viewport))]


def draw_water(surface: Surface, stage: PlayerStage, room: str, depth: int) -> None:
    """Deeper water is darker, climbs the wall, and has more waves."""
    depth = max(1, min(len(WATER), depth))
    (times, plus, gap), camera, zoom = WATER[depth], stage.camera, stage.camera.zoom
    parts, floor = _floor_on_screen(stage, room, 12 * (depth - 1)), stage.floors.floor[room]
    for part in parts:
        surface.fill(times, part, pygame.BLEND_RGB_MULT)
        surface.fill(plus, part, pygame.BLEND_RGB_ADD)
    for row, y in enumerate(range(floor.top + 8, floor.bottom - 4, gap // 2) if parts else ()):
        for x in range(floor.left + 4 + row * 23 % gap, floor.right - 18, gap):
            swell = math.sin(stage.beat * 1.6 + x * 0.13 + row * 2.1)
            wave = Rect(camera.to_screen((x + 3 * swell, y)), ((8 + 3 * swell) * zoom, zoom))
            if wave.collidelist(parts) >= 0:
                surface.fill(CREST, wave)
                surface.fill(CREST, (wave.right, wave.y + zoom, 3 * zoom, zoom))


def draw_dark(surface: Surface, stage: PlayerStage, room: str) -> None:
    for part in _floor_on_screen(stage, room, stage.floors.extent[room].height):
        surface.fill(DARK, part, pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=2)
def _falloff(radius: int, beyond: Colour, heart: Colour) -> Surface:
    light = pool(heart, radius, 1.0).copy()
    light.fill(beyond, special_flags=pygame.BLEND_RGB_ADD)
    return light


def draw_lantern(surface: Surface, stage: PlayerStage, *, shuttered: bool) -> None:
    camera, within = stage.camera, stage.camera.viewport
    beyond, reach = (SHUTTERED, GROPING) if shuttered else (BEYOND_THE_LAMP, REACH)
    heart = (60, 70, 90) if shuttered else (150, 130, 80)
    light = _falloff(reach * camera.zoom * stage.player.size, beyond, heart)
    centre = camera.to_screen(stage.player.place - Vector2(0, 16))
    at = light.get_rect(center=centre)
    surface.blit(light, at, special_flags=pygame.BLEND_RGB_MULT)
    lit = at.clip(within)
    around = (
        (within.left, within.top, within.width, lit.top - within.top),
        (within.left, lit.bottom, within.width, within.bottom - lit.bottom),
        (within.left, lit.top, lit.left - within.left, lit.height),
        (lit.right, lit.top, within.right - lit.right, lit.height),
    )
    for part in filter(None, map(Rect, around)) if lit else (within,):
        surface.fill(beyond, part, pygame.BLEND_RGB_MULT)
    if not shuttered:
        flicker = 0.2 + 0.02 * round(math.sin(stage.beat * 9) * math.sin(stage.beat * 2.3))
        glow = pool(colours.AMBER, 110 * camera.zoom, flicker)
        surface.blit(glow, glow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
