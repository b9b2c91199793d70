"""The screens of an online table, which are stacked inside one screen of the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygame import Surface

from game.gui.app import App
from game.gui.layer import ScreenLayer


class InnerStack:
    """To a screen it is the `App`, but for its own stack and its own answer to requests."""

    def __init__(self, outer: App, answer: Callable[[object], None]) -> None:
        self.outer, self.ask = outer, answer
        self.screens: list[ScreenLayer] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self.outer, name)

    @property
    def screen(self) -> ScreenLayer:
        return self.screens[-1]

    def asking(self, request: object) -> Callable[[], None]:
        return lambda: self.ask(request)

    def show(self, screen: ScreenLayer) -> None:
        while self.screens:
            self._discard()
        self.push(screen)

    def push(self, screen: ScreenLayer) -> None:
        self.screens.append(screen)
        screen.build()

    def pop(self) -> None:
        self._discard()
        self.screen.build()

    def _discard(self) -> None:
        self.screens.pop().sheet = Surface((1, 1))
