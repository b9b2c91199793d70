"""Something has happened that needs reading."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.rules import Event
from game.gui import colours
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.play.career import Career
from game.text.campaign.narrator import narrate
from game.text.campaign.prose import clock

WIDTH, TALLEST = 640, 480


class News(Overlay):
    def __init__(self, app: App, career: Career, events: Sequence[Event]) -> None:
        super().__init__(app)
        self.title = clock(career)
        self.lines = [line for line in narrate(career, events) if line.tone != "note"]

    def paint(self, pen: Pen) -> list[Button]:
        words = [pen.wrapped(x.text, WIDTH - 64, 17, colours.ON_DARK[x.tone]) for x in self.lines]
        while (height := sum(w.get_height() / pen.unit + 10 for w in words)) > TALLEST:
            del words[0]
        panel, y = self.panel(pen, self.title, WIDTH, height + 160), 80.0
        for paragraph in words:
            y += panel.place(paragraph, 32, y, "topleft").height / pen.unit + 10
        return [button(panel, "Go on", (32, height + 90, WIDTH - 64, 44), self.back, "primary")]
