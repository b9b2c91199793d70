"""Turns what a player types into a command, guessing only from what is face up."""

from __future__ import annotations

import re
from functools import cache, partial

from game.content.data import read_toml
from game.core.command import Command
from game.core.errors import Refused
from game.core.files import asset
from game.core.schema import Schema
from game.core.spelling import nearest
from game.rules.bank.actions import CHOICES, CUFFS
from game.rules.bank.dealing import SIDES
from game.rules.bank.full.extras import VERBS as EXTRAS
from game.rules.bank.full.huddles import RAT
from game.rules.bank.levers import Part
from game.seats.bank import BankSeat
from game.text.bank.describe import swerves
from game.text.bank.evening import says
from game.text.bank.reports import other_act, place, ways
from game.text.elsewhere import where_it_works
from game.text.reading import Verbs, Words, matching, quoted, words_of
from game.text.words import capital

VERBS = (
    *("move", "loot", "push", "keep", "pick", "hack", "force", "distract", "hide", "escape"),
    *("end", "choose"),
)
FULL_VERBS: dict[str, tuple[Part, ...]] = {
    "ready": ("agendas", "traitor"),
    "buy": ("planning",),
    "pass": ("planning",),
    "rewire": ("abilities",),
    "patch": ("conditions",),
    "hand": ("conditions",),
    "steady": ("agendas", "traitor"),
    "skim": ("agendas",),
    "rat": ("traitor",),
    "accuse": ("traitor",),
    "share": ("split",),
    "cheat": ("split",),
}
"""Each with the parts that bring it into a game."""
ONESELF = ("me", "myself", "self")
COMPASS = {typed: side for side in SIDES for typed in (side, side[0])}
SQUARE = re.compile(r"[a-z]\d+")


class Typing(Schema, frozen=True):
    fillers: tuple[str, ...]
    aliases: dict[str, tuple[str, ...]]
    objects: dict[str, tuple[str, ...]]
    free: dict[str, str]
    explained: dict[str, tuple[str, ...]]
    full_aliases: dict[str, tuple[str, ...]]
    full_free: dict[str, str]


@cache
def typing() -> Typing:
    return read_toml(asset("data", "bank", "typing.toml"), Typing)


@cache
def verbs(*, full: bool = False) -> Verbs:
    """The `full` rules' words are kept out of other games, where they would spoil a prefix."""
    words, elsewhere = typing(), partial(where_it_works, "bank")
    if not full:
        return Verbs([*VERBS, *words.free], words.aliases, words.explained, elsewhere)
    known = [*VERBS, *FULL_VERBS, *words.free, *words.full_free]
    return Verbs(known, words.aliases | words.full_aliases, words.explained, elsewhere)


def moves(match: BankSeat) -> list[str]:
    """The verbs of this game."""
    parts = set(match.view.levers.parts)
    return [*VERBS, *(verb for verb, needs in FULL_VERBS.items() if parts.intersection(needs))]


def free(match: BankSeat) -> dict[str, str]:
    """This game's free commands, with their help."""
    return typing().free | (typing().full_free if match.view.evening else {})


def split(match: BankSeat, line: str) -> tuple[str, Words]:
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
    evening = match.view.evening
    verb, rest = verbs(full=bool(evening)).split(line)
    if evening and verb in ("end", "pass"):
        verb = "pass" if evening.act == "planning" else "end"
    return verb, rest


def parse(match: BankSeat, verb: str, rest: Words) -> Command:
    """Raises `Refused`, with a suggestion, if it is unclear what is meant."""
    noun = _noun(rest)
    if verb not in moves(match):
        if match.view.evening and verb in FULL_VERBS:
            raise Refused(f"{says('cannot.off', verb=verb).text} {alternatives(match)}")
        raise Refused(f"That is not a command. {alternatives(match)}")
    if match.view.over:
        raise Refused("The game is over.")
    if verb == "choose" or (verb == "pick" and _labels(match) and noun):
        return _choice(match, noun)
    if all(option.command.verb != verb for option in match.options):
        raise Refused(f"{_waiting(match, verb)} {alternatives(match)}")
    if verb == "move":
        return _move(match, noun)
    if verb in FULL_VERBS:
        return _full_move(match, verb, noun)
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


def _here(match: BankSeat) -> str:
    return match.view.robbers[match.view.seat].room


def _noun(rest: Words) -> Words:
    # `a 3` is a square, though `a` is otherwise a filler.
    joined = re.sub(r"\b([a-z]) (\d)\b", r"\1\2", " ".join(rest))
    return tuple(word for word in joined.split() if word not in typing().fillers)


def _full_move(match: BankSeat, verb: str, noun: Words) -> Command:
    """A card goes by its id or title, and one of the crew by their name or character."""
    offered = [option.command.object for option in match.options if option.command.verb == verb]
    if offered == [""]:
        if noun:
            raise Refused(f"`{verb}` goes by itself. {alternatives(match, verb)}")
        return Command(verb)
    if verb == "buy":
        titles = {id: plan.title for id, plan in match.game.box.evening.plans.items()}
    else:
        titles = {seat.character: seat.name for seat in match.game.setup.seats}
    names = {id: [_noun(words_of(id)), _noun(words_of(titles[id]))] for id in offered}
    if match.acting.character in names:
        names[match.acting.character] += [(word,) for word in ONESELF]
    found = matching(noun, names, exactly=True) or matching(noun, names, exactly=False)
    # An accusation or a purchase is never guessed at, though there be only one to make.
    if len(found) == 1 and (noun or verb in ("patch", "hand")):
        return Command(verb, found[0])
    guess = None if found else nearest("_".join(noun), offered)
    if guess:
        raise Refused(f"Did you mean `{verb} {guess}`?")
    raise Refused(f"Which: {quoted(f'{verb} {id}' for id in found or offered)}?")


def _waiting(match: BankSeat, verb: str) -> str:
    if act := other_act(match.view):
        return says(f"waiting.{act.act}").text
    if verb in FULL_VERBS and not (verb in EXTRAS and (match.view.card or match.view.looting)):
        return says(f"cannot.{verb}").text
    if match.view.card:
        return "The guard is waiting for an answer."
    return "There are dice on the table." if match.view.looting else "You are not looting."


def _means_cuffs(match: BankSeat, noun: Words) -> bool:
    if not noun:
        return match.view.robbers[match.view.seat].held
    return len(noun[-1]) > 2 and any(word.startswith(noun[-1]) for word in (CUFFS, "handcuffs"))


def _labels(match: BankSeat) -> dict[str, list[Words]]:
    card = match.view.card
    labels = [c.label for c in card.choices] if card else [c.label for c in swerves(match.view)]
    return {str(n): [_noun(words_of(label))] for n, label in enumerate(labels, 1)}


def _choice(match: BankSeat, noun: Words) -> Command:
    if not _labels(match):
        raise Refused(f"There is no card to answer. {alternatives(match)}")
    if (numbered := Command("choose", " ".join(noun))) in CHOICES:
        return numbered
    labels = _labels(match)
    found = matching(noun, labels, exactly=True) or matching(noun, labels, exactly=False)
    if len(found) != 1 or not noun:
        raise Refused(f"Which choice? {alternatives(match)}")
    return Command("choose", found[0])


def _room_names(match: BankSeat) -> dict[str, list[Words]]:
    tiles = match.game.box.tiles
    return {id: [_noun(words_of(tiles[room.tile].title))] for id, room in match.view.rooms.items()}


def room_meant(match: BankSeat, verb: str, rest: Words) -> str:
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


def _move(match: BankSeat, noun: Words) -> Command:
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


def open_moves(match: BankSeat) -> list[Command]:
    """As the whole table may see them: whether a seat may `rat` is its secret."""
    return [move.command for move in match.options if not move.blocked and move.command != RAT]


def alternatives(match: BankSeat, verb: str = "") -> str:
    """Open moves with the same verb or, failing that, what is most to the point."""
    open_now, last = open_moves(match), ("hide", "escape", "end", "accuse")
    tries = [move for move in open_now if move.verb == verb] or sorted(
        open_now, key=lambda move: (move.verb in last, move.verb == "move")
    )
    return f"Try {quoted(map(str, tries))}." if tries else "Try `help`."
