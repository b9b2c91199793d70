"""One stay at an online table: its sitting, its server if that is ours, and what has been said."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable
from typing import NamedTuple, cast

import pygame
from msgspec.structs import replace

from game.core.errors import FileFault, Refused
from game.core.packs import Loan
from game.gui.online.feed import Feed
from game.gui.online.words import plain, plain_name, say
from game.gui.widgets.field import Field
from game.hosts.bank import BankHost
from game.online import keyring
from game.online.invitation import Invitation
from game.online.own_server import THIS_MACHINE, OwnServer, machine_addresses
from game.online.replies import Company, Remark
from game.online.requests import CHAT_CHARACTERS, Arrange, Chat, TablePlan
from game.online.sitting import Heard, Sitting
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.online import wording
from game.text.online.game_console import OnlineGameConsole

ARRIVED = pygame.event.custom_type()
TALK_KEPT = 500
Sit = Callable[..., Sitting]
"""Takes the `wake` of a `Sitting`."""


def wake() -> None:
    """From any thread. A window that is resting then runs a frame."""
    with contextlib.suppress(pygame.error):
        pygame.event.post(pygame.Event(ARRIVED))


class Talk(NamedTuple):
    line: Line
    remark: Remark | None = None


class ShownGame(NamedTuple):
    feed: Feed
    console: OnlineGameConsole


class Visit:
    def __init__(self, sit: Sit, server: OwnServer | None = None) -> None:
        """With a `server`, it sits down once that is listening."""
        self._sit, self.server = sit, server
        self._sitting: Sitting | None = None
        self.loan = Loan()
        """The sitting's. The window is already borrowing it when that begins."""
        self._fault = ""
        self.game: ShownGame | None = None
        """None in the lobby."""
        self.talk: list[Talk] = []
        self.said = 0
        """How many lines `talk` has ever had."""
        self.draft = Field("", "Say something", CHAT_CHARACTERS)
        """Chat that is half typed is kept from screen to screen."""
        self._company: Company | None = None
        self._time_is_up: float | None = None
        self._usual_address = ""

    @property
    def sitting(self) -> Sitting:
        assert self._sitting
        return self._sitting

    @property
    def admitted(self) -> bool:
        return self._company is not None

    @property
    def ended(self) -> str:
        """Why, if it has."""
        if self.server and self.server.fault:
            return plain(say("no_server", why=self.server.fault))
        return plain(self._fault or (self._sitting and self._sitting.ended) or "")

    @property
    def seconds_left(self) -> float | None:
        if self._time_is_up is None or not self.sitting.linked:
            return None
        return max(0, self._time_is_up - time.monotonic())

    @property
    def whole_seconds_left(self) -> int | None:
        return None if (left := self.seconds_left) is None else math.ceil(left)

    @property
    def plan(self) -> TablePlan:
        """With the host's changes that are still on their way, so that the next builds on them."""
        deeds = self.sitting.unanswered.values()
        plans = [self.sitting.company.plan, *(x.plan for x in deeds if isinstance(x, Arrange))]
        assert plans[-1]
        return plans[-1]

    @property
    def listens_beyond(self) -> bool:
        return self.server is not None and self.server.interface != THIS_MACHINE

    @property
    def invitation(self) -> Invitation:
        """A host sits by the loopback address, which is no use to anyone else."""
        key = self.sitting.key
        if self.server is None or not self.listens_beyond:
            return key.invitation
        if not self._usual_address:
            machine = next(iter(machine_addresses()), THIS_MACHINE)
            self._usual_address = f"ws://{machine}:{self.server.port}"
        return key.invitation._replace(address=key.shared_at or self._usual_address)

    @property
    def invitation_is_old(self) -> bool:
        """It may be, for a guest, once anyone has been removed."""
        return bool(self.sitting.company.last_removed) and not self.sitting.is_host

    @property
    def turned_away(self) -> str:
        """The key of the reason that the sitting ended for, if it has."""
        return self._sitting.ended.key if self._sitting and self._sitting.ended else ""

    def share_at(self, address: str) -> None:
        self.sitting.key = replace(self.sitting.key, shared_at=address)
        with contextlib.suppress(FileFault):  # It is only a convenience for next time.
            keyring.keep(self.sitting.key)

    def poll(self) -> Heard | None:
        """Takes in the next arrival, if there is one."""
        if self._sitting is None and not self._fault and (not self.server or self.server.port):
            try:
                self._sitting = self._sit(wake=wake)
                self._sitting.loan = self.loan
            except (FileFault, Refused) as fault:
                self._fault = str(fault)
        if self._sitting is None:
            return None
        asked, heard = dict(self.sitting.unanswered), self.sitting.poll()
        if heard is not None and self.sitting.latest and not self.sitting.ended:
            self._note(heard)
            if heard.refusal and isinstance(refused := asked.get(heard.answered), Chat):
                self.draft.text = self.draft.text or refused.text
        return heard

    def _note(self, heard: Heard) -> None:
        sitting, before = self.sitting, self._company
        assert sitting.latest
        self._company, left = sitting.company, sitting.latest.seconds_left
        if not heard.refusal:  # That brings no new reading of the clock.
            self._time_is_up = None if left is None else time.monotonic() + left
        for remark in heard.remarks:
            remark = replace(remark, name=plain_name(remark.name), text=plain(remark.text))
            self._add(Talk(wording.remark(remark), remark))
        for line in wording.comings_and_goings(before, sitting.company) if before else ():
            self._add(Talk(Line(plain(line.text), line.tone)))
        if sitting.in_lobby:
            self.game = None
        elif heard.new_game and sitting.seat:
            feed = Feed(sitting, sitting.seat.fixed)
            seat = BankSeat(cast(BankHost, feed))
            self.game = ShownGame(feed, OnlineGameConsole(seat, sitting, in_window=True))
            self.game.console.recap(heard)
        elif self.game:
            self.game.feed.take(heard.events)
            self.game.console.seat.fixed = self.game.feed.fixed()

    def _add(self, talk: Talk) -> None:
        self.talk, self.said = [*self.talk[1 - TALK_KEPT :], talk], self.said + 1

    def give_up(self) -> None:
        self.sitting.give_up()

    def close(self) -> None:
        self._fault = self._fault or "closed"
        if self._sitting:
            self._sitting.close()
        if self.server:
            self.server.stop()
