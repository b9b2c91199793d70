"""Table talk in words: what a bot says, and what is called."""

from __future__ import annotations

from collections.abc import Iterator

from game.content.data import lazy_toml
from game.core.schema import Schema
from game.rules.bank import events as e
from game.rules.bank.verbs import LEAVE, OFF
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import describe
from game.text.words import capital


class TalkWords(Schema, frozen=True):
    lines: dict[str, str]
    said: dict[str, tuple[str, ...]]
    called: dict[str, tuple[str, ...]]


words = lazy_toml(TalkWords, "bank", "talk.toml")


def spoken(seat: BankSeat, event: e.Said | e.Called) -> str:
    """The words alone, as for a speech bubble."""
    view = seat.view
    if isinstance(event, e.Called):
        key = event.what if event.what in (LEAVE, OFF) else "room"
        choices, room = words().called[key], event.what if key == "room" else ""
        who = seat.name(event.to[0]) if len(event.to) == 1 else words().lines["everyone"]
    else:
        choices, room, who = words().said[_key(seat, event)], event.room, ""
    call = view.talk.calls[event.seat] if view.talk else None
    name = _place(seat, room) if room else ""
    caller = seat.name(call.by) if call else words().lines["friend"]
    text = choices[(event.seat + view.round) % len(choices)]
    return text.format(room=name, Room=capital(name), who=who, caller=caller)


def _key(seat: BankSeat, said: e.Said) -> str:
    view = seat.view
    if said.aim == "leave" and view.loot >= view.goal:
        return "enough"
    there = [other for other in view.seats("inside") if view.robbers[other].room == said.room]
    joins = said.aim == "work" and there and said.seat not in there
    return "join" if joins and view.levers.friend_catches else said.aim


def _place(seat: BankSeat, room: str) -> str:
    name = describe.room_name(seat, room)
    return f"{name} ({room.upper()})" if room in seat.view.rooms else room.upper()


def told(seat: BankSeat, event: e.Said | e.Called) -> Line:
    """With the speaker's name, for the story."""
    return Line(
        words().lines["quote"].format(name=seat.name(event.seat), words=spoken(seat, event))
    )


def tip(seat: BankSeat) -> list[Line]:
    """For someone who sits down with bots."""
    with_bots = seat.fixed.people and any(who.bot for who in seat.crew)
    return [Line(words().lines["tip"], "note")] if seat.view.talk and with_bots else []


def standing(seat: BankSeat) -> Iterator[Line]:
    """What those inside last said, and have been asked."""
    view, lines = seat.view, words().lines
    if not (talk := view.talk):
        return
    for player in view.seats("inside"):
        name = seat.name(player)
        if aim := talk.aims[player]:
            said = spoken(seat, e.Said(player, aim.kind, aim.room))
            yield Line(lines["last_said"].format(name=name, words=said), "note")
        if call := talk.calls[player]:
            asked = lines["asked_room" if call.room else "asked_leave"]
            yield Line(asked.format(name=name, room=call.room and _place(seat, call.room)), "note")
