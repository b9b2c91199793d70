"""The finale's plan: what it takes, what you bring, who goes in and whose favours you have."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.page import Page
from game.gui.campaign.parts import meter, offer_row
from game.gui.hours import place_picture
from game.gui.pen import Pen
from game.gui.widgets.button import Button, Style, button, custom
from game.rules.campaign.scenario import RECCE, START
from game.text.campaign import bank_plan
from game.text.campaign.bank_plan import PlanCard
from game.text.campaign.prose import name, prose
from game.text.words import capital, counted

SIDE, TILE, FAVOUR_ROW = 500, (92, 104), 68
CARD, BELOW = 428, 58
"""The height of the paper, and of the row of scenes under it."""


class BankPlanPage(Page):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self.tab = "crew"

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, bank, left = self.seat, self.seat.view.bank, width - SIDE
        rules, top = seat.rules.finale, height - CARD - BELOW
        pen.cover(place_picture("bank", seat.view.city.hour), FRect(0, 0, left, height - BELOW - 8))
        self._paint_card(pen.at(16, top - 16), left - 32)
        recces = [move for command, move in seat.moves.items() if command.verb == RECCE]
        pitch = (left + 8 - 16) / len(recces)
        scenes = [
            offer_row(pen, self.controls, move, (16 + n * pitch, height - BELOW, pitch - 8, 46))
            for n, move in enumerate(recces)
        ]
        side, inner = pen.at(left + 16, 0), SIDE - 32
        start = seat.moves[Command(START, rules.id)]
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
        labels = {"crew": f"Crew ({len(bank.crew)})", "favours": f"Favours ({len(bank.hand)})"}
        tabs = []
        for n, (tab, label) in enumerate(labels.items()):
            style: Style = "chosen" if tab == self.tab else "plain"
            box = (n * (inner + 8) / 2, 10, (inner - 8) / 2, 36)
            tabs.append(button(side, label, box, partial(self._open, tab), style, size=16))
        body = self._crew if self.tab == "crew" else self._favours
        return [rob, *scenes, *tabs, *body(side, inner, height)]

    def _open(self, tab: str) -> None:
        self.tab, self.first = tab, 0
        self.build()

    def _paint_card(self, card: Pen, width: float) -> None:
        seat, bank, inner = self.seat, self.seat.view.bank, width - 40
        card.paper((0, 0, width, CARD))
        card.text(capital(seat.rules.finale.name), 20, 26, 26, colours.PEN, "heading")
        tries = counted(bank.tries_left, "chance") + " left"
        card.text(tries, inner + 20, 28, 15, colours.RED_INK, "bold", "midright")
        for row, need in enumerate(bank.needs):
            y, ink = 59 + row * 23, colours.GREEN_INK if need.met else colours.RED_INK
            card.icon("check_bold" if need.met else "close", 30, y, 17, ink)
            card.text(prose().needs[need.what], 48, y, 15.5, colours.PEN)
            meter(card, (inner - 280, y - 5, 130, 11), need.have / need.needed, colours.BRASS)
            card.text(bank_plan.progress(*need), inner + 20, y, 15, ink, "bold", "midright", 160)
        notes = (bank_plan.closed_ranks(seat), bank_plan.tension(seat), bank_plan.risks(seat))
        told = " ".join(filter(None, notes))
        card.paragraph(told, 20, 143, inner, 13.5, colours.PENCIL, room=72)
        card.heading("What you bring", 20, 228, inner, colours.RED_INK)
        _paint_brought(card.at(20, 240), bank_plan.knack(seat), inner)
        for n, one in enumerate(bank_plan.advantages(seat)):
            _paint_brought(card.at(20 + n % 2 * inner / 2, 296 + n // 2 * 54), one, inner / 2 - 8)

    def _crew(self, pen: Pen, width: float, height: float) -> list[Button]:
        bank = self.seat.view.bank
        toggle = partial(self.controls.attempt, Command("lead", "one" if bank.lead_all else "all"))
        icon = "checkbox_marked" if bank.lead_all else "checkbox_blank_outline"
        tip = "Otherwise you play yourself, and the crew play themselves."
        box = (0, height - 112, width - 160, 38)
        every_seat = button(pen, "Play every seat myself", box, toggle, icon=icon, size=15, tip=tip)
        across = int(width // TILE[0])
        shown = across * int((height - 200) // TILE[1])
        ids, more = self.paged(pen, (width - 150, height - 112, 150, 38), bank.able, shown)
        pen.text(prose().desk["crew"], 0, 66, 14.5, colours.MUTED, width=width)
        crew = [self._tile(pen, id, *divmod(place, across)) for place, id in enumerate(ids)]
        return [*crew, every_seat, *more]

    def _favours(self, pen: Pen, width: float, height: float) -> list[Button]:
        shown, box = int((height - 196) // FAVOUR_ROW), (width - 150, height - 112, 150, 38)
        cards, more = self.paged(pen, box, bank_plan.favours(self.seat), shown)
        pen.text(bank_plan.favours_note(), 0, 66, 14.5, colours.MUTED, width=width)
        for n, card in enumerate(cards):
            row, face = pen.at(0, 84 + n * FAVOUR_ROW), (4, 4, 56, 56)
            row.fill(colours.RAISED, (0, 0, width, FAVOUR_ROW - 4), 4)
            row.portrait(self.seat.looks[card.id], face)
            if card.lacks:
                row.shade(face, 130)
            used = row.text(card.lacks, width - 8, 14, 13, colours.MUTED, anchor="midright")
            ink = colours.MUTED if card.lacks else colours.AMBER
            title = f"{name(self.seat, card.id)}: {card.title}"
            row.text(title, 68, 14, 15, ink, "bold", width=width - used - 84)
            ink = colours.MUTED if card.lacks else colours.CREAM
            row.paragraph(card.does, 68, 24, width - 76, 13.5, ink, room=38)
        return more

    def _tile(self, pen: Pen, id: str, row: int, column: int) -> Button:
        crew, called = self.seat.view.bank.crew, name(self.seat, id)

        def paint(face: Pen, focused: bool) -> None:
            right = face.width
            face.fill(colours.AMBER if id in crew else colours.RAISED, face.whole, 4)
            face.portrait(self.seat.looks[id], (7, 5, 72, 72))
            if id in crew:
                face.fill(colours.INK, (right - 26, 4, 22, 22), 11)
                number = str(crew.index(id) + 2)
                face.text(number, right - 15, 14, 14, colours.AMBER, "bold", "center")
            ink = colours.INK if id in crew else colours.CREAM
            face.text(called, right / 2, 87, 12.5, ink, "bold", "center", right - 2)
            if focused:
                face.frame(colours.CREAM, face.whole, 3, 4)

        box = (column * TILE[0], 84 + row * TILE[1], TILE[0] - 6, TILE[1] - 6)
        toggle = Command("excuse" if id in crew else "bring", id)
        return custom(pen, called, box, partial(self.controls.attempt, toggle), paint)


def _paint_brought(pen: Pen, card: PlanCard, width: float) -> None:
    ink = colours.PENCIL if card.lacks else colours.GREEN_INK
    pen.icon("checkbox_blank_outline" if card.lacks else "check_bold", 10, 9, 17, ink)
    title = card.title + f" ({card.lacks})" * bool(card.lacks)
    pen.text(title, 28, 9, 14.5, ink, "bold", width=width - 28)
    pen.paragraph(card.does, 28, 18, width - 28, 13, colours.PEN, room=36)
