"""The panel of the ways to open the rival's closed ranks."""

from __future__ import annotations

from pygame import FRect

from game.gui import colours
from game.gui.campaign.matters import choice_card
from game.gui.campaign.parts import Popup
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.text.campaign import secrets
from game.text.campaign.prose import prose

WIDTH, TOP, ROW = 760, 140, 124


class WedgePanel(Popup):
    def paint(self, pen: Pen) -> list[Button]:
        ways, words = self.seat.view.story.wedges, prose().story
        height = TOP + len(ways) * ROW + 70
        panel = self.panel(pen, words["divide"], WIDTH, height)
        told = f"{secrets.closed_ranks(self.seat)} {words['dividing']}"
        panel.paragraph(told, 30, 78, WIDTH - 60, 17, colours.CREAM, room=TOP - 84)
        cards = [
            choice_card(panel, self.controls, way, FRect(30, TOP + row * ROW, WIDTH - 60, ROW - 8))
            for row, way in enumerate(ways)
        ]
        done = button(panel, "Wait it out", (30, height - 62, 220, 40), self.back, "primary")
        return [done, *cards]
