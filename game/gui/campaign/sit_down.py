"""The opening: the guide offers a quiet way and a loud one."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours
from game.gui.campaign.conversation import SIDE, ScenePage
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button, custom, focus_ring
from game.rules.campaign.scenario import SKIP
from game.text.campaign import quotes
from game.text.campaign.prose import name, prose

CARD = 168


class SitDown(ScenePage):
    def back(self) -> None:
        self.on_pause()

    def paint_body(self, pen: Pen, width: float, height: float) -> list[Button]:
        seat, rules = self.seat, self.seat.rules.tutorial
        home, guide = seat.book.directory.home, seat.looks[rules.guide]
        box = self.paint_scene(pen, home, guide, width - SIDE, height)
        self.paint_words(pen, box, [prose().sit_down["speech"]])
        side, inner = pen.at(width - SIDE + 16, 0), SIDE - 32
        side.text("The sit-down", 0, 30, 27, colours.AMBER, "heading")
        side.text(f"{name(seat, rules.guide)} has shut the cafe.", 0, 62, 15, colours.MUTED)
        ways = [
            custom(
                side,
                quotes.label(seat, command := Command("choose", way)),
                (0, 88 + row * (CARD + 14), inner, CARD),
                partial(self.controls.attempt, command),
                partial(self._way, way),
            )
            for row, way in enumerate(rules.ways)
        ]
        corner, skip = (0, height - 48, 200, 38), partial(self.controls.attempt, SKIP)
        return [*ways, button(side, quotes.label(seat, SKIP), corner, skip, size=15)]

    def _way(self, way: str, pen: Pen, focused: bool) -> None:
        rules = self.seat.rules.tutorial
        kind, target = rules.ways[way]
        pen.paper((0, 0, pen.width, pen.height))
        if kind == "hit":
            pen.portrait(self.seat.looks[target], (20, 20, 128, 128))
        else:
            pen.fill(colours.OXBLOOD, (20, 20, 128, 128))
            pen.icon("fire", 84, 84, 84, colours.AMBER)
        label = quotes.label(self.seat, Command("choose", way))
        pen.text(label, 168, 40, 27, colours.PEN, "heading")
        pen.paragraph(
            prose().sit_down[way], 168, 64, pen.width - 188, 17, colours.PEN, "serif", room=62
        )
        pen.text(f"+{rules.respect} Respect", 168, 136, 15, colours.GREEN_INK, "bold")
        if focused:
            focus_ring(pen)
