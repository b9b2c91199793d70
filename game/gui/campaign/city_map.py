"""The illustrated city: people to call on, and houses to case."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.core import packs
from game.core.command import Command
from game.gui import colours
from game.gui.campaign.markers import Markers, address_of
from game.gui.campaign.page import Page
from game.gui.campaign.parts import ringed
from game.gui.hours import DAY, city_picture
from game.gui.pen import Pen
from game.gui.pictures import has_picture, picture
from game.gui.screens.pause import Action
from game.gui.stage import tags
from game.gui.widgets.button import Button, button, custom
from game.rules.campaign.scenario import RECCE
from game.rules.city.view import TargetView
from game.text.campaign import reports
from game.text.campaign.prose import name, place_of, without_article
from game.text.words import capital

SIDE, CARD = 300, 74
PIN, FACE = (112, 72), 48
DAYLIGHT = DAY
LODGING, SMALL_LODGING, CROWD = 34, 24, 24
"""The width of a numbered house's marker, and what it shrinks to when there are over `CROWD`."""
BADGE, FRONT = (160, 90), (44, 8, 72, 72)
"""The size of a house's picture, and the part of it that its marker shows."""
ADDED_AT_ONCE, HOUSES_NAMED = 8, 6
LANDMARK_ICONS = {"stash": "home", "bank": "bank"}
"""By the page that it leads to."""
MapPixel = tuple[int, int]
FacePainter = Callable[[Pen, FRect], None]


class CityMap(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        city, directory = self.seat.view.city, self.seat.book.directory
        art = city_picture(city.hour)
        self.area = FRect(art.get_rect()).fit((0, 0, width - SIDE, height)).move_to(x=0)
        self.scale = self.area.width / art.get_width()
        pen.cover(art, self.area)
        pen.shade(self.area, 30)
        pen.fill(colours.OLD_BRASS, (self.area.right, 0, 1, height))
        self.markers = Markers(self.area)
        people = [id for id in city.people if self.seat.book.people[id].place]
        added = _added_by_packs([*people, *city.targets])
        pictured = [id for id in city.targets if has_picture("houses", id)]
        others = (id for id in city.targets if id not in pictured)
        self.numbers = {id: number for number, id in enumerate(others, 1)}
        # The game's own markers go first, so that no pack can move them.
        pins = [self._person(pen, id) for id in people if id not in added]
        home, bank = directory.places[directory.home], directory.places["bank"]
        pins.append(self._landmark(pen, capital(home.name), home.at, "stash", "Yours."))
        finale, tip = capital(self.seat.rules.finale.name), "The finale. See what it will take."
        pins.append(self._landmark(pen, finale, bank.at, "bank", tip))
        pins += [self._house(pen, id) for id in pictured if id not in added]
        act, outings = self.seat.view.story.act, self.seat.rules.outings.items()
        brought = set(self.seat.view.bank.advantages)
        left = [id for id, row in outings if row.from_act <= act and set(row.advantages) - brought]
        pins += [self._outing(pen, id, bank.at) for id in left]
        self._paint_districts(pen)
        shown, more = self._sheet_of(pen, added)
        lodgings = [id for id in self.numbers if id in shown or id not in added]
        pins += [self._person(pen, id) for id in shown if id in people]
        pins += [self._house(pen, id) for id in shown if id in pictured]
        width_of_one = LODGING if len(lodgings) <= CROWD else SMALL_LODGING
        pins += [*(self._lodging(pen, id, width_of_one) for id in lodgings), *more]
        side = width - self.area.right - 28
        return [*self._targets(pen.at(self.area.right + 14, 0), side, height), *pins]

    def _sheet_of(self, pen: Pen, added: list[str]) -> tuple[list[str], list[Button]]:
        """Those of the packs' markers to show now, and any button that turns to the rest."""
        if len(added) <= ADDED_AT_ONCE:
            return added, []
        sheets = -(-len(added) // ADDED_AT_ONCE)
        at = self.controls.map_sheet % sheets

        def turn() -> None:
            self.controls.map_sheet = at + 1
            self.build_keeping_focus()

        box = self.markers.place(FRect(self.area.x + 8, self.area.bottom - 42, 236, 34))
        tip = "The packs have added more people and houses than the map can show at once."
        label = f"More of the city ({at + 1} of {sheets})"
        more = button(pen, label, box, turn, size=15, tip=tip, repeats=True)
        more.label = "More of the city"
        return added[at * ADDED_AT_ONCE :][:ADDED_AT_ONCE], [more]

    def _paint_districts(self, pen: Pen) -> None:
        for district, at in self.seat.book.directory.districts.items():
            size = pen.measure(district.upper(), 15, "heading") + 12, 20
            box = self.markers.place(FRect((0, 0), size).move_to(center=self._point(at)))
            pen.shade(box, 190)
            pen.text(district.upper(), *box.center, 15, colours.PAPER, "heading", "center")

    def _point(self, at: MapPixel) -> Vector2:
        return Vector2(at) * self.scale + self.area.topleft

    def _pin(
        self, pen: Pen, label: str, at: MapPixel, action: Action, paint_face: FacePainter, tip: str
    ) -> Button:
        width = max(FACE + 22, min(PIN[0], pen.measure(label, 13, "bold") + 14))

        def paint(face: Pen, focused: bool) -> None:
            box = FRect((width - FACE) / 2, 4, FACE, FACE)
            face.fill(colours.CREAM if focused else colours.INK, box.inflate(6, 6), 4)
            paint_face(face, box)
            tag = FRect(0, FACE + 5, width, 18)
            face.fill(colours.AMBER if focused else colours.INK, tag, 4)
            ink = colours.INK if focused else colours.CREAM
            face.text(label, tag.centerx, tag.centery - 1, 13, ink, "bold", "center", width - 4)

        x, y = self._point(at)
        box = self.markers.place(FRect(x - width / 2, y - FACE / 2, width, PIN[1]))
        return custom(pen, label, box, action, paint, tip)

    def _person(self, pen: Pen, id: str) -> Button:
        seat, city = self.seat, self.seat.view.city
        who, person = seat.book.people[id], city.people[id]
        offer = seat.moves[Command("talk to", id)]
        knows = [name(seat, t) for t, target in city.targets.items() if id in target.sources]

        def paint(face: Pen, box: FRect) -> None:
            face.portrait(seat.looks[id], box)
            if offer.blocked:
                face.shade(box, 150)
            if knows:
                face.place(tags.badge("help", face.unit, colours.MOON, 18), box.right, box.y + 6)
            if person.secrets:
                face.place(tags.badge("pin", face.unit, colours.RED, 18), box.x, box.y + 6)

        tip = [f"{who.name}, {who.calling}, {place_of(seat, id)}.", f"{reports.feelings(person)}."]
        if len(knows) > HOUSES_NAMED:
            knows[HOUSES_NAMED - 1 :] = [f"{len(knows) - HOUSES_NAMED + 1} other houses"]
        tip += [*(f"Knows something about {house}." for house in knows), offer.blocked or ""]
        at = seat.book.directory.places[who.place].at
        call = partial(self.controls.attempt, offer.command)
        return self._pin(pen, who.name, at, call, paint, "\n".join(filter(None, tip)))

    def _landmark(self, pen: Pen, label: str, at: MapPixel, page: str, tip: str) -> Button:
        def paint(face: Pen, box: FRect) -> None:
            colour = colours.MOON if page == "stash" else colours.AMBER
            face.plate(colours.RAISED if page == "stash" else colours.OXBLOOD, colour, box, 1.5, 3)
            face.icon(LANDMARK_ICONS[page], *box.center, 28, colour)

        go = partial(self.controls.turn_to, page)
        return self._pin(pen, without_article(label), at, go, paint, tip)

    def _outing(self, pen: Pen, id: str, at: MapPixel) -> Button:
        row, move = self.seat.rules.outings[id], self.seat.moves[Command(RECCE, id)]

        def paint(face: Pen, box: FRect) -> None:
            face.cover(picture("scenes", id), box)
            if move.blocked:
                face.shade(box, 150)
            face.frame(colours.MOON, box, 2)

        go, label = partial(self.controls.attempt, move.command), capital(row.name)
        return self._pin(
            pen, capital(without_article(label)), at, go, paint, move.blocked or row.text
        )

    def _house(self, pen: Pen, id: str) -> Button:
        target = self.seat.view.city.targets[id]

        def paint(face: Pen, box: FRect) -> None:
            art, rect = picture("houses", id), face.rect(box)
            front = pygame.transform.scale(art, BADGE).subsurface(FRONT)
            face.surface.blit(pygame.transform.smoothscale(front, rect.size), rect)
            face.frame(colours.AMBER, box, 2)
            sign = tags.badge(_sign(target), face.unit, _ink(target), 18)
            face.place(sign, box.right, box.y + 6)

        plan, tip = partial(self.controls.turn_to, "plan", id), _tip(target)
        at = target.at or address_of(id)
        return self._pin(pen, without_article(target.title), at, plan, paint, tip)

    def _lodging(self, pen: Pen, id: str, width: int) -> Button:
        """A house with no picture: a roof with its number, over its owner's face."""
        target = self.seat.view.city.targets[id]

        at = self._point(target.at or address_of(id))
        box = self.markers.place(FRect(0, 0, width + 6, width + 21).move_to(center=at))
        paint = partial(_paint_lodging, target, self.numbers[id], self.seat.looks.get(target.owner))
        plan = partial(self.controls.turn_to, "plan", id)
        return custom(pen, target.title, box, plan, paint, _tip(target))

    def _targets(self, pen: Pen, width: float, height: float) -> list[Button]:
        targets, shown = self.seat.view.city.targets, int((height - 76) // CARD)
        pen.heading("Targets", 0, 20, width)
        ids, buttons = self.paged(pen, (0, height - 38, width, 32), list(targets), shown)
        cards = []
        for row, id in enumerate(ids):
            box = (0, 36 + row * CARD, width, CARD - 6)
            paint = partial(_card, targets[id], self.numbers.get(id))
            plan = partial(self.controls.turn_to, "plan", id)
            tip = "\n".join(reports.target_notes(self.seat, id))
            cards.append(ringed(pen, f"Plan {targets[id].title}", box, plan, paint, tip))
        y = 48.0 + len(cards) * CARD
        troubles = [(text, colours.RED) for text in reports.troubles(self.seat)]
        lately = [(e.text, colours.MUTED) for e in self.seat.journal[:-7:-1]]
        if (troubles or lately) and y < height - 120:
            pen.heading("Lately", 0, y, width)
            y += 14
            for text, colour in troubles + lately:
                words = pen.wrapped(text, width, 14.5, colour, room=height)
                if y + words.get_height() / pen.unit > height - 44:
                    break
                y += pen.place(words, 0, y, "topleft").height / pen.unit + 7
        return [*cards, *buttons]


def _added_by_packs(ids: list[str]) -> list[str]:
    """Pack by pack, so that a person and their house are shown together."""
    added = (id for pack in packs.in_use() for id in ids if id.startswith(pack.prefix))
    return list(dict.fromkeys(added))


def _tip(target: TargetView) -> str:
    return f"{target.title}: {reports.progress(target)}."


def _sign(target: TargetView) -> str:
    return "crosshairs" if target.evidence_left or not target.robberies else "check_bold"


def _ink(target: TargetView) -> colours.Colour:
    return colours.AMBER if _sign(target) == "crosshairs" else colours.MUTED


def _paint_lodging(
    target: TargetView, number: int, look: str | None, pen: Pen, focused: bool
) -> None:
    width, eaves = pen.width, 18
    colour = colours.CREAM if focused else _ink(target)
    roof = [(0, eaves), (width * 0.22, 0), (width * 0.78, 0), (width - 1, eaves)]
    pen.fill(colours.INK, (1, eaves, width - 2, pen.height - eaves))
    pygame.draw.polygon(pen.surface, colour, [pen.point(*corner) for corner in roof])
    pygame.draw.polygon(pen.surface, colours.INK, [pen.point(*corner) for corner in roof], 1)
    pen.text(str(number), width / 2, eaves / 2, 13, colours.INK, "bold", "center")
    box = FRect(3, eaves, width - 6, width - 6)
    if look:
        pen.portrait(look, box)
    else:
        pen.icon("door", *box.center, box.width * 0.8, colour)
    if _sign(target) != "crosshairs":
        pen.shade(box, 130)
        pen.icon(_sign(target), *box.center, box.width * 0.7, colours.CREAM)
    pen.frame(colour, box, 1.5)


def _card(target: TargetView, number: int | None, pen: Pen) -> None:
    pen.paper(pen.whole)
    title = f"{number}. {target.title}" if number else target.title
    pen.text(title, 12, 19, 19, colours.PEN, "heading", width=pen.width - 70)
    pen.text(f"tier {target.tier}", pen.width - 12, 20, 13, colours.PENCIL, anchor="midright")
    ink = colours.GREEN_INK if target.ready else colours.RED_INK
    x = 22 + pen.text(reports.progress(target), 12, 47, 15, ink, "bold")
    for pip in range(min(6, target.required)):
        draw = pen.fill if pip < len(target.facts) else pen.frame
        draw(ink, (x + pip * 14, 43, 10, 10), radius=2)
    left = f"{target.evidence_left} evidence" if target.evidence_left else "no evidence left"
    pen.text(left, pen.width - 12, 47, 13, colours.PENCIL, anchor="midright")
