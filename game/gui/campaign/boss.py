"""SELF: Respect spent on a perk or a rank."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.parts import SKILL_ICONS, move_button, price, rank_bar
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import FACES, Button, focus_ring
from game.rules.outfit.book import SPEND, Perk
from game.seats.campaign import CampaignMove
from game.text.words import capital

LEFT, GAP = 250, 24
PERK_ICONS = table("campaign", "perk_icons", str)


class Boss(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, view = self.seat, self.seat.view
        pen.portrait(view.thief.id, (GAP, 24, LEFT - GAP, LEFT - GAP))
        pen.text("SELF", GAP, 284, 34, colours.AMBER, "heading")
        pen.text(f"{seat.book.directory.boss}, the {view.thief.name}", GAP, 318, 18)
        pen.text(f"{view.desk.chair.respect} Respect to spend", GAP, 352, 20, colours.AMBER, "bold")
        earn = "Orders, successes and first robberies earn more."
        pen.paragraph(earn, GAP, 372, LEFT - GAP, 15, colours.MUTED, room=120)
        rest = width - LEFT - 3 * GAP
        perks = self._perks(pen.at(LEFT + GAP, 0), rest * 0.62, height)
        return [*perks, *self._ranks(pen.at(LEFT + 2 * GAP + rest * 0.62, 0), rest * 0.38, height)]

    def _perks(self, pen: Pen, width: float, height: float) -> list[Button]:
        perks, owned = self.seat.ledger.rules.perks, self.seat.view.desk.chair.perks
        pen.heading("Perks", 0, 30, width)
        pitch, across = (height - 54) / -(-len(perks) // 2), (width + 10) / 2
        buttons = []
        for place, (id, perk) in enumerate(perks.items()):
            offer = self.seat.moves[Command(SPEND, id)]
            box = (place % 2 * across, 46 + place // 2 * pitch, across - 10, pitch - 8)
            paint = partial(_perk, perk, id in owned, not offer.blocked)
            buttons.append(move_button(pen, self.controls, offer, box, perk.name, paint))
        return buttons

    def _ranks(self, pen: Pen, width: float, height: float) -> list[Button]:
        skills = self.seat.fixed.skills
        pen.heading("Ranks", 0, 30, width)
        pitch, buttons = (height - 54) / len(skills), []
        for row, skill in enumerate(skills):
            offer = self.seat.moves[Command(SPEND, skill)]
            box, paint = (0, 46 + row * pitch, width, pitch - 6), partial(self._rank, skill, offer)
            buttons.append(move_button(pen, self.controls, offer, box, capital(skill), paint))
        return buttons

    def _rank(self, skill: str, offer: CampaignMove, pen: Pen, focused: bool) -> None:
        ground, edge, ink = FACES["grey" if offer.blocked else "plain"]
        y = pen.height / 2
        tint = colours.MUTED if offer.blocked else colours.AMBER
        pen.plate(ground, edge, pen.whole, 1, 5)
        pen.icon(SKILL_ICONS.get(skill, "star"), 24, y, 24, tint)
        rank = self.seat.view.city.craft.ranks.get(skill, 0)
        pen.text(f"{capital(skill)} {rank}", 46, y - 8, 16, ink, "bold")
        rank_bar(pen, self.seat, skill, 46, y + 10, pen.width - 160)
        pen.text(price(offer.forecast), pen.width - 12, y, 14, tint, anchor="midright")
        if focused:
            focus_ring(pen)


def _perk(perk: Perk, owned: bool, open_: bool, pen: Pen, focused: bool) -> None:
    pen.paper(pen.whole)
    band = colours.GREEN_INK if owned else colours.OXBLOOD if open_ else colours.SLATE
    pen.fill(band, (0, 0, 56, pen.height))
    icon = PERK_ICONS[perk.helps]
    pen.icon(icon, 28, pen.height / 2, 36, colours.AMBER if open_ else colours.CREAM)
    pen.text(perk.name, 66, 20, 19, colours.PEN, "heading", width=pen.width - 72)
    pen.paragraph(perk.text, 66, 34, pen.width - 74, 14, colours.PEN, room=pen.height - 60)
    cost = f"{perk.respect} Respect" if open_ else f"Needs {perk.respect} Respect"
    pen.text("Yours" if owned else cost, 66, pen.height - 16, 14, band, "bold")
    if focused:
        pen.frame(colours.AMBER, pen.whole, 4)
