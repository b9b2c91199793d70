"""The building as a plan, with a button for each room."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.gui import colours
from game.gui.bank.board import colour_of
from game.gui.bank.dashboard import SHAPES
from game.gui.pen import Pen
from game.gui.stage.blueprint import SOLID
from game.gui.widgets.button import Button, custom, focus_ring
from game.rules.bank.grid import cell_of
from game.seats.bank import BankSeat
from game.text.words import capital

ACROSS, DOWN = 138, 88
"""Each square of the plan."""


def room_buttons(pen: Pen, seat: BankSeat, choose: Callable[[str], object]) -> list[Button]:
    view = seat.view
    for door in view.building.doorways.values():
        (x1, y1), (x2, y2) = map(cell_of, door.rooms)
        x, y = (x1 + x2 + 1) * ACROSS / 2, (y1 + y2 + 1) * DOWN / 2
        pen.fill(colours.MOON, (x - 8, y - 8, 16, 16))
    buttons = []
    for room in view.building.rooms:
        x, y = cell_of(room)
        box = (x * ACROSS + 4, y * DOWN + 4, ACROSS - 8, DOWN - 8)
        act, paint = partial(choose, room), partial(_paint_room, seat, room)
        buttons.append(custom(pen, room.upper(), box, act, paint))
    return buttons


def _paint_room(seat: BankSeat, id: str, pen: Pen, focused: bool) -> None:
    view, room = seat.view, seat.view.rooms.get(id)
    pen.fill(colours.RAISED if room else SOLID, pen.whole, 4)
    pen.text(id.upper(), 9, 16, 14, colours.CREAM, "bold")
    if room:
        pen.text(capital(seat.tile(id).title), 9, 38, 15, width=pen.width - 16)
        if room.chips:
            worth = f"{room.chips * room.worth} loot"
            pen.text(worth, pen.width - 9, 16, 14, colours.AMBER, "bold", "midright")
        elif room.exit:
            pen.text("Exit", pen.width - 9, 16, 14, colours.GREEN, "bold", "midright")
    if guards := [guard.awake for guard in view.guards.values() if guard.room == id]:
        icon, ink = ("exclamation_thick", colours.RED) if any(guards) else ("sleep", colours.MOON)
        pen.icon(icon, pen.width - 16, 62, 16, ink)
    here = [player for player in view.seats("inside") if view.robbers[player].room == id]
    for place, player in enumerate(here):
        pen.icon(SHAPES[player], 16 + place * 16, 62, 15, colour_of(seat, player))
    if focused:
        focus_ring(pen)
