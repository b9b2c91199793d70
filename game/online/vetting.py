"""Checks that what a server sent fits together. Raises ValueError."""

from __future__ import annotations

from game.content.bank.box import check_cards
from game.core.errors import FileFault
from game.core.invariants import check_number_bounds
from game.hosts.bank import BankFixed
from game.online.replies import TableChanged
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS
from game.tiled.soundness import require_sound

NONSENSE = (LookupError, ValueError, TypeError, ArithmeticError, AttributeError, StopIteration)
"""What reading or showing a message may raise if it does not fit together."""


def _require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check_dealt(fixed: BankFixed) -> None:
    box, seats = fixed.box, range(len(fixed.crew))
    require_sound(fixed.board.bare)
    check_number_bounds((box, fixed.levers))
    _require(FEWEST_SEATS <= len(seats) <= MOST_SEATS, "the size of the crew")
    _require(len(fixed.people) <= 1 and set(fixed.people) <= set(seats), "the seat")
    _require(fixed.mission in box.missions, "the mission")
    _require(all(who.character in box.characters for who in fixed.crew), "a character")
    try:
        check_cards(box, "")
    except FileFault as fault:
        raise ValueError(fault) from fault


def check_changed(changed: TableChanged, fixed: BankFixed | None) -> None:
    company, update = changed.company, changed.update
    _require(changed.you in (member.id for member in company.members), "who you are")
    _require((company.plan is None) != (update is None), "the stage of play")
    _require(company.plan or fixed, "the board")
    seats = range(len(company.plan.seats if company.plan else fixed.crew if fixed else ()))
    taken = [one.seat for one in company.members if one.seat is not None]
    _require(all(seat in seats for seat in (*company.covered, *taken)), "a seat")
    if update is None or fixed is None:
        return
    view = update.view
    check_number_bounds((update, changed.events))
    _require(len(view.robbers) == len(seats) and {view.seat, view.turn_of} <= set(seats), "a seat")
    _require({update.acting, *update.secrets} <= {None, *fixed.people}, "whose cards they are")
    _require(view.rooms.keys() <= view.building.rooms.keys(), "a room")
    _require(all(one.room in view.rooms for one in view.robbers), "where someone is")
    _require(all(room.tile in fixed.box.tiles for room in view.rooms.values()), "a tile")
