"""SELF: Respect spent on a perk or a rank."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.parts import offer_row
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.rules.outfit.perks import SPEND
from game.text.words import capital

LEFT, GAP = 250, 24


class Boss(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        career, view = self.career, self.career.view
        pen.portrait(view.thief.id, (GAP, 24, LEFT - GAP, LEFT - GAP))
        pen.text("SELF", GAP, 284, 34, colours.AMBER, "heading")
        pen.text(f"{career.book.directory.boss}, the {view.thief.name}", GAP, 318, 18)
        pen.text(f"{view.desk.chair.respect} Respect to spend", GAP, 352, 20, colours.AMBER, "bold")
        earn = "Orders, successes and first robberies earn more."
        pen.paragraph(earn, GAP, 372, LEFT - GAP, 15, colours.MUTED, room=120)
        rest = width - LEFT - 3 * GAP
        perks = self._perks(pen.at(LEFT + GAP, 0), rest * 0.58, height)
        return [*perks, *self._ranks(pen.at(LEFT + 2 * GAP + rest * 0.58, 0), rest * 0.42, height)]

    def _perks(self, pen: Pen, width: float, height: float) -> list[Button]:
        perks, owned = self.career.ledger.rules.perks, self.career.view.desk.chair.perks
        pen.heading("Perks", 0, 30, width)
        pitch, buttons = min(70, (height - 60) / len(perks)), []
        for row, (id, perk) in enumerate(perks.items()):
            offer = self.career.game.offers[Command(SPEND, id)]
            buttons.append(
                button(
                    pen,
                    f"{perk.name}: {'yours' if id in owned else f'{perk.respect} Respect'}",
                    (0, 46 + row * pitch, width, pitch - 8),
                    partial(self.front.attempt, offer.command),
                    "chosen" if id in owned else "grey" if offer.blocked else "plain",
                    note=perk.text,
                    tip=offer.blocked or "",
                )
            )
        return buttons

    def _ranks(self, pen: Pen, width: float, height: float) -> list[Button]:
        skills, ranks = (
            self.career.game.scenario.rulebook.rolls.stat_for,
            self.career.view.city.craft.ranks,
        )
        pen.heading("Ranks", 0, 30, width)
        pitch = min(49, (height - 60) / len(skills))
        return [
            offer_row(
                pen,
                self.front,
                self.career.game.offers[Command(SPEND, skill)],
                (0, 46 + row * pitch, width, pitch - 8),
                f"{capital(skill)} {ranks.get(skill, 0)} → {ranks.get(skill, 0) + 1}",
            )
            for row, skill in enumerate(skills)
        ]
