"""Checks that what a server sent fits together. Raises ValueError."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence, Sized
from dataclasses import astuple
from typing import Any

from game.content.bank.box import check_cards
from game.core.command import Command
from game.core.errors import FileFault
from game.core.events import Event
from game.core.limits import IMAGE_BYTES
from game.hosts.bank import BankFixed, BankUpdate
from game.online.customs import LARGEST, LONGEST
from game.online.replies import Company, TableChanged
from game.online.requests import NAME_CHARACTERS
from game.rules.bank import events as e
from game.rules.bank import verbs as v
from game.rules.bank.components import Aim, Call
from game.rules.bank.forecast import Forecast, Gains
from game.rules.bank.full import events as full_events
from game.rules.bank.full.components import Chase, Moment
from game.rules.bank.full.view import FullView
from game.rules.bank.grid import cell_of, room_id
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS, SIDES, Levers
from game.rules.bank.view import View
from game.tiled.headers import unpacked_bytes
from game.tiled.soundness import require_sound

NONSENSE = (
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    AttributeError,
    StopIteration,
    RecursionError,
)
"""What reading or showing a message may raise if it does not fit together."""

Known = Mapping[str, Container[object]]
_SEAT_FIELDS = (
    *("seat", "seats", "turn_of", "waiting", "to", "accused", "frisked", "convict", "acquit"),
    *("cleared", "turned", "stung_by", "speaker", "evidence"),
)
_KINDS = dict.fromkeys(_SEAT_FIELDS, "seat") | {
    **dict.fromkeys(("room", "entrance", "vault", "began_in"), "room"),
    **dict.fromkeys(("plan", "plans"), "plan"),
    **dict.fromkeys(("die", "dice"), "die"),
    **{name: name for name in ("tile", "agenda", "aim", "choice")},
}
"""By a field's name, what its value, or each of its items, names."""
_EXCEPTIONS: dict[tuple[type, str], str] = {
    (Call, "by"): "seat",
    (Aim, "kind"): "aim",
    (Moment, "card"): "",
    (e.Called, "what"): "call",
    (e.LockTried, "verb"): "verb",
    (e.ComplicationDrawn, "card"): "complication",
    (full_events.PlayedFaceDown, "card"): "verb",
    **{(kind, "card"): "guard_card" for kind in (e.GuardCardDrawn, e.Chose)},
    **{(x, "card"): "chase" for x in (Chase, full_events.ChaseCardDrawn, full_events.Swerved)},
}


_IN_THE_BANK = e.Moved | e.LootRolled | e.Kept | e.LockTried | e.Escaped


def _require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check_dealt(fixed: BankFixed) -> None:
    box, seats = fixed.box, range(len(fixed.crew))
    require_sound(fixed.board.bare)
    # That counts only what the backs draw, and the faces may draw any of the rest.
    _require(sum(map(unpacked_bytes, fixed.board.bare.images.values())) <= IMAGE_BYTES, "pictures")
    _check_names((box, fixed.levers, fixed.rules), {})
    _require(FEWEST_SEATS <= len(seats) <= MOST_SEATS, "the size of the crew")
    _require(len(fixed.people) <= 1 and set(fixed.people) <= set(seats), "the seat")
    _require(fixed.mission in box.missions and fixed.mission in fixed.levers.goals, "the mission")
    _require(all(who.character in box.characters for who in fixed.crew), "a character")
    _require(all(len(who.name) <= NAME_CHARACTERS for who in fixed.crew), "a name")
    _require(all(id == tile.id for id, tile in box.tiles.items()), "a tile")
    try:
        check_cards(box, "")
    except FileFault as fault:
        raise ValueError(fault) from fault


def check_changed(
    changed: TableChanged, fixed: BankFixed | None, before: TableChanged | None = None
) -> None:
    company, update = changed.company, changed.update
    _require((company.plan is None) != (update is None), "the stage of play")
    _require(company.plan or fixed, "the board")
    seats = range(len(company.plan.seats if company.plan else fixed.crew if fixed else ()))
    _check_company(company, seats)
    _require(all(one.seat in (None, *range(MOST_SEATS)) for one in changed.remarks), "a seat")
    own = [one.seat for one in company.members if one.id == changed.you]
    _require(own, "who you are")
    if update is None or fixed is None:
        _require(not (changed.events or changed.recap), "events with no game")
        return
    _require(own[0] == next(iter(fixed.people), None), "your seat")
    _require({update.acting, *update.secrets} <= {None, *fixed.people}, "whose cards they are")
    _check_view(update.view, fixed)
    known = _known(update.view, fixed)
    _check_moves(update, fixed)
    # What is left out is the same as in the box, and was checked with it.
    full = update.view.full and update.view.full._replace(cards=None)  # type: ignore[arg-type]
    view = update.view._replace(evening=full)
    _check_names((view, update.moves, update.face_up_moves, update.secrets), known)
    for event in (*changed.events, *changed.recap):
        _check_names(event, known)
        _check_event(event, update.view, fixed)
    _check_order(changed.recap, [], update.view)
    earlier = before.update if before and before.company.game == company.game else None
    _check_order(changed.events, earlier.view.seats("escaped") if earlier else [], update.view)


def _check_order(events: Sequence[Event], escaped: list[int], view: View) -> None:
    """Nobody does anything in the bank once they have left it."""
    for event in events:
        if isinstance(event, _IN_THE_BANK):
            _require(event.seat not in escaped, "someone who has left")
        if isinstance(event, e.Escaped):
            _require(view.robbers[event.seat].status != "inside", "someone who has not left")
            escaped.append(event.seat)


def _check_company(company: Company, seats: range) -> None:
    taken = [one.seat for one in company.members if one.seat is not None]
    _require(all(seat in seats for seat in (*company.covered, *taken)), "a seat")
    _require(len(set(taken)) == len(taken) and len(company.members) <= LONGEST, "the members")
    if plan := company.plan:
        _check_names((plan.seats, plan.levers), {})
        _require(plan.mission in plan.levers.goals, "the goal")


def _known(view: View, fixed: BankFixed) -> Known:
    box, rooms = fixed.box, view.building.rooms
    cards = (*v.HAT_CARDS, *v.SPLIT_CARDS, *v.VOTE_CARDS)
    return {
        "seat": range(len(fixed.crew)),
        "room": {*rooms, ""},
        "call": {*rooms, v.LEAVE, v.OFF},
        "die": range(1, SIDES + 1),
        "choice": range(1, len(v.CHOICES) + 1),
        "verb": (v.PICK.verb, v.HACK.verb, v.FORCE.verb, *cards),
        "aim": v.AIMS,
        "tile": box.tiles,
        "plan": box.full.plans,
        "agenda": {*box.full.agendas, ""},
        "chase": {*box.full.chase, ""},
        "guard_card": box.guard_cards,
        "complication": box.complications,
    }


def _check_names(value: Any, known: Known, kind: str = "") -> None:
    """That every id in it names something, and that nothing is outsize."""
    if isinstance(value, int | float | str):
        _require(
            (len(value) <= LONGEST) if isinstance(value, str) else abs(value) <= LARGEST, "size"
        )
        _require(kind not in known or value in known[kind], kind)
    elif value is None or isinstance(value, Levers):  # Each lever's range was checked on reading.
        return
    elif fields := getattr(value, "__struct_fields__", None) or getattr(value, "_fields", None):
        for field in fields:
            named = _EXCEPTIONS.get((type(value), field), _KINDS.get(field, ""))
            _check_names(getattr(value, field), known, named)
    elif isinstance(value, dict | tuple | list):
        _require(len(value) <= LONGEST, "length")
        for one in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_names(one, known, kind)
    elif isinstance(value, Forecast | Gains):
        _check_names(astuple(value), {})


def _one_each(seats: Sized, *lists: Sized) -> None:
    _require(all(len(one) == len(seats) for one in lists), "a list by seat")


def _check_view(view: View, fixed: BankFixed) -> None:
    rooms, box = view.building.rooms, fixed.box
    _one_each(fixed.crew, view.robbers)
    _require(len(rooms) <= len(box.tiles) and view.backs.keys() == rooms.keys(), "the building")
    _require(all(room_id(cell_of(room)) == room for room in rooms), "a room's place")
    _require(view.rooms.keys() <= rooms.keys(), "a room")
    _require(all(room.tile in fixed.board.faces for room in view.rooms.values()), "a tile")
    places = (view.entrance, view.vault or view.entrance, *(one.room for one in view.robbers))
    _require(all(room in view.rooms for room in places), "a room that is face down")
    _require(len(view.building.hops(view.entrance)) == len(rooms), "a room with no way in")
    _require(all(one.room for one in view.guards.values()), "where a guard is")
    _require(view.tension_max > 0 and view.finale is None, "the track")
    _require(view.mission == box.missions[fixed.mission], "the mission")
    _require(fixed.mission in view.levers.goals, "the goal")
    _require(view.card == (view.facing and box.guard_cards[view.facing.card]), "the guard card")
    _require((view.full is None) == (not fixed.levers.parts), "the rules")
    _require(view.levers.parts == fixed.levers.parts, "the rules")
    if view.talk:
        _one_each(fixed.crew, view.talk.aims, view.talk.calls, view.talk.hailed)
    if view.full:
        _check_full(view.full, view, fixed)


def _check_full(full: FullView, view: View, fixed: BankFixed) -> None:
    crew = fixed.crew
    _require(full.cards == fixed.box.full and full.cards.chase, "the cards")
    _require(full.characters == tuple(who.character for who in crew), "a character")
    _one_each(crew, full.forms, full.ailments, full.conduct or crew, full.takes or crew)
    _require(view.over == (full.act == "over") == bool(full.takes), "the end")
    crew_won = {take.won for take in full.takes or () if take.secret.role == "crew"}
    _require(crew_won <= {view.won}, "who won")
    _require(bool(full.waiting) == (full.act not in ("heist", "over")), "who is waited on")
    _require(full.act != "vote" or (full.inquiry and full.inquiry.votes), "the vote")
    if full.act == "getaway":
        chase, legs = full.chase, range(1, fixed.levers.chase_legs + 1)
        _require(chase and chase.card and chase.legs_left in legs, "the chase")
    _require(not fixed.levers.deduction or full.inquiry, "the inquiry")
    _require(full.conduct or not full.inquiry, "what each seat was seen to do")
    if full.coins:
        _one_each(full.coins.seats, full.coins.plans)
    for hat in full.debrief.hats if full.debrief else ():
        _one_each(hat.seats, hat.cards)


def _check_moves(update: BankUpdate, fixed: BankFixed) -> None:
    view = update.view
    _require(update.acting in (None, view.seat) and update.moves_made >= 0, "whose move it is")
    _require(update.acting is not None or not update.moves, "moves out of turn")
    _require(
        not (view.full and fixed.people) or (update.secrets and view.full.secret), "your cards"
    )
    for move in (*update.moves, *update.face_up_moves):
        _require(move.blocked or move.forecast, "a forecast")
        _require(move.command.object in _objects(move.command.verb, view, fixed), "a move")


def _objects(verb: str, view: View, fixed: BankFixed) -> Container[str]:
    """What a move with that verb may name just now."""
    full, levers = view.full, fixed.levers
    if verb == "choose":
        chase = full and full.chase and full.cards.chase.get(full.chase.card)
        card = chase if full and full.act == "getaway" else view.card
        return [choice.object for choice in v.CHOICES[: len(card.choices) if card else 0]]
    if verb == "move":
        return [step.end for step in view.building.steps_from(view.me.room)]
    if verb in (v.PUSH.verb, v.KEEP.verb):
        return ("",) if view.looting else ()
    if verb in (v.PICK.verb, v.FORCE.verb):
        return ("", v.CUFFS)
    if Command(verb) in (v.LOOT, v.HACK, v.DISTRACT, v.HIDE, v.ESCAPE, v.END):
        return ("",)
    if full is None:
        return ()
    if verb == "buy":
        return full.cards.plans_under(levers)
    if verb in v.EXTRAS and verb != v.REWIRE.verb:
        return ("", *full.characters) if verb == "patch" else full.characters
    alone = (v.READY.verb, v.PASS.verb, v.REWIRE.verb, *v.HAT_CARDS, *v.SPLIT_CARDS)
    return ("",) if verb in alone or (verb in v.VOTE_CARDS and full.vote) else ()


def _check_event(event: Event, view: View, fixed: BankFixed) -> None:
    of_a_finale = e.FavourCalled | e.KnackUsed | e.KeyTurned | e.GuardSentOff
    _require(not isinstance(event, of_a_finale), "a finale")
    _require(view.full or type(event).__module__ != full_events.__name__, "the rules")
    match event:
        case e.Moved(room=room) | e.RoomRevealed(room=room):
            _require(room in view.rooms, "a room that is face down")
        case e.GuardMoved(room=room):
            _require(room, "where a guard is")
        case e.DyeBurst(lost=lost):
            _one_each(fixed.crew, lost)
        case full_events.Swerved(card=card, choice=choice):
            _require(choice <= len(fixed.box.full.chase[card].choices), "a choice")
        case full_events.ChaseCardDrawn(card=card):
            _require(card, "a chase card")
