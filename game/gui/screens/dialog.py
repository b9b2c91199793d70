"""A question or an error message, with a button for each answer."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from game.content.installed import with_way_out
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, button_row

WIDTH, WIDEST = 560, 760
Answer = Callable[[], object] | None


class Dialog(Overlay):
    """Any answer closes it. The `likely` one has the focus, so it should be harmless."""

    def __init__(
        self, app: App, title: str, text: str, answers: Mapping[str, Answer], likely: int = 0
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, with_way_out(text), answers
        self.likely = self.focus = likely

    def paint(self, pen: Pen) -> list[Button]:
        width = max(WIDTH, min(WIDEST, pen.measure(self.title, 28, "heading") + 72))
        height = pen.panel_height([self.text], width - 64, 17) + 168
        panel = self.panel(pen, self.title, width, height)
        panel.paragraph(self.text, 32, 74, width - 64, 17)
        answers = {label: partial(self._give, then) for label, then in self.answers.items()}
        return button_row(panel, (32, height - 72, width - 64, 44), answers, self.likely)

    def _give(self, then: Answer) -> None:
        self.app.pop()
        if then:
            then()
