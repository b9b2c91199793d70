"""The sounds of an online table, and the frames that its clock needs while the window rests."""

from __future__ import annotations

import contextlib
import threading
import time

import pygame

from game.gui.app import App
from game.gui.online.dock import SHORT_OF_TIME
from game.gui.online.status import is_my_turn
from game.gui.online.visit import Talk, Visit, wake
from game.gui.online.words import SOUNDS

SLOW_SECONDS = 0.5
"""For the answer to a move, before the player is told that it is on its way."""


class Alerts:
    def __init__(self, app: App, visit: Visit) -> None:
        self._app, self._visit = app, visit
        self._rung = False
        self._ticked: int | None = None
        self._moving_since: float | None = None
        self._timer: threading.Timer | None = None
        self._due = 0.0

    @property
    def move_is_slow(self) -> bool:
        since = self._moving_since
        return since is not None and time.monotonic() - since >= SLOW_SECONDS

    def hear(self, talk: Talk) -> None:
        if talk.remark and (sound := SOUNDS.get(talk.remark.what)):
            self._app.audio.play(sound)

    def update(self, *, following: bool) -> None:
        """A screen that is `following` the moves gets to the player's turn before the bell."""
        visit, mine = self._visit, is_my_turn(self._visit)
        behind = following and visit.game and visit.game.feed.queue
        if mine and not (self._rung or behind):
            self._ring()
        self._rung &= mine
        left = visit.whole_seconds_left
        if mine and left and left <= SHORT_OF_TIME and left != self._ticked:
            self._app.audio.play(SOUNDS["hurry"])
        self._ticked = left
        moving = visit.game and visit.game.feed.moving
        self._moving_since = (self._moving_since or time.monotonic()) if moving else None
        if moving and not self.move_is_slow:
            self._wake_in(SLOW_SECONDS)
        elif visit.seconds_left:
            self._wake_in(visit.seconds_left % 1 + 0.01)

    def _ring(self) -> None:
        self._rung = True
        self._app.audio.play(SOUNDS["your_turn"])
        if not self._app.window.focused:
            with contextlib.suppress(pygame.error):  # Not every desktop can.
                self._app.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def _wake_in(self, seconds: float) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due, self._timer = now + seconds, threading.Timer(seconds, wake)
            self._timer.daemon = True
            self._timer.start()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
