"""Choosing whom to play, in the lobby."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.app import App
from game.gui.bank.choices import character_options
from game.gui.online.form import Form
from game.gui.online.visit import Visit
from game.gui.online.words import plain_name, say
from game.gui.pen import Pen
from game.gui.screens.chooser import Chooser, cut_to_fit
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.online.requests import Introduce
from game.text.online import wording
from game.text.words import capital

WIDTH, HEIGHT, CARD = 760, 560, (344, 120)
SHOWN = 6
TITLE = "Whom will you play?"


def character_panel(app: App, visit: Visit) -> Overlay:
    """A page at a time, if the table's packs have brought more than fit."""
    sitting = visit.sitting
    if len(sitting.choices.characters) <= SHOWN:
        return CharacterPanel(app, visit)
    taken, mine = {}, ""
    for seat, who in enumerate(visit.plan.seats):
        if (holder := wording.holder(sitting, seat)) == sitting.me:
            mine = who.character
        elif holder:
            taken[who.character] = f"taken by {plain_name(holder.name)}"
    options = character_options(sitting.choices.characters, taken)
    return Chooser(app, TITLE, options, mine, lambda id: sitting.ask(Introduce(character=id)))


class CharacterPanel(Form, Overlay):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        self.visit = visit

    def paint(self, pen: Pen) -> list[Button]:
        panel, buttons = self.panel(pen, TITLE, WIDTH, HEIGHT), []
        panel.text(say("character_about"), WIDTH / 2, 76, 16, colours.MUTED, anchor="center")
        for n, (id, one) in enumerate(self.visit.sitting.choices.characters.items()):
            box = (32 + n % 2 * (CARD[0] + 8), 100 + n // 2 * (CARD[1] + 8), *CARD)
            choose, paint = partial(self._choose, id), partial(self._paint_card, id)
            buttons.append(custom(panel, one.name, box, choose, paint))
        back = button(panel, "Back", (32, HEIGHT - 68, 130, 42), self.back, icon="chevron_left")
        return [*buttons, back]

    def _paint_card(self, id: str, pen: Pen, focused: bool) -> None:
        sitting = self.visit.sitting
        one = sitting.choices.characters[id]
        seats = (seat for seat, who in enumerate(self.visit.plan.seats) if who.character == id)
        holder = next((wording.holder(sitting, seat) for seat in seats), None)
        pen.tile("ui", "paper", pen.whole)
        pen.portrait(id, (10, 10, 100, 100))
        pen.text(f"{one.name}, {one.trade}", 122, 24, 19, colours.PEN, "heading", width=210)
        pen.paragraph(
            cut_to_fit(pen, capital(one.pitch), 212, 76, 14.5),
            122,
            40,
            212,
            14.5,
            colours.PEN,
            "serif",
        )
        if holder:
            mine = holder == sitting.me
            words = "Yours" if mine else f"Taken by {plain_name(holder.name)}"
            ink = colours.GREEN_INK if mine else colours.RED_INK
            pen.squeezed(words, 122, 100, 15, ink, "bold", width=210)
            pen.shade((10, 10, 100, 100), 0 if mine else 150)
        if focused:
            focus_ring(pen)

    def _choose(self, id: str) -> None:
        self.visit.sitting.ask(Introduce(character=id))
        self.back()
