"""Picking a save to go on from, or a slot to save in."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import read_bytes
from game.gui import flow
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.saves import format, shelf
from game.text.console import BaseConsole

WIDTH, PITCH, PER_PAGE = 560, 60, 7


class Saves(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.files, self.first, self.recordings = shelf.newest_first(), 0, False

    def paint(self, pen: Pen) -> list[Button]:
        height = 160 + PITCH * min(PER_PAGE, len(self.files))
        panel = self.panel(pen, "Recordings" if self.recordings else "Load a game", WIDTH, height)
        buttons, open_ = [], flow.open_recording if self.recordings else flow.load
        for row, file in enumerate(self.files[self.first : self.first + PER_PAGE]):
            label, note = _describe(file)
            box = (32, 78 + row * PITCH, WIDTH - 64, PITCH - 8)
            buttons.append(button(panel, label, box, partial(open_, self.app, file), note=note))
        buttons.append(button(panel, "Back", (32, height - 70, 150, 44), self.back))
        if len(self.files) > PER_PAGE:
            buttons.append(button(panel, "More", (WIDTH - 182, height - 70, 150, 44), self._turn))
        other = "Saves" if self.recordings else "Recordings"
        return [*buttons, button(panel, other, (WIDTH / 2 - 75, height - 70, 150, 44), self._swap)]

    def _swap(self) -> None:
        self.recordings, self.first, self.focus = not self.recordings, 0, 0
        self.files = shelf.newest_first(within=shelf.recordings() if self.recordings else None)
        self.build()

    def _turn(self) -> None:
        self.first = self.first + PER_PAGE if self.first + PER_PAGE < len(self.files) else 0
        self.focus = PER_PAGE + 1
        self.build()


class Slots(Overlay):
    def __init__(self, app: App, console: BaseConsole) -> None:
        super().__init__(app)
        self.console = console

    def paint(self, pen: Pen) -> list[Button]:
        height = 160 + PITCH * shelf.SLOTS
        panel, buttons = self.panel(pen, "Save the campaign", WIDTH, height), []
        for number in range(1, shelf.SLOTS + 1):
            file = shelf.slot(number)
            label, note = _describe(file) if file.exists() else (f"Slot {number}", "Empty")
            box = (32, 18 + number * PITCH, WIDTH - 64, PITCH - 8)
            buttons.append(button(panel, label, box, partial(self._choose, number), note=note))
        return [*buttons, button(panel, "Back", (32, height - 70, 150, 44), self.back)]

    def _choose(self, number: int) -> None:
        if shelf.slot(number).exists():
            answers = {"Keep it": None, "Save over it": partial(self._save, number)}
            holds = f"It holds: {_describe(shelf.slot(number))[0]}."
            self.app.push(Dialog(self.app, f"Save over slot {number}?", holds, answers))
        else:
            self._save(number)

    def _save(self, number: int) -> None:
        reply = self.console.submit(f"slot {number}")
        self.app.notify(f"Saved in slot {number}." if reply.ok else reply.text)
        self.back()


def _describe(file: Path) -> tuple[str, str]:
    try:
        when = time.strftime("%d %b, %H:%M", time.localtime(file.stat().st_mtime))
        kind = "Autosave" if shelf.is_autosave(file) else "Saved"
        kind = file.stem.replace("-", " ").capitalize() if file.match("slot-?.json") else kind
        return format.summary(read_bytes(file), file), f"{kind}, {when}"
    except (FileFault, OSError):
        return file.name, "This one will not open"
