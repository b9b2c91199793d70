"""The opening: the guide offers a quiet way and a loud one."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.conversation import SIDE, ScenePage
from game.gui.campaign.parts import ringed
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.rules.campaign.scenario import SKIP
from game.text.campaign import quotes
from game.text.campaign.prose import name, prose

CARD = 168


class SitDown(ScenePage):
    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, rules = self.seat, self.seat.rules.tutorial
        home, guide = seat.book.directory.home, seat.looks[rules.guide]
        box = self.paint_scene(pen, home, guide, width - SIDE, height)
        self.paint_words(pen, box, [prose().sit_down["speech"]])
        side = pen.at(width - SIDE + 16, 0)
        side.text("The sit-down", 0, 30, 27, colours.AMBER, "heading")
        side.text(f"{name(seat, rules.guide)} has shut the cafe.", 0, 62, 15, colours.MUTED)
        ways = [self._way(side, way, 88 + row * (CARD + 14)) for row, way in enumerate(rules.ways)]
        corner, skip = (0, height - 48, 200, 38), partial(self.controls.attempt, SKIP)
        return [*ways, button(side, quotes.label(seat, SKIP), corner, skip, size=15)]

    def _way(self, pen: Pen, way: str, top: float) -> Button:
        rules, command = self.seat.rules.tutorial, Command("choose", way)
        (kind, target), label = rules.ways[way], quotes.label(self.seat, command)

        def paint(face: Pen) -> None:
            face.paper(face.whole)
            if kind == "hit":
                face.portrait(self.seat.looks[target], (20, 20, 128, 128))
            else:
                face.fill(colours.OXBLOOD, (20, 20, 128, 128))
                face.icon("fire", 84, 84, 84, colours.AMBER)
            face.text(label, 168, 40, 27, colours.PEN, "heading")
            told = prose().sit_down[way]
            face.paragraph(told, 168, 64, face.width - 188, 17, colours.PEN, "serif", room=62)
            face.text(f"+{rules.respect} Respect", 168, 136, 15, colours.GREEN_INK, "bold")

        choose = partial(self.controls.attempt, command)
        return ringed(pen, label, (0, top, SIDE - 32, CARD), choose, paint)
