"""Picking a save to go on from."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.gui import flow
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.saves import format, shelf

WIDTH, PITCH, PER_PAGE = 560, 60, 7


class Saves(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.files, self.first = shelf.newest_first(), 0

    def paint(self, pen: Pen) -> list[Button]:
        height = 160 + PITCH * min(PER_PAGE, len(self.files))
        panel = self.panel(pen, "Load a game", WIDTH, height)
        buttons = []
        for row, file in enumerate(self.files[self.first : self.first + PER_PAGE]):
            label, note = _describe(file)
            box = (32, 78 + row * PITCH, WIDTH - 64, PITCH - 8)
            buttons.append(button(panel, label, box, partial(flow.load, self.app, file), note=note))
        buttons.append(button(panel, "Back", (32, height - 70, 150, 44), self.back))
        if len(self.files) > PER_PAGE:
            buttons.append(button(panel, "More", (WIDTH - 182, height - 70, 150, 44), self._turn))
        return buttons

    def _turn(self) -> None:
        self.first = self.first + PER_PAGE if self.first + PER_PAGE < len(self.files) else 0
        self.focus = PER_PAGE + 1
        self.build()


def _describe(file: Path) -> tuple[str, str]:
    try:
        when = time.strftime("%d %b, %H:%M", time.localtime(file.stat().st_mtime))
        kind = "Autosave" if shelf.is_autosave(file) else "Saved"
        return format.summary(read_bytes(file), file), f"{kind}, {when}"
    except (FileFault, OSError):
        return file.name, "This one will not open"
