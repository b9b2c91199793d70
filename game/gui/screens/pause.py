"""The pause menu."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from game.gui import colours
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.requests import ShowHelp, ShowSettings, ToTitle
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Overlay
from game.gui.screens.slots import Slots
from game.gui.widgets.button import Button, button
from game.text.console import Console

WIDTH, PITCH = 380, 52
Action = Callable[[], object]


class Pause(Overlay):
    def __init__(
        self, app: App, console: Console, seed: str, again: Action | None, own: Mapping[str, Action]
    ) -> None:
        """`own` holds the buttons that only this mode has. A campaign cannot start `again`."""
        super().__init__(app)
        self.console, self.seed, self.again = console, seed, again
        self.actions: dict[str, Action] = {
            "Back to the job" if again else "Back": self.back,
            "Save": self._save if again else lambda: app.push(Slots(app, console)),
            "How to play": app.asking(ShowHelp(console.mode)),
            "Settings": app.asking(ShowSettings()),
            **own,
            **({"Start over": self._start_over} if again else {}),
            "Title screen": app.asking(ToTitle()),
        }

    def paint(self, pen: Pen) -> list[Button]:
        height = 126 + PITCH * len(self.actions)
        panel = self.panel(pen, "Paused", WIDTH, height)
        note = f"Saved after every move. Seed: {self.seed or 'secret until the end'}"
        panel.text(
            note, WIDTH / 2, height - 28, 14, colours.MUTED, anchor="center", width=WIDTH - 40
        )
        buttons = []
        for row, (label, act) in enumerate(self.actions.items()):
            box = (32, 78 + row * PITCH, WIDTH - 64, 42)
            buttons.append(button(panel, label, box, act, "plain" if row else "primary"))
        return buttons

    def on_pause(self) -> None:
        self.back()

    def _save(self) -> None:
        reply = self.console.submit("save")
        self.app.notify("Saved. Find it under Load a game." if reply.ok else reply.text)

    def _start_over(self) -> None:
        text = "This job stays under Load a game, in case you think better of it."
        self.app.push(
            Dialog(self.app, "Start over?", text, {"Keep going": None, "Start over": self.again})
        )
