"""Draws text, shapes and pictures. Screens lay out in units, which the pen turns into pixels."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect, Surface

from game.gui import colours, lettering, text_size
from game.gui.colours import Colour
from game.gui.lettering import Typeface
from game.gui.pictures import covering, enlarged, picture

Box = tuple[float, float, float, float] | FRect
PAGE = (1150, 720)
"""The units that every window has room for."""
SHRINKS_TO = 0.7


def unit_for(size: tuple[int, int]) -> float:
    return min(size[0] / PAGE[0], size[1] / PAGE[1])


class Pen:
    magnifying = False
    """Its unit already allows for the text size, so nothing that it draws need grow."""

    def __init__(self, surface: Surface, unit: float, origin: tuple[float, float] = (0, 0)) -> None:
        self.surface, self.unit, self.origin = surface, unit, origin
        self.width, self.height = surface.width / unit, surface.height / unit

    @classmethod
    def blank(cls, width: float, height: float, unit: float) -> Pen:
        size = (max(1, round(width * unit)), max(1, round(height * unit)))
        return cls(Surface(size, pygame.SRCALPHA), unit)

    @classmethod
    def ruler(cls, size: tuple[int, int], unit: float) -> Pen:
        """It measures a surface of that size, and has none to draw on."""
        pen = cls(Surface((0, 0)), unit)
        pen.width, pen.height = size[0] / unit, size[1] / unit
        return pen

    @property
    def whole(self) -> Box:
        return 0, 0, self.width, self.height

    def at(self, x: float, y: float) -> Pen:
        """A pen whose corner is here."""
        moved = Pen(self.surface, self.unit, (self.origin[0] + x, self.origin[1] + y))
        moved.width, moved.height, moved.magnifying = self.width, self.height, self.magnifying
        return moved

    def page(self) -> Pen:
        """A pen for a `PAGE` in the middle of the surface."""
        return self.at((self.width - PAGE[0]) / 2, (self.height - PAGE[1]) / 2)

    def magnified(self, width: float, height: float) -> Pen:
        """A pen for the whole surface, as near the text size as leaves room for a box."""
        room = min((self.width - 16) / width, (self.height - 16) / height)
        pen = Pen(self.surface, self.unit * max(1, min(text_size.scale(), room)))
        pen.magnifying = True
        return pen

    def _type(self, size: float) -> int:
        return self.px(max(text_size.FLOOR, size))

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round((self.origin[0] + x) * self.unit), round((self.origin[1] + y) * self.unit)

    def rect(self, box: Box) -> Rect:
        x, y, width, height = box
        (left, top), (right, bottom) = self.point(x, y), self.point(x + width, y + height)
        return Rect(left, top, right - left, bottom - top)

    def place(self, surface: Surface, x: float, y: float, anchor: str = "center") -> Rect:
        rect = surface.get_rect(**{anchor: self.point(x, y)})
        self.surface.blit(surface, rect)
        return rect

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 16,
        colour: Colour = colours.CREAM,
        face: Typeface = "sans",
        anchor: str = "midleft",
        width: float = 0,
    ) -> float:
        """One line. To fit `width` it is set smaller, and only then cut. Returns its width."""
        pixels = self._type(size)
        if width:
            least, room = self._type(size * SHRINKS_TO), self.px(width)
            while pixels > least and lettering.width_of(text, face, pixels) > room:
                pixels -= 1
            text = lettering.shortened(text, face, pixels, room)
        words = lettering.lettered(text, face, pixels, colour)
        return self.place(words, x, y, anchor).width / self.unit

    def squeezed(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 16,
        colour: Colour = colours.CREAM,
        face: Typeface = "sans",
        anchor: str = "midleft",
        *,
        width: float,
    ) -> float:
        """As `text`, but on two small lines where one would be cut."""
        words, small = text.split(), text_size.FLOOR
        if len(words) < 2 or self.measure(text, size * SHRINKS_TO, face) <= width:
            return self.text(text, x, y, size, colour, face, anchor, width)
        splits = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
        lines = min(splits, key=lambda two: max(map(len, two)))
        return max(
            self.text(line, x, y + (row - 0.5) * small, small, colour, face, anchor, width)
            for row, line in enumerate(lines)
        )

    def measure(self, text: str, size: float = 16, face: Typeface = "sans") -> float:
        return lettering.width_of(text, face, self._type(size)) / self.unit

    def grown(
        self, text: str, size: float, width: float, most: float, face: Typeface = "sans"
    ) -> float:
        """The size for one line: towards the text size, while it fits and is at most `most`."""
        larger = (one for one in text_size.sizes(size) if one <= most)
        return next((one for one in larger if self.measure(text, one, face) <= width), size)

    def wrapped(
        self,
        text: str,
        width: float,
        size: float,
        colour: Colour,
        face: Typeface = "sans",
        *,
        room: float = 0,
    ) -> Surface:
        """It grows towards the text size, for as long as it is no taller than `room`."""
        for one in text_size.sizes(size) if room else [size]:
            words = lettering.lettered(text, face, self._type(one), colour, self.px(width))
            if words.get_height() <= room * self.unit:
                break
        return words

    def fitting(
        self,
        texts: Sequence[str],
        width: float,
        size: float,
        room: float,
        gap: float,
        face: Typeface = "sans",
    ) -> float:
        """The size for paragraphs, `gap` apart: towards the text size, while they fit in `room`."""
        for one in text_size.sizes(size)[:-1]:
            words = (self.wrapped(text, width, one, colours.CREAM, face) for text in texts)
            if sum(each.get_height() / self.unit + gap for each in words) <= room:
                return one
        return size

    def panel_height(self, texts: Sequence[str], width: float, size: float) -> float:
        """Of paragraphs on a panel that is yet to be magnified, where they may wrap differently."""
        rulers = (self, Pen(self.surface, self.unit * text_size.scale()))
        return max(
            sum(pen.wrapped(text, width, size, colours.CREAM).get_height() for text in texts)
            / pen.unit
            for pen in rulers
        )

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float = 16,
        colour: Colour = colours.CREAM,
        face: Typeface = "sans",
        *,
        room: float = 0,
    ) -> float:
        """Returns its height."""
        words = self.wrapped(text, width, size, colour, face, room=room)
        return self.place(words, x, y, "topleft").height / self.unit

    def column(self, paragraphs: Sequence[Surface], x: float, y: float, gap: float = 0) -> float:
        """Returns where the next would go."""
        for words in paragraphs:
            y += self.place(words, x, y, "topleft").height / self.unit + gap
        return y

    def heading(
        self, text: str, x: float, y: float, width: float, colour: Colour = colours.BRASS
    ) -> None:
        """Small capitals, with a rule to the margin."""
        used = self.text(text.upper(), x, y, 13, colour, "bold", width=width) + 8
        if used < width:
            self.fill(colours.OLD_BRASS, (x + used, y, width - used, 1))

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.place(lettering.icon(name, self.px(size), colour), x, y)

    def fill(self, colour: Colour | tuple[int, ...], box: Box, radius: float = 0) -> None:
        rect = self.rect(box)
        rect.size = max(1, rect.width), max(1, rect.height)
        pygame.draw.rect(self.surface, colour, rect, border_radius=round(radius * self.unit))

    def frame(self, colour: Colour, box: Box, weight: float = 1, radius: float = 0) -> None:
        corner = round(radius * self.unit)
        pygame.draw.rect(self.surface, colour, self.rect(box), self.px(weight), corner)

    def plate(
        self, ground: Colour, edge: Colour, box: Box, weight: float = 1, radius: float = 0
    ) -> None:
        self.fill(ground, box, radius)
        self.frame(edge, box, weight, radius)

    def shade(self, box: Box, alpha: int) -> None:
        rect = self.rect(box)
        veil = Surface(rect.size, pygame.SRCALPHA)
        veil.fill((*colours.INK, alpha))
        self.surface.blit(veil, rect)

    def tile(self, folder: str, name: str, box: Box) -> None:
        rect, texture = self.rect(box), picture(folder, name)
        self.surface.set_clip(rect)
        for y in range(rect.top, rect.bottom, texture.get_height()):
            for x in range(rect.left, rect.right, texture.get_width()):
                self.surface.blit(texture, (x, y))
        self.surface.set_clip(None)

    def leather(self, box: Box, *, framed: bool = False) -> None:
        self.tile("ui", "leather", box)
        if framed:
            self.frame(colours.BRASS, box)
            self.frame(colours.SLATE, FRect(box).inflate(-8, -8))

    def paper(self, box: Box) -> None:
        self.shade(FRect(box).move(4, 6), 110)
        self.tile("ui", "paper", box)
        self.frame(colours.mix(colours.PAPER, colours.PENCIL, 0.4), box)

    def art(self, surface: Surface, box: Box) -> None:
        """Pixel art in a box, at the whole-number zoom nearest to filling it."""
        rect = self.rect(box)
        scale = min(rect.width / surface.get_width(), rect.height / surface.get_height())
        if scale < 0.8:
            shown = pygame.transform.smoothscale_by(surface, scale)
        else:
            shown = enlarged(surface, max(1, int(scale + 0.6)))
        self.surface.set_clip(rect)
        self.surface.blit(shown, shown.get_rect(center=rect.center))
        self.surface.set_clip(None)

    def cover(self, art: Surface, box: Box) -> None:
        rect = self.rect(box)
        self.surface.blit(covering(art, rect.size), rect)

    def portrait(self, look: str, box: Box) -> None:
        face, rect = picture("portraits", look), self.rect(box)
        zoom = -(-max(rect.size) // face.get_width())
        shown = enlarged(face, zoom)
        if shown.get_width() > max(rect.size) * 1.2:
            shown = pygame.transform.smoothscale(shown, (max(rect.size),) * 2)
        self.surface.blit(shown, rect, rect.move_to(center=shown.get_rect().center))
        self.frame(colours.OLD_BRASS, box)
