"""Screens laid over one another. The top one takes the input."""

from __future__ import annotations

from pygame import Surface

from game.gui.layer import ScreenLayer


class ScreenStack:
    screens: list[ScreenLayer]

    @property
    def screen(self) -> ScreenLayer:
        return self.screens[-1]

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
        """A screen and its buttons refer to each other, so its pixels would linger."""
        self.screens.pop().sheet = Surface((1, 1))
