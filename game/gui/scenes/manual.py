"""A kind's own rules, from its book, beside the controls."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.gui import colours, text_size
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.scenes import flow
from game.gui.scenes.telling import say
from game.gui.screens.how_to_play import HEIGHT, WIDTH, on_a_pad, paint_controls
from game.gui.screens.screen import Overlay
from game.gui.tables import table
from game.gui.widgets.button import Button, button_row
from game.gui.widgets.story import curly
from game.rules.scenes.book import SceneBook
from game.seats.scene import SceneSeat


def manual_pages(pen: Pen, book: SceneBook, width: float, height: float) -> list[flow.Column]:
    """In slightly smaller type, if that saves a page."""
    scale, tried = 1 if pen.magnifying else text_size.scale(), []
    for size in (16, 15, 14):
        entries = [
            flow.Entry(heading, pen.wrapped(curly(text), width, size * scale, colours.PEN))
            for heading, text in book.manual.items()
        ]
        tried.append(flow.columns(pen, entries, height))
    return min(tried, key=len)


class Manual(Overlay):
    def __init__(self, app: App, seat: SceneSeat) -> None:
        super().__init__(app)
        self.seat, self.on_pad = seat, on_a_pad()
        self.page, self.pages = 0, 1

    def paint(self, pen: Pen) -> list[Button]:
        panel = self.panel(pen, say("manual", title=self.seat.fixed.title), WIDTH, HEIGHT)
        panel.paper((32, 78, 560, 456))
        pages = manual_pages(panel, self.seat.book, 520, 440)
        self.page, self.pages = min(self.page, len(pages) - 1), len(pages)
        flow.paint_column(panel.at(52, 84), pages[self.page], 520)
        rows = table("scenes", "pad" if self.on_pad else "controls", str)
        paint_controls(panel.at(612, 88), list(rows.items()), on_pad=self.on_pad)
        actions: dict[str, Callable[[], object]] = {"Done": self.back}
        if self.pages > 1:
            actions[say("turn_page")] = partial(self.turn, 1)
        device = "Mouse and keys" if self.on_pad else "Gamepad"
        actions[device] = partial(self.change, on_pad=not self.on_pad)
        return button_row(panel, (32, HEIGHT - 68, WIDTH - 64, 44), actions)

    def turn(self, by: int) -> bool:
        self.change(page=(self.page + by) % self.pages)
        return self.pages > 1
