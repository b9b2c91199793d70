"""The fuzzer's cases for online messages, at both ends."""

from __future__ import annotations

import asyncio
import contextlib
import json
import logging
import queue
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any
from unittest import mock

import msgspec
from msgspec.structs import replace

from game.content.bank import faces
from game.core import packs
from game.core.command import Command
from game.core.errors import Refused
from game.core.reasons import Reason
from game.online import customs, vetting
from game.online import requests as asks
from game.online import sitting as sittings
from game.online.invitation import Invitation
from game.online.keyring import SeatKey
from game.online.link import Arrival
from game.online.replies import Dealt, Declined, Reply, ShutOut, TableChanged, TablePacks
from game.online.server import listening, telling
from game.online.sitting import Sitting
from game.play.seating import with_bots
from game.rules.bank.levers import PARTS, Levers
from game.seats import wire
from game.text import json_lines
from game.text.online.console import TableConsole
from tools import mutations
from tools.online.offline import KEY, TABLE, OfflineTable, token
from tools.online.packed import harbour, packed_table
from tools.online.players import eager_to_vote, new_table

WITH_A_PACK = "harbour"
"""A game with this seed has one."""
GAMES = (("full", "night 8"), ("full", "fuzz"), ("classic", "fuzz"), ("full", WITH_A_PACK))
TYPED = ("look", "status", "options", "map", "hint", "cards", "help", "who", "point lobby")
RULES = ("classic", "standard", "full", "full")
LONGEST_GAME, TRIES = 400, 20
FOLLOWED = 3
"""Messages after the damaged one."""


def spoilt(data: bytes, chance: Random) -> tuple[bytes, str]:
    """Mostly still well formed, and mostly in the parts that change from move to move."""
    if chance.random() < 0.05:
        return mutations.of_bytes(data, chance), "bytes"
    tree = msgspec.msgpack.decode(data)
    update = tree.get("update") or {}
    view = update.get("view") or []
    parts = [tree, tree.get("company"), *[tree.get("events")] * 3, update.get("moves"), view]
    parts.append(tree.get("recap"))
    parts += [part for part in view if isinstance(part, list)][-3:]
    change = mutations.of_json(chance.choice([part for part in parts if part]), chance)
    try:
        return msgspec.msgpack.encode(tree), change
    except OverflowError:
        return data, "nothing"


class _Raising(logging.Handler):
    """The server and the window log a fault and carry on, but here that must fail the case."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.errors += filter(None, record.exc_info[1:2] if record.exc_info else ())


@contextlib.contextmanager
def nothing_logged() -> Iterator[None]:
    logger, handler = logging.getLogger("game"), _Raising()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    for error in handler.errors:
        raise error


def _some_deed(table: OfflineTable, chance: Random) -> tuple[int, asks.Deed]:
    state, who = table.state, chance.randrange(len(table.peers))
    people = [seat for seat in state.choices if not state.bot_in(seat)]
    if people and chance.random() < 0.6 and (update := telling.update(state, people[0])):
        command = chance.choice(
            [*(move.command for move in update.moves), Command("call", "leave")]
        )
        holder = next(n for n, one in enumerate(state.members) if one.seat == people[0])
        return holder, asks.MakeMove(people[0], command, state.length)
    seat, character = chance.randrange(4), chance.choice(sorted(state.opened.box.characters))
    guests = asks.Chat("Hello"), asks.PointAt("c3"), asks.Introduce("Lefty", character)
    hosts = asks.Arrange(state.plan), asks.Begin(), asks.Cover(seat), asks.HandBack(seat)
    deed = chance.choice((*guests, *hosts, *hosts, asks.Remove(seat), asks.Rematch()))
    return (who if deed in guests or chance.random() < 0.2 else 0), deed


async def _at_the_server(chance: Random, notes: list[str]) -> None:
    def read(message: object, decoder: Any, odds: float) -> Any:
        data = wire.encode(message)
        if chance.random() < odds:
            data, change = spoilt(data, chance)
            notes.append(change)
        listening._read(listening._VERSION, data)
        return listening._read(decoder, data)

    table, rules = OfflineTable(), chance.choice(RULES)
    opens = new_table(4, chance.randint(1, 3), rules, "fuzz")
    opens = replace(opens, starts_itself=chance.random() < 0.5)
    for number in range(6):
        usual = asks.Hello(table=TABLE, token=token(number), key=KEY, opens=opens, watch=number > 3)
        # One who claims to hold the board is not sent it, and could read nothing that follows.
        if (hello := read(usual, listening._HELLO, 0.5)) and hello.game != 1:
            with contextlib.suppress(Refused):
                await table.arrive(**msgspec.structs.asdict(hello))
    table.peers = [peer for peer in table.peers if not peer.shut_out_for]
    for number in range(30 * bool(table.peers)):
        if chance.random() < 0.05:
            table.served.leave(chance.choice(table.peers))
        who, deed = _some_deed(table, chance)
        request = read(asks.Request(str(number), deed), listening._LATER, 0.4)
        if isinstance(request, asks.Request):
            await table.ask(who % len(table.peers), request.deed)
    for peer in table.peers:
        _require_believed(peer.received)
    if table.peers:
        again = OfflineTable(table.store)
        await again.served._ledger.read_on()
        for seat in (None, *range(len(table.state.plan.seats))):
            told = {wire.encode(telling.update(one.state, seat)) for one in (table, again)}
            assert len(told) == 1, "the log does not give the table that was played"


def server(chance: Random) -> None:
    """Whatever is sent, the server refuses or stores it, and players can read what follows."""
    notes: list[str] = []
    try:
        with nothing_logged():
            asyncio.run(_at_the_server(chance, notes))
    except Exception as error:
        error.add_note("; ".join(notes[::-1]))
        raise


def spoilt_parcel(chance: Random) -> tuple[bytes, str]:
    tree = msgspec.msgpack.decode(harbour())
    box, extras = tree["box"], tree["extras"]
    drawn = extras["drawn"]
    parts = [tree, *box.values(), *extras.values(), *drawn.values(), *drawn["tiles"].values()]
    parts += box["evening"].values()
    change = mutations.of_json(chance.choice(parts), chance)
    try:
        data = msgspec.msgpack.encode(tree)
    except OverflowError:
        return harbour(), "nothing"
    return (mutations.of_bytes(data, chance), "bytes") if chance.random() < 0.1 else (data, change)


def parcel(chance: Random) -> None:
    """Whatever a host's packs bring, the server refuses it, or else it can be drawn and played."""
    data, change = spoilt_parcel(chance)
    opens = packed_table(4, 3, chance.choice(("full", "standard")), str(chance.random()))

    async def play(table: OfflineTable) -> None:
        await table.seat_everyone(opens, data)
        while table.state.choices and table.state.length < LONGEST_GAME // 5:
            moves = table.state.disclosed(0).moves
            await table.move(0, chance.choice([x.command for x in moves if not x.blocked]))
        await (again := OfflineTable(table.store)).served._ledger.read_on()
        assert telling.dealt(again.state, 0) == telling.dealt(table.state, 0)

    try:
        with nothing_logged(), contextlib.suppress(Refused):
            asyncio.run(play(table := OfflineTable()))
        for peer in table.peers[:1]:
            _require_believed(peer.received)
            _require_drawable(peer.received)
    except Exception as error:
        error.add_note(change)
        raise


def _require_drawable(messages: list[bytes]) -> None:
    replies = [wire.decode(data, Reply) for data in messages]
    board = next(one.fixed.board for one in replies if isinstance(one, Dealt))
    faces.assemble(board, replies[-1].update.view)


def honest(chance: Random) -> None:
    """No check on a server may be so strict that a real game fails it, under any rules."""
    opens = new_table(players := chance.randint(2, 6), players - 1, chance.choice(RULES))
    without = dict.fromkeys(chance.sample(PARTS, chance.choice((0, 0, 1, 4))), False)
    levers = replace(opens.plan.levers, **without)
    info: Any = msgspec.inspect.type_info(Levers)
    for lever in chance.sample([x for x in info.fields if hasattr(x.type, "le")], 3):
        with contextlib.suppress(ValueError):
            levers = replace(levers, **{lever.name: chance.choice((lever.type.ge, lever.type.le))})
    bot = chance.choice(("careful", "random", "aggressive"))
    seats = with_bots(opens.plan.seats, players - 1, bot)
    plan = replace(opens.plan, levers=levers, seats=seats, clock=chance.choice((0, 10**5)))

    async def play(table: OfflineTable) -> None:
        await table.seat_everyone(replace(opens, plan=plan, seed=str(chance.random())))
        while table.state.choices and table.state.length < LONGEST_GAME:
            moves = table.state.disclosed(0).moves
            await table.move(0, chance.choice([x.command for x in moves if not x.blocked]))

    with nothing_logged(), contextlib.suppress(Refused):
        asyncio.run(play(table := OfflineTable()))
    for peer in table.peers:
        _require_believed(peer.received)


def _require_believed(messages: list[bytes]) -> None:
    board = before = None
    for data in messages:
        if isinstance(reply := wire.decode(data, Reply), Dealt):
            vetting.check_dealt(board := reply.fixed)
        elif isinstance(reply, TablePacks):
            customs.check_shown(reply.packs, reply.choices, reply.pictures)
        elif isinstance(reply, TableChanged):
            vetting.check_changed(reply, board, before)
            before = reply


@cache
def transcript(rules: str, seed: str, peer: int) -> list[bytes]:
    """All that a seat, or with -1 a watcher, is sent in a whole game."""

    async def play() -> list[bytes]:
        table = OfflineTable()
        if seed == WITH_A_PACK:
            await table.seat_everyone(packed_table(4, 0, rules, seed), harbour())
        else:
            await table.seat_everyone(new_table(4, 0, rules, seed))
        await table.ask(1, asks.Chat("Hello"))
        while table.state.choices:
            update = telling.update(table.state, seat := max(table.state.choices))
            assert update
            await table.move(seat, eager_to_vote(update))
        return table.peers[peer].received

    return asyncio.run(play())


class Pretence:
    """Stands for a `ServerLink`. Whatever is sent to it is declined."""

    def __init__(self, *_: object) -> None:
        self.arrivals: queue.SimpleQueue[Arrival] = queue.SimpleQueue()

    def tell(self, data: bytes) -> None:
        with contextlib.suppress(ValueError, RecursionError):
            if not isinstance(reply := wire.decode(data, Reply), ShutOut):
                self.arrivals.put(reply)

    def send(self, request: asks.Request) -> None:
        self.arrivals.put(Declined(request.id, Reason("online.stale")))

    def close(self) -> None:
        """There is nothing to close."""


def sitting_told(messages: list[bytes]) -> tuple[Pretence, Sitting]:
    link = Pretence()
    with mock.patch.object(sittings, "ServerLink", lambda *_: link):
        sitting = Sitting(SeatKey(Invitation("ws://fuzz.invalid", TABLE, KEY), token(0)))
    for data in messages:
        link.tell(data)
    return link, sitting


@cache
def _moments(*game: Any) -> tuple[int, dict[object, list[int]]]:
    """Where the board is, and the messages by what they tell of, so that rare ones get a turn."""
    board, found = 0, dict[object, list[int]]()
    for number, data in enumerate(transcript(*game)):
        reply = wire.decode(data, Reply)
        board = number if isinstance(reply, Dealt) else board
        update = getattr(reply, "update", None)
        verbs = [move.command.verb for move in update.moves] if update else []
        for kind in (type(reply), *map(type, getattr(reply, "events", ())), *verbs):
            found.setdefault(kind, []).append(number)
        if number == len(transcript(*game)) - 1 or isinstance(reply, Dealt) or not update:
            found.update({(number, weight): [number] for weight in range(2)})
    return board, found


def damaged_stretch(chance: Random) -> tuple[list[bytes], str]:
    """Some messages of a real game, one of which is damaged, and how.

    Most damage is refused at once, so it mostly looks for some that is not.
    """
    game = (*chance.choice(GAMES), chance.choice((0, 0, 3, -1)))
    messages, (board, moments) = list(transcript(*game)), _moments(*game)
    at = chance.choice(chance.choice(list(moments.values())))
    sound = messages[at]
    for _ in range(chance.choice((1, TRIES, TRIES, TRIES))):
        messages[at], change = spoilt(sound, chance)
        with contextlib.suppress(*vetting.NONSENSE, RecursionError):
            _require_believed([messages[board], *messages[at : at + 1 + (at == board)]])
            if wire.decode(messages[at], Reply) != wire.decode(sound, Reply):
                break
    start = at if at == board else max(at - 1, board + 1 if at > board else 0)
    lent = messages[: int(game[1] == WITH_A_PACK and start > 0)]
    dealt = messages[board : board + (at > board)]
    return [*lent, *dealt, *messages[start : at + FOLLOWED]], change


def player(chance: Random) -> None:
    """Whatever is sent, the game leaves the table or else can show it, in text and JSON."""
    messages, change = damaged_stretch(chance)
    sitting = sitting_told(messages)[1]
    console = TableConsole(sitting)

    def show(reply: Callable[[], Any]) -> None:
        try:
            with packs.borrowing(sitting.loan):
                json.dumps(json_lines.report(console, reply()), allow_nan=False)
        except Exception as error:
            error.add_note(change)
            raise

    while (heard := sitting.poll()) and not sitting.ended:
        if sitting.latest and not sitting._dealing and not heard.refusal:
            show(lambda: console.sum_up(console.tell(heard)))
            for line in (*TYPED, *console.completions("")[:1]):
                show(lambda line=line: console.submit(line))  # type: ignore[misc]
