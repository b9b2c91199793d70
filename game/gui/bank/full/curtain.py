"""The hand-over screen, which hides one seat's secrets from the other people."""

from __future__ import annotations

from collections.abc import Callable

from game.gui import colours
from game.gui.bank.board import colour_of
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.seats.bank import BankSeat


def hand_over(
    pen: Pen, seat: BankSeat, player: int, why: str, lift: Callable[[], object]
) -> Button:
    """It covers the whole window."""
    who = seat.crew[player]
    pen.leather(pen.whole)
    page = pen.page()
    page.text(why, 575, 96, 22, colours.MUTED, "serif", "center", 1000)
    page.fill(colour_of(seat, player), (441, 144, 268, 268), 6)
    page.portrait(who.character, (447, 150, 256, 256))
    page.text(
        f"Hand over to {who.name}", 575, 462, 42, colour_of(seat, player), "heading", "center", 1000
    )
    page.text("Everyone else, look away.", 575, 510, 20, anchor="center")
    # No button of the page behind lies here, so a double click chooses nothing.
    return button(page, f"I am {who.name}: show me", (395, 584, 360, 54), lift, "primary", size=20)
