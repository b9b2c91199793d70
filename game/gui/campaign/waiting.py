"""Choosing how long to wait."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.parts import Popup, offer_rows
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.rules.city.book import DAYS
from game.text.campaign.prose import clock
from game.text.words import capital

WIDTH, PITCH, MOST = 620, 38, 11


class Waiting(Popup):
    def paint(self, pen: Pen) -> list[Button]:
        days = [Command("wait", f"until {day}") for day in DAYS]
        offers = [o for o in self.seat.options if o.command.verb in ("wait", "rest", "serve")]
        offers = [offer for offer in offers if offer.command not in days]
        offers.sort(key=lambda offer: (not self.seat.advises(offer), offer.blocked is not None))
        bottom, inner = 106 + PITCH * len(offers[:MOST]), WIDTH - 60
        panel = self.panel(pen, "Wait", WIDTH, bottom + 140)
        note = f"It is {clock(self.seat)}. Waiting stops for anything that needs you."
        panel.text(note, WIDTH / 2, 78, 15, colours.MUTED, anchor="center")
        buttons = offer_rows(panel.at(30, 102), self.controls, offers[:MOST], inner, PITCH)
        panel.heading("Until the morning of", 30, bottom + 10, inner)
        pitch = (inner + 6) / len(DAYS)
        for n, (day, command) in enumerate(zip(DAYS, days, strict=True)):
            box = (30 + n * pitch, bottom + 26, pitch - 6, 36)
            wait = partial(self.controls.attempt, command)
            buttons.append(button(panel, capital(day[:3]), box, wait))
        return [*buttons, button(panel, "Back", (30, bottom + 78, 150, 40), self.back)]
