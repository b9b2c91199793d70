"""PEOPLE: everyone, or one outfit's MEMBERS, and a person's card with its ACTION list."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.controls import CIVILIANS
from game.gui.campaign.page import Page
from game.gui.campaign.parts import offer_rows, pips, portrait_tile
from game.gui.pen import Pen
from game.gui.widgets.button import Button, Style, button, custom
from game.rules.city.book import LEAN, SCOUT
from game.rules.outfit.book import ROLES
from game.text.campaign import cards
from game.text.campaign.prose import name, prose, without_article
from game.text.words import capital

SKILL_ICONS = ("pistol", "steering", "arm_flex")
CARD, TILE, ROW, PITCH = 400, (88, 98), (340, 78), 36


class PeoplePage(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        desk, outfit, left = self.seat.view.desk, self.controls.outfit, width - CARD - 16
        ids = desk.members("" if outfit == CIVILIANS else outfit) if outfit else list(desk.people)
        chosen = self.controls.person = self.controls.person or ids[0]
        size, paint_one = (ROW, self._row) if outfit else (TILE, self._tile)
        across, down = int((left - 16) // size[0]), int((height - 62) // size[1])
        pitch = (left - 16) / across
        shown, more = self.paged(pen, (left - 140, 12, 132, 34), ids, across * down)
        tiles = []
        for place, id in enumerate(shown):
            row, column = divmod(place, across)
            box = (16 + column * pitch, 60 + row * size[1], pitch - 5, size[1] - 4)
            choose, paint = partial(self._choose, id), partial(paint_one, id)
            tiles.append(custom(pen, name(self.seat, id), box, choose, paint))
        card = self._card(pen.at(width - CARD, 0), chosen, height)
        return [*card, *tiles, *self._filters(pen, left - 164), *more]

    def chosen_label(self) -> str:
        return name(self.seat, self.controls.person)

    def _filters(self, pen: Pen, width: float) -> list[Button]:
        outfits = self.seat.ledger.county.outfits
        names = {id: without_article(capital(outfit.name)) for id, outfit in outfits.items()}
        labels = {"": "Everyone", **names, CIVILIANS: "Civilians"}
        pitch, buttons = width / len(labels), []
        for n, (id, label) in enumerate(labels.items()):
            box, choose = (16 + n * pitch, 8, pitch - 5, 42), partial(self._filter, id)
            style: Style = "chosen" if id == self.controls.outfit else "plain"
            note = "MEMBERS" if id in outfits else ""
            buttons.append(button(pen, label, box, choose, style, note=note, size=15))
        return buttons

    def _filter(self, outfit: str) -> None:
        self.controls.outfit, self.first = outfit, 0
        members = self.seat.view.desk.members("" if outfit == CIVILIANS else outfit)
        if outfit and members and self.controls.person not in members:
            self.controls.person = members[0]
        self.build()

    def _choose(self, id: str) -> None:
        self.controls.person = id
        self.build()

    def _tile(self, id: str, pen: Pen, focused: bool) -> None:
        outfit = self.seat.ledger.county.outfits.get(self.seat.view.desk.people[id].member.outfit)
        chosen = id == self.controls.person
        ground = colours.AMBER if chosen else colours.RAISED if focused else colours.LEATHER
        pen.fill(ground, pen.whole, 4)
        face = FRect((pen.width - 64) / 2, 4, 64, 64)
        portrait_tile(pen, self.seat, id, face)
        pen.fill(outfit.colour if outfit else colours.SLATE, (face.x, face.bottom, 64, 3))
        if id in self.seat.view.city.held:
            pen.icon("pin", face.x + 2, face.y + 6, 16, colours.RED)
        called, ink = name(self.seat, id), colours.INK if chosen else colours.CREAM
        size = 12 if pen.measure(called, 12, "bold") < pen.width - 2 else 10.5
        pen.text(called, pen.width / 2, 82, size, ink, "bold", "center", pen.width)
        if focused:
            pen.frame(colours.CREAM, pen.whole, 2, 4)

    def _row(self, id: str, pen: Pen, focused: bool) -> None:
        seat = self.seat
        who, person = seat.ledger.people[id], seat.view.desk.people[id]
        pen.fill(colours.RAISED, pen.whole, 5)
        edge = colours.CREAM if focused else colours.AMBER if id == self.controls.person else None
        pen.frame(edge or colours.SLATE, pen.whole, 2 if edge else 1, 5)
        portrait_tile(pen, seat, id, (5, 5, 64, 64))
        used = pen.text(who.name, 80, 17, 18, face="heading")
        if id in seat.view.city.held:
            pen.icon("pin", used + 92, 17, 15, colours.RED)
        rank, away = prose().ranks[person.member.rank], cards.condition(person)
        told = f"{who.age}, {rank}" + f", {away}" * bool(away)
        pen.text(told, 80, 38, 14, colours.RED if away else colours.MUTED, width=pen.width - 88)
        for n, (role, icon) in enumerate(zip(ROLES, SKILL_ICONS, strict=True)):
            pen.icon(icon, 88 + n * 46, 59, 15, colours.BRASS)
            pen.text(str(who.skill(role)), 100 + n * 46, 58, 15, face="bold")
        if id != seat.view.desk.chair.boss:
            ink = colours.GREEN if person.opinion >= 0 else colours.RED
            pen.text(cards.opinion(person.opinion), pen.width - 10, 58, 13, ink, anchor="midright")

    def _card(self, pen: Pen, id: str, height: float) -> list[Button]:
        seat, inner = self.seat, CARD - 48
        who, person = seat.ledger.people[id], seat.view.desk.people[id]
        pen.paper((0, 10, CARD - 14, height - 22))
        portrait_tile(pen, seat, id, (16, 26, 128, 128))
        pen.text(who.name, 156, 40, 23, colours.PEN, "heading", width=inner - 134)
        told = f"{who.age}, {cards.standing(seat, id)}"
        pen.text(told, 156, 65, 13.5, colours.PENCIL, width=inner - 130)
        away, town = cards.condition(person), name(seat, person.member.town)
        where = away or f"in {town or seat.book.directory.name}"
        ink = colours.RED_INK if away else colours.PENCIL
        pen.text(capital(where), 156, 83, 13.5, ink, width=inner - 134)
        for row, role in enumerate(ROLES):
            pen.text(cards.SKILLS[role], 156, 106 + row * 20, 15, colours.PEN)
            pips(pen, 236, 106 + row * 20, who.skill(role), colours.PENCIL)
        y = 172 + pen.paragraph(who.text, 16, 164, inner, 15.5, colours.PEN, "serif", room=72)
        if id != seat.view.desk.chair.boss:
            ink = colours.GREEN_INK if person.opinion >= 0 else colours.RED_INK
            pen.text(f"Opinion of you: {cards.opinion(person.opinion)}", 16, y + 8, 15, ink, "bold")
            y += 22
        pen.paragraph(" ".join(cards.ties(seat, id)), 16, y, inner, 14, colours.PEN)
        verbs = (*cards.ACTIONS, LEAN if id in seat.view.city.held else SCOUT)
        offers = list(filter(None, (seat.moves.get(Command(verb, id)) for verb in verbs)))
        more = seat.moves.get(Command(SCOUT, id))
        offers += [more] if more and more not in offers and not more.blocked else []
        offers += filter(None, [cards.protections(seat).get(id)])
        pitch = PITCH - 5 * (len(offers) > len(verbs))
        top = height - 22 - len(offers) * pitch
        pen.heading("Action", 16, top - 14, inner - 128, colours.RED_INK)
        rows = offer_rows(pen.at(16, top), self.controls, offers, inner, pitch)
        if call := seat.moves.get(Command("talk to", id)):
            act, why = partial(self.controls.attempt, call.command), call.blocked or ""
            box = (inner - 104, top - 32, 120, 28)
            style: Style = "grey" if why else "plain"
            rows.append(button(pen, "Talk", box, act, style, size=14, tip=why))
        return rows
