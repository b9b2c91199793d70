"""Switching the parts of the `full` rules on and off."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, Style, button
from game.rules.bank.levers import Part
from game.text.bank import cards

WIDTH, PITCH = 800, 60


def lit(chosen: bool) -> Style:
    return "chosen" if chosen else "plain"


class PartsPanel(Overlay):
    def __init__(self, app: App, parts: Sequence[Part], without: set[Part]) -> None:
        """It changes `without`."""
        super().__init__(app)
        self.parts, self.without = parts, without

    def paint(self, pen: Pen) -> list[Button]:
        bottom = 84 + PITCH * len(self.parts)
        panel, buttons = self.panel(pen, "Which parts?", WIDTH, bottom + 76), []
        for row, part in enumerate(self.parts):
            on, y = part not in self.without, 80 + row * PITCH
            icon = "checkbox_marked" if on else "checkbox_blank_outline"
            box, toggle = (30, y, 170, 46), partial(self._toggle, part)
            buttons.append(button(panel, part.capitalize(), box, toggle, lit(on), icon=icon))
            words = panel.wrapped(
                cards.part(part), WIDTH - 250, 16, colours.CREAM if on else colours.MUTED
            )
            panel.place(words, 220, y + 23, "midleft")
        return [
            *buttons,
            button(panel, "Done", (WIDTH / 2 - 110, bottom + 8, 220, 44), self.back, "primary"),
        ]

    def _toggle(self, part: Part) -> None:
        self.without ^= {part}
        self.build()
