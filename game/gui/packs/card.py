"""A paper card with a title, and passages under it that scroll."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.gui import colours
from game.gui.colours import Colour
from game.gui.lettering import Typeface
from game.gui.pen import Pen

Manner = Literal["plain", "heading", "quote", "good", "bad"]
MANNERS: dict[Manner, tuple[float, Colour, Typeface]] = {
    "plain": (17, colours.PEN, "sans"),
    "heading": (13, colours.RED_INK, "bold"),
    "quote": (18, colours.PEN, "serif"),
    "good": (17, colours.GREEN_INK, "bold"),
    "bad": (16, colours.RED_INK, "sans"),
}
MARGIN, TOP, GAP, PICTURE = 26, 92, 7, 80
LONGEST = 400
"""Characters of one passage, so that even the widest letters fit on the card."""


class Passage(NamedTuple):
    text: str
    manner: Manner = "plain"


class PassageCard:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.first = 0
        """The passage at the top."""
        self.last_first = 0
        """The furthest that it scrolls."""
        self.shown = 0

    def paint(
        self, pen: Pen, title: str, note: str, passages: list[Passage], art: Sequence[Path] = ()
    ) -> None:
        """`art` is shown along the foot, if the words leave room."""
        room = self.width - 2 * MARGIN
        pen.paper((0, 0, self.width, self.height))
        pen.text(title, MARGIN, 34, 26, colours.PEN, "heading", width=room)
        pen.text(note, MARGIN, 63, 15, colours.PENCIL, width=room)
        pen.fill(colours.PENCIL, (MARGIN, 80, room, 1))
        passages = [
            Passage(part, manner)
            for text, manner in passages
            for part in (textwrap.wrap(text, LONGEST) if len(text) > LONGEST else [text])
        ]
        self.last_first = len(passages) - self._fitting(pen, passages[::-1])
        self.first = max(0, min(self.first, self.last_first))
        self.shown, y = self._fitting(pen, passages[self.first :]), float(TOP)
        for passage in passages[self.first :][: self.shown]:
            if passage.manner == "heading":
                pen.text(passage.text.upper(), MARGIN, y + 16, *MANNERS["heading"])
            else:
                pen.place(self._words(pen, passage), MARGIN, y, "topleft")
            y += self._height(pen, passage)
        if not self.last_first and y + PICTURE + 20 < self.height:
            _pin_up(pen.at(MARGIN, self.height - PICTURE - 20), art, room)
        if self.last_first:
            track = self.height - TOP - 14
            thumb = max(24, track * self.shown / len(passages))
            at = TOP + (track - thumb) * self.first / self.last_first
            faint = colours.mix(colours.PAPER, colours.PENCIL, 0.25)
            pen.fill(faint, (self.width - 15, TOP, 6, track), 3)
            pen.fill(colours.PENCIL, (self.width - 15, at, 6, thumb), 3)

    def _words(self, pen: Pen, passage: Passage) -> Surface:
        return pen.wrapped(passage.text, self.width - 2 * MARGIN, *MANNERS[passage.manner])

    def _height(self, pen: Pen, passage: Passage) -> float:
        if passage.manner == "heading":
            return 26
        return self._words(pen, passage).get_height() / pen.unit + GAP

    def _fitting(self, pen: Pen, passages: list[Passage]) -> int:
        left = self.height - TOP - 8
        for count, passage in enumerate(passages):
            if (left := left - self._height(pen, passage)) < 0:
                return max(1, count)
        return len(passages)


def _pin_up(pen: Pen, files: Sequence[Path], room: float) -> None:
    x = 0.0
    for file in files:
        try:
            art = pygame.image.load(file).convert_alpha()
        except (pygame.error, OSError):
            continue
        box = (x, 0, PICTURE * max(0.5, min(2, art.width / art.height)), PICTURE)
        if x + box[2] > room:
            return
        pen.fill(colours.RAISED, box)
        pen.art(art, box)
        pen.frame(colours.PENCIL, box)
        x += box[2] + 10
