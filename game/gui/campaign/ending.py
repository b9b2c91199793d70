"""How the campaign ended, and what you did on the way."""

from __future__ import annotations

from pygame import FRect

from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.parts import portrait_tile
from game.gui.pen import Pen
from game.gui.requests import Load, NewGame
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button_row
from game.text.campaign import epilogue
from game.text.campaign.prose import name, prose

WIDTH, HEIGHT, MARGIN = 640, 606, 28
INNER = WIDTH - 2 * MARGIN
CREW = 96
"""The least that the row of faces needs."""


class CampaignEnding(Screen):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.app)
        self.seat, self.autosave = controls.seat, controls.seat.host.autosave
        self.app.audio.play("win" if self.seat.view.ending == "won" else "lose")

    def paint(self, pen: Pen) -> list[Button]:
        told = prose().endings[self.seat.view.ending]
        self.paint_backdrop(told.picture)
        card = pen.at(pen.width - WIDTH - 36, (pen.height - 720) / 2 + 24)
        card.paper((0, 0, WIDTH, HEIGHT))
        card.text(told.headline, MARGIN, 42, 31, colours.PEN, "heading", width=INNER)
        y = 86 + card.paragraph(told.text, MARGIN, 70, INNER, 18, colours.PEN, "serif", room=130)
        self._paint_figures(card.at(MARGIN, y))
        y += 98
        card.heading("For the record", MARGIN, y, INNER, colours.RED_INK)
        y += 14
        deeds = " ".join(epilogue.deeds(self.seat))
        room = HEIGHT - y - CREW - 8
        y += card.paragraph(deeds, MARGIN, y, INNER, 15.5, colours.PEN, "serif", room=room)
        if y <= HEIGHT - CREW:
            self._paint_crew(card.at(MARGIN, y + 24), HEIGHT - y - 36)
        actions = {"New campaign": self.app.asking(NewGame("campaign")), "Title": self.back}
        if file := self.autosave:
            actions["Back to before the end"] = self.app.asking(Load(file))
        return button_row(card, (0, HEIGHT + 20, WIDTH, 48), actions)

    def _paint_figures(self, pen: Pen) -> None:
        view, yours = self.seat.view, self.seat.ledger.county.yours
        figures = {
            "Days": view.city.day,
            "Coin stolen": view.record.haul,
            "People held": len(view.city.held),
            "Towns": sum(town.owner == yours for town in view.desk.towns.values()),
            "Dead": len(view.record.killed),
        }
        pitch = (INNER + 8) / len(figures)
        for place, (label, amount) in enumerate(figures.items()):
            box = FRect(place * pitch, 0, pitch - 8, 76)
            pen.frame(colours.PENCIL, box, 1, 6)
            pen.text(str(amount), box.centerx, 29, 32, colours.PEN, "heading", "center")
            pen.text(label.upper(), box.centerx, 60, 12, colours.RED_INK, "bold", "center")

    def _paint_crew(self, pen: Pen, height: float) -> None:
        """Each shown as active, hurt, jailed or dead. Named, if there is room."""
        crew = self.seat.view.desk.members(self.seat.ledger.county.yours)
        pen.heading("The outfit", 0, 0, INNER, colours.RED_INK)
        rows = 2 if height >= 176 else 1
        across = max(1, -(-len(crew) // rows))
        pitch = (INNER + 4) / across
        side = min(pitch - 4, (height - 14) / rows - 20 * (rows > 1))
        for place, id in enumerate(crew):
            x, y = (place % across + 0.5) * pitch - 2, 14 + place // across * (side + 20)
            portrait_tile(pen, self.seat, id, (x - side / 2, y, side, side))
            if rows > 1:
                called = name(self.seat, id)
                pen.text(called, x, y + side + 9, 12, colours.PEN, "bold", "center", pitch)
