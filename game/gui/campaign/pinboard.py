"""Whom you hold, and by what: photographs, evidence, and red thread between them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.page import Page
from game.gui.campaign.wedges import WedgePanel
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.rules.campaign.script import DIVIDE
from game.rules.city.book import LEAN
from game.text.campaign import quotes, secrets, story
from game.text.campaign.prose import name, prose
from game.text.words import capital

COLUMN, PHOTO, SNAP, SLIP, TRAY = 268, (150, 196), (88, 112), (244, 186), 92
FACE, WEDGE = 62, 200
THREAD = (206, 52, 52)
CardPainter = Callable[[str, Pen, bool], None]


class Pinboard(Page):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        city, across = self.seat.view.city, int((width - 20) // COLUMN)
        pen.tile("city", "cork", (0, 0, width, height - TRAY))
        pen.fill(colours.OLD_BRASS, (0, height - TRAY, width, 2))
        everyone = sorted(city.held, key=lambda id: city.secrets[self._top(id)].evidence)
        held, more = self.paged(pen, (width - 166, height - 52, 150, 38), everyone, across)
        left = (width - len(held) * COLUMN) / 2
        top = (height - TRAY - PHOTO[1] - SLIP[1] - 44) / 2
        photos, slips, snaps = {}, {}, {}
        for column, id in enumerate(held):
            x, lift = left + (column + 0.5) * COLUMN, column % 2 * 12
            slips[id] = FRect((0, 0), SLIP).move_to(midtop=(x, top + PHOTO[1] + 50 - lift))
            photos[id] = FRect((0, 0), PHOTO).move_to(midtop=(x, top + lift - 4))
            if wronged := self.seat.view.story.secrets[self._top(id)].wronged:
                photos[id].left = slips[id].left - 2
                snaps[id] = FRect((photos[id].right + 10, top + 64), SNAP)
                self._snap(pen, wronged, snaps[id])
        self._threads(pen, photos, slips, snaps)
        if not held:
            note = FRect(0, 0, 440, 110).move_to(center=(width / 2, (height - TRAY) / 2))
            pen.paper(note)
            bare = prose().bare_pinboard
            pen.paragraph(bare, note.x + 24, note.y + 26, 392, 20, colours.PEN, "serif", room=76)
            _tack(pen, note.midtop)
        buttons = [self._lean(pen, id, photos[id], self._photo) for id in held]
        for id in held:
            title, paint = city.secrets[self._top(id)].title, partial(self._slip, id)
            buttons.append(custom(pen, title, slips[id], partial(self._open, id), paint))
        tray = pen.at(16, height - TRAY)
        return buttons + self._tray(tray, width - 32) + self._divide(tray, width - 32) + more

    def _divide(self, pen: Pen, width: float) -> list[Button]:
        seat = self.seat
        if not seat.view.story.wedges:
            return []
        advised = seat.view.step and seat.view.step.command.verb == DIVIDE
        box, tip = (width - 160 - WEDGE, 40, WEDGE, 38), secrets.closed_ranks(seat)
        label = prose().story["divide"]
        made = button(pen, label, box, self._weigh_wedges, "primary" if advised else "plain")
        return [replace(made, tip=tip)]

    def _weigh_wedges(self) -> None:
        self.app.push(WedgePanel(self.controls))

    def _top(self, person: str) -> str:
        """The secret of theirs that is pinned uppermost: one with a thread, if any has."""
        told = self.seat.view.story.secrets
        return max(
            self.seat.view.city.people[person].secrets, key=lambda id: bool(told[id].wronged)
        )

    def _open(self, person: str) -> None:
        self.controls.open_secret(self._top(person))

    def _tray(self, pen: Pen, width: float) -> list[Button]:
        """Those who owe you, and then those worth holding."""
        seat, told = self.seat, self.seat.view.story
        used = pen.text(secrets.standing(seat), width, 18, 17, colours.AMBER, "bold", "midright")
        room, buttons = int((width - 170 - WEDGE * bool(told.wedges)) // FACE), []
        owing = sorted(told.owing, key=lambda id: id not in told.owed)[:room]
        if owing:
            pen.heading("Owe you", 0, 16, len(owing) * FACE + 30)
        for place, id in enumerate(owing):
            call = partial(self.controls.attempt, Command("talk to", id))
            tip = f"{name(seat, id)}: {secrets.relation(seat, id)}."
            tip += f"\n{story.favour(seat, id)}" * (id in told.owed)
            box = (place * FACE, 30, 54, 54)
            buttons.append(custom(pen, name(seat, id), box, call, partial(self._debtor, id), tip))
        known = {*seat.view.city.held, *owing, *told.spent}
        rest = [id for id in seat.view.city.people if id not in known][
            : max(0, room - len(owing) - 1)
        ]
        x = (len(owing) + 0.8) * FACE if owing else 0
        if rest:
            pen.heading("Nothing on them yet", x, 16, width - x - used - 16)
        for place, id in enumerate(rest):
            buttons.append(self._lean(pen, id, FRect(x + place * FACE, 30, 54, 54), self._stranger))
        return buttons

    def _lean(self, pen: Pen, id: str, box: FRect, paint: CardPainter) -> Button:
        seat, offer = self.seat, self.seat.moves[Command(LEAN, id)]
        tip = [quotes.tip(seat, offer), story.favour(seat, id)]
        label = quotes.label(seat, offer.command)
        lean = partial(self.controls.attempt, offer.command)
        return custom(pen, label, box, lean, partial(paint, id), "\n".join(filter(None, tip)))

    def _photo(self, id: str, pen: Pen, focused: bool) -> None:
        person, middle = self.seat.view.city.people[id], pen.width / 2
        pen.fill(colours.CREAM, pen.whole, 2)
        pen.portrait(self.seat.looks[id], (11, 11, 128, 128))
        pen.fill(colours.INK, (11, 119, 58, 20))
        clout = f"Clout {self.seat.view.story.counted.get(id, 0)}"
        pen.text(clout, 40, 128, 13, colours.AMBER, "bold", "center")
        pen.text(name(self.seat, id), middle, 154, 17, colours.PEN, "heading", "center", 140)
        ink = colours.PENCIL if person.patient and "struck" not in person.marks else colours.RED_INK
        told = "Lean on them" if focused else secrets.squeezes(person)
        pen.text(told, middle, 176, 12.5, ink, "bold", "center", 144)
        _tack(pen, (middle, 7))
        if focused:
            pen.frame(colours.AMBER, pen.whole, 4, 2)

    def _snap(self, pen: Pen, id: str, box: FRect) -> None:
        pen.fill(colours.CREAM, box, 2)
        pen.portrait(self.seat.looks[id], (box.x + 12, box.y + 8, 64, 64))
        pen.text("WRONGED", box.centerx, box.y + 82, 11, colours.RED_INK, "bold", "center")
        called = name(self.seat, id)
        size = min(13, 13 * (box.width - 6) / pen.measure(called, 13, "bold"))
        pen.text(called, box.centerx, box.y + 97, size, colours.PEN, "bold", "center")

    def _stranger(self, id: str, pen: Pen, focused: bool) -> None:
        pen.portrait(self.seat.looks[id], pen.whole)
        pen.shade(pen.whole, 60 if focused else 130)
        if focused:
            focus_ring(pen)

    def _debtor(self, id: str, pen: Pen, focused: bool) -> None:
        pen.portrait(self.seat.looks[id], pen.whole)
        if id in self.seat.view.story.owed:
            pen.fill(colours.INK, (32, 32, 22, 22), 4)
            pen.icon("handshake", 43, 43, 17, colours.AMBER)
        if focused:
            focus_ring(pen)

    def _slip(self, id: str, pen: Pen, focused: bool) -> None:
        city, width = self.seat.view.city, pen.width - 24
        secret, others = city.secrets[self._top(id)], len(city.people[id].secrets) - 1
        pen.paper(pen.whole)
        label = capital(secret.label) + f" and {others} more" * bool(others)
        pen.text(label, 12, 22, 13, colours.RED_INK, "bold", width=width)
        pen.text(secret.title, 12, 41, 15, colours.PEN, "heading", width=width)
        pen.paragraph(secret.text, 12, 54, width, 13, colours.PEN, room=pen.height - 82)
        prompt = prose().story["spend"]
        pen.text(prompt, pen.width - 28, pen.height - 16, 13, colours.RED_INK, "bold", "midright")
        pen.icon("chevron_right", pen.width - 17, pen.height - 15, 17, colours.RED_INK)
        _tack(pen, (pen.width / 2, 6))
        if focused:
            pen.frame(colours.AMBER, pen.whole, 4, 2)

    def _threads(
        self, pen: Pen, photos: dict[str, FRect], slips: dict[str, FRect], snaps: dict[str, FRect]
    ) -> None:
        """From each slip to everyone whom its evidence holds, and on to whom it wronged."""
        city = self.seat.view.city
        for id, slip in slips.items():
            evidence = city.secrets[self._top(id)].evidence
            ends = [
                (photo.centerx + 14, photo.bottom - 8)
                for other, photo in photos.items()
                if any(secret.evidence == evidence for secret in city.secrets_of(other))
            ]
            ends += [snaps[id].midbottom] if id in snaps else []
            for end in ends:
                line = pen.point(slip.centerx, slip.top + 5), pen.point(*end)
                pygame.draw.aaline(pen.surface, THREAD, *line, pen.px(2.5))
            if id in snaps:
                _tack(pen, snaps[id].midbottom)


def _tack(pen: Pen, at: tuple[float, float]) -> None:
    head = FRect(0, 0, 12, 12).move_to(center=at)
    pen.fill(colours.INK, head.move(1, 2), 6)
    pen.fill(THREAD, head, 6)
    pen.fill(colours.RED, (head.x + 3, head.y + 2, 4, 4), 2)
