"""A small pixel canvas: hard-edged shapes, outlines and shadows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import pygame

from tools.art.palette import CLEAR, INK, SHADOW, Colour

ROOT = Path(__file__).resolve().parents[2]
ART = ROOT / "assets" / "art"
TILE = 32


class Canvas:
    """An RGBA picture. Drawing off its edge is ignored."""

    def __init__(self, width: int, height: int, fill: Colour = CLEAR) -> None:
        self.width, self.height = width, height
        self.surface = pygame.Surface((width, height), pygame.SRCALPHA)
        self.surface.fill(fill)

    def at(self, x: int, y: int) -> Colour:
        if not (0 <= x < self.width and 0 <= y < self.height):
            return CLEAR
        r, g, b, a = self.surface.get_at((x, y))
        return r, g, b, a

    def dot(self, x: int, y: int, colour: Colour) -> None:
        self.surface.set_at((x, y), colour)

    def rect(self, x: int, y: int, w: int, h: int, colour: Colour) -> None:
        self.surface.fill(colour, pygame.Rect(x, y, w, h).clip(self.surface.get_rect()))

    def frame(self, x: int, y: int, w: int, h: int, colour: Colour) -> None:
        pygame.draw.rect(self.surface, colour, (x, y, w, h), 1)

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: Colour) -> None:
        pygame.draw.line(self.surface, colour, (x0, y0), (x1, y1))

    def ellipse(self, x: int, y: int, w: int, h: int, colour: Colour) -> None:
        pygame.draw.ellipse(self.surface, colour, (x, y, w, h))

    def polygon(self, points: Sequence[tuple[int, int]], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, points)

    def stamp(self, x: int, y: int, rows: str, key: Mapping[str, Colour]) -> None:
        """Draw a picture written as rows of letters; letters not in `key` are skipped."""
        for dy, row in enumerate(rows.split()):
            for dx, letter in enumerate(row):
                if letter in key:
                    self.dot(x + dx, y + dy, key[letter])

    def paste(self, other: Canvas, x: int = 0, y: int = 0) -> None:
        self.surface.blit(other.surface, (x, y))

    def mirrored(self) -> Canvas:
        twin = Canvas(self.width, self.height)
        twin.surface = pygame.transform.flip(self.surface, True, False)
        return twin

    def outline(self, colour: Colour = INK[0]) -> None:
        """Ring everything opaque with one pixel of `colour`."""
        solid = pygame.mask.from_surface(self.surface, 200)
        ring = pygame.Mask(solid.get_size())
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            ring.draw(solid, step)
        ring.erase(solid, (0, 0))
        ring.to_surface(self.surface, setcolor=colour, unsetcolor=None)

    def underlay(self, other: Canvas) -> None:
        """Put `other` behind what is drawn so far."""
        below = other.surface.copy()
        below.blit(self.surface, (0, 0))
        self.surface = below

    def drop_shadow(self, dx: int = 1, dy: int = 2) -> None:
        shade = Canvas(self.width, self.height)
        solid = pygame.mask.from_surface(self.surface, 200)
        solid.to_surface(shade.surface, setcolor=SHADOW, unsetcolor=None, dest=(dx, dy))
        self.underlay(shade)

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.surface, path)
