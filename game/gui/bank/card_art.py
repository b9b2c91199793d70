"""Each card's picture."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.gui import colours
from game.gui.pen import Box, Pen
from game.gui.pictures import enlarged, has_picture, picture

BACK = "bank_scenes/card_back"
GUARD_LOOK = "bank_guard"


def guard_look(card: str) -> str:
    """A designer's own card gets the ordinary guard."""
    return f"guard_{card}" if has_picture("portraits", f"guard_{card}") else GUARD_LOOK


def card_art(id: str, deck: str = "card") -> str:
    """Its path under assets/art. A designer's own card shows the back of one."""
    return f"cards/{deck}_{id}" if has_picture("cards", f"{deck}_{id}") else BACK


@lru_cache(maxsize=24)
def _sized(art: Surface, size: tuple[int, int]) -> Surface:
    # Whole pixels first, so that only their edges are softened.
    return pygame.transform.smoothscale(enlarged(art, -(-size[0] // art.get_width())), size)


def paint_art(pen: Pen, path: str, box: Box) -> None:
    """As large as fits, in the middle of the box."""
    art = picture(*path.split("/"))
    place = FRect(art.get_rect()).fit(box)
    rect = pen.rect(place)
    pen.surface.blit(_sized(art, rect.size), rect)
    pen.frame(colours.INK, place)
