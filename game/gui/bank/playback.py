"""A recorded bank job, playing itself."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.core.command import Command
from game.gui import colours
from game.gui.app import App
from game.gui.bank.table import TableScreen
from game.gui.pen import Pen
from game.gui.requests import ShowEnd, ToTitle
from game.gui.screens.reel import Reel
from game.gui.stage import tags
from game.gui.widgets.button import Button
from game.seats.bank import BankSeat
from game.text.bank.console import BankConsole


class BankPlayback(TableScreen):
    """The acts around the heist are told in the story, and their cards shown at the end."""

    def __init__(self, app: App, seat: BankSeat, run: Sequence[tuple[Command, int | None]]) -> None:
        super().__init__(app, BankConsole(seat, in_window=True))
        self._reel = Reel(run, self._show, self.hurry, self._stop)

    @property
    def busy(self) -> bool:
        return True

    def _fixed_buttons(self, pen: Pen, live: bool) -> list[Button]:
        """Every click hurries it, so a button would be a dead one."""
        return []

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        words = "As it happened. Click to hurry; right-click or Esc to stop"
        banner = tags.tag(words, self.app.unit * 1.1, colours.AMBER, "play")
        surface.blit(banner, banner.get_rect(topleft=self.stage.camera.viewport.move(8, 8).topleft))

    def handle(self, event: pygame.Event) -> None:
        self._reel.handle(event)

    def update(self, seconds: float) -> None:
        hurried = seconds * self.app.settings.animation_speed
        self.director.update(seconds)
        self.stage.update(seconds)
        self.tray.update(hurried)
        self._reel.update(hurried, still=not self.director.busy)

    def _show(self, move: tuple[Command, int | None]) -> None:
        self.panels.shut_story()
        self._play(*move)

    def _stop(self) -> None:
        if self.seat.view.over:
            self.app.ask(ShowEnd(self.console))
        else:
            self.app.ask(ToTitle())
