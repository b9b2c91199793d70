"""The small labels that float over the map, drawn once each at the window's resolution."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen

WIDEST_SPEECH = 320


def put(surface: Surface, mark: Surface, **anchor: Vector2 | tuple[int, int]) -> Rect:
    return surface.blit(mark, mark.get_rect(**anchor))


@lru_cache(maxsize=256)
def tag(text: str, unit: float, colour: Colour = colours.CREAM, icon: str = "") -> Surface:
    lead = 18 if icon else 0
    width = Pen.blank(1, 1, unit).measure(text, 14, "bold") + 14 + lead
    pen = Pen.blank(width, 22, unit)
    pen.fill((*colours.INK, 215), (0, 0, width, 22), 6)
    if icon:
        pen.icon(icon, 14, 11, 15, colour)
    pen.text(text, 7 + lead, 10.5, 14, colour, "bold")
    return pen.surface


@lru_cache(maxsize=64)
def badge(icon: str, unit: float, colour: Colour, size: float = 22) -> Surface:
    # Drawn double and halved, for a smooth rim.
    pen = Pen.blank(size, size, unit * 2)
    pen.plate(colours.INK, colour, (0, 0, size, size), 1.5, size / 2)
    pen.icon(icon, size / 2, size / 2, size * 0.68, colour)
    return pygame.transform.smoothscale_by(pen.surface, 0.5)


@lru_cache(maxsize=16)
def speech(text: str, unit: float) -> Surface:
    words = Pen.blank(1, 1, unit).wrapped(text, WIDEST_SPEECH, 15, colours.PEN, "bold")
    width, height = words.get_bounding_rect().right / unit + 20, words.get_height() / unit + 8
    pen = Pen.blank(width, height + 8, unit)
    pen.fill(colours.CREAM, (0, 0, width, height), 8)
    tail = [pen.point(width / 2 + dx, height + dy) for dx, dy in ((-6, -1), (6, -1), (0, 7))]
    pygame.draw.polygon(pen.surface, colours.CREAM, tail)
    pen.place(words, 10, 3.5, "topleft")
    return pen.surface


@lru_cache(maxsize=64)
def die(face: int, unit: float, colour: Colour) -> Surface:
    pen = Pen.blank(40, 40, unit * 2)
    middle = pygame.Vector2(20, 20)
    rim = [pen.point(*(middle + pygame.Vector2(0, -19).rotate(60 * n))) for n in range(6)]
    pygame.draw.polygon(pen.surface, colours.mix(colour, colours.INK, 0.35), rim)
    pygame.draw.polygon(pen.surface, colour, rim[::2])
    pygame.draw.polygon(pen.surface, colours.INK, rim, pen.px(1.5))
    pen.text(str(face), 20, 20, 16, colours.INK, "bold", "center")
    return pygame.transform.smoothscale_by(pen.surface, 0.5)


@lru_cache(maxsize=32)
def silhouette(sprite: Surface, zoom: int, colour: Colour) -> Surface:
    """A sprite's shape in see-through colour. It is as large as `outlined`."""
    shape = outlined(sprite, 1, colour).copy()
    solid = pygame.mask.from_surface(sprite, 127)
    solid.to_surface(shape, setcolor=(*colour, 110), unsetcolor=None, dest=(1, 1))
    return pygame.transform.scale_by(shape, zoom)


@lru_cache(maxsize=32)
def outlined(sprite: Surface, zoom: int, colour: Colour) -> Surface:
    """A ring to draw around a sprite, one pixel of art wider than it on every side."""
    solid = pygame.mask.from_surface(sprite, 127)
    ring = pygame.Mask((sprite.get_width() + 2, sprite.get_height() + 2))
    for offset in ((0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (2, 2), (0, 2), (2, 0)):
        ring.draw(solid, offset)
    ring.erase(solid, (1, 1))
    return pygame.transform.scale_by(
        ring.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0)), zoom
    )
