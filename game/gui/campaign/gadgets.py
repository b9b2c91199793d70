"""The panel where gadgets are bought and packed."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.burglary.badges import paint_badge
from game.gui.campaign.parts import Popup
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.seats.campaign import CampaignMove
from game.text.words import capital

WIDTH, ACROSS, ROW = 1080, 3, 122


class GadgetPanel(Popup):
    lingers = True

    def paint(self, pen: Pen) -> list[Button]:
        seat, city = self.seat, self.seat.view.city
        bottom, column = 100 + ROW * -(-len(seat.fixed.gadgets) // ACROSS), (WIDTH - 50) / ACROSS
        panel = self.panel(pen, "Gadgets", WIDTH, bottom + 62)
        told = f"{len(city.gadgets)} of {city.gadget_slots} packed."
        told += f" You have {city.standing.cash} coin."
        panel.text(
            f"{told} What you buy, you keep.", WIDTH / 2, 80, 15, colours.MUTED, anchor="center"
        )
        buttons = [button(panel, "Done", (30, bottom + 4, 170, 40), self.back, "primary")]
        for place, (id, gadget) in enumerate(seat.fixed.gadgets.items()):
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
        paint_badge(pen, "gadgets", id, (12, 12, 54, 54))
        pen.text(capital(gadget.name), 78, 19, 18, colours.PEN, "heading", width=width)
        pen.paragraph(gadget.says, 78, 33, width, 13.5, colours.PEN, room=pen.height - 38)
        state = {"unpack": "Packed", "pack": "Owned"}.get(verb, f"{-move.forecast.cash} coin")
        ink = {"unpack": colours.GREEN_INK, "pack": colours.PEN}.get(verb, colours.RED_INK)
        pen.text(state, 39, 88, 15, ink, "bold", "center")
        if verb == "unpack":
            pen.frame(colours.GREEN_INK, pen.whole, 4)
        if focused:
            focus_ring(pen)
