"""A run of moves, playing itself."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.core.command import Command
from game.gui import colours, keys
from game.gui.app import App
from game.gui.burglary.job import JobScreen
from game.gui.stage import tags
from game.play.orders import Orders
from game.play.session import Session
from game.saves.format import Line
from game.text.replaying import WatchedBurglary

PAUSE = 0.5


class Playback(JobScreen):
    """It lies over another screen, and goes back to it."""

    def __init__(self, app: App, session: Session, run: Sequence[Command], title: str) -> None:
        self._run, self._title = list(run), title
        first = run[0].object if run and not session.begun else ""
        way_in = first if first in session.site.target.building.doorways else ""
        super().__init__(app, WatchedBurglary(Orders(), session, in_window=True), way_in)
        self._offer, self._waited = "", 0.0

    @property
    def busy(self) -> bool:
        return True

    def handle(self, event: pygame.Event) -> None:
        if keys.action(event) == "back" or keys.clicked(event, pygame.BUTTON_RIGHT):
            self.app.pop()
        elif keys.action(event) == "choose" or keys.clicked(event):
            self.director.skip()
            self._waited = PAUSE

    def update(self, seconds: float) -> None:
        self.director.update(seconds)
        self.stage.update(seconds)
        self._waited += seconds * self.app.settings.animation_speed * (not self.director.busy)
        if self._waited < PAUSE:
            return
        self._waited = 0
        if self._run:
            self.session.story.append(Line(f"> {self._run[0]}", "command"))
            self._play(self._run.pop(0))
        else:
            self.app.pop()

    def _hinting(self) -> bool:
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        words = f"{self._title}. Click to hurry; right-click or Esc to stop"
        banner = tags.tag(words, self.app.unit * 1.1, colours.AMBER, "play")
        surface.blit(banner, banner.get_rect(midtop=self.panels.viewport.move(0, 8).midtop))
