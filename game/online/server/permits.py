"""Who may do what at a table. Nothing is stored until it has passed here. Raises `Refused`."""

from __future__ import annotations

import hmac
from collections.abc import Container

import msgspec

from game.bots import BOTS
from game.core.errors import FileFault, Refused
from game.core.invariants import check_number_bounds
from game.core.reasons import Reason, Value
from game.online import requests as asks
from game.online.limits import Limits
from game.online.server.log import hashed
from game.online.server.table import HOST, TableState, is_idle
from game.play.match import open_bank
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.full.tweaks import tweaked
from game.rules.bank.levers import Levers
from game.rules.bank.verbs import TALK

LONGEST_COMMAND = 100
_LEVER_TYPES = {field.name: field.type for field in msgspec.structs.fields(Levers)}


def refused(key: str, /, **values: Value) -> Refused:
    return Refused(Reason(f"online.{key}", **values))


def _require(holds: object, key: str, /, **values: Value) -> None:
    if not holds:
        raise refused(key, **values)


def check_plan(plan: asks.TablePlan, box: GameBox) -> None:
    characters = [who.character for who in plan.seats]
    longest = max(len(who.name) for who in plan.seats)
    _require(not plan.seats[HOST].bot, "host_is_a_bot")
    _require(plan.mission in box.missions, "no_such_mission")
    _require(box.characters.keys() >= set(characters), "no_such_character")
    _require(len(set(characters)) == len(characters), "one_character_twice")
    _require(all(who.bot in ("", *BOTS) for who in plan.seats), "no_such_bot")
    _require(longest <= asks.NAME_CHARACTERS, "long_name", most=asks.NAME_CHARACTERS)
    try:
        check_number_bounds(plan)
        open_bank(box, Setup(plan.seats, plan.mission, plan.rules, plan.levers, "trial")).view()
    except (FileFault, LookupError, ValueError, ArithmeticError) as error:
        raise refused("bad_rules") from error
    if plan.levers.parts:
        _check_headroom(plan.levers, box)


def _check_headroom(levers: Levers, box: GameBox) -> None:
    """A view has the levers as cards have moved them, and no player reads one out of its range."""
    full = box.full
    decks = full.plans.values(), full.conditions.values()
    rises = [{name: max(0, by)} for deck in decks for x in deck for name, by in x.levers.items()]
    # A seat has only one ability, however many characters the packs have brought.
    abilities = [x.levers for x in full.abilities.values()]
    moved = {name for one in abilities for name in one}
    rises += [{name: max(0, *(one.get(name, 0) for one in abilities))} for name in moved]
    highest = tweaked(levers, rises)
    for lever in {name for rise in rises for name in rise}:
        try:
            msgspec.convert(getattr(highest, lever), _LEVER_TYPES[lever])
        except msgspec.ValidationError:
            raise refused("lever_too_high", lever=lever) from None


def member_for(table: TableState, token: str) -> int | None:
    token_hash = hashed(token)
    for id, member in enumerate(table.members):
        if hmac.compare_digest(member.token_hash, token_hash):
            _require(not member.removed, "removed")
            return id
    return None


def check_newcomer(table: TableState, hello: asks.Hello, limits: Limits) -> None:
    _require(hello.key, "wrong_token")
    _require(hmac.compare_digest(table.key_hash, hashed(hello.key or "")), "no_table")
    _require(not hello.watch or len(table.members) < limits.members, "crowded")
    _require(table.room_left(limits) > 0, "log_full")
    _require(hello.watch or table.empty_seats(), "table_full")
    # The first to sit down is the host, so it must be whoever opened the table.
    _require(table.members or (hello.opens and not hello.watch), "no_table")


def check_deed(
    table: TableState, member: int, deed: asks.Deed, here: Container[int], limits: Limits
) -> None:
    """`here` has the members who are connected."""
    match, seat = table.match, table.members[member].seat
    _require(not table.members[member].removed, "removed")
    _require(table.room_left(limits) > 0, "log_full")
    # However much has been said, the host can run the table, and seats can change hands.
    if is_idle(deed) and member != HOST and not isinstance(deed, asks.Cover | asks.HandBack):
        _require(table.idle_entries < limits.idle_entries, "log_full")
        _require(seat is not None or table.watchers_entries < limits.watchers_entries, "log_full")
    if isinstance(deed, asks.Arrange | asks.Begin | asks.Remove | asks.Rematch):
        _require(member == HOST, "host_only")
    if isinstance(deed, asks.Arrange | asks.Begin | asks.Introduce):
        _require(match is None, "begun")
    if isinstance(deed, asks.Cover | asks.HandBack):
        _require(deed.seat < len(table.plan.seats), "no_such_seat")
    match deed:
        case asks.MakeMove():
            _check_move(table, seat, deed)
        case asks.PointAt(room=room):
            _require(match and room in match.view.building.rooms, "no_such_room")
        case asks.Introduce(character=character) if character:
            _check_character(table, seat, character)
        case asks.Arrange(plan=plan):
            people = [place for place, who in enumerate(plan.seats) if not who.bot]
            _require(all(one.seat in (None, *people) for one in table.members), "seat_in_use")
            check_plan(plan, table.opened.box)
        case asks.Begin():
            _require(not table.empty_seats(), "empty_seats")
        case asks.Cover():
            # While the host is away, any player may keep the game going.
            _require(member == HOST or (seat is not None and HOST not in here), "host_only")
            _require(not table.plan.seats[deed.seat].bot, "not_a_person")
            _require(deed.seat not in table.covered, "not_a_person")
            for id, other in enumerate(table.members):
                _require(other.seat != deed.seat or id not in here, "still_here", name=other.name)
        case asks.HandBack():
            _require(member == HOST or seat == deed.seat, "host_only")
            _require(deed.seat in table.covered and table.holder(deed.seat), "not_covered")
        case asks.Remove(member=other):
            _require(other < len(table.members), "no_such_member")
            _require(not table.members[other].removed, "no_such_member")
            _require(other != HOST, "not_yourself")
        case asks.Rematch():
            _require(match and match.over, "not_over")
            _require(table.room_left(limits) >= limits.entries_a_game, "log_full")


def _check_move(table: TableState, seat: int | None, move: asks.MakeMove) -> None:
    if table.match is None:
        raise refused("not_begun")
    _require(seat is not None, "watching")
    if move.seat != seat:
        raise Refused(Reason("core.not_your_seat"))
    if len(str(move.command)) > LONGEST_COMMAND:
        raise Refused(Reason("core.not_on_offer"))
    _require(seat not in table.covered, "covered")
    if move.command.verb not in TALK and seat in table.choices:
        _require(move.seen >= table.choices[seat] and seat not in table.out_of_time, "stale")
    if blocked := table.match.game.offer(move.command, seat).blocked:
        raise Refused(blocked)


def _check_character(table: TableState, seat: int | None, character: str) -> None:
    _require(seat is not None, "watching")
    _require(character in table.opened.box.characters, "no_such_character")
    for other, who in enumerate(table.plan.seats):
        if other != seat and who.character == character and (holder := table.holder(other)):
            raise refused("character_taken", name=holder.name)
