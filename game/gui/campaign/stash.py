"""The back room: the boss's ranks, kit and loot."""

from __future__ import annotations

import contextlib

from pygame import FRect, Surface

from game.content import catalogue
from game.core.command import Command
from game.core.errors import FileFault
from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.gadgets import GadgetPanel
from game.gui.campaign.page import Page
from game.gui.campaign.parts import SKILL_ICONS, offer_row, rank_bar
from game.gui.hours import place_picture
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.stage.tiles import TileArt
from game.gui.widgets.button import Button, button
from game.rules.city.components import Goods
from game.text.campaign import reports
from game.text.campaign.prose import name, names
from game.text.words import capital, counted

PITCH, LINE, GAP = 34, 25, 24
POCKET, SHELF = 66, 62
FAINT = colours.mix(colours.PAPER, colours.PENCIL, 0.3)


def kit_rows(pen: Pen, controls: Controls, width: float) -> list[Button]:
    seat, city = controls.seat, controls.seat.view.city
    offers, y, buttons = seat.moves, 16.0, []
    pen.heading(f"Kit: {len(city.craft.packed)} of {city.slots} packed", 0, 0, width)
    for id, skill in city.gear.items():
        offer = offers[Command("unpack" if id in city.craft.packed else "pack", id)]
        label = f"{capital(name(seat, id))}: +1 {capital(skill)}"
        buttons.append(offer_row(pen, controls, offer, (0, y, width, PITCH - 4), label))
        y += PITCH
    if not city.gear:
        none = "No tools yet. The fence sells them, and some loot is worth keeping."
        y += pen.paragraph(none, 0, y, width, 15, colours.MUTED) + 4
    packed = f"Gadgets: {names(seat, city.gadgets) or 'none packed'}"
    box, choose = (0, y, width, PITCH - 4), lambda: controls.app.push(GadgetPanel(controls))
    buttons.append(button(pen, packed, box, choose, icon="toolbox", size=15))
    y += PITCH
    draughts = counted(city.craft.draughts, "sleeping draught")
    pen.text(f"{draughts}, from the herbalist.", 0, y + 12, 15, colours.MUTED)
    pen.heading("Spells", 0, y + 46, width)
    for row, spell in enumerate(seat.book.rules.trade.spells):
        label = f"{capital(name(seat, spell))}: prepared" if spell in city.prepared else ""
        box = (0, y + 62 + row * PITCH, width, PITCH - 4)
        buttons.append(offer_row(pen, controls, offers[Command("prepare", spell)], box, label))
    return buttons


class Stash(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        column = (width - 4 * GAP) / 3
        self._paint_boss(pen.at(GAP, 0), column)
        kit = kit_rows(pen.at(column + 2 * GAP, 24), self.controls, column)
        below = kit[-1].rect.bottom / pen.unit - pen.origin[1] + 28
        if height - 60 - below >= POCKET + 40:
            self._paint_bag(pen.at(column + 2 * GAP, below), column)
        box = (column + 2 * GAP, height - 46, column, 36)
        rest = offer_row(pen, self.controls, self.seat.moves[Command("rest")], box)
        return [*kit, rest, *self._loot(pen.at(2 * column + 3 * GAP, 0), column, height)]

    def _paint_boss(self, pen: Pen, width: float) -> None:
        seat, view = self.seat, self.seat.view
        pen.cover(place_picture(seat.book.directory.home, view.city.hour), (0, 16, width, 150))
        pen.frame(colours.OLD_BRASS, (0, 16, width, 150))
        pen.portrait(view.thief.id, (10, 110, 112, 112))
        who = f"{seat.book.directory.boss}, the {view.thief.name}"
        pen.text(who, 134, 186, 21, colours.AMBER, "heading", width=width - 134)
        mana = f" · mana {view.thief.mana}" * bool(view.thief.mana)
        pen.text(f"Health {view.thief.health}{mana}", 134, 211, 15, colours.MUTED)
        pen.heading("Ranks", 0, 250, width)
        for row, skill in enumerate(seat.fixed.skills):
            y, rank = 276 + row * (LINE + 2), view.city.ranks.get(skill, 0)
            pen.icon(SKILL_ICONS.get(skill, "star"), 9, y + 1, 16, colours.BRASS)
            pen.text(capital(skill), 26, y, 16, colours.CREAM if rank else colours.MUTED)
            pen.text(str(rank), 146, y, 16, colours.AMBER, "bold", "midright")
            rank_bar(pen, seat, skill, 160, y, width - 160)

    def _paint_bag(self, pen: Pen, width: float) -> None:
        """A pocket for each tool that can go, and one each for draughts and spells."""
        city = self.seat.view.city
        pen.heading("In the bag tonight", 0, 0, width)
        tools = [
            (SKILL_ICONS.get(city.gear[id], "wrench"), capital(city.gear[id]), True)
            for id in city.craft.packed
        ]
        pockets = [
            *tools,
            *[("wrench", "Empty", False)] * (city.slots - len(tools)),
            ("bottle_tonic", counted(city.craft.draughts, "draught"), city.craft.draughts > 0),
            ("auto_fix", counted(len(city.prepared), "spell"), bool(city.prepared)),
        ]
        pitch = (width + 8) / len(pockets)
        for place, (icon, label, full) in enumerate(pockets):
            box = FRect(place * pitch, 16, pitch - 8, POCKET)
            pen.fill(colours.RAISED if full else colours.INK, box, 6)
            pen.frame(colours.BRASS if full else colours.SLATE, box, 1, 6)
            pen.icon(icon, *box.center, 36, colours.AMBER if full else colours.SLATE)
            below = box.centerx, box.bottom + 12
            pen.text(label, *below, 13, colours.MUTED, "sans", "center", pitch)

    def _loot(self, pen: Pen, width: float, height: float) -> list[Button]:
        stash, shown = self.seat.view.city.stash, int((height - 120) // SHELF)
        pen.paper((0, 16, width, height - 32))
        worth = sum(goods.ware.value for goods in stash)
        pen.text("The stash", 16, 42, 24, colours.PEN, "heading")
        pen.text(f"worth {worth} coin", width - 16, 44, 15, colours.RED_INK, "bold", "midright")
        here, more = self.paged(pen, (16, height - 56, width - 32, 32), stash, shown)
        for row in range(shown):
            shelf = pen.at(16, 64 + row * SHELF)
            shelf.fill(FAINT, (0, 0, width - 32, 1))
            if row < len(here):
                self._paint_goods(shelf, here[row], width - 32)
            else:
                shelf.frame(FAINT, (0, 6, 50, 50), 1, 4)
        if not stash:
            pen.text("Dust, and a mousetrap.", 78, 86, 17, colours.PEN, "serif")
            pen.text("What you steal is kept here.", 78, 107, 14, colours.PENCIL)
        return more

    def _paint_goods(self, pen: Pen, goods: Goods, width: float) -> None:
        ware = goods.ware
        pen.fill(colours.OXBLOOD if ware.evidence else colours.RAISED, (0, 6, 50, 50), 4)
        pen.art(picture_of(goods), (0, 6, 50, 50))
        pen.text(capital(ware.label), 62, 21, 17, colours.PEN, "serif", width=width - 106)
        note = capital(reports.ware_note(self.seat, ware.id, ware.evidence))
        ink = colours.RED_INK if note else colours.PENCIL
        pen.text(note or "For the fence", 62, 42, 14, ink, width=width - 106)
        pen.text(str(ware.value), width, 31, 18, colours.PEN, "bold", "midright")


def picture_of(goods: Goods) -> Surface:
    """As it lay in its house. A scouted house has no file, so its loot is a bundle."""
    with contextlib.suppress(FileFault):
        site, id = catalogue.site(goods.source), goods.ware.id
        if piece := site.pieces.get(id) or site.pieces.get(id.removeprefix(f"{goods.source}_")):
            return TileArt(site.tiles).icon(piece.object)
    return picture("props", "letters" if goods.ware.evidence else "bundle")
