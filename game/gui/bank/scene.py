"""A big moment of the heist. It takes the whole screen, and waits to be read."""

from __future__ import annotations

from collections.abc import Sequence

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import colour_of
from game.gui.bank.names import paint_name
from game.gui.bank.staging import Staged
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.seats.bank import BankSeat

MIDDLE = 575
VERDICT = (125, 520, 900, 124)


class Scene(Staged):
    backdrop = "desk"

    def __init__(self, app: App, seat: BankSeat) -> None:
        super().__init__(app)
        self.seat = seat

    def stage(self, page: Pen) -> None:
        raise NotImplementedError

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop(self.backdrop)
        pen.shade(pen.whole, 120)
        page = pen.page()
        self.stage(page)
        return [button(page, "Go on", (445, 656, 260, 50), self.back, "primary", size=20)]

    def title(self, page: Pen, words: str, colour: Colour = colours.AMBER) -> None:
        page.leather((175, 14, 800, 62), framed=True)
        page.text(words, MIDDLE, 44, 32, colour, "heading", "center", 760)

    def verdict(
        self, page: Pen, at: float, headline: str, text: str, colour: Colour, sound: str = ""
    ) -> None:
        def paint(pen: Pen) -> None:
            pen.leather(pen.whole, framed=True)
            width, middle = pen.width - 48, pen.width / 2
            pen.text(headline, middle, 30, 28, colour, "heading", "center", width)
            size = 18 if pen.measure(text, 18) < 1.9 * width else 15
            words = pen.wrapped(text, width, size, colours.CREAM, room=64)
            pen.place(words, middle, 84)

        self.cue(page, at, VERDICT, paint, sound)

    def back(self) -> None:
        self.app.pop()


def paint_person(
    pen: Pen, seat: BankSeat, player: int, x: float, y: float, side: float, label: float = 0
) -> None:
    """A portrait with its middle at `x` and its top at `y`, over a name at least `label` wide."""
    pen.portrait(seat.crew[player].character, (x - side / 2, y, side, side))
    wide = max(side, label)
    pen.fill(colours.INK, (x - wide / 2, y + side, wide, 26), 3)
    colour = colour_of(seat, player)
    paint_name(pen, seat.name(player), x, y + side + 12, 17, colour, wide - 4, anchor="center")


def spread(count: int, pitch: float, middle: float = MIDDLE) -> Sequence[float]:
    """The middles of so many things in a row."""
    return [middle + (place - (count - 1) / 2) * pitch for place in range(count)]
