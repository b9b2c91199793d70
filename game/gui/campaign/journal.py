"""What is next, and what you have done, newest first."""

from __future__ import annotations

from game.core.quotes import total
from game.gui import colours, text_size
from game.gui.campaign.page import Page
from game.gui.campaign.parts import meter
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button
from game.text.campaign import reports, story
from game.text.campaign.prose import prose

LEFT, PITCH = 380, 49
INNER = LEFT - 48
RULE = colours.mix(colours.PAPER, colours.PENCIL, 0.25)
MARKS = {"good": "star", "warning": "alert", "danger": "alert_octagon"}


class Journal(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        pen.cover(picture("backdrops", "desk"), (0, 0, width, height))
        pen = pen.at((width - 1100) / 2, 16)
        pen.paper((0, 0, LEFT, height - 32))
        pen.text("Next", 24, 36, 26, colours.PEN, "heading")
        pen.paragraph(reports.step(self.seat), 24, 56, INNER, 17, colours.PEN, "serif", room=96)
        self._paint_progress(pen.at(24, 168))
        pen.heading("How things stand", 24, 396, INNER, colours.RED_INK)
        y, troubles = 410.0, reports.troubles(self.seat)
        texts = [*troubles, reports.payday(self.seat)]
        size = pen.fitting(texts, INNER, 14, height - 40 - y, 3)
        for text in texts:
            ink = colours.RED_INK if text in troubles else colours.PEN
            words = pen.wrapped(text, INNER, size, ink)
            if y + words.get_height() / pen.unit <= height - 34:
                y += pen.place(words, 24, y, "topleft").height / pen.unit + 3
        return self._entries(pen.at(LEFT + 8, 0), 1100 - LEFT - 8, height - 32)

    def _paint_progress(self, pen: Pen) -> None:
        """What the bank job still needs, and the rival's grip."""
        view = self.seat.view
        pen.heading("The way to the bank", 0, 0, INNER, colours.RED_INK)
        for row, need in enumerate(view.bank.needs):
            y, ink = 24 + row * 35, colours.GREEN_INK if need.met else colours.PEN
            pen.icon("check_bold" if need.met else "circle_outline", 9, y + 5, 18, ink)
            pen.text(prose().needs[need.what], 28, y, 15, ink)
            pen.text(f"{need.have} of {need.needed}", INNER, y, 15, ink, "bold", "midright")
            meter(pen, (28, y + 11, INNER - 28, 7), need.have / need.needed, colours.BRASS)
        y = 40 + len(view.bank.needs) * 35
        pen.icon("skull", 9, y + 5, 18, colours.RED_INK)
        pen.text("The Diggers' grip", 28, y, 15, colours.RED_INK)
        rise = f"{view.grip} of 100, {total(view.tightening):+} on Monday"
        pen.text(rise, INNER, y, 15, colours.RED_INK, "bold", "midright")
        meter(pen, (28, y + 11, INNER - 28, 7), view.grip / 100, colours.RED)

    def _face_in(self, text: str) -> str:
        """Whoever an entry names first."""
        named = [(text.find(who.name), id) for id, who in self.seat.ledger.people.items()]
        return min((pair for pair in named if pair[0] >= 0), default=(0, ""))[1]

    def _entries(self, pen: Pen, width: float, height: float) -> list[Button]:
        # Larger words take more lines, as well as taller ones.
        pitch = PITCH * text_size.scale() ** 1.5
        entries, shown = self.seat.journal[::-1], int((height - 76) // pitch)
        pen.paper((0, 0, width, height))
        pen.text(story.act(self.seat), 24, 36, 26, colours.PEN, "heading")
        here, more = self.paged(pen, (width - 174, 18, 150, 36), entries, shown)
        for row in range(shown):
            pen.fill(RULE, (24, 66 + row * pitch, width - 48, 1))
        pen.fill(colours.mix(colours.PAPER, colours.RED_INK, 0.4), (84, 66, 1, height - 80))
        for row, entry in enumerate(here):
            y, ink = 66 + (row + 0.5) * pitch, colours.ON_PAPER.get(entry.tone, colours.PEN)
            if not row or here[row - 1].day != entry.day:
                pen.text(f"Day {entry.day}", 24, y, 15, colours.RED_INK, "heading")
            if person := self._face_in(entry.text):
                pen.portrait(self.seat.looks[person], (94, y - 21, 43, 43))
            else:
                pen.icon(MARKS.get(entry.tone, "feather"), 115, y, 26, ink)
            words = pen.wrapped(entry.text[:170], width - 172, 15.5, ink, "serif", room=pitch - 2)
            pen.place(words, 148, y, "midleft")
        if not entries:
            nothing = "Nothing yet that would interest a jury."
            pen.text(nothing, 100, 92, 17, colours.PENCIL, "serif")
        return more
