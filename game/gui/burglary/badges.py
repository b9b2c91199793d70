"""The small pictures of houses, medals, gadgets and escalations."""

from __future__ import annotations

from collections.abc import Collection

from pygame import FRect, transform

from game.content import catalogue
from game.gui import colours
from game.gui.pen import Box, Pen
from game.gui.pictures import enlarged, has_picture, picture
from game.play.scores import MEDALS

HOUSE = FRect(6, 6, 160, 90)


def paint_house(pen: Pen, id: str, box: FRect) -> None:
    pen.cover(picture("houses", id, stand_in="contract"), box)
    pen.frame(colours.OLD_BRASS, box)


def gadget_art(id: str) -> str:
    """The name of a gadget's or a power's picture."""
    return id if has_picture("gadgets", id) else catalogue.rulebook().original(id)


def paint_gadget(pen: Pen, id: str, box: Box) -> None:
    paint_badge(pen, "gadgets", gadget_art(id), box)


def paint_badge(pen: Pen, folder: str, name: str, box: Box) -> None:
    """Whole, at any size."""
    art, rect = picture(folder, name), pen.rect(box)
    sharp = enlarged(art, -(-rect.width // art.get_width()))
    pen.surface.blit(transform.smoothscale(sharp, rect.size), rect)


def paint_medals(pen: Pen, x: float, y: float, size: float, held: Collection[str]) -> None:
    """In a row from this corner, with a blank for each that is still to win."""
    for number, medal in enumerate(MEDALS):
        name = medal if medal in held else f"{medal}_blank"
        paint_badge(pen, "medals", name, (x + number * (size + 2), y, size, size))
