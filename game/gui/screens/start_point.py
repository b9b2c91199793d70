"""Where a designer's map starts, and at which security level."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.premises import Premises
from game.core.errors import FileFault
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.levels import level_buttons
from game.gui.pen import Box, Pen
from game.gui.screens.reloading import show_faults
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, Style, button
from game.play.orders import STAY, Orders
from game.text.words import capital

LABEL = "Room and security"
WIDTH, HEIGHT, MARGIN = 760, 400, 32
"""The rows of rooms add to the height."""
INNER = WIDTH - 2 * MARGIN
COLUMNS, ROWS, PITCH = 4, 5, 44
PAGE = COLUMNS * ROWS


class StartPoint(Overlay):
    def __init__(
        self, app: App, site: Premises, usual: str, orders: Orders, go: Callable[[Orders], object]
    ) -> None:
        """`usual` is the room that the map starts in. `go` may raise `FileFault`."""
        super().__init__(app)
        rooms = site.building.rooms
        self.usual, self.go = rooms[usual], go
        others = (room for room in rooms.values() if room.id != usual)
        self.rooms = sorted(others, key=lambda room: room.label.lower())
        chosen = STAY if orders.room == STAY else orders.room_among(rooms, usual)
        self.orders = replace(orders, room=chosen)
        self.page = next((n for n, room in enumerate(self.rooms) if room.id == chosen), 0) // PAGE

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.rooms) // PAGE))

    def paint(self, pen: Pen) -> list[Button]:
        height = HEIGHT + PITCH * min(ROWS, -(-len(self.rooms) // COLUMNS))
        panel = self.panel(pen, LABEL, WIDTH, height)
        box: Box = (WIDTH - MARGIN - 220, height - 76, 220, 48)
        buttons = [button(panel, "Start again", box, self._start, "primary", size=20)]
        panel.heading("Security", MARGIN, 88, INNER)
        box = (MARGIN, 104, INNER, 52)
        buttons += level_buttons(panel, box, self.orders.security, self._choose_level)
        panel.heading("Start in", MARGIN, 184, INNER)
        half = (INNER - 6) / 2
        for x, room, label, note in (
            (MARGIN, "", "The usual place", capital(self.usual.label)),
            (MARGIN + half + 6, STAY, "The room I am in", "Wherever that is at each restart"),
        ):
            choose = partial(self._choose_room, room)
            box = (x, 200, half, 52)
            buttons.append(button(panel, label, box, choose, self._style(room), note=note))
        buttons += self._room_buttons(panel.at(MARGIN, 264))
        note = (
            "This holds each time that you save the map. Any start but the usual one is practice."
        )
        panel.paragraph(note, MARGIN, height - 126, INNER, 15, colours.MUTED, room=44)
        box = (MARGIN, height - 73, 130, 42)
        buttons.append(button(panel, "Back", box, self.back, icon="chevron_left"))
        if self.pages > 1:
            label, box = f"More rooms ({self.page + 1}/{self.pages})", (236, height - 73, 200, 42)
            buttons.append(button(panel, label, box, partial(self.turn, 1)))
        return buttons

    def _room_buttons(self, pen: Pen) -> list[Button]:
        pitch, buttons = (INNER + 6) / COLUMNS, []
        for number, room in enumerate(self.rooms[self.page * PAGE :][:PAGE]):
            row, column = divmod(number, COLUMNS)
            box = (column * pitch, row * PITCH, pitch - 6, PITCH - 6)
            choose, style = partial(self._choose_room, room.id), self._style(room.id)
            tip = f"--room {room.id}"
            buttons.append(button(pen, capital(room.label), box, choose, style, size=15, tip=tip))
        return buttons

    def _style(self, room: str) -> Style:
        return "chosen" if room == self.orders.room else "plain"

    def turn(self, by: int) -> bool:
        self.page, focus = (self.page + by) % self.pages, self.focus - len(self.buttons)
        self.build()
        # The last page is shorter, and the button that turns it is counted from the end.
        self.focus = max(0, len(self.buttons) + focus)
        return self.pages > 1

    def _choose_level(self, security: int) -> None:
        self.change(orders=replace(self.orders, security=security))

    def _choose_room(self, room: str) -> None:
        self.change(orders=replace(self.orders, room=room))

    def _start(self) -> None:
        try:
            self.go(self.orders)
        except FileFault as fault:  # A map may be at fault at one level only.
            show_faults(self.app, f"Level {self.orders.security} will not load", fault)
