"""The county map, tinted by who holds what, and a town's card."""

from __future__ import annotations

from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.parts import offer_row, offer_rows, pips, portrait_tile
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.widgets.button import Button, custom
from game.text.campaign import cards
from game.text.campaign.prose import name, without_article
from game.text.words import capital

SIDE, PLATE, PITCH, TINT = 330, (124, 42), 33, 58


@lru_cache(maxsize=1)
def _tinted(art: Surface, owners: tuple[tuple[str, Colour], ...], chosen: str) -> Surface:
    county = art.copy()
    for town, colour in sorted(owners, key=lambda owner: owner[0] == chosen):
        land = pygame.mask.from_surface(picture("county", town))
        wash = (*colour, TINT * (1 + (town == chosen)))
        county.blit(land.to_surface(setcolor=wash, unsetcolor=(0, 0, 0, 0)))
        for part in land.connected_components(20):
            edge = colours.CREAM if town == chosen else colours.mix(colour, colours.INK, 0.6)
            pygame.draw.lines(county, edge, True, part.outline())
    return county


class Towns(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        county, towns = self.seat.ledger.county, self.seat.view.desk.towns
        chosen = self.controls.town = self.controls.town or next(iter(towns))
        owners = tuple((id, county.outfits[town.owner].colour) for id, town in towns.items())
        art = _tinted(picture("county", "map"), owners, chosen)
        area = FRect(art.get_rect()).fit((0, 0, width - SIDE, height))
        area.x, scale = 0, area.width / art.get_width()
        pen.cover(art, area)
        plates = []
        for id, town in county.towns.items():
            top = town.at[0] * scale, area.y + town.at[1] * scale
            box, choose = FRect((0, 0), PLATE).move_to(midtop=top), partial(self._choose, id)
            plates.append(custom(pen, town.name, box, choose, partial(self._plate, id)))
        side = width - area.right - 26
        return [*self._card(pen.at(area.right + 12, 0), chosen, side, height), *plates]

    def chosen_label(self) -> str:
        return name(self.seat, self.controls.town)

    def _choose(self, id: str) -> None:
        self.controls.town, self.first = id, 0
        self.build()

    def _plate(self, id: str, pen: Pen, focused: bool) -> None:
        desk = self.seat.view.desk
        town = desk.towns[id]
        outfit = self.seat.ledger.county.outfits[town.owner]
        pen.fill(colours.RAISED if focused else colours.INK, pen.whole, 5)
        lit = focused or id == self.controls.town
        pen.frame(colours.CREAM if lit else outfit.colour, pen.whole, 2, 5)
        jobs = [job for job in (desk.job, *desk.theirs) if job and job.started and job.target == id]
        if jobs:
            pen.icon("fire", pen.width - 14, 13, 17, colours.RED)
        pen.text(name(self.seat, id), 9, 13, 15, face="heading", width=pen.width - 14)
        legible = colours.mix(outfit.colour, colours.CREAM, 0.25)
        pen.text(without_article(capital(outfit.name)), 9, 30, 12, legible, "bold")
        pen.icon("shield", pen.width - 28, 31, 13, colours.MUTED)
        pen.text(str(len(town.defenders)), pen.width - 19, 30, 13, face="bold")

    def _card(self, pen: Pen, id: str, width: float, height: float) -> list[Button]:
        seat, town, inner = self.seat, self.seat.view.desk.towns[id], width - 32
        pen.paper((0, 10, width, height - 22))
        pen.text(name(seat, id), 16, 38, 26, colours.PEN, "heading")
        whose = f"{capital(name(seat, town.owner))} · pays {town.pays} a week"
        pen.text(whose, 16, 64, 14, colours.PENCIL, width=inner)
        whole = seat.ledger.county.towns[id]
        y = 96 + pen.paragraph(whole.text, 16, 78, inner, 14.5, colours.PEN, "serif", room=76)
        for building, level in town.levels.items():
            pen.text(building, 16, y, 15, colours.PEN)
            pips(pen, width - 90, y, level, colours.PENCIL, whole.buildings[building])
            y += 21
        heading = "Defenders" if town.defenders else "No defenders"
        pen.heading(heading, 16, y + 8, inner, colours.RED_INK)
        pitch, faces = min(52, inner / max(1, len(town.defenders))), []
        for place, person in enumerate(town.defenders):
            box, paint = (16 + place * pitch, y + 22, 48, 48), partial(self._defender, person)
            called = name(seat, person)
            tip = f"{called}, {cards.standing(seat, person)}."
            faces.append(custom(pen, f"Defender {called}", box, lambda: None, paint, tip))
        return [*self._moves(pen, id, y + 80, inner, height - 22), *faces]

    def _defender(self, person: str, pen: Pen, focused: bool) -> None:
        portrait_tile(pen, self.seat, person, pen.whole)
        if focused:
            pen.frame(colours.CREAM, pen.whole, 2)

    def _moves(self, pen: Pen, id: str, top: float, width: float, bottom: float) -> list[Button]:
        posts = [o for o in self.seat.options if o.command.verb == "post" and o.about[1] == id]
        shown = max(1, int((bottom - top - 48) // PITCH) - 1)
        here, more = self.paged(pen, FRect(16, top + shown * PITCH, width, PITCH - 4), posts, shown)
        rows = offer_rows(pen.at(16, top), self.controls, here, width, PITCH)
        rampage = self.seat.moves[Command("rampage", id)]
        return [offer_row(pen, self.controls, rampage, (16, bottom - 44, width, 42)), *rows, *more]
