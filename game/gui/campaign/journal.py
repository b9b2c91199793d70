"""What is next, and what you have done, newest first."""

from __future__ import annotations

from pygame import FRect

from game.gui import colours, text_size
from game.gui.campaign.page import Page
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button
from game.text.campaign import reports

LEFT, PITCH = 380, 42


class Journal(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        pen.cover(picture("backdrops", "desk"), (0, 0, width, height))
        pen = pen.at((width - 1100) / 2, 16)
        pen.paper((0, 0, LEFT, height - 32))
        pen.text("Next", 24, 36, 26, colours.PEN, "heading")
        y = 58 + pen.paragraph(
            reports.step(self.career), 24, 58, LEFT - 48, 18, colours.PEN, "serif", room=160
        )
        pen.heading("How things stand", 24, y + 26, LEFT - 48, colours.RED_INK)
        y += 42
        status = reports.status(self.career)[1:]
        size = pen.fitting([line.text for line in status], LEFT - 48, 15, height - 40 - y, 6)
        for line in status:
            ink = colours.ON_PAPER.get(line.tone, colours.PEN)
            y += pen.paragraph(line.text, 24, y, LEFT - 48, size, ink) + 6
        return self._entries(pen.at(LEFT + 8, 0), 1100 - LEFT - 8, height - 32)

    def _entries(self, pen: Pen, width: float, height: float) -> list[Button]:
        # Larger words take more lines, as well as taller ones.
        pitch = PITCH * text_size.scale() ** 1.5
        entries, shown = self.career.journal[::-1], int((height - 76) // pitch)
        pen.paper((0, 0, width, height))
        pen.text("The story so far", 24, 36, 26, colours.PEN, "heading")
        more = self.pager(pen, FRect(width - 174, 18, 150, 36), len(entries), shown)
        for row, entry in enumerate(entries[self.first : self.first + shown]):
            y = 66 + row * pitch
            pen.fill(colours.mix(colours.PAPER, colours.PENCIL, 0.25), (24, y, width - 48, 1))
            pen.text(f"Day {entry.day}", 24, y + pitch / 2, 14, colours.PENCIL, "bold")
            words = pen.wrapped(
                entry.text[:190],
                width - 116,
                15,
                colours.ON_PAPER.get(entry.tone, colours.PEN),
                room=pitch - 2,
            )
            pen.place(words, 92, y + pitch / 2, "midleft")
        if not entries:
            pen.text("Nothing yet that would interest a jury.", 24, 84, 17, colours.PENCIL, "serif")
        return more
