"""The screens of an online table, which are stacked inside one screen of the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.gui.app import App
from game.gui.layer import ScreenLayer
from game.gui.screen_stack import ScreenStack


class InnerStack(ScreenStack):
    """To a screen it is the `App`, but for its own stack and its own answer to requests."""

    def __init__(self, outer: App, answer: Callable[[object], None]) -> None:
        self.outer, self.ask = outer, answer
        self.screens: list[ScreenLayer] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self.outer, name)

    def asking(self, request: object) -> Callable[[], None]:
        return lambda: self.ask(request)
