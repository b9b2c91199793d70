"""Picking a slot to save a campaign in."""

from __future__ import annotations

from functools import partial

from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.dialog import Dialog
from game.gui.screens.saves import describe
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.saves import shelf
from game.text.console import Console

WIDTH, PITCH = 560, 60


class Slots(Overlay):
    def __init__(self, app: App, console: Console) -> None:
        super().__init__(app)
        self.console = console

    def paint(self, pen: Pen) -> list[Button]:
        height = 160 + PITCH * shelf.SLOTS
        panel, buttons = self.panel(pen, "Save the campaign", WIDTH, height), []
        for number in range(1, shelf.SLOTS + 1):
            file = shelf.slot(number)
            label, note = describe(file)[:2] if file.exists() else (f"Slot {number}", "Empty")
            box = (32, 18 + number * PITCH, WIDTH - 64, PITCH - 8)
            buttons.append(button(panel, label, box, partial(self._choose, number), note=note))
        return [*buttons, button(panel, "Back", (32, height - 70, 150, 44), self.back)]

    def _choose(self, number: int) -> None:
        if shelf.slot(number).exists():
            answers = {"Keep it": None, "Save over it": partial(self._save, number)}
            old = describe(shelf.slot(number))
            holds = f"It holds: {old.title}." if old.mode else "What it holds will not open."
            self.app.push(Dialog(self.app, f"Save over slot {number}?", holds, answers))
        else:
            self._save(number)

    def _save(self, number: int) -> None:
        reply = self.console.submit(f"slot {number}")
        self.app.notify(f"Saved in slot {number}." if reply.ok else reply.text)
        self.back()
