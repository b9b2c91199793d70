"""A question or an error message, with a button for each answer."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button_row

WIDTH = 560
Answer = Callable[[], object] | None


class Dialog(Overlay):
    """Any answer closes it. The first has the focus, so it should be the harmless one."""

    def __init__(self, app: App, title: str, text: str, answers: Mapping[str, Answer]) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def paint(self, pen: Pen) -> list[Button]:
        height = pen.panel_height([self.text], WIDTH - 64, 17) + 168
        panel = self.panel(pen, self.title, WIDTH, height)
        panel.paragraph(self.text, 32, 74, WIDTH - 64, 17)
        answers = {label: partial(self._give, then) for label, then in self.answers.items()}
        return button_row(panel, (32, height - 72, WIDTH - 64, 44), answers)

    def _give(self, then: Answer) -> None:
        self.app.pop()
        if then:
            then()
