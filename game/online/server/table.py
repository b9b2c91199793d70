"""A table as its log leaves it. Every server that applies the same entries has the same table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.bank.cutouts import CutTiles
from game.core.command import Command
from game.core.events import Event
from game.core.reasons import Reason
from game.core.rules import Disclosed
from game.online import requests as asks
from game.online.limits import Limits
from game.online.replies import Happening, Remark
from game.online.server import log
from game.online.server.naming import one_line, unlike
from game.play.match import Match
from game.play.seating import PARTNER
from game.rules.bank.box import Setup
from game.rules.bank.verbs import TALK
from game.rules.bank.view import View

HOST = 0


@dataclass(slots=True)
class Member:
    name: str
    token_hash: str
    seat: int | None
    removed: bool = False
    last_moved: int = 0
    """How long the log was after their last move."""


class Told(NamedTuple):
    """What an entry gave people to be told."""

    number: int
    events: tuple[Event, ...] = ()
    remark: Remark | None = None


def is_idle(deed: asks.Deed) -> bool:
    """Whether it could be repeated for ever without moving a game on."""
    return not isinstance(deed, asks.MakeMove) or deed.command.verb in TALK


class ServedMatch(Match):
    """The log is its record, and it is replayed after a fault, so it takes no snapshots."""

    drawn: CutTiles | None = None
    """At a table that has packs."""

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        events = self.game.apply(command, seat)
        self.moves_made += 1
        self._refresh()
        return events


class TableState:
    def __init__(self, opened: log.TableOpened) -> None:
        self.opened, self.plan, self.key_hash = opened, opened.table.plan, opened.key_hash
        self.length, self.idle_entries, self.watchers_entries = 1, 0, 0
        self.last_removed = 0
        self.members: list[Member] = []
        self.covered: set[int] = set()
        self.done: set[tuple[int, str]] = set()
        self.told: list[Told] = []
        self.match: ServedMatch | None = None
        self.game = self.dealt_at = 0
        self.asked_to_begin = False
        self.choices: dict[int, int] = {}
        """For each seat that is waited on, how long the log was when its choice arose."""
        self.out_of_time: set[int] = set()
        """The seats whose turn a bot is finishing."""
        self.constants: tuple[Any, ...] | None = None
        """Of this game, for a packed `telling.update`."""
        self._disclosed: dict[int | None, Disclosed[View]] = {}

    def disclosed(self, seat: int | None) -> Disclosed[View]:
        assert self.match
        if seat not in self._disclosed:
            self._disclosed[seat] = self.match.game.disclose(seat)
        return self._disclosed[seat]

    def room_left(self, limits: Limits) -> int:
        """In entries. The host's packs count as some."""
        parcel = self.opened.table.parcel_bytes // limits.pack_bytes_an_entry
        return limits.entries - self.length - parcel

    def holder(self, seat: int) -> Member | None:
        return next((one for one in self.members if one.seat == seat), None)

    def empty_seats(self) -> list[int]:
        seats = enumerate(self.plan.seats) if self.match is None else ()
        return [seat for seat, who in seats if not (who.bot or self.holder(seat))]

    def bot_in(self, seat: int) -> str:
        """The bot that plays it just now, if any does."""
        stands_in = seat in self.covered or seat in self.out_of_time
        return self.plan.seats[seat].bot or PARTNER * stands_in

    @property
    def ready_to_deal(self) -> bool:
        wanted = self.asked_to_begin or self.opened.table.starts_itself
        return self.match is None and wanted and not self.empty_seats()

    @property
    def seeded(self) -> bool:
        return self.opened.table.seed is not None and self.game + (self.match is None) == 1

    def setup(self, seed: str) -> Setup:
        plan, taken = self.plan, [one.name for one in self.members if not one.removed]
        seats = []
        for seat, who in enumerate(plan.seats):
            member = self.holder(seat)
            taken.append(member.name if member else unlike(self._usual_name(seat), taken))
            seats.append(replace(who, name=taken[-1]))
        return Setup(tuple(seats), plan.mission, one_line(plan.rules), plan.levers, seed)

    def apply(self, entry: log.LogEntry, *, bygone: bool = False) -> None:
        """A move is not played if it is `bygone`: in a game that a rematch has followed."""
        self.length += 1
        match entry:
            case log.MemberJoined():
                self._join(entry)
            case log.GameDealt(seed=seed):
                self.match = ServedMatch(self.setup(seed), self.opened.box)
                self.match.drawn = self.opened.extras.drawn if self.opened.extras else None
                self.asked_to_begin = False
                self.game, self.dealt_at = self.game + 1, self.length
                self._disclosed, self.constants = {}, None
                self.choices = dict.fromkeys(self.match.game.waiting(), self.length)
            case log.BotMoved(seat=seat):
                if entry.timed_out:
                    self.out_of_time.add(seat)
                    self._remark("timed_out", self.holder(seat))
                if not bygone:
                    self._play(seat, entry.command)
            case log.MemberActed(member=member, deed=deed):
                self.done.add((member, entry.id))
                self.idle_entries += is_idle(deed)
                self.watchers_entries += self.members[member].seat is None
                if not (bygone and isinstance(deed, asks.MakeMove)):
                    self._act(self.members[member], deed)

    def _join(self, entry: log.MemberJoined) -> None:
        seat = None if entry.watch else self.empty_seats()[0]
        name = self._free_name(one_line(entry.name) or self._usual_name(seat), seat)
        member = Member(name, entry.token_hash, seat)
        self.members.append(member)
        self._remark("watching" if entry.watch else "joined", member)

    def _usual_name(self, seat: int | None) -> str:
        if seat is None:
            return one_line(Reason("online.nameless_watcher"))
        who = self.plan.seats[seat]
        return one_line(who.name) or self._name_of(who.character)

    def _name_of(self, character: str) -> str:
        """A pack's may be longer than a table allows."""
        return one_line(self.opened.box.characters[character].name[: asks.NAME_CHARACTERS])

    def _free_name(self, name: str, seat: int | None, keeper: Member | None = None) -> str:
        people = [one.name for one in self.members if not one.removed and one is not keeper]
        bots = [who.name for n, who in enumerate(self.plan.seats) if who.bot and n != seat]
        return unlike(name, (*people, *bots))

    def _act(self, member: Member, deed: asks.Deed) -> None:
        match deed:
            case asks.MakeMove(seat=seat, command=command):
                self._play(seat, command)
                member.last_moved = self.length
            case asks.Chat(text=text):
                self._remark("said", member, text)
            case asks.PointAt(room=room):
                self._remark("pointed", member, room)
            case asks.Introduce():
                self._introduce(member, deed)
            case asks.Arrange(plan=plan):
                self.plan = plan
            case asks.Begin():
                self.asked_to_begin = True
            case asks.Cover(seat=seat) if self.match is None and not self.holder(seat):
                self._reseat(seat, bot=PARTNER)
            case asks.Cover(seat=seat):
                self.covered.add(seat)
                self._remark("covered", self.holder(seat))
            case asks.HandBack(seat=seat):
                self.covered.discard(seat)
                self._remark("handed_back", self.holder(seat))
            case asks.Remove():
                self._remove(self.members[deed.member], deed.key)
                self.last_removed = deed.member
            case asks.Rematch():
                self.match, self.choices, self.out_of_time = None, {}, set()
                self.told = [told for told in self.told if told.remark]
                self.covered = {seat for seat in self.covered if self.holder(seat)}

    def _introduce(self, member: Member, deed: asks.Introduce) -> None:
        seat = member.seat
        name = one_line(deed.name) or member.name
        if deed.character and seat is not None:
            was = self.plan.seats[seat].character
            for other, who in enumerate(self.plan.seats):
                if who.character == deed.character:
                    self._reseat(other, character=was, name=self._name_of(was))
            new = self._name_of(deed.character)
            self._reseat(seat, character=deed.character, name=new)
            name = new if name == self._name_of(was) else name
        member.name = self._free_name(name, seat, member)

    def _reseat(self, seat: int, **changes: str) -> None:
        seats = list(self.plan.seats)
        seats[seat] = replace(seats[seat], **changes)
        self.plan = replace(self.plan, seats=tuple(seats))

    def _remove(self, member: Member, key_hash: str) -> None:
        """In a game, their seat goes to a bot for good: a newcomer would be shown its cards."""
        self._remark("removed", member)
        if member.seat is not None:
            (self.covered.add if self.match else self.covered.discard)(member.seat)
        member.removed, member.seat, self.key_hash = True, None, key_hash

    def _play(self, seat: int, command: Command) -> None:
        assert self.match
        game, before = self.match.game, self._turn()
        self.match.play(command, seat)
        self._disclosed = {}
        self.told.append(Told(self.length, tuple(game.last_events)))
        if command.verb in TALK:
            return
        kept = self.choices
        if self._turn() != before:
            kept, self.out_of_time = {}, set()
        kept.pop(seat, None)
        self.choices = {one: kept.get(one, self.length) for one in game.waiting()}
        self.out_of_time &= self.choices.keys()

    def _turn(self) -> object:
        """Every view has the same. The host's is as good as any, and is about to be needed."""
        view = self.disclosed(HOST).view
        return view.round, view.turn_of, view.full and view.full.act

    def _remark(self, what: Happening, member: Member | None, text: str = "") -> None:
        assert member
        self.told.append(Told(self.length, remark=Remark(what, member.name, text, member.seat)))
