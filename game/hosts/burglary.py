"""Hosts a burglary."""

from __future__ import annotations

from typing import Any

import msgspec

from game.content.site import Site
from game.core.command import Command
from game.core.offers import Move
from game.core.rules import Disclosed
from game.hosts.host import Host, Update
from game.play.orders import Orders
from game.play.session import Session
from game.rules.burglary import events
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import View


class BurglaryFixed(msgspec.Struct, frozen=True):
    pass


class BurglaryUpdate(Update, frozen=True, kw_only=True):
    view: View
    moves: tuple[Move[Forecast | None], ...]
    rewinds: int
    rewind_blocked: str | None


class BurglaryHost(Host[Session]):
    messages = BurglaryFixed, BurglaryUpdate, (events,)

    @classmethod
    def start(cls, site: Site, orders: Orders) -> BurglaryHost:
        return cls(Session.start(site, orders))

    def fixed(self) -> BurglaryFixed:
        return BurglaryFixed()

    def _update(self, told: Disclosed[View], **common: Any) -> BurglaryUpdate:
        session = self._game
        return BurglaryUpdate(
            rewinds=session.rewinds, rewind_blocked=session.rewind_blocked, **common
        )

    def rewind(self) -> Command:
        """Takes back the last command, and returns it. Raises `Refused`."""
        return self._game.rewind()

    def orders_again(self) -> Orders:
        return self._game.orders_again()

    def restarted(self, site: Site, orders: Orders) -> BurglaryHost:
        """On a new version of the map. It is the same game, with the same autosave."""
        old, host = self._game, self.start(site, orders)
        host._game.identity, host._game.autosave_checksum = old.identity, old.autosave_checksum
        host._autosave = self._autosave
        return host
