"""Shown while a server starts, and until it has let the player in."""

from __future__ import annotations

from game.gui import colours
from game.gui.app import App
from game.gui.online.requests import LeaveTable
from game.gui.online.visit import Visit
from game.gui.online.words import say
from game.gui.pen import Pen
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button


class Connecting(Screen):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app)
        self.words = say("starting" if visit.server else "connecting")

    def paint(self, pen: Pen) -> list[Button]:
        self.paint_backdrop("desk")
        pen = pen.magnified(480, 190)
        panel = pen.at(pen.width / 2 - 240, pen.height / 2 - 95)
        panel.leather((0, 0, 480, 190), framed=True)
        panel.text(self.words, 240, 62, 26, colours.AMBER, "heading", "center", 440)
        return [button(panel, "Cancel", (150, 116, 180, 44), self.back)]

    def back(self) -> None:
        self.app.ask(LeaveTable())
