"""A recorded bank job, playing itself."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from game.core.command import Command
from game.gui import flow, keys
from game.gui.app import App
from game.gui.bank.table import TableScreen
from game.play.match import Match
from game.text.replaying import WatchedBank

PAUSE = 0.4


class BankPlayback(TableScreen):
    """The acts around the heist are told in the story, and their cards shown at the end."""

    def __init__(self, app: App, match: Match, run: Sequence[Command]) -> None:
        super().__init__(app, WatchedBank(match, in_window=True))
        self._run, self._waited = list(run), 0.0

    @property
    def busy(self) -> bool:
        return True

    def handle(self, event: pygame.Event) -> None:
        if keys.action(event) == "back" or keys.clicked(event, pygame.BUTTON_RIGHT):
            flow.to_title(self.app)
        elif keys.action(event) == "choose" or keys.clicked(event):
            self.hurry()
            self._waited = PAUSE

    def update(self, seconds: float) -> None:
        self.director.update(seconds)
        self.stage.update(seconds)
        self.tray.update(seconds * self.app.settings.animation_speed)
        self._waited += seconds * self.app.settings.animation_speed * (not self.director.busy)
        if self._waited < PAUSE:
            return
        self._waited = 0
        self.panels.shut_story()
        if self._run:
            self._play(self._run.pop(0))
        elif self.match.view.over:
            flow.end_bank(self.app, self.console)
        else:
            flow.to_title(self.app)
