"""Reads a typed call. Its verb must be typed in full, so that it spoils no prefix of another."""

from __future__ import annotations

from game.core.command import Command
from game.core.errors import Refused
from game.core.reasons import Reason
from game.rules.bank.verbs import CALL, LEAVE, OFF
from game.seats.bank import BankSeat
from game.text.bank import parser, talk
from game.text.reading import Words, words_of


def is_call(line: str) -> bool:
    return not line.lstrip().startswith(("#", "-")) and _means(words_of(line)[:1], CALL)


def _means(typed: Words, what: str) -> bool:
    return " ".join(typed) in parser.typing().calls[what]


def caller(seat: BankSeat) -> int:
    """The person whose move it is or, while a bot moves, the first who is inside."""
    people, view = seat.fixed.people, seat.view
    inside = (player for player in people if view.robbers[player].status == "inside")
    return view.seat if view.seat in people else next(inside, (*people, 0)[0])


def parse(seat: BankSeat, line: str) -> Command:
    """Raises `Refused`."""
    if not seat.view.talk:
        raise Refused(Reason("bank.no_talk"))
    who, rest = "", words_of(line)[1:]
    for one in seat.crew:
        for name in filter(None, (words_of(one.character), words_of(one.name))):
            if rest[: len(name)] == name or rest[-len(name) :] == name:
                if who not in ("", one.character):
                    raise Refused(talk.words().lines["one_name"])
                who = one.character
                rest = rest[len(name) :] if rest[: len(name)] == name else rest[: -len(name)]
    rest = tuple(word for word in rest if not _means((word,), "fillers"))
    if not rest and not who:
        raise Refused(talk.words().lines["what"])
    if what := next((what for what in (LEAVE, OFF) if _means(rest, what)), None):
        return Command(CALL, f"{what} {who}".strip())
    here = seat.view.robbers[caller(seat)].room
    if not rest or _means(rest, "here"):
        return Command(CALL, f"{here} {who}".strip())
    return Command(CALL, f"{parser.room_meant(seat, CALL, rest, here)} {who}".strip())
