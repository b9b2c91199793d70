"""The par run, playing itself."""

from __future__ import annotations

import pygame
from pygame import Surface

from game.gui import colours, keys
from game.gui.app import App
from game.gui.burglary.job import JobScreen
from game.gui.stage import tags
from game.play.orders import Orders
from game.play.par import Par
from game.saves.format import Line
from game.text.burglary.console import Console

PAUSE = 0.5


class Unsaved(Console):
    def keep(self) -> str:
        return ""


class Playback(JobScreen):
    """It lies over the result screen, and goes back to it."""

    def __init__(self, app: App, par: Par) -> None:
        self._run = par.run()
        way_in = par.solution.commands[0].object if par.solution and par.solution.commands else ""
        known = way_in if way_in in par.site.target.building.doorways else ""
        super().__init__(app, Unsaved(Orders(), par.session(), in_window=True), known)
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
        words = "Par, with the best dice. Click to hurry; right-click or Esc to stop"
        banner = tags.tag(words, self.app.unit * 1.1, colours.AMBER, "play")
        surface.blit(banner, banner.get_rect(midtop=self.panels.viewport.move(0, 8).midtop))
