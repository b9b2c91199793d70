"""The tour's stops in online play, and the other players that they and the tests need.

Every server is the game's own, on 127.0.0.1.
"""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Callable, Iterator

import pygame

from game.core.files import home
from game.gui.app import App
from game.gui.online.acts import OnlineActs
from game.gui.online.ending import OnlineEnding
from game.gui.online.frame import OnlineFrame
from game.gui.online.inviting import AddressPanel
from game.gui.online.lobby import Lobby
from game.gui.online.requests import LeaveTable
from game.gui.online.visit import Visit
from game.online import requests as asks
from game.online.invitation import Invitation, new_secret
from game.online.keyring import SeatKey
from game.online.sitting import Sitting
from tools.driver import Driver

PATIENCE = 30
"""Seconds, for anything that comes by way of a server."""
QUICKEST = ("ready", "pass", "escape", "steady", "acquit", "share", "keep", "choose", "end")
"""The verbs that end a game soonest, best first."""
LONG_NAME, LONG_CHAT = "Bartholomew Winterbottom", "Meet me in the vault. " * 13


class Party:
    """One player in the window, and friends who have none."""

    def __init__(self, player: Driver) -> None:
        self.player, self.window = player, player.app
        self.friends: list[Sitting] = []

    @property
    def frame(self) -> OnlineFrame:
        assert isinstance(self.window.screen, OnlineFrame), self.window.screen
        return self.window.screen

    @property
    def visit(self) -> Visit:
        return self.frame.visit

    @property
    def app(self) -> App:
        """The driver is turned to the table's own stack of screens, while there is one."""
        top = self.window.screen
        self.player.app = top.app if isinstance(top, OnlineFrame) else self.window
        return self.player.app

    def shows(self, kind: type) -> bool:
        return isinstance(self.app.screen, kind)

    def click(self, *labels: str) -> None:
        for label in labels:
            self.window.screen.update(0)
            assert self.app
            self.player.click_button(label)
        assert self.app

    def until(self, holds: Callable[[], object]) -> None:
        give_up = time.monotonic() + PATIENCE
        while True:
            with _at_their_own_home():
                for friend in self.friends:
                    while friend.poll() is not None:
                        pass
            self.window.screen.update(0.2)
            if self.app and holds():
                return
            screen = self.app.screen
            assert time.monotonic() < give_up, f"still at {getattr(screen, 'text', screen)}"
            time.sleep(0 if self.window.screen.busy else 0.002)

    def settle(self) -> None:
        """Until everyone has had their answers, and the window has shown all that came."""

        def quiet() -> bool:
            sittings = [one for one in (self.visit.sitting, *self.friends) if one.linked]
            pending = any(one.unanswered or one.expects_more for one in sittings)
            level = len({one.latest and one.latest.seen for one in sittings}) <= 1
            return level and not (pending or self.window.screen.busy)

        self.until(quiet)

    def bring(self, name: str, *, watch: bool = False, to: Invitation | None = None) -> Sitting:
        key = SeatKey(to or self.visit.sitting.key.invitation, new_secret(), watch)
        with _at_their_own_home():
            self.friends.append(friend := Sitting(key, name))
        self.until(lambda: friend.latest)
        return friend

    def open(self, address: str, table: asks.NewTable, name: str) -> Sitting:
        """A friend hosts."""
        with _at_their_own_home():
            self.friends.append(friend := Sitting.open(address, table, name))
        self.until(lambda: friend.latest)
        return friend

    def hurry_on(self, sitting: Sitting) -> None:
        """Plays whatever ends the game soonest, if they have a move."""
        moves = [x.command for x in (sitting.seat.options if sitting.seat else ()) if not x.blocked]
        if moves := [move for move in moves if move.verb in QUICKEST]:
            sitting.move(min(moves, key=lambda move: QUICKEST.index(move.verb)))

    def play_until(self, holds: Callable[[], object]) -> None:
        for _ in range(500):
            self.settle()
            if holds():
                return
            if any(button.label == "Go on" for button in self.app.screen.buttons):
                self.click("Go on")
            else:
                for sitting in (*self.friends, self.visit.sitting):
                    self.hurry_on(sitting)
        raise AssertionError(f"still at {self.app.screen}")

    def close(self) -> None:
        for friend in self.friends:
            friend.close()
        if isinstance(self.window.screen, OnlineFrame):
            self.app.ask(LeaveTable())
        self.player.app = self.window


@contextlib.contextmanager
def _at_their_own_home() -> Iterator[None]:
    """A friend's seat must not be kept over the player's."""
    players = home()
    # Not `patch.dict`, which empties the environment while a thread may be starting a server.
    os.environ["HEIST_HOME"] = str(players / "friends")
    try:
        yield
    finally:
        os.environ["HEIST_HOME"] = str(players)


def online_stops(player: Driver) -> Iterator[str]:
    with contextlib.closing(Party(player)) as party:
        party.click("The bank job", "Full", "Host online")
        yield "online_host"
        party.click("Open the table")
        yield "online_listening_question"
        party.click("Not now", "This machine only", "Open the table")
        yield "online_connecting"
        party.until(lambda: party.shows(Lobby))
        yield from _the_lobby(party)
        yield from _the_game(party)
        party.click("Leave")
        yield "online_leaving"
        party.click("Leave", "The bank job", "Join online")
        yield "online_join"


def _the_lobby(party: Party) -> Iterator[str]:
    friend = party.bring(LONG_NAME)
    party.bring("Зоя", watch=True)
    friend.ask(asks.Chat(LONG_CHAT))
    party.click("2 min")
    party.settle()
    yield "online_lobby"
    for label, name in (("Character", "characters"), ("Parts", "parts")):
        party.click(label)
        yield f"online_{name}"
        # With no plans to buy and no bot, everyone starts at an exit and can walk straight out.
        party.click(*(("Planning", "Done") if name == "parts" else ("Back",)))
    party.app.push(AddressPanel(party.app, party.visit))
    yield "online_address"
    party.click("Back", "Off", "Out", "Begin")


def _the_game(party: Party) -> Iterator[str]:
    player = party.player
    party.until(lambda: party.shows(OnlineActs))
    party.settle()
    yield "online_briefing"
    party.click("I have read them")
    party.settle()
    yield "online_waiting"
    party.play_until(lambda: party.app.screen is party.app.screens[0])
    yield "online_table"
    player.press(pygame.K_ESCAPE)
    yield "online_pause"
    party.click("The table")
    yield "online_company"
    party.click("Point at a room")
    yield "online_pointing"
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_ESCAPE)
    party.play_until(lambda: party.shows(OnlineEnding))
    yield "online_ending"
