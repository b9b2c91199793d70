"""Calling to the others: go to a room, leave now, or cancel the call."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.app import App
from game.gui.bank.room_buttons import ACROSS, room_buttons
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.rules.bank.grid import GRID
from game.rules.bank.verbs import CALL, LEAVE, OFF
from game.seats.bank import BankSeat
from game.text.bank import calling

WIDTH, HEIGHT = 1000, 600
LEFT, TOP = 284, 128
"""The plan's corner."""


def hearers(seat: BankSeat) -> list[int]:
    """Nobody, unless a call can be made now."""
    view = seat.view
    if not view.talk or view.over or view.other_act or not seat.fixed.people:
        return []
    return [player for player in view.seats("inside") if player != calling.caller(seat)]


class CallSheet(Overlay):
    def __init__(
        self, app: App, seat: BankSeat, call: Callable[[Command], None], room: str
    ) -> None:
        """`room` has the focus at first."""
        super().__init__(app)
        self.seat, self.call, self.who = seat, call, ""
        self.focus = list(seat.view.building.rooms).index(room)

    def paint(self, pen: Pen) -> list[Button]:
        seat = self.seat
        panel = self.panel(pen, f"{seat.name(calling.caller(seat))} calls", WIDTH, HEIGHT)
        note = "It costs nothing. Bots do as they are asked, or say why not."
        panel.text(note, WIDTH / 2, 76, 16, colours.MUTED, anchor="center")
        panel.heading("Go to this room", LEFT, TOP - 16, ACROSS * GRID)
        buttons = room_buttons(panel.at(LEFT, TOP), seat, self._call)
        panel.heading("To", 28, TOP - 16, 228)
        names = {"": "Everyone"} | {seat.crew[n].character: seat.name(n) for n in hearers(seat)}
        for row, (who, name) in enumerate(names.items()):
            box, choose = (28, TOP + 4 + row * 42, 228, 36), partial(self.change, who=who)
            buttons.append(
                button(panel, name, box, choose, "chosen" if who == self.who else "plain")
            )
        panel.heading("Or say", 28, 404, 228)
        leave, off = partial(self._call, LEAVE), partial(self._call, OFF)
        return [
            *buttons,
            button(panel, "Leave now", (28, 420, 228, 46), leave, "primary", icon="exit_run"),
            button(
                panel, "Cancel my call", (28, 472, 228, 40), off, tip="Takes back the last call."
            ),
            button(panel, "Back", (28, 528, 228, 40), self.back, icon="chevron_left"),
        ]

    def _call(self, what: str) -> None:
        self.app.pop()
        self.call(Command(CALL, f"{what} {self.who}".strip()))
