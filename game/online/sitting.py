"""A player's place at an online table. Nothing here waits for the network."""

from __future__ import annotations

import contextlib
import queue
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.packs import FORMAT, Loan, Manifest
from game.core.reasons import Reason
from game.hosts.bank import BankFixed, BankHost
from game.online import customs, keyring, parcelling, vetting
from game.online import requests as asks
from game.online.invitation import Invitation, new_secret
from game.online.keyring import SeatKey
from game.online.link import Arrival, LinkDown, LinkEnded, ServerLink
from game.online.parcel import Choices, PackLabel
from game.online.remote import RemoteHost
from game.online.replies import (
    Company,
    Dealt,
    Declined,
    MemberView,
    Remark,
    TableChanged,
    TablePacks,
)
from game.seats.bank import BankSeat

__all__ = ["Heard", "RemoteHost", "Sitting"]

UNKNOWN_THERE = ("online.no_table", "online.wrong_token")


class Heard(NamedTuple):
    """What one arrival changed."""

    events: list[Event] = []  # noqa: RUF012 (it is never changed)
    remarks: list[Remark] = []  # noqa: RUF012 (it is never changed)
    answered: str = ""
    """The id of the request that it answers."""
    refusal: Reason | None = None
    new_game: bool = False
    recap: tuple[Event, ...] = ()
    """With `new_game`, if that is under way: the last few things that they missed."""


class Sitting:
    def __init__(
        self,
        key: SeatKey,
        name: str = "",
        opens: asks.NewTable | None = None,
        wake: Callable[[], object] = lambda: None,
        parcel: bytes = b"",
    ) -> None:
        """Raises `FileFault` if the token cannot be kept, since the seat would then be lost.

        `parcel` is from `parcelling.to_send`, for the table that it `opens`.
        """
        self._key_is_new = not keyring.holds(key)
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
        self.loan = Loan()
        """Whatever shows the table does so while `borrowing` this."""
        self._packs: TablePacks | None = None
        self._board: BankFixed | None = None
        self._dealing = False
        """The last arrival was a board, so how the game stands is next."""
        hello = asks.Hello(
            table=invitation.table,
            token=key.token,
            key=None if key.admitted else invitation.key,
            opens=opens and replace(opens, parcel_bytes=len(parcel)),
            name=name.encode(errors="replace").decode()[: asks.NAME_CHARACTERS],
            watch=key.watch,
            run=secrets.token_hex(8),
        )
        self._link = ServerLink(invitation.address, hello, wake, parcel)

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
    def packs(self) -> tuple[PackLabel, ...]:
        return self._packs.packs if self._packs else ()

    @property
    def choices(self) -> Choices:
        return self._packs.choices if self._packs else parcelling.usual_choices()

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
        return self._dealing or bool(self.linked and self.latest and self.latest.more)

    def ask(self, deed: asks.Deed) -> str:
        """Returns the request's id. Its answer comes through `poll`, however long that takes."""
        if isinstance(deed, asks.Remove):
            deed = replace(deed, key=keyring.invitation_after(self.key, deed.member).key)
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
        return self.ask(asks.Remove(member))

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
        except vetting.NONSENSE:
            return self.give_up()

    def give_up(self) -> Heard:
        """On a server that makes no sense."""
        return self._take(LinkEnded(Reason("online.nonsense"), in_doubt=True))

    def _end(self, ended: LinkEnded) -> None:
        """A key is deleted only when it is sure to be of no use."""
        key, why = self.key, ended.why
        self.linked, self.ended = False, why
        self.close()
        unused = self._key_is_new and self.latest is None and not ended.in_doubt
        unused |= why.key == "online.table_full" and not key.admitted
        if why.key == "online.removed" or unused:
            keyring.forget(key)
        elif why.key in UNKNOWN_THERE:
            self._keep(replace(key, lost=True))
        held = [one for one in keyring.keys_to(key.invitation.table) if one.admitted]
        if why.key == "online.table_full" and held:
            self.ended = Reason("online.maybe_moved", address=held[0].invitation.address)

    def _keep(self, key: SeatKey) -> None:
        if key != self.key:
            self.key = key
            with contextlib.suppress(FileFault):
                keyring.keep(key)

    def _take(self, arrival: Arrival) -> Heard:
        self._dealing = isinstance(arrival, Dealt)
        match arrival:
            case LinkDown():
                self.linked = False
            case LinkEnded():
                self._end(arrival)
            case TablePacks() if self.latest is None:  # They never change.
                customs.check_shown(arrival.packs, arrival.choices, arrival.pictures)
                self._packs = arrival
                named = (Manifest(FORMAT, x.id, x.title, x.version) for x in arrival.packs)
                self.loan.fill(named, arrival.pictures)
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
        vetting.check_changed(changed, self._board, self.latest)
        self.latest, self.linked = changed, True
        self.unanswered.pop(changed.done, None)
        names = ", ".join(one.name for one in changed.company.members if one.seat is not None)
        key = replace(self.key, admitted=True, lost=False, summary=names, name=self.me.name)
        if self.is_host and (removed := changed.company.last_removed):
            key = replace(key, invitation=keyring.invitation_after(key, removed))
        self._keep(key)
        is_new = bool(changed.update) and (self.seat is None or self.seat.fixed is not self._board)
        if is_new and self._board:
            self.seat = BankSeat(cast(BankHost, RemoteHost(self, self._board)))
        self._refresh()
        recap = changed.recap if is_new else ()
        return Heard(changed.events, changed.remarks, changed.done, None, is_new, recap)

    def _refresh(self) -> None:
        if self.seat and self.latest and self.latest.update:
            self.seat.refresh()

    def close(self) -> None:
        self._link.close()
