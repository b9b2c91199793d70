"""A recorded bank job, playing itself."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.core.command import Command
from game.gui import colours, flow
from game.gui.app import App
from game.gui.bank.table import TableScreen
from game.gui.debrief.reel import Reel
from game.gui.pen import Pen
from game.gui.stage import tags
from game.gui.widgets.button import Button
from game.play.match import Match
from game.text.replaying import WatchedBank


class BankPlayback(TableScreen):
    """The acts around the heist are told in the story, and their cards shown at the end."""

    def __init__(self, app: App, match: Match, run: Sequence[Command]) -> None:
        super().__init__(app, WatchedBank(match, in_window=True))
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

    def _show(self, command: Command) -> None:
        self.panels.shut_story()
        self._play(command)

    def _stop(self) -> None:
        if self.match.view.over:
            flow.end_bank(self.app, self.console)
        else:
            flow.to_title(self.app)
