"""An event that takes the whole screen, and waits to be read."""

from __future__ import annotations

import msgspec
from pygame import Surface

from game.core.events import Event
from game.gui import colours
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.scenes import telling
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.rules.scenes.view import Phrase
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.words import capital

WIDTH, FACE, MOST_FACES = 820, 96, 8
GROUNDS = {"danger": colours.OXBLOOD, "warning": colours.OXBLOOD, "good": colours.FELT}


class Headline(Overlay):
    def __init__(self, app: App, seat: SceneSeat, event: Event, picture: Surface) -> None:
        super().__init__(app)
        self.picture = picture
        self.seat, self.row, values = (
            seat,
            wording.row_of(seat, event),
            msgspec.structs.asdict(event),
        )
        self.title = capital(wording.worded(seat, self.row.headline, values))
        line = wording.sentence(seat, event)
        self.text = line.text if line else ""
        named = dict.fromkeys(telling.ids_in(Phrase(event.kind, values)))
        self.people = [id for id in named if id in seat.view.people][:MOST_FACES]

    def paint(self, pen: Pen) -> list[Button]:
        pen.cover(self.picture, pen.whole)
        faces = (FACE + 36) * bool(self.people)
        height = 170 + faces + pen.panel_height([self.text], WIDTH, 20)
        pen = pen.magnified(WIDTH + 60, height)
        top, middle = pen.height - height + 2, pen.width / 2
        ground = colours.mix(GROUNDS.get(self.row.tone, colours.BLUEPRINT), colours.INK, 0.45)
        pen.plate(ground, colours.BRASS, (-4, top, pen.width + 8, height), 2)
        pen.text(self.title, middle, top + 42, 44, colours.AMBER, "heading", "center", WIDTH)
        for number, id in enumerate(self.people):
            x = middle + (number - len(self.people) / 2) * (FACE + 12) + 6
            pen.portrait(self.seat.view.people[id].look, (x, top + 82, FACE, FACE))
            name = telling.name(self.seat, id)
            pen.squeezed(name, x + FACE / 2, top + FACE + 98, 15, anchor="center", width=FACE + 6)
        words = pen.wrapped(self.text, WIDTH, 20, colours.CREAM)
        inked = words.subsurface(0, 0, max(1, words.get_bounding_rect().right), words.get_height())
        pen.place(inked, middle, top + 82 + faces, "midtop")
        box = (middle - 110, top + height - 64, 220, 46)
        return [button(pen, telling.say("go_on"), box, self.back, "primary", size=19)]
