"""Something has happened that needs reading: a front page if the newspaper has it, or a note."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Surface

from game.core.events import Event
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.parts import Popup, column_height
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button, button
from game.rules.campaign.events import ActBegan
from game.rules.city.book import DAYS
from game.rules.city.events import Said, Waited
from game.saves.format import Line
from game.text.campaign import story
from game.text.campaign.narrator import front_page, narrate
from game.text.campaign.prose import FrontPage, clock

SHOWN_ELSEWHERE = (Waited, ActBegan)
NOTE, TALLEST = 640, 480
PAPER, MARGIN = (800, 620), 30


class Newspaper(Popup):
    def __init__(self, controls: Controls, events: Sequence[Event]) -> None:
        super().__init__(controls)
        seat, said = self.seat, [event for event in events if isinstance(event, Said)]
        self.story = next(filter(None, (front_page(seat, events, event) for event in events)), None)
        skipped = ("note", "speech") if self.story else ("note",)
        told = narrate(seat, [event for event in events if not isinstance(event, SHOWN_ELSEWHERE)])
        self.lines = [line for line in told if line.tone not in skipped]
        self.lines += narrate(seat, said) if self.story else []
        self.speaker = said[0].person if said else ""
        self.act = next((event for event in events if isinstance(event, ActBegan)), None)

    def paint(self, pen: Pen) -> list[Button]:
        if self.act:
            return [self._curtain(pen, self.act)]
        return [self._front_page(pen, self.story) if self.story else self._note(pen)]

    def _curtain(self, pen: Pen, act: ActBegan) -> Button:
        """A new act has the whole screen, before the rest of the news."""
        pen.cover(picture("backdrops", "title"), pen.whole)
        pen.shade(pen.whole, 190)
        page = pen.at(pen.width / 2, pen.height / 2)
        page.text(
            story.act(self.seat, titled=False).upper(), 0, -130, 24, colours.AMBER, "bold", "center"
        )
        page.text(act.title, 0, -66, 60, colours.CREAM, "heading", "center")
        page.fill(colours.OLD_BRASS, (-300, -16, 600, 1))
        page.paragraph(act.words, -300, 4, 600, 21, colours.CREAM, "serif", room=130)
        return button(page, "Go on", (-150, 150, 300, 44), self._raise_curtain, "primary")

    def _raise_curtain(self) -> None:
        self.act = None
        if self.story or self.lines:
            self.build()
        else:
            self.back()

    def _fitted(self, pen: Pen, width: float, height: float, *, on_paper: bool) -> list[Surface]:
        """The latest lines, as many as fit."""
        size = pen.fitting([line.text for line in self.lines], width, 15, height, 8, "serif")

        def letter(line: Line) -> Surface:
            if on_paper:
                ink = colours.ON_PAPER.get(line.tone, colours.PEN)
                return pen.wrapped(line.text, width, size, ink, "serif")
            return pen.wrapped(line.text, width, 17, colours.ON_DARK[line.tone])

        words = [letter(line) for line in self.lines]
        while column_height(pen, words) > height:
            del words[0]
        return words

    def _note(self, pen: Pen) -> Button:
        left = 176 if self.speaker else 32
        width, texts = NOTE - left - 32, [line.text for line in self.lines]
        height = min(TALLEST, pen.panel_height(texts, width, 17) + 8 * len(texts) + 1)
        height = max(height, 134 * bool(self.speaker))
        panel = self.panel(pen, clock(self.seat), NOTE, height + 160)
        if self.speaker:
            panel.portrait(self.seat.looks[self.speaker], (32, 82, 128, 128))
        # The slack allows for a line that wraps differently once magnified.
        panel.column(self._fitted(panel, width, height + 12, on_paper=False), left, 80, 8)
        return button(panel, "Go on", (32, height + 92, NOTE - 64, 44), self.back, "primary")

    def _front_page(self, pen: Pen, story: FrontPage) -> Button:
        self.dim_what_is_below(pen)
        (width, height), city = PAPER, self.seat.view.city
        page = pen.at((pen.width - width) / 2, (pen.height - 720) / 2 + 22)
        inner = width - 2 * MARGIN
        page.paper((0, 0, width, height))
        page.text("The Evening Lantern", width / 2, 44, 50, colours.PEN, "heading", "center")
        page.fill(colours.PEN, (MARGIN, 80, inner, 2))
        date = f"{DAYS[city.weekday].upper()}, DAY {city.day}"
        page.text(date, MARGIN, 93, 12, colours.PEN, "bold", "midleft")
        page.text("EARLY EDITION", width / 2, 93, 12, colours.PEN, "bold", "center")
        page.text("ONE PENNY", width - MARGIN, 93, 12, colours.PEN, "bold", "midright")
        page.fill(colours.PEN, (MARGIN, 104, inner, 1))
        size = min(56, 56 * (inner - 10) / page.measure(story.headline, 56, "heading"))
        page.text(story.headline, width / 2, 148, size, colours.PEN, "heading", "center")
        page.fill(colours.PEN, (MARGIN, 190, inner, 1))
        page.art(picture("news", story.picture), (MARGIN, 204, 352, 212))
        page.frame(colours.PEN, (MARGIN, 204, 352, 212))
        page.paragraph(story.text, MARGIN, 428, 352, 17, colours.PEN, "serif", room=height - 440)
        page.fill(colours.PENCIL, (MARGIN + 368, 204, 1, height - 230))
        x, right = MARGIN + 384, inner - 384
        page.heading("What you know", x, 212, right, colours.RED_INK)
        page.column(self._fitted(page, right, height - 246, on_paper=True), x, 228, 8)
        return button(page, "Go on", (width / 2 - 150, height + 14, 300, 44), self.back, "primary")
