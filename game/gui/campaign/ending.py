"""How the campaign ended, and what you did on the way."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.parts import portrait_tile
from game.gui.pen import Box, Pen
from game.gui.requests import Load, NewGame
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button_row
from game.text.campaign import epilogue
from game.text.campaign.prose import name

WIDTH, HEIGHT, MARGIN = 640, 606, 28
INNER = WIDTH - 2 * MARGIN
FATES_ACROSS, FATES_DOWN = 2, 4
NAMED_FROM = 40
"""The width that a face needs to have its name under it."""
CREW = 96
"""The least that the row of faces needs."""


class CampaignEnding(Screen):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.app)
        self.seat, self.autosave = controls.seat, controls.seat.host.autosave
        self.app.audio.play("win" if self.seat.view.ending == "won" else "lose")
        self.fates = list(epilogue.fates(self.seat).items())
        self.page, self.pages = 0, 1 - (-len(self.fates) // (FATES_ACROSS * FATES_DOWN))

    def turn(self, by: int) -> bool:
        self.page, self.focus = (self.page + by) % self.pages, 0
        self.build()
        return True

    def back(self) -> None:
        if self.page:
            self.turn(-1)
        else:
            super().back()

    def _buttons(self, pen: Pen, box: Box) -> list[Button]:
        onward = (
            "The end" if self.page == self.pages - 1 else "More" if self.page else "Their fates"
        )
        actions: dict[str, Callable[[], object]] = {onward: partial(self.turn, 1)}
        actions |= {"New campaign": self.app.asking(NewGame("campaign")), "Title": super().back}
        if file := self.autosave:
            actions["Back to before the end"] = self.app.asking(Load(file))
        return button_row(pen, box, actions)

    def _paint_fates(self, pen: Pen) -> list[Button]:
        pen.shade(pen.whole, 150)
        width, count = min(1240, pen.width - 48), FATES_ACROSS * FATES_DOWN
        pen = pen.at((pen.width - width) / 2, (pen.height - 720) / 2)
        pen.text("What became of them", 0, 44, 34, colours.AMBER, "heading")
        pen.text(f"{self.page} of {self.pages - 1}", width, 48, 16, anchor="midright")
        across, down = (width + 12) / FATES_ACROSS, 560 / FATES_DOWN
        for place, (id, text) in enumerate(self.fates[(self.page - 1) * count :][:count]):
            card = pen.at(place % FATES_ACROSS * across, 80 + place // FATES_ACROSS * down)
            card.paper((0, 0, across - 12, down - 10))
            portrait_tile(card, self.seat, id, (12, 13, 104, 104))
            card.text(name(self.seat, id), 130, 24, 20, colours.RED_INK, "heading")
            card.paragraph(text, 130, 40, across - 156, 16.5, colours.PEN, "serif", room=86)
        return self._buttons(pen, ((width - 800) / 2, HEIGHT + 44, 800, 48))

    def paint(self, pen: Pen) -> list[Button]:
        told = epilogue.front_page(self.seat)
        self.paint_backdrop(told.picture)
        if self.page:
            return self._paint_fates(pen)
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
        return self._buttons(card, (0, HEIGHT + 20, WIDTH, 48))

    def _paint_figures(self, pen: Pen) -> None:
        view, yours = self.seat.view, self.seat.ledger.county.yours
        figures = {
            "Days": view.city.day,
            "Coin stolen": view.record.haul,
            "People held": len(view.city.held),
            "Towns": sum(town.owner == yours for town in view.desk.towns.values()),
            "Dead": epilogue.deaths(self.seat),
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
            if rows > 1 and pitch >= NAMED_FROM:
                called = name(self.seat, id)
                pen.text(called, x, y + side + 9, 12, colours.PEN, "bold", "center", pitch)
