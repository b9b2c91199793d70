"""What a hand does that is more than one event, and a count of the moves that it plays."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

import pygame
from pygame import Event

from game.gui.app import App
from game.play.career import Career
from game.play.match import Match
from game.play.scene_session import SceneSession
from game.play.session import Session
from tools.driver import Driver, Point
from tools.rigging import live

TICK = 0.1


@contextmanager
def moves_played(app: App) -> Iterator[list[str]]:
    """By people, in the game that is on screen. Bots, replays and the solver do not count."""
    moves: list[str] = []

    def counted(method: Any) -> Any:
        def play(game: Any, *command: object) -> Any:
            shown = live(app.console.seat) if app.console else None
            by_bot = isinstance(game, Match) and game.acting.bot
            events = method(game, *command)
            # The window ends a visit, which is free, when an answer takes it to another page.
            parting = moves and isinstance(game, Career) and str(command[0]) == "leave"
            if game in (shown, getattr(shown, "job", None)) and not (by_bot or parting):
                moves.append(" ".join(map(str, command[:1])) or "rewind")
            return events

        return play

    with ExitStack() as patches:
        for kind, name in (
            (Session, "play"),
            (Session, "rewind"),
            (SceneSession, "play"),
            (SceneSession, "rewind"),
            (Match, "play"),
            (Career, "play"),
        ):
            patches.enter_context(mock.patch.object(kind, name, counted(getattr(kind, name))))
        yield moves


def double_click(player: Driver, at: Point, ticks: int = 1, clicks: int = 2) -> None:
    """With so many tenths of a second between clicks, and a hand that slips a little."""
    player.click(at)
    for click in range(1, clicks):
        for _ in range(ticks):
            player.app.frame([], TICK)
        player.click_again((at[0] + click, at[1] - click))


def hold(player: Driver, key: int, scancode: int = 0, ticks: int = 8) -> None:
    player.think()
    for _ in range(ticks):
        player.app.frame([Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)], TICK)
    player.send(Event(pygame.KEYUP, key=key, scancode=scancode, mod=0))


def hurry(player: Driver, key: int, taps: int, ticks: int = 2) -> None:
    """Taps on and on, whatever comes up meanwhile."""
    player.think()
    for _ in range(taps):
        player.press_again(key)
        for _ in range(ticks):
            player.app.frame([], TICK)
