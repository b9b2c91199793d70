"""What a `BankSeat` talks to when its game is on a server."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.offers import Move
from game.core.reasons import Reason
from game.hosts.bank import BankFixed, BankUpdate
from game.hosts.host import Response
from game.online import requests as asks
from game.rules.bank.box import Setup
from game.saves.format import Line

if TYPE_CHECKING:
    from game.online.sitting import Sitting


class RemoteHost:
    """Stands where a `BankHost` would. A move is only posted: its answer comes to the sitting."""

    notice, autosave, recording = "", None, None

    def __init__(self, sitting: Sitting, fixed: BankFixed) -> None:
        self.sitting, self._fixed, self.held = sitting, fixed, fixed.people
        self.story: list[Line] = []
        self.seed = ""
        """Until the game is over, the server keeps it."""

    def link(self) -> RemoteHost:
        return self

    def fixed(self) -> BankFixed:
        return self._fixed

    def update(self) -> BankUpdate:
        """There are no moves while one is on its way."""
        latest = self.sitting.latest
        assert latest and latest.update
        self.seed = latest.seed
        moving = any(isinstance(x, asks.MakeMove) for x in self.sitting.unanswered.values())
        return replace(latest.update, moves=(), acting=None) if moving else latest.update

    def send(self, seat: int, command: Command) -> Response:
        self.sitting.move(command)
        return Response([], self.update())

    def weigh(self, command: Command) -> Move[Any]:
        raise Refused(Reason("core.not_on_offer" if self.update().moves else "core.wait"))

    def poll(self) -> None:
        return None

    @property
    def setup(self) -> Setup:
        fixed = self._fixed
        return Setup(fixed.crew, fixed.mission, fixed.rules, fixed.levers, self.seed)

    def keep(self) -> str:
        return ""

    def save(self, path: Path) -> None:
        raise FileFault(path, Reason("online.kept_there"))

    def record(self, path: Path | None) -> Path:
        raise Refused(Reason("online.kept_there"))
