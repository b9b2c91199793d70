"""What each member of a table is told. A game's secrets pass only through `Rules.disclose`."""

from __future__ import annotations

import asyncio
from bisect import bisect_right
from collections.abc import Container
from functools import lru_cache
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import replace

from game.content.bank.cutouts import board_art
from game.core.events import Event
from game.hosts.bank import BankFixed, BankHost, BankUpdate
from game.online.limits import Limits
from game.online.parcel import Choices
from game.online.replies import Company, Dealt, MemberView, Remark, TablePacks
from game.online.server.table import Member, ServedMatch, TableState
from game.rules.bank.full.view import FullView
from game.rules.bank.view import View
from game.seats import wire

BOARDS_KEPT, MOVES_RECAPPED = 16, 10
BREATHER_SECONDS = 0.02
_BUILDING, _FULL = View._fields.index("building"), View._fields.index("evening")
_CARDS = FullView._fields.index("cards")
_NUMBER = attrgetter("number")


def company(table: TableState, here: Container[int]) -> Company:
    """Watchers are listed only while they are here."""
    members = tuple(
        MemberView(id, one.name, one.seat, id in here)
        for id, one in enumerate(table.members)
        if not one.removed and (one.seat is not None or id in here)
    )
    return Company(
        members=members,
        covered=tuple(sorted(table.covered)),
        game=table.game,
        seeded=table.seeded,
        clock=table.plan.clock,
        plan=None if table.match else table.plan,
        last_removed=table.last_removed,
    )


def packs(table: TableState) -> bytes:
    box, extras = table.opened.box, table.opened.extras
    assert extras
    choices = Choices(box.characters, box.missions, extras.rules)
    return wire.encode(TablePacks(extras.packs, choices, extras.pictures))


async def lay_the_board(match: ServedMatch) -> None:
    """It takes as long as twenty moves, so other tables go before it and after it."""
    await asyncio.sleep(BREATHER_SECONDS)
    if match.drawn:
        _board(match)
    else:
        match.premises  # noqa: B018 (it is kept for `_board`)
    await asyncio.sleep(BREATHER_SECONDS)


@lru_cache(maxsize=BOARDS_KEPT)
def _board(match: ServedMatch) -> BankFixed:
    if match.drawn:
        box, setup = match.game.box, match.game.setup
        art = board_art(match.game.layout, box.tiles, match.drawn)
        return BankFixed(box, setup.seats, (), setup.mission, setup.rules, setup.levers, art)
    fixed = BankHost(match, ()).fixed()
    del match.premises  # The whole map is far larger than the rest of a table.
    return fixed


def dealt(table: TableState, seat: int | None) -> bytes:
    assert table.match
    people = () if seat is None else (seat,)
    return wire.encode(Dealt(table.game, replace(_board(table.match), people=people)))


def update(table: TableState, seat: int | None, *, packed: bool = False) -> BankUpdate | None:
    """One that is `packed` is only to be encoded, and gives the same bytes sooner."""
    if (match := table.match) is None:
        return None
    told = table.disclosed(seat)
    acts = seat is not None and seat in table.choices and not table.bot_in(seat)
    full = told.view.evening
    cards = full and full.secret
    return BankUpdate(
        view=_packed(table, told.view) if packed else told.view,
        moves=told.moves if acts else (),
        acting=seat if acts else None,
        moves_made=match.moves_made,
        face_up_moves=match.game.face_up_moves(),
        secrets={seat: cards} if cards and seat is not None else {},
    )


def _packed(table: TableState, view: View) -> Any:
    """Most of a view never changes, and that is encoded once. A list is encoded as a tuple is."""
    if table.constants is None:
        parts = view.building, view.full and view.full.cards
        table.constants = tuple(msgspec.Raw(wire.encode(part)) for part in parts)
    fields: list[Any] = list(view)
    fields[_BUILDING], cards = table.constants
    if view.evening:
        fields[_FULL] = list(view.evening)
        fields[_FULL][_CARDS] = cards
    return fields


def since(
    table: TableState, seen: int, seat: int | None, limits: Limits
) -> tuple[list[Event], list[Remark]]:
    """Someone who was not there for the deal is told how things stand, and not the whole game."""
    followed = table.match and seen >= table.dealt_at
    events: list[Event] = []
    remarks: list[Remark] = []
    for _, happened, remark in table.told[bisect_right(table.told, seen, key=_NUMBER) :]:
        if remark:
            remarks.append(remark)
        elif followed:
            for event in happened:
                events.append(event.seen_by(seat))
    return events, remarks[-limits.remarks_kept :]


def recap(table: TableState, seen: int, member: Member) -> tuple[Event, ...]:
    """For someone whom `since` tells no events: the last few moves since their own."""
    if table.match is None or seen >= table.dealt_at:
        return ()
    missed = [told for told in table.told if told.events and told.number > member.last_moved]
    return tuple(x.seen_by(member.seat) for told in missed[-MOVES_RECAPPED:] for x in told.events)
