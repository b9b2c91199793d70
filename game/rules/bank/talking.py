"""Table talk: calls, and saying what one means to do. It binds nobody, and throws no die."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.core.errors import Refused
from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank import verbs as v
from game.rules.bank.components import TABLE
from game.rules.bank.full import conduct
from game.rules.bank.offering import BankOffer, card, reason
from game.rules.bank.state import BankState
from game.rules.bank.view import TalkView

SILENCE = c.Talk()


def offer(table: BankState, seat: int, command: Command) -> BankOffer:
    """To any seat, in its turn or out of it. Raises `Refused`."""
    if not table.levers.talk or seat not in range(len(table.seats)):
        raise Refused(reason("no_talk"))
    if table.act:
        raise Refused(reason("no_talk_now"))
    what, _, rest = command.object.partition(" ")
    if command.verb == v.CALL:
        perform = partial(_call, what, _hearers(table, seat, what, rest))
    elif what in v.AIMS and (rest in table.building.rooms if what in v.ROOM_AIMS else not rest):
        perform = partial(_say, what, rest)
    else:
        raise Refused(reason("no_such_aim"))
    return card(table, seat, command, perform).changed(listed=False)


def _hearers(table: BankState, seat: int, what: str, who: str) -> tuple[int, ...]:
    if what not in (v.LEAVE, v.OFF, *table.building.rooms):
        raise Refused(reason("no_such_call"))
    others = (other for other in table.inside() if other != seat)
    if hearers := tuple(other for other in others if who in ("", table.characters[other])):
        return hearers
    raise Refused(reason("unheard"))


def _call(what: str, hearers: tuple[int, ...], table: BankState, seat: int, _: Command) -> None:
    world = table.world
    for id in (table.seats[hearer] for hearer in hearers):
        if what == v.OFF:
            world.remove(id, c.Call)
        elif what == v.LEAVE:
            world.put(id, c.Call(seat))
        else:
            world.put(id, c.Call(seat, what))
            world.put(id, c.Hailed((world.find(id, c.Hailed) or c.Hailed(0)).times + 1))
    world.put(TABLE, c.Talk(moves(table) + 1))
    table.tell(e.Called(seat, what, hearers))
    if table.minuted and what != v.OFF:
        conduct.note_call(table, seat, "" if what == v.LEAVE else what)


def _say(aim: str, room: str, table: BankState, seat: int, _: Command) -> None:
    if aim in v.REFUSALS:
        table.world.remove(table.seats[seat], c.Call)
    else:
        table.world.put(table.seats[seat], c.Aim(aim, room))
    table.world.put(TABLE, c.Talk(moves(table) + 1, None if aim in v.REFUSALS else seat))
    table.tell(e.Said(seat, aim, room))


def moves(table: BankState) -> int:
    return (table.world.find(TABLE, c.Talk) or SILENCE).moves


def move_on(table: BankState) -> None:
    """After any other move. A call to a room stands until its hearer is there, and it is bare."""
    world = table.world
    if (talk := world.find(TABLE, c.Talk)) is None:
        return
    if talk.speaker is not None:
        world.put(TABLE, c.Talk(talk.moves))
    for id, call in world.each(c.Call):
        robber = world.get(id, c.Robber)
        done = robber.room == call.room and not table.room(call.room).chips
        if done or robber.status != "inside":
            world.remove(id, c.Call)


def view(table: BankState) -> TalkView:
    world, seats = table.world, table.seats
    aims, calls, hailed = world.by_id(c.Aim), world.by_id(c.Call), world.by_id(c.Hailed)
    return TalkView(
        aims=[aims.get(id) for id in seats],
        calls=[calls.get(id) for id in seats],
        hailed=[hailed[id].times if id in hailed else 0 for id in seats],
        speaker=(world.find(TABLE, c.Talk) or SILENCE).speaker,
    )
