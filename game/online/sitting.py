"""A player's place at an online table. Nothing here waits for the network."""

from __future__ import annotations

import contextlib
import queue
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.offers import Move
from game.core.reasons import Reason
from game.hosts.bank import BankFixed, BankHost, BankUpdate
from game.hosts.host import Response
from game.online import keyring, vetting
from game.online import requests as asks
from game.online.invitation import Invitation, new_secret
from game.online.keyring import SeatKey
from game.online.link import Arrival, LinkDown, LinkEnded, ServerLink
from game.online.replies import Company, Dealt, Declined, MemberView, Remark, TableChanged
from game.rules.bank.box import Setup
from game.saves.format import Line
from game.seats.bank import BankSeat

GONE = ("online.no_table", "online.wrong_token", "online.removed")
"""After these, the seat is not worth remembering."""


class Heard(NamedTuple):
    """What one arrival changed."""

    events: list[Event] = []  # noqa: RUF012 (it is never changed)
    remarks: list[Remark] = []  # noqa: RUF012 (it is never changed)
    answered: str = ""
    """The id of the request that it answers."""
    refusal: Reason | None = None
    new_game: bool = False


class Sitting:
    def __init__(
        self,
        key: SeatKey,
        name: str = "",
        opens: asks.NewTable | None = None,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        """Raises `FileFault` if the token cannot be kept, since the seat would then be lost."""
        keyring.keep(key)
        self.key, invitation = key, key.invitation
        self.latest: TableChanged | None = None
        """None until the server has admitted them."""
        self.seat: BankSeat | None = None
        """Of the latest game. It is a new one after a rematch."""
        self.linked = False
        self.ended: Reason | None = None
        """Why they are no longer at the table."""
        self.unanswered: dict[str, asks.Deed] = {}
        self._board: BankFixed | None = None
        hello = asks.Hello(
            table=invitation.table,
            token=key.token,
            key=None if key.admitted else invitation.key,
            opens=opens,
            name=name,
            watch=key.watch,
        )
        self._link = ServerLink(invitation.address, hello, wake)

    @classmethod
    def join(
        cls,
        invitation: Invitation,
        name: str = "",
        *,
        watch: bool = False,
        moved: bool = False,
        **how: Any,
    ) -> Sitting:
        return cls(keyring.key_for(invitation, watch, moved=moved), name, **how)

    @classmethod
    def open(cls, address: str, table: asks.NewTable, name: str = "", **how: Any) -> Sitting:
        """Raises `Refused` if that is no address."""
        return cls(SeatKey(Invitation.new(address), new_secret()), name, table, **how)

    @property
    def company(self) -> Company:
        assert self.latest
        return self.latest.company

    @property
    def me(self) -> MemberView:
        assert self.latest
        return next(one for one in self.company.members if one.id == self.latest.you)

    @property
    def is_host(self) -> bool:
        return self.me.id == 0

    @property
    def in_lobby(self) -> bool:
        return self.company.plan is not None

    @property
    def expects_more(self) -> bool:
        """Whether the server is in the middle of something, such as the bots' moves."""
        dealing = self._board is not None and (self.seat and self.seat.fixed) is not self._board
        return dealing or bool(self.linked and self.latest and self.latest.more)

    def ask(self, deed: asks.Deed) -> str:
        """Returns the request's id. Its answer comes through `poll`, however long that takes."""
        self.unanswered[id := secrets.token_hex(8)] = deed
        self._link.send(asks.Request(id, deed))
        return id

    def move(self, command: Command) -> str:
        """Raises `Refused` for a watcher."""
        if self.latest is None or self.me.seat is None:
            raise Refused(Reason("online.watching"))
        return self.ask(asks.MakeMove(self.me.seat, command, self.latest.seen))

    def remove(self, member: int) -> str:
        """The invitation changes once that is answered."""
        return self.ask(asks.Remove(member, new_secret()))

    def poll(self, seconds: float = 0) -> Heard | None:
        """Takes in the next arrival, if there is one or one comes within so long."""
        try:
            arrival = self._link.arrivals.get(seconds > 0, seconds)
        except queue.Empty:
            return None
        if self.ended:
            return None
        try:
            return self._take(arrival)
        except (LookupError, ValueError, TypeError, ArithmeticError):
            return self.give_up()

    def give_up(self) -> Heard:
        """On a server that makes no sense."""
        return self._take(LinkEnded(Reason("online.nonsense")))

    def _take(self, arrival: Arrival) -> Heard:
        match arrival:
            case LinkDown():
                self.linked = False
            case LinkEnded(why=why):
                self.linked, self.ended = False, why
                self.close()
                if why.key in GONE or (not self.key.admitted and why.key == "online.table_full"):
                    keyring.forget(self.key)
            case Dealt(fixed=fixed):
                vetting.check_dealt(fixed)
                self._board = fixed
            case Declined(id=id, why=why):
                self.unanswered.pop(id, None)
                self._refresh()
                return Heard(answered=id, refusal=why)
            case TableChanged():
                return self._changed(arrival)
        return Heard()

    def _changed(self, changed: TableChanged) -> Heard:
        vetting.check_changed(changed, self._board)
        self.latest, self.linked = changed, True
        key, deed = replace(self.key, admitted=True), self.unanswered.pop(changed.done, None)
        if isinstance(deed, asks.Remove):
            key = replace(key, invitation=key.invitation._replace(key=deed.key))
        names = ", ".join(one.name for one in changed.company.members if one.seat is not None)
        if (key := replace(key, summary=names)) != self.key:
            self.key = key
            with contextlib.suppress(FileFault):
                keyring.keep(key)
        is_new = bool(changed.update) and (self.seat is None or self.seat.fixed is not self._board)
        if is_new and self._board:
            self.seat = BankSeat(cast(BankHost, RemoteHost(self, self._board)))
        self._refresh()
        return Heard(changed.events, changed.remarks, changed.done, None, is_new)

    def _refresh(self) -> None:
        if self.seat and self.latest and self.latest.update:
            self.seat.refresh()

    def close(self) -> None:
        self._link.close()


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
