"""Notes how the words on a screen are drawn."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.gui import lettering
from game.gui.pen import Pen


class Words(NamedTuple):
    text: str
    pixels: int
    colour: tuple
    ground: tuple | None
    """None on a clear face, which gets its ground later."""
    ink: Rect
    sheet: pygame.Surface


def words_on(player, monkeypatch):
    """Paints the screen afresh, and returns each piece of text that went on it."""
    made, drawn, lettered, place = {}, [], lettering.lettered, Pen.place

    def letter(text, face, size, colour, wrap=0):
        surface = lettered(text, face, size, colour, wrap)
        if face != "icons" and text.strip():
            made[surface] = text, size, colour
        return surface

    def note(pen, surface, x, y, anchor="center"):
        if surface in made:
            corner = surface.get_rect(**{anchor: pen.point(x, y)}).topleft
            ink = surface.get_bounding_rect(100).move(corner)
            # On Windows, pygame divides by zero when it averages no pixels.
            under = ink.clip(pen.surface.get_rect())
            *ground, alpha = pygame.transform.average_color(pen.surface, ink) if under else [0] * 4
            clear = pen.surface.get_flags() & pygame.SRCALPHA and alpha < 200
            drawn.append(Words(*made[surface], None if clear else tuple(ground), ink, pen.surface))
        return place(pen, surface, x, y, anchor)

    with monkeypatch.context() as patch:
        patch.setattr(lettering, "lettered", letter)
        patch.setattr(Pen, "place", note)
        screen = player.app.screen
        menu = getattr(screen, "menu", None)
        screen.build()
        if menu:
            screen.open_menu(menu.choices, menu.rect)
    return drawn


def contrast(one, other):
    """As WCAG 2 has it."""

    def luminance(colour):
        shares = [c / 255 for c in colour]
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)
