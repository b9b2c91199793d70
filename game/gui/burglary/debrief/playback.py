"""Replays a burglary: a recording, or the solver's par run."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.core.command import Command
from game.gui.app import App
from game.gui.burglary.job import JobScreen
from game.gui.screens.replay import ReplayingScreen
from game.gui.stage import tags
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.debrief import worded


class Playback(ReplayingScreen, JobScreen):
    """It lies over another screen, and goes back to it."""

    gives_hints = False

    def __init__(self, app: App, seat: BurglarySeat, run: Sequence[Command], title: str) -> None:
        self.title = title
        first = run[0].object if run and not seat.begun else ""
        super().__init__(app, BurglaryConsole(seat, in_window=True), first)
        self._offer, self.to_play = "", [partial(self._show, command) for command in run]

    def _show(self, command: Command) -> None:
        self.seat.story.append(Line(f"> {worded(self.seat.update.glossary, command)}", "command"))
        self._play(command)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        tags.put(surface, self.banner(), midtop=self.panels.viewport.move(0, 8).midtop)
