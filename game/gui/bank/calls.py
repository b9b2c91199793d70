"""Calling to the others: go to a room, leave now, or cancel the call."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.dashboard import SHAPES
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.stage.blueprint import SOLID
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.rules.bank.grid import GRID, cell_of
from game.rules.bank.verbs import CALL, LEAVE, OFF
from game.seats.bank import BankSeat
from game.text.bank import calling
from game.text.words import capital

WIDTH, HEIGHT = 1000, 600
LEFT, TOP, ACROSS, DOWN = 284, 128, 138, 88
"""The plan's corner, and each square of it."""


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
        seat, view = self.seat, self.seat.view
        panel = self.panel(pen, f"{seat.name(calling.caller(seat))} calls", WIDTH, HEIGHT)
        note = "It costs nothing. Bots do as they are asked, or say why not."
        panel.text(note, WIDTH / 2, 76, 16, colours.MUTED, anchor="center")
        panel.heading("Go to this room", LEFT, TOP - 16, ACROSS * GRID)
        for door in view.building.doorways.values():
            (x1, y1), (x2, y2) = map(cell_of, door.rooms)
            x, y = LEFT + (x1 + x2 + 1) * ACROSS / 2, TOP + (y1 + y2 + 1) * DOWN / 2
            panel.fill(colours.MOON, (x - 8, y - 8, 16, 16))
        buttons = []
        for room in view.building.rooms:
            x, y = cell_of(room)
            box = (LEFT + x * ACROSS + 4, TOP + y * DOWN + 4, ACROSS - 8, DOWN - 8)
            call, paint = partial(self._call, room), partial(self._paint_room, room)
            buttons.append(custom(panel, room.upper(), box, call, paint))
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

    def _paint_room(self, id: str, pen: Pen, focused: bool) -> None:
        view, room = self.seat.view, self.seat.view.rooms.get(id)
        pen.fill(colours.RAISED if room else SOLID, pen.whole, 4)
        pen.text(id.upper(), 9, 16, 14, colours.CREAM, "bold")
        if room:
            pen.text(capital(self.seat.tile(id).title), 9, 38, 15, width=pen.width - 16)
            if room.chips:
                worth = f"{room.chips * room.worth} loot"
                pen.text(worth, pen.width - 9, 16, 14, colours.AMBER, "bold", "midright")
            elif room.exit:
                pen.text("Exit", pen.width - 9, 16, 14, colours.GREEN, "bold", "midright")
        if guards := [guard.awake for guard in view.guards.values() if guard.room == id]:
            icon, ink = (
                ("exclamation_thick", colours.RED) if any(guards) else ("sleep", colours.MOON)
            )
            pen.icon(icon, pen.width - 16, 62, 16, ink)
        here = [player for player in view.seats("inside") if view.robbers[player].room == id]
        for place, player in enumerate(here):
            pen.icon(SHAPES[player], 16 + place * 16, 62, 15, colour_of(self.seat, player))
        if focused:
            focus_ring(pen)

    def _call(self, what: str) -> None:
        self.app.pop()
        self.call(Command(CALL, f"{what} {self.who}".strip()))
