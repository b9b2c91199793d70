"""The illustrated city: people to call on, and houses to case."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.parts import ringed
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.screens.pause import Action
from game.gui.stage import tags
from game.gui.widgets.button import Button, custom
from game.rules.city.view import TargetView
from game.text.campaign import reports
from game.text.campaign.prose import name, place_of, without_article
from game.text.words import capital

SIDE, CARD = 300, 74
PIN, FACE = (112, 72), 48
DAYLIGHT = range(7, 18)
LANDMARK_ICONS = {"stash": "home", "bank": "bank", "plan": "crosshairs"}
"""By the page that it leads to."""
MapPixel = tuple[int, int]
FacePainter = Callable[[Pen, FRect], None]


class CityMap(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        city, directory = self.seat.view.city, self.seat.book.directory
        art = picture("city", "map_day" if city.hour in DAYLIGHT else "map")
        self.area = FRect(art.get_rect()).fit((0, 0, width - SIDE, height)).move_to(x=0)
        self.scale = self.area.width / art.get_width()
        pen.cover(art, self.area)
        pen.fill(colours.OLD_BRASS, (self.area.right, 0, 1, height))
        for district, at in directory.districts.items():
            x, y = self._point(at)
            for dx, dy in ((1, 2), (-1, -1), (1, -1), (-1, 1)):
                pen.text(district.upper(), x + dx, y + dy, 15, colours.INK, "heading", "center")
            pen.text(district.upper(), x, y, 15, colours.PAPER, "heading", "center")
        people, houses = self.seat.book.people, city.targets.items()
        pins = [self._person(pen, id) for id in city.people if people[id].place]
        pins += [self._house(pen, id, house.at) for id, house in houses if house.at]
        home, bank = directory.places[directory.home], directory.places["bank"]
        pins.append(self._landmark(pen, capital(home.name), home.at, "stash", "Yours."))
        finale, tip = capital(self.seat.rules.finale.name), "The finale. See what it will take."
        pins.append(self._landmark(pen, finale, bank.at, "bank", tip))
        side = width - self.area.right - 28
        return [*self._targets(pen.at(self.area.right + 14, 0), side, height), *pins]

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
        box = FRect(x - width / 2, y - FACE / 2, width, PIN[1]).clamp(self.area)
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
        tip += [*(f"Knows something about {house}." for house in knows), offer.blocked or ""]
        at = seat.book.directory.places[who.place].at
        call = partial(self.controls.attempt, offer.command)
        return self._pin(pen, who.name, at, call, paint, "\n".join(filter(None, tip)))

    def _landmark(
        self, pen: Pen, label: str, at: MapPixel, page: str, tip: str, target: str = ""
    ) -> Button:
        def paint(face: Pen, box: FRect) -> None:
            colour = colours.MOON if page == "stash" else colours.AMBER
            face.plate(colours.RAISED if page == "stash" else colours.OXBLOOD, colour, box, 1.5, 3)
            face.icon(LANDMARK_ICONS[page], *box.center, 28, colour)

        go = partial(self.controls.turn_to, page, target)
        return self._pin(pen, without_article(label), at, go, paint, tip)

    def _house(self, pen: Pen, id: str, at: MapPixel) -> Button:
        target = self.seat.view.city.targets[id]
        tip = f"{target.title}: {reports.progress(target)}."
        return self._landmark(pen, target.title, at, "plan", tip, id)

    def _targets(self, pen: Pen, width: float, height: float) -> list[Button]:
        targets, shown = self.seat.view.city.targets, int((height - 76) // CARD)
        pen.heading("Targets", 0, 20, width)
        ids, buttons = self.paged(pen, (0, height - 38, width, 32), list(targets), shown)
        cards = []
        for row, id in enumerate(ids):
            box, paint = (0, 36 + row * CARD, width, CARD - 6), partial(_card, targets[id])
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


def _card(target: TargetView, pen: Pen) -> None:
    pen.paper(pen.whole)
    pen.text(target.title, 12, 19, 19, colours.PEN, "heading", width=pen.width - 70)
    pen.text(f"tier {target.tier}", pen.width - 12, 20, 13, colours.PENCIL, anchor="midright")
    ink = colours.GREEN_INK if target.ready else colours.RED_INK
    x = 22 + pen.text(reports.progress(target), 12, 47, 15, ink, "bold")
    for pip in range(min(6, target.required)):
        draw = pen.fill if pip < len(target.facts) else pen.frame
        draw(ink, (x + pip * 14, 43, 10, 10), radius=2)
    left = f"{target.evidence_left} evidence" if target.evidence_left else "no evidence left"
    pen.text(left, pen.width - 12, 47, 13, colours.PENCIL, anchor="midright")
