"""Whom you hold, and by what: photographs, evidence, and red thread between them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.pen import Pen
from game.gui.widgets.button import Button, custom, focus_ring
from game.rules.city.book import LEAN
from game.text.campaign import quotes, reports
from game.text.campaign.prose import name, prose
from game.text.words import capital

COLUMN, PHOTO, SLIP, TRAY = 222, (150, 196), (204, 176), 92
THREAD = (206, 52, 52)
CardPainter = Callable[[str, Pen, bool], None]


class Pinboard(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        city, across = self.seat.view.city, int((width - 20) // COLUMN)
        pen.tile("city", "cork", (0, 0, width, height - TRAY))
        pen.fill(colours.OLD_BRASS, (0, height - TRAY, width, 2))
        everyone = sorted(city.held, key=lambda id: city.secrets_of(id)[0].evidence)
        held, more = self.paged(pen, (width - 166, height - 60, 150, 38), everyone, across)
        left = (width - len(held) * COLUMN) / 2
        top = (height - TRAY - PHOTO[1] - SLIP[1] - 44) / 2
        photos, slips = {}, {}
        for column, id in enumerate(held):
            x, lift = left + (column + 0.5) * COLUMN, column % 2 * 12
            photos[id] = FRect((0, 0), PHOTO).move_to(midtop=(x, top + lift - 4))
            slips[id] = FRect((0, 0), SLIP).move_to(midtop=(x, top + PHOTO[1] + 50 - lift))
            self._slip(pen, id, slips[id])
        self._threads(pen, photos, slips)
        if not held:
            note = FRect(0, 0, 440, 110).move_to(center=(width / 2, (height - TRAY) / 2))
            pen.paper(note)
            bare = prose().bare_pinboard
            pen.paragraph(bare, note.x + 24, note.y + 26, 392, 20, colours.PEN, "serif", room=76)
            _tack(pen, note.midtop)
        buttons = [self._lean(pen, id, photos[id], self._photo) for id in held]
        pen.heading("Nothing on them yet", 16, height - TRAY + 16, width - 200)
        for place, id in enumerate(id for id in city.people if id not in city.held):
            box = FRect(16 + place * 62, height - 62, 54, 54)
            buttons.append(self._lean(pen, id, box, self._stranger))
        return buttons + more

    def _lean(self, pen: Pen, id: str, box: FRect, paint: CardPainter) -> Button:
        seat, offer = self.seat, self.seat.moves[Command(LEAN, id)]
        secrets = seat.view.city.secrets_of(id)[1:]
        tip = [quotes.tip(seat, offer), *(f"{s.title}. {s.text}" for s in secrets)]
        label = quotes.label(seat, offer.command)
        lean = partial(self.controls.attempt, offer.command)
        return custom(pen, label, box, lean, partial(paint, id), "\n".join(filter(None, tip)))

    def _photo(self, id: str, pen: Pen, focused: bool) -> None:
        person, middle = self.seat.view.city.people[id], pen.width / 2
        pen.fill(colours.CREAM, pen.whole, 2)
        pen.portrait(self.seat.looks[id], (11, 11, 128, 128))
        pen.text(name(self.seat, id), middle, 154, 17, colours.PEN, "heading", "center", 140)
        ink = colours.PENCIL if person.patient else colours.RED_INK
        told = "Lean on them" if focused else reports.squeezes(person)
        pen.text(told, middle, 176, 12.5, ink, "bold", "center", 144)
        _tack(pen, (middle, 7))
        if focused:
            pen.frame(colours.AMBER, pen.whole, 4, 2)

    def _stranger(self, id: str, pen: Pen, focused: bool) -> None:
        pen.portrait(self.seat.looks[id], pen.whole)
        pen.shade(pen.whole, 60 if focused else 130)
        if focused:
            focus_ring(pen)

    def _slip(self, pen: Pen, id: str, box: FRect) -> None:
        secrets = self.seat.view.city.secrets_of(id)
        secret, x, width = secrets[0], box.x + 12, box.width - 24
        for under in range(min(2, len(secrets) - 1), 0, -1):
            pen.paper(box.move(5 * under, 5 * under))
        pen.paper(box)
        more = f" and {len(secrets) - 1} more" * (len(secrets) > 1)
        label = capital(secret.label) + more
        pen.text(label, x, box.y + 22, 13, colours.RED_INK, "bold", width=width)
        pen.text(secret.title, x, box.y + 41, 15, colours.PEN, "heading", width=width)
        pen.paragraph(secret.text, x, box.y + 54, width, 13, colours.PEN, room=box.height - 60)

    def _threads(self, pen: Pen, photos: dict[str, FRect], slips: dict[str, FRect]) -> None:
        """From each slip to everyone whom its evidence holds."""
        city = self.seat.view.city
        for id, slip in slips.items():
            evidence = city.secrets_of(id)[0].evidence
            tack = slip.centerx, slip.top + 5
            for other, photo in photos.items():
                if any(secret.evidence == evidence for secret in city.secrets_of(other)):
                    ends = pen.point(*tack), pen.point(photo.centerx + 14, photo.bottom - 8)
                    pygame.draw.aaline(pen.surface, THREAD, *ends, pen.px(2.5))
            _tack(pen, tack)


def _tack(pen: Pen, at: tuple[float, float]) -> None:
    head = FRect(0, 0, 12, 12).move_to(center=at)
    pen.fill(colours.INK, head.move(1, 2), 6)
    pen.fill(THREAD, head, 6)
    pen.fill(colours.RED, (head.x + 3, head.y + 2, 4, 4), 2)
