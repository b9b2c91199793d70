"""What each member of a table is told. A game's secrets pass only through `Rules.disclose`."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Container
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from game.core.events import Event
from game.hosts.bank import BankFixed, BankHost, BankUpdate
from game.online.limits import Limits
from game.online.replies import Company, Dealt, MemberView, Remark
from game.online.server.table import TableState
from game.play.match import Match
from game.seats import wire

BOARDS_KEPT = 16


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


@lru_cache(maxsize=BOARDS_KEPT)
def _board(match: Match) -> BankFixed:
    fixed = BankHost(match, ()).fixed()
    del match.premises  # The whole map is far larger than the rest of a table.
    return fixed


def dealt(table: TableState, seat: int | None) -> bytes:
    assert table.match
    people = () if seat is None else (seat,)
    return wire.encode(Dealt(table.game, replace(_board(table.match), people=people)))


def update(table: TableState, seat: int | None) -> BankUpdate | None:
    if (match := table.match) is None:
        return None
    told = table.disclosed(seat)
    acts = seat is not None and seat in table.choices and not table.bot_in(seat)
    cards = told.view.full and told.view.full.secret
    return BankUpdate(
        view=told.view,
        moves=told.moves if acts else (),
        acting=seat if acts else None,
        moves_made=match.moves_made,
        face_up_moves=match.game.face_up_moves(),
        secrets={seat: cards} if cards and seat is not None else {},
    )


def packed(table: TableState, seat: int | None) -> BankUpdate | None:
    """The same, only to be encoded. Most of a view never changes, and that is encoded once."""
    if (told := update(table, seat)) is None:
        return None
    view = told.view
    if table.constants is None:
        parts = view.building, view.full and view.full.cards
        table.constants = tuple(msgspec.Raw(wire.encode(part)) for part in parts)
    building, cards = table.constants
    full = view.full and view.full._replace(cards=cards)
    return replace(told, view=view._replace(building=building, evening=full))


def since(
    table: TableState, seen: int, seat: int | None, limits: Limits
) -> tuple[list[Event], list[Remark]]:
    """Someone who was not there for the deal is told how things stand, and not the whole game."""
    later = table.told[bisect_right(table.told, seen, key=lambda told: told.number) :]
    followed = later if table.match and seen >= table.dealt_at else ()
    events = [event.seen_by(seat) for told in followed for event in told.events]
    return events, [told.remark for told in later if told.remark][-limits.remarks_kept :]
