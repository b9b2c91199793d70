"""The panel where gadgets are bought and packed."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.burglary.badges import paint_gadget
from game.gui.campaign.parts import Popup
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.seats.campaign import CampaignMove
from game.text.campaign.prose import names
from game.text.words import capital

WIDTH, ACROSS, ROW, ON_A_PAGE = 1080, 3, 122, 12


class GadgetPanel(Popup):
    lingers, page = True, 0

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.seat.fixed.gadgets) // ON_A_PAGE))

    def turn(self, by: int) -> bool:
        self.page = (self.page + by) % self.pages
        self.build_keeping_focus()
        return self.pages > 1

    def paint(self, pen: Pen) -> list[Button]:
        seat, city = self.seat, self.seat.view.city
        gadgets, first = list(seat.fixed.gadgets.items()), self.page * ON_A_PAGE
        rows = -(-min(len(gadgets), ON_A_PAGE) // ACROSS)
        bottom, column = 100 + ROW * rows, (WIDTH - 50) / ACROSS
        panel = self.panel(pen, "Gadgets", WIDTH, bottom + 62)
        told = f"{len(city.gadgets)} of {city.gadget_slots} packed."
        told += f" You have {city.standing.cash} coin."
        panel.text(
            f"{told} What you buy, you keep.", WIDTH / 2, 80, 15, colours.MUTED, anchor="center"
        )
        buttons = [button(panel, "Done", (30, bottom + 4, 170, 40), self.back, "primary")]
        if self.pages > 1:
            label, turn = f"More gadgets ({self.page + 1} of {self.pages})", partial(self.turn, 1)
            buttons.append(
                button(panel, label, (WIDTH - 290, bottom + 4, 260, 40), turn, repeats=True)
            )
            buttons[-1].label = "More gadgets"
            packed = f"Packed: {names(seat, city.gadgets) or 'nothing'}."
            panel.text(packed, 220, bottom + 24, 15, width=WIDTH - 530)
        for place, (id, gadget) in enumerate(gadgets[first : first + ON_A_PAGE]):
            verb = "unpack" if id in city.gadgets else "pack" if id in city.craft.gadgets else "buy"
            move = seat.moves[Command(verb, id)]
            box = (30 + place % ACROSS * column, 100 + place // ACROSS * ROW, column - 10, ROW - 8)
            act, paint = partial(self.controls.attempt, move.command), partial(self._card, move)
            buttons.append(custom(panel, capital(gadget.name), box, act, paint, move.blocked or ""))
        return buttons

    def _card(self, move: CampaignMove, pen: Pen, focused: bool) -> None:
        (verb, id), width = move.command, pen.width - 86
        gadget = self.seat.fixed.gadgets[id]
        pen.paper(pen.whole)
        pen.fill(colours.SLATE, (10, 10, 58, 58), 5)
        paint_gadget(pen, id, (12, 12, 54, 54))
        pen.text(capital(gadget.name), 78, 19, 18, colours.PEN, "heading", width=width)
        pen.paragraph(gadget.says, 78, 33, width, 13.5, colours.PEN, room=pen.height - 38)
        state = {"unpack": "Packed", "pack": "Owned"}.get(verb, f"{-move.forecast.cash} coin")
        ink = {"unpack": colours.GREEN_INK, "pack": colours.PEN}.get(verb, colours.RED_INK)
        pen.text(state, 39, 88, 15, ink, "bold", "center")
        if verb == "unpack":
            pen.frame(colours.GREEN_INK, pen.whole, 4)
        if focused:
            focus_ring(pen)
