"""Turns what a player types into a command, guessing only from what is face up."""

from __future__ import annotations

import re
from functools import cache

import msgspec

from game.content.data import asset, read_toml
from game.core.command import Command
from game.core.errors import Refused
from game.core.spelling import nearest
from game.play.match import Match
from game.rules.bank.actions import CHOICES, CUFFS
from game.rules.bank.dealing import SIDES
from game.text.bank.reports import place, ways
from game.text.reading import Verbs, Words, matching, quoted, words_of
from game.text.words import capital

VERBS = (
    *("move", "loot", "push", "keep", "pick", "hack", "force", "distract", "hide", "escape"),
    *("end", "choose"),
)
COMPASS = {typed: side for side in SIDES for typed in (side, side[0])}
SQUARE = re.compile(r"[a-z]\d+")


class Typing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    fillers: tuple[str, ...]
    aliases: dict[str, tuple[str, ...]]
    objects: dict[str, tuple[str, ...]]
    free: dict[str, str]
    explained: dict[str, tuple[str, ...]]


@cache
def typing() -> Typing:
    return read_toml(asset("data", "bank", "typing.toml"), Typing)


@cache
def verbs() -> Verbs:
    return Verbs([*VERBS, *typing().free], typing().aliases, typing().explained)


def split(match: Match, line: str) -> tuple[str, Words]:
    """As `Verbs.split`, but a choice or a place may go without its verb."""
    words = () if line.lstrip().startswith(("#", "-")) else words_of(line)
    if len(words) == 1 and words[0].isdigit():
        return "choose", words
    if noun := _noun(words):
        if matching(noun, _labels(match), exactly=True):
            return "choose", words
        square = len(noun) == 1 and (noun[0] in COMPASS or SQUARE.fullmatch(noun[0]))
        if square or matching(noun, _room_names(match), exactly=True):
            return "move", words
    return verbs().split(line)


def parse(match: Match, verb: str, rest: Words) -> Command:
    """Raises `Refused`, with a suggestion, if it is unclear what is meant."""
    noun = _noun(rest)
    if verb not in VERBS:
        raise Refused(f"That is not a command. {alternatives(match)}")
    if match.view.over:
        raise Refused("The game is over.")
    if verb == "choose" or (verb == "pick" and match.view.card and noun):
        return _choice(match, noun)
    if all(option.command.verb != verb for option in match.options):
        raise Refused(f"{_waiting(match)} {alternatives(match)}")
    if verb == "move":
        return _move(match, noun)
    if verb in ("pick", "force", "hack") and _means_cuffs(match, noun):
        if Command(verb, CUFFS) not in (option.command for option in match.options):
            raise Refused(f"There are no handcuffs here to {verb}. {alternatives(match)}")
        return Command(verb, CUFFS)
    tile = match.game.box.tiles[match.view.rooms[_here(match)].tile]
    fitting = typing().objects[verb]
    if verb in ("loot", "pick", "hack", "force"):
        fitting += words_of(f"{tile.stash} {tile.title}")
    if not all(any(word.startswith(typed) for word in fitting) for typed in noun):
        raise Refused(f"`{verb}` goes by itself, one move at a time. {alternatives(match, verb)}")
    return Command(verb)


def _here(match: Match) -> str:
    return match.view.robbers[match.view.seat].room


def _noun(rest: Words) -> Words:
    # `a 3` is a square, though `a` is otherwise a filler.
    joined = re.sub(r"\b([a-z]) (\d)\b", r"\1\2", " ".join(rest))
    return tuple(word for word in joined.split() if word not in typing().fillers)


def _waiting(match: Match) -> str:
    if match.view.card:
        return "The guard is waiting for an answer."
    return "There are dice on the table." if match.view.looting else "You are not looting."


def _means_cuffs(match: Match, noun: Words) -> bool:
    if not noun:
        return match.view.robbers[match.view.seat].held
    return len(noun[-1]) > 2 and any(word.startswith(noun[-1]) for word in (CUFFS, "handcuffs"))


def _labels(match: Match) -> dict[str, list[Words]]:
    choices = match.view.card.choices if match.view.card else ()
    return {str(n): [_noun(words_of(choice.label))] for n, choice in enumerate(choices, 1)}


def _choice(match: Match, noun: Words) -> Command:
    if not match.view.card:
        raise Refused(f"There is no card to answer. {alternatives(match)}")
    if (numbered := Command("choose", " ".join(noun))) in CHOICES:
        return numbered
    labels = _labels(match)
    found = matching(noun, labels, exactly=True) or matching(noun, labels, exactly=False)
    if len(found) != 1 or not noun:
        raise Refused(f"Which choice? {alternatives(match)}")
    return Command("choose", found[0])


def _room_names(match: Match) -> dict[str, list[Words]]:
    tiles = match.game.box.tiles
    return {id: [_noun(words_of(tiles[room.tile].title))] for id, room in match.view.rooms.items()}


def room_meant(match: Match, verb: str, rest: Words) -> str:
    """By square, compass or face-up name; with no words, the room one is in. Raises `Refused`."""
    noun, names, doors = _noun(rest), _room_names(match), ways(match.view, _here(match))
    typed, tip = " ".join(noun), alternatives(match, verb) if verb == "move" else "Try `map`."
    if not noun or typed in match.view.building.rooms:
        return typed or _here(match)
    if SQUARE.fullmatch(typed):
        raise Refused(f"There is no room on that square. {tip}")
    sides = [side for side in SIDES if side.startswith(typed)]
    found = matching(noun, names, exactly=True) or matching(noun, names, exactly=False)
    if sides and (typed in COMPASS or not found):
        if sides[0] not in doors:
            raise Refused(f"There is no door to the {sides[0]}. {tip}")
        return doors[sides[0]]
    found = [id for id in found if id in doors.values()] or found
    if len(found) > 1:
        raise Refused(f"Which: {quoted(f'{verb} {id}' for id in found)}?")
    if found:
        return found[0]
    spellings = {" ".join(name[0]): id for id, name in names.items()} | doors
    if guess := nearest(typed, spellings):
        raise Refused(f"Did you mean `{verb} {spellings[guess]}`?")
    raise Refused(f"You know of no such room. {tip}")


def _move(match: Match, noun: Words) -> Command:
    if not noun:
        raise Refused(f"Move where? {alternatives(match, 'move')}")
    here, room = _here(match), room_meant(match, "move", noun)
    doors = match.view.building.hops(here)[room]
    if not doors:
        raise Refused(f"You are there already. {alternatives(match, 'move')}")
    if doors > 1:
        first = match.view.building.towards(here, room)
        raise Refused(f"{capital(place(match, room))} is {doors} doors away. Try `move {first}`.")
    return Command("move", room)


def alternatives(match: Match, verb: str = "") -> str:
    """Open moves with the same verb or, failing that, what is most to the point."""
    open_now = [option.command for option in match.options if not option.blocked]
    moves = [move for move in open_now if move.verb == verb] or sorted(
        open_now, key=lambda move: (move.verb in ("hide", "escape", "end"), move.verb == "move")
    )
    return f"Try {quoted(map(str, moves))}." if moves else "Try `help`."
