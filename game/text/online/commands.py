"""Reads the commands that are for the table, and not for the game."""

from __future__ import annotations

import re
from collections.abc import Mapping

from game.core.errors import Refused
from game.core.reasons import Reason
from game.online import requests as asks
from game.online.sitting import Sitting
from game.text.bank import parser
from game.text.online.wording import empty_seats, say, words
from game.text.reading import best_matches, quoted, words_of


def split(line: str) -> tuple[str, str] | None:
    """A table's verb, and the rest as it was typed. `hand back` is not the game's `hand`."""
    verbs = "|".join(verb.replace(" ", r"\s+") for verb in (*words()["commands"], "say"))
    found = re.fullmatch(rf"\s*({verbs})(?:\s+(.*?))?\s*", line, re.I | re.S | re.A)
    return found and (" ".join(found[1].lower().split()), found[2] or "")


def deed(sitting: Sitting, verb: str, rest: str) -> asks.Deed:
    """Raises `Refused`."""
    if verb in ("chat", "say"):
        if not rest:
            raise Refused(say("needs_words"))
        return asks.Chat(_within(rest, asks.CHAT_CHARACTERS))
    if verb == "point":
        if sitting.in_lobby or sitting.seat is None:
            raise Refused(Reason("online.not_begun"))
        return asks.PointAt(_room(sitting, rest))
    if verb == "name":
        return asks.Introduce(name=_within(rest, asks.NAME_CHARACTERS))
    if verb == "character":
        names = {id: (one.name, id, one.trade) for id, one in sitting.choices.characters.items()}
        return asks.Introduce(character=_one_of(rest, names))
    if verb == "remove":
        guests = {str(one.id): (one.name,) for one in sitting.company.members if one.id}
        return asks.Remove(int(_one_of(rest, guests)))
    if verb in ("cover", "hand back"):
        seat = _seat(sitting, verb, rest)
        return asks.Cover(seat) if verb == "cover" else asks.HandBack(seat)
    return asks.Begin() if verb == "begin" else asks.Rematch()


def _within(text: str, most: int) -> str:
    if len(text) > most:
        raise Refused(say("too_long", most=most))
    return text.encode(errors="replace").decode()


def _room(sitting: Sitting, typed: str) -> str:
    assert sitting.seat
    noun = tuple(word for word in words_of(typed) if word not in ("at", "to", "the"))
    if "".join(noun) in sitting.seat.view.building.rooms:
        return "".join(noun)
    return parser.room_meant(sitting.seat, "point", noun)


def _seat(sitting: Sitting, verb: str, typed: str) -> int:
    """Seats are numbered from 1 for people."""
    if re.fullmatch("[1-9]", typed):
        return int(typed) - 1
    if not typed and verb == "hand back" and sitting.me.seat in sitting.company.covered:
        return sitting.me.seat
    if not typed and verb == "cover" and (empty := empty_seats(sitting)):
        return empty[0]
    seated = [one for one in sitting.company.members if one.seat is not None]
    return int(_one_of(typed, {str(one.seat): (one.name,) for one in seated}))


def _one_of(typed: str, names: Mapping[str, tuple[str, ...]]) -> str:
    exact = [id for id, spellings in names.items() if typed in spellings]
    spelt = {id: [words_of(name) for name in spellings] for id, spellings in names.items()}
    found = exact or (best_matches(words_of(typed), spelt) if words_of(typed) else [])
    if not names:
        raise Refused(Reason("online.no_such_member"))
    if len(found) != 1:
        raise Refused(say("which", choices=f"{quoted(names[id][0] for id in found or names)}."))
    return found[0]
