"""Choosing the boss's class, and how hard the campaign is."""

from __future__ import annotations

from functools import partial
from typing import get_args

from game.core.difficulty import Difficulty
from game.gui.burglary.thieves import Thieves
from game.gui.pen import Pen
from game.gui.widgets.button import Button, Style, button
from game.text.campaign.prose import prose
from game.text.words import capital

LEFT, PITCH = 190, 112


class NewCampaign(Thieves):
    def paint(self, pen: Pen) -> list[Button]:
        buttons, page, chosen = super().paint(pen), pen.page(), self.app.settings.difficulty
        levels = get_args(Difficulty)
        for place, level in enumerate(levels):
            style: Style = "chosen" if level == chosen else "plain"
            box = (LEFT + place * PITCH, 654, PITCH - 8, 42)
            buttons.append(button(page, capital(level), box, partial(self._set, level), style))
        x = LEFT + len(levels) * PITCH + 8
        page.text(prose().difficulties[chosen], x, 675, 16, width=1122 - x)
        return buttons

    def _set(self, level: Difficulty) -> None:
        self.app.settings.difficulty = level
        self.app.keep_settings()
        self.build()
