"""A run of moves, playing itself."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.core.command import Command
from game.gui import colours
from game.gui.app import App
from game.gui.burglary.job import JobScreen
from game.gui.screens.reel import Reel
from game.gui.stage import tags
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.debrief import worded


class Playback(JobScreen):
    """It lies over another screen, and goes back to it."""

    def __init__(self, app: App, seat: BurglarySeat, run: Sequence[Command], title: str) -> None:
        self._title = title
        first = run[0].object if run and not seat.begun else ""
        way_in = first if first in seat.fixed.house.building.doorways else ""
        super().__init__(app, BurglaryConsole(seat, in_window=True), way_in)
        self._offer, self._reel = "", Reel(run, self._show, self.director.skip, app.pop)

    @property
    def busy(self) -> bool:
        return True

    def handle(self, event: pygame.Event) -> None:
        self._reel.handle(event)

    def update(self, seconds: float) -> None:
        self.director.update(seconds)
        self.stage.update(seconds)
        self._reel.update(seconds * self.app.settings.animation_speed, still=not self.director.busy)

    def _show(self, command: Command) -> None:
        self.seat.story.append(Line(f"> {worded(self.seat.update.glossary, command)}", "command"))
        self._play(command)

    def _hinting(self) -> bool:
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        words = f"{self._title}. Click to hurry; right-click or Esc to stop"
        banner = tags.tag(words, self.app.unit * 1.1, colours.AMBER, "play")
        surface.blit(banner, banner.get_rect(midtop=self.panels.viewport.move(0, 8).midtop))
