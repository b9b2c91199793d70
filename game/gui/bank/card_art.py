"""Each card's picture."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.core import packs
from game.gui import colours
from game.gui.pen import Box, Pen
from game.gui.pictures import enlarged, has_picture, picture

BACK = "bank_scenes/card_back"
GUARD_LOOK = "bank_guard"


def _picture_of(folder: str, deck: str, id: str) -> str | None:
    """A pack's `DECK_ID.png` may have the pack's prefix on its ID or not."""
    names = [f"{deck}_{id}"]
    if pack := packs.owner(id):
        names = [f"{pack.prefix}{deck}_{name}" for name in (id, packs.unprefixed(id))]
    return next((name for name in names if has_picture(folder, name)), None)


def guard_look(card: str) -> str:
    """A designer's own card gets the ordinary guard."""
    return _picture_of("portraits", "guard", card) or GUARD_LOOK


def guard_figure(card: str) -> str:
    """The ordinary guard's, for one who has only a portrait."""
    return _picture_of("figures", "guard", card) or GUARD_LOOK


def card_art(id: str, deck: str = "card") -> str:
    """Its path under assets/art. A designer's own card shows the back of one."""
    return f"cards/{name}" if (name := _picture_of("cards", deck, id)) else BACK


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
