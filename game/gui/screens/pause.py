"""The job, held."""

from __future__ import annotations

from collections.abc import Callable

from game.core.command import Command
from game.gui import colours, flow
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button
from game.rules.burglary.verbs import ABORT
from game.text.burglary.console import Console

WIDTH, PITCH = 380, 52


class Pause(Overlay):
    def __init__(self, app: App, console: Console, play: Callable[[Command], None]) -> None:
        super().__init__(app)
        assert console.session
        self.console, self.session, self.play = console, console.session, play

    def paint(self, pen: Pen) -> list[Button]:
        app = self.app
        actions = {
            "Back to the job": self.back,
            "Save": self._save,
            "How to play": lambda: flow.open_help(app),
            "Settings": lambda: flow.open_settings(app),
            "Abort the job": self._abort,
            "Start over": self._start_over,
            "Title screen": lambda: flow.to_title(app),
        }
        height = 126 + PITCH * len(actions)
        panel = self.panel(pen, "Paused", WIDTH, height)
        note = f"Saved after every move. Seed: {self.session.game.terms.dice.seed}"
        panel.text(
            note, WIDTH / 2, height - 28, 14, colours.MUTED, anchor="center", width=WIDTH - 40
        )
        blocked = self.session.game.option(Command(ABORT)).blocked
        return [
            button(
                panel,
                label,
                (32, 78 + row * PITCH, WIDTH - 64, 42),
                action,
                "grey" if action == self._abort and blocked else "plain" if row else "primary",
            )
            for row, (label, action) in enumerate(actions.items())
        ]

    def _save(self) -> None:
        reply = self.console.submit("save")
        self.app.notify("Saved. Find it under Load a game." if reply.ok else reply.text)

    def _abort(self) -> None:
        if blocked := self.session.game.option(Command(ABORT)).blocked:
            self.app.notify(blocked)
        else:
            self.back()
            self.play(Command(ABORT))

    def _start_over(self) -> None:
        def restart() -> None:
            flow.brief(self.app, self.session.site, self.console.orders)

        text = "This job stays under Load a game, in case you think better of it."
        answers = {"Keep going": None, "Start over": restart}
        self.app.push(Dialog(self.app, "Start over?", text, answers))
