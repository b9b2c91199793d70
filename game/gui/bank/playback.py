"""Replays a recorded bank job."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.core.command import Command
from game.gui.app import App
from game.gui.bank.table import TableScreen
from game.gui.pen import Pen
from game.gui.requests import ShowEnd, ToTitle
from game.gui.screens.replay import ReplayingScreen
from game.gui.stage import tags
from game.gui.widgets.button import Button
from game.seats.bank import BankSeat
from game.text.bank.console import BankConsole


class BankPlayback(ReplayingScreen, TableScreen):
    """The acts around the heist are told in the story, and their cards shown at the end."""

    def __init__(self, app: App, seat: BankSeat, run: Sequence[tuple[Command, int | None]]) -> None:
        super().__init__(app, BankConsole(seat, in_window=True))
        self.director.staging = False
        self.to_play = [partial(self._show, *move) for move in run]

    def _fixed_buttons(self, pen: Pen, live: bool) -> list[Button]:
        """Every click hurries it, so a button would be a dead one."""
        return []

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        tags.put(surface, self.banner(), topleft=self.stage.camera.viewport.move(8, 8).topleft)

    def _show(self, command: Command, sender: int | None) -> None:
        self.panels.shut_story()
        self._play(command, sender)

    def stop(self) -> None:
        if self.seat.view.over:
            self.app.ask(ShowEnd(self.console))
        else:
            self.app.ask(ToTitle())
