"""Choosing one of any number of things, a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.gui import colours
from game.gui.app import App
from game.gui.pen import Box, Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button, custom, focus_ring

ACROSS, DOWN, CARD, GAP = 3, 4, (340, 118), 8
MARGIN, TOP, FOOT = 28, 76, 72
EACH = ACROSS * DOWN
LONGEST = 600
"""Characters of an option's text."""


class Pick(NamedTuple):
    id: str
    title: str
    note: str = ""
    text: str = ""
    look: str = ""
    """A portrait."""
    taken: bool = False
    """It is dimmed, but can still be chosen."""


def cut_to_fit(pen: Pen, text: str, width: float, height: float, size: float) -> str:
    """As many words of a paragraph in the serif face as there is room for."""
    words, shown = text[:LONGEST].split(), text[:LONGEST]
    while words and pen.wrapped(shown, width, size, colours.PEN, "serif").height > pen.px(height):
        words = words[: len(words) * 9 // 10]
        shown = f"{' '.join(words)}…"
    return shown


class Chooser(Overlay):
    def __init__(
        self,
        app: App,
        title: str,
        options: Sequence[Pick],
        chosen: str,
        choose: Callable[[str], object],
    ) -> None:
        """It opens at `chosen`, and closes before it calls `choose` with an id."""
        super().__init__(app)
        self.title, self.options, self.chosen, self.choose = title, options, chosen, choose
        place = next((n for n, one in enumerate(options) if one.id == chosen), 0)
        self.page, self.focus = divmod(place, EACH)
        self.pages = -(-len(options) // EACH)

    def paint(self, pen: Pen) -> list[Button]:
        rows = min(DOWN, -(-len(self.options) // ACROSS))
        width = 2 * MARGIN + ACROSS * (CARD[0] + GAP) - GAP
        foot = TOP + rows * (CARD[1] + GAP) + 6
        panel, buttons = self.panel(pen, self.title, width, foot + FOOT - 6), []
        box: Box
        for n, option in enumerate(self.options[self.page * EACH :][:EACH]):
            row, column = divmod(n, ACROSS)
            box = (MARGIN + column * (CARD[0] + GAP), TOP + row * (CARD[1] + GAP), *CARD)
            pick, paint = partial(self._pick, option.id), partial(self._paint_card, option)
            tip = option.text[:LONGEST] * (self._text(panel, option) != option.text)
            buttons.append(custom(panel, option.title, box, pick, paint, tip))
        box = (MARGIN, foot, 130, 42)
        buttons.append(button(panel, "Back", box, self.back, icon="chevron_left"))
        if self.pages > 1:
            where = f"Page {self.page + 1} of {self.pages}"
            panel.text(where, width / 2, foot + 21, 16, anchor="center", width=130)
            for label, by, x in (("Previous", -1, -200), ("Next", 1, 70)):
                box, turn = (width / 2 + x, foot, 130, 42), partial(self.turn, by)
                buttons.append(button(panel, label, box, turn, repeats=True))
        return buttons

    def _text(self, pen: Pen, option: Pick) -> str:
        width = CARD[0] - 24 - 100 * bool(option.look)
        return cut_to_fit(pen, option.text, width, CARD[1] - 53, 14)

    def _paint_card(self, option: Pick, pen: Pen, focused: bool) -> None:
        pen.tile("ui", "paper", pen.whole)
        left, chosen = 12, option.id == self.chosen
        if option.look:
            left = 112
            pen.portrait(option.look, (10, 13, 92, 92))
            pen.shade((10, 13, 92, 92), 150 * (option.taken and not chosen))
        room = CARD[0] - left - 12
        pen.text(option.title, left, 21, 19, colours.PEN, "heading", width=room - 26 * chosen)
        pen.text(option.note, left, 43, 14, colours.RED_INK, "bold", width=room)
        text = self._text(pen, option)
        pen.paragraph(text, left, 52, room, 14, colours.PEN, "serif", room=CARD[1] - 57)
        if chosen:
            pen.icon("check_circle", CARD[0] - 22, 21, 22, colours.GREEN_INK)
        if focused:
            focus_ring(pen)

    def turn(self, by: int) -> bool:
        self.page = (self.page + by) % self.pages
        self.build_keeping_focus()
        return self.pages > 1

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.turn(-1 if event.y > 0 else 1)
        else:
            super().handle(event)

    def _pick(self, id: str) -> None:
        self.back()
        self.choose(id)
