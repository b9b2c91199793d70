"""The finale's plan: what it takes, and which of your people go in."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.parts import meter
from game.gui.hours import place_picture
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button, custom
from game.rules.campaign.scenario import START
from game.text.campaign import cards
from game.text.campaign.prose import name, prose
from game.text.words import capital, counted

SIDE, TILE = 500, (92, 104)


class BankPlanPage(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, bank, left = self.seat, self.seat.view.bank, width - SIDE
        rules = seat.rules.finale
        banner = FRect(0, 0, left, min(height * 0.45, left * 112 / 288))
        pen.cover(place_picture("bank", seat.view.city.hour), banner)
        card, inner = pen.at(16, banner.bottom + 14), left - 72
        card.paper((0, 0, left - 32, height - banner.bottom - 28))
        card.text(capital(rules.name), 20, 28, 26, colours.PEN, "heading")
        tries = counted(bank.tries_left, "chance") + " left"
        card.text(tries, inner + 20, 30, 15, colours.RED_INK, "bold", "midright")
        for row, need in enumerate(bank.needs):
            y, ink = 68 + row * 32, colours.GREEN_INK if need.met else colours.RED_INK
            card.icon("check_bold" if need.met else "close", 30, y, 18, ink)
            card.text(prose().needs[need.what], 48, y, 16, colours.PEN)
            meter(card, (inner - 230, y - 5, 130, 11), need.have / need.needed, colours.BRASS)
            card.text(f"{need.have} of {need.needed}", inner + 20, y, 15, ink, "bold", "midright")
        told = f"{cards.bank_tension(seat)} {prose().desk['bank']}"
        card.paragraph(told, 20, 190, inner, 14.5, colours.PENCIL, room=60)
        side, inner = pen.at(left + 16, 0), SIDE - 32
        start = seat.moves[Command(START, rules.id)]
        lead = Command("lead", "one" if bank.lead_all else "all")
        rob = button(
            side,
            "Rob the bank",
            (0, height - 66, inner, 54),
            partial(self.controls.attempt, start.command),
            "grey" if start.blocked else "primary",
            note=f"for a stake of {rules.stake} coin",
            size=20,
            tip=start.blocked or "",
        )
        box, toggle = (0, height - 112, inner - 160, 38), partial(self.controls.attempt, lead)
        icon = "checkbox_marked" if bank.lead_all else "checkbox_blank_outline"
        tip = "Otherwise you play the first, and the rest play themselves."
        every_seat = button(
            side, "Play every seat myself", box, toggle, icon=icon, size=15, tip=tip
        )
        across = int(inner // TILE[0])
        shown = across * int((height - 170) // TILE[1])
        ids, more = self.paged(side, (inner - 150, height - 112, 150, 38), bank.able, shown)
        side.heading(f"The crew: {len(bank.crew)} going", 0, 24, inner)
        crew = [self._tile(side, id, *divmod(place, across)) for place, id in enumerate(ids)]
        return [rob, *crew, every_seat, *more]

    def _tile(self, pen: Pen, id: str, row: int, column: int) -> Button:
        crew, called = self.seat.view.bank.crew, name(self.seat, id)

        def paint(face: Pen, focused: bool) -> None:
            right = face.width
            face.fill(colours.AMBER if id in crew else colours.RAISED, face.whole, 4)
            face.portrait(self.seat.looks[id], (7, 5, 72, 72))
            if id in crew:
                face.fill(colours.INK, (right - 26, 4, 22, 22), 11)
                number = str(crew.index(id) + 1)
                face.text(number, right - 15, 14, 14, colours.AMBER, "bold", "center")
            ink = colours.INK if id in crew else colours.CREAM
            face.text(called, right / 2, 87, 12.5, ink, "bold", "center", right - 2)
            if focused:
                face.frame(colours.CREAM, face.whole, 3, 4)

        box = (column * TILE[0], 42 + row * TILE[1], TILE[0] - 6, TILE[1] - 6)
        toggle = Command("excuse" if id in crew else "bring", id)
        return custom(pen, called, box, partial(self.controls.attempt, toggle), paint)
