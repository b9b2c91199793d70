"""Replays a scene: a recording, or the solver's par run."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.core.command import Command
from game.gui.app import App
from game.gui.scenes.screen import SceneScreen
from game.gui.screens.replay import ReplayingScreen
from game.gui.stage import tags
from game.saves.format import Line
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole


class ScenePlayback(ReplayingScreen, SceneScreen):
    """It lies over another screen, and goes back to it."""

    gives_hints = False

    def __init__(self, app: App, seat: SceneSeat, run: Sequence[Command], title: str = "") -> None:
        self.title = title or self.title
        super().__init__(app, SceneConsole(seat, in_window=True))
        self.to_play = [partial(self._show, command) for command in run]

    def _show(self, command: Command) -> None:
        self.seat.story.append(Line(f"> {wording.move_label(self.seat, command)}", "command"))
        self._play(command)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        tags.put(surface, self.banner(), midtop=self.panels.viewport.move(0, 8).midtop)
