"""A few words over whatever screen is up, put where they hide the least."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.gui import colours, text_size
from game.gui.pen import Pen

SECONDS, LEAST_SECONDS, SECONDS_AFTER_INPUT = 20.0, 5.0, 1.5
LETTERS_A_SECOND = 16
"""A long notice stays for as long as it takes to read, up to `SECONDS`."""
WIDEST, MOST = 520, 3
SAMPLE_WIDTH = 640
"""Pixels across the copy of the screen that is searched for a place with little text."""


class Notices:
    def __init__(self) -> None:
        self.texts: list[str] = []
        """Newest first. Those that one action gave rise to show together."""
        self.rect = Rect()
        self._left = 0.0
        self._stale = False
        self._placed_for: object = None

    def add(self, text: str) -> None:
        others = [] if self._stale else [other for other in self.texts if other != text]
        self.texts, self._stale = [text, *others][:MOST], False
        reading = sum(map(len, self.texts)) / LETTERS_A_SECOND
        self._left = min(SECONDS, max(LEAST_SECONDS, reading))

    def move_on(self) -> None:
        """Shortens the time left, since the player has done something else."""
        self._left, self._stale = min(self._left, SECONDS_AFTER_INPUT), True

    def age(self, seconds: float) -> bool:
        """Returns whether they have just gone."""
        self._left -= seconds
        gone = bool(self.texts) and self._left <= 0
        if gone:
            self.texts = []
        return gone

    def draw(self, surface: Surface, unit: float, over: object, buttons: Sequence[Rect]) -> None:
        """They keep their place for as long as they are `over` the same thing."""
        if not self.texts:
            return
        pen, text = Pen(surface, unit * text_size.scale()), "\n".join(self.texts)
        widest = min(WIDEST, max(pen.measure(one, 16) for one in self.texts) + 4)
        words = pen.wrapped(text, widest, 16, colours.INK)
        size = words.get_rect().inflate(pen.px(28), pen.px(14)).size
        if self._placed_for != (placing := (over, text, size, surface.get_size())):
            self._placed_for, self.rect = placing, _least_covering(surface, size, buttons)
        pygame.draw.rect(surface, colours.INK, self.rect.inflate(4, 4), border_radius=pen.px(7))
        pygame.draw.rect(surface, colours.AMBER, self.rect, border_radius=pen.px(5))
        surface.blit(words, words.get_rect(center=self.rect.center))


def _least_covering(surface: Surface, size: tuple[int, int], buttons: Sequence[Rect]) -> Rect:
    """Lettering shows as sharp edges. Among places with few, low and central is best."""
    whole, scale = surface.get_rect(), SAMPLE_WIDTH / surface.get_width()
    # What is brighter than its surroundings. `laplacian` would take longer than a frame.
    edges = pygame.transform.smoothscale_by(surface, scale)
    edges.blit(pygame.transform.box_blur(edges, 1), special_flags=pygame.BLEND_RGB_SUB)
    ink = pygame.mask.from_threshold(edges, (255, 255, 255), (244, 244, 244, 255))
    box = pygame.Mask((round(size[0] * scale), round(size[1] * scale)), fill=True)
    usual = pygame.Vector2(whole.centerx, whole.height * 0.8)

    def cost(rect: Rect) -> float:
        hidden = ink.overlap_area(box, (round(rect.x * scale), round(rect.y * scale)))
        distance = usual.distance_to(rect.center) * scale
        return hidden + 200 * len(rect.collidelistall(buttons)) + distance / 10

    places = (
        Rect((0, 0), size).move_to(center=(whole.width * x // 16, whole.height * y // 48))
        for x in range(1, 16)
        for y in range(4, 48)
    )
    return min((rect.clamp(whole.inflate(-8, -8)) for rect in places), key=cost)
