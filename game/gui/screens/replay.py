"""A stage that plays a run of moves by itself, with a pause between them."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame import Surface

from game.gui import colours, keys
from game.gui.screens.playing import Playing
from game.gui.stage import tags

PAUSE = 0.45


class ReplayingScreen(Playing):
    """Mixed in before a mode's own screen, in place of the player's input."""

    title = "As it happened"
    to_play: list[Callable[[], None]]
    _waited = 0.0

    def stop(self) -> None:
        """The run is over, or the watcher has had enough."""
        self.app.pop()

    @property
    def busy(self) -> bool:
        return True

    def handle(self, event: pygame.Event) -> None:
        if keys.action(event) == "back" or keys.clicked(event, pygame.BUTTON_RIGHT):
            self.stop()
        elif keys.action(event) == "choose" or keys.clicked(event):
            self.hurry()
            self._waited = PAUSE

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        if not self.director.busy:
            self._waited += seconds * self.app.settings.animation_speed
        if self._waited >= PAUSE:
            self._waited = 0
            if self.to_play:
                self.to_play.pop(0)()
            else:
                self.stop()

    def banner(self) -> Surface:
        words = f"{self.title}. Click to hurry; right-click or Esc to stop"
        return tags.tag(words, self.app.unit * 1.1, colours.AMBER, "play")
