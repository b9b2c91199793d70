"""How the campaign ended, and what you did on the way."""

from __future__ import annotations

from game.gui import colours, flow
from game.gui.campaign.front import Front
from game.gui.pen import Pen
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button_row
from game.text.campaign import epilogue
from game.text.campaign.prose import prose

WIDTH, HEIGHT, MARGIN = 640, 606, 28
INNER = WIDTH - 2 * MARGIN


class Ending(Screen):
    def __init__(self, front: Front) -> None:
        super().__init__(front.app)
        self.career = front.career
        self.app.audio.play("win" if self.career.view.ending == "won" else "lose")

    def paint(self, pen: Pen) -> list[Button]:
        self.lay(prose().endings[self.career.view.ending].picture)
        headline, told, *lines = epilogue.lines(self.career)
        card = pen.at(pen.width - WIDTH - 36, (pen.height - 720) / 2 + 24)
        card.paper((0, 0, WIDTH, HEIGHT))
        card.text(headline.text, MARGIN, 42, 31, colours.PEN, "heading", width=INNER)
        y = 104 + card.paragraph(told.text, MARGIN, 74, INNER, 19, colours.PEN, "serif", room=190)
        card.heading("For the record", MARGIN, y, INNER, colours.RED_INK)
        y += 18
        size = card.fitting([line.text for line in lines], INNER, 16, HEIGHT - y - 10, 10, "serif")
        for line in lines:
            y += card.paragraph(line.text, MARGIN, y, INNER, size, colours.PEN, "serif") + 10
        actions = {"New campaign": lambda: flow.new_campaign(self.app), "Title": self.back}
        return button_row(card, (0, HEIGHT + 20, WIDTH, 48), actions)

    def back(self) -> None:
        flow.to_title(self.app)
