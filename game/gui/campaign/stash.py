"""The back room: the boss's ranks, kit and loot."""

from __future__ import annotations

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.front import Front
from game.gui.campaign.page import Page
from game.gui.campaign.parts import offer_row
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button
from game.text.campaign import reports
from game.text.campaign.prose import name
from game.text.words import capital, counted

PITCH, LINE, GAP = 34, 25, 24


def kit_rows(pen: Pen, front: Front, width: float) -> list[Button]:
    career, city = front.career, front.career.view.city
    offers, y, buttons = career.game.offers, 16.0, []
    pen.heading(f"Kit: {len(city.craft.packed)} of {city.slots} packed", 0, 0, width)
    for id, skill in city.gear.items():
        offer = offers[Command("unpack" if id in city.craft.packed else "pack", id)]
        label = f"{capital(name(career, id))}: +1 {capital(skill)}"
        buttons.append(offer_row(pen, front, offer, (0, y, width, PITCH - 4), label))
        y += PITCH
    if not city.gear:
        none = "No tools yet. The fence sells them, and some loot is worth keeping."
        y += pen.paragraph(none, 0, y, width, 15, colours.MUTED) + 4
    draughts = counted(city.craft.draughts, "sleeping draught")
    pen.text(f"{draughts}, from the herbalist.", 0, y + 12, 15, colours.MUTED)
    pen.heading("Spells", 0, y + 46, width)
    for row, spell in enumerate(career.book.rules.trade.spells):
        label = f"{capital(name(career, spell))}: prepared" if spell in city.prepared else ""
        box = (0, y + 62 + row * PITCH, width, PITCH - 4)
        buttons.append(offer_row(pen, front, offers[Command("prepare", spell)], box, label))
    return buttons


class Stash(Page):
    at_large = True

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        column = (width - 4 * GAP) / 3
        self._paint_boss(pen.at(GAP, 0), column)
        kit = kit_rows(pen.at(column + 2 * GAP, 24), self.front, column)
        box = (column + 2 * GAP, height - 46, column, 36)
        rest = offer_row(pen, self.front, self.career.game.offers[Command("rest")], box)
        return [*kit, rest, *self._loot(pen.at(2 * column + 3 * GAP, 0), column, height)]

    def _paint_boss(self, pen: Pen, width: float) -> None:
        career, view = self.career, self.career.view
        pen.cover(picture("places", career.book.directory.home), (0, 16, width, 150))
        pen.frame(colours.OLD_BRASS, (0, 16, width, 150))
        pen.portrait(view.thief.id, (10, 110, 112, 112))
        who = f"{career.book.directory.boss}, the {view.thief.name}"
        pen.text(who, 134, 186, 21, colours.AMBER, "heading", width=width - 134)
        health = f"Health {view.thief.health}" + f" · mana {view.thief.mana}" * bool(
            view.thief.mana
        )
        pen.text(health, 134, 211, 15, colours.MUTED)
        pen.heading("Ranks", 0, 250, width)
        rolls = career.game.scenario.rulebook.rolls
        pitch = (width - 140) / rolls.top_rank
        for row, skill in enumerate(rolls.stat_for):
            y, rank = 276 + row * (LINE + 2), view.city.ranks.get(skill, 0)
            own = view.city.craft.ranks.get(skill, 0)
            pen.text(capital(skill), 0, y, 16, colours.CREAM if rank else colours.MUTED)
            pen.text(str(rank), 126, y, 16, colours.AMBER, "bold", "midright")
            for pip in range(rolls.top_rank):
                colour = colours.BRASS if pip < own else colours.MOON if pip < rank else None
                pen.fill(colour or colours.RAISED, (140 + pip * pitch, y - 4, pitch - 4, 10), 2)

    def _loot(self, pen: Pen, width: float, height: float) -> list[Button]:
        stash, shown = self.career.view.city.stash, int((height - 130) // LINE)
        pen.paper((0, 16, width, height - 32))
        worth = sum(goods.ware.value for goods in stash)
        pen.heading(f"The stash: worth {worth}", 16, 42, width - 32, colours.RED_INK)
        more = self.pager(pen, FRect(16, height - 60, width - 32, 32), len(stash), shown)
        for row, ware in enumerate(g.ware for g in stash[self.first : self.first + shown]):
            y, note = 72 + row * LINE, reports.ware_note(self.career, ware.id, ware.evidence)
            used = pen.text(capital(ware.label), 16, y, 16, colours.PEN, "serif", width=170)
            pen.text(note, used + 24, y + 1, 13, colours.RED_INK, width=width - used - 76)
            pen.text(str(ware.value), width - 16, y, 15, colours.PEN, "bold", "midright")
        if not stash:
            pen.text("Dust, and a mousetrap.", 16, 74, 16, colours.PENCIL, "serif")
        return more
