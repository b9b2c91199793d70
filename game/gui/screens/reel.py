"""Moves fed to a screen one at a time, with a pause between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame

from game.gui import keys

PAUSE = 0.45


MoveT = TypeVar("MoveT")


class Reel(Generic[MoveT]):
    def __init__(
        self,
        run: Sequence[MoveT],
        play: Callable[[MoveT], object],
        hurry: Callable[[], object],
        stop: Callable[[], object],
    ) -> None:
        """`stop` is called when the run is over, or the watcher has had enough."""
        self._run, self._play, self._hurry, self._stop = list(run), play, hurry, stop
        self._waited = 0.0

    def handle(self, event: pygame.Event) -> None:
        if keys.action(event) == "back" or keys.clicked(event, pygame.BUTTON_RIGHT):
            self._stop()
        elif keys.action(event) == "choose" or keys.clicked(event):
            self._hurry()
            self._waited = PAUSE

    def update(self, seconds: float, *, still: bool) -> None:
        """The pause starts once the last move has played out, and the stage is `still`."""
        self._waited += seconds * still
        if self._waited >= PAUSE:
            self._waited = 0
            if self._run:
                self._play(self._run.pop(0))
            else:
                self._stop()
