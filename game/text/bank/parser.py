"""Turns what a player types into a command, guessing only from what is face up."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal

from game.content.data import lazy_toml
from game.core.command import Command
from game.core.errors import Refused
from game.core.spelling import nearest
from game.rules.bank.box import BOSS
from game.rules.bank.grid import SIDES
from game.rules.bank.levers import Part
from game.rules.bank.verbs import CHOICES, CUFFS, EXTRAS, FAVOUR, KNACK, ROLE_CARDS
from game.seats.bank import BankSeat
from game.text import reading
from game.text.bank import finale
from game.text.bank.cards import variant
from game.text.bank.describe import swerves
from game.text.bank.full_game import says
from game.text.bank.reports import place, ways
from game.text.reading import Verbs, Words, words_of
from game.text.words import capital

ONESELF = ("me", "myself", "self")
COMPASS = {typed: side for side in SIDES for typed in (side, side[0])}
SQUARE = re.compile(r"[a-z]\d+")


class Typing(reading.Typing, frozen=True):
    moves: tuple[str, ...]
    full_moves: dict[str, tuple[Part | Literal["votes", "cop"], ...]]
    objects: dict[str, tuple[str, ...]]
    full_aliases: dict[str, tuple[str, ...]]
    full_free: dict[str, str]
    calls: dict[str, tuple[str, ...]]
    finale_moves: tuple[str, ...]
    finale_aliases: dict[str, tuple[str, ...]]


typing = lazy_toml(Typing, "bank", "typing.toml")


@cache
def verbs(*, full: bool = True) -> Verbs:
    """The `full` rules' words are kept out of other games, where they would spoil a prefix."""
    words = typing()
    if not full:
        return Verbs("bank", [*words.moves, *words.free], words)
    known = [*words.moves, *words.full_moves, *words.free, *words.full_free]
    return Verbs("bank", known, words, words.full_aliases)


@cache
def _finale_verbs() -> Verbs:
    words = typing()
    known = [*words.moves, *words.finale_moves, *words.free]
    return Verbs("bank", known, words, words.finale_aliases)


def moves(seat: BankSeat) -> list[str]:
    """The verbs of this game."""
    levers = seat.view.levers
    parts = {*levers.parts, *["votes"] * levers.deduction, *levers.hidden_roles}
    added = [verb for verb, needs in typing().full_moves.items() if parts.intersection(needs)]
    return [*typing().moves, *added, *(typing().finale_moves if seat.view.finale else ())]


def free(seat: BankSeat) -> dict[str, str]:
    """This game's free commands, with their help."""
    return typing().free | (typing().full_free if seat.view.full else {})


def split(seat: BankSeat, line: str) -> tuple[str, Words]:
    """As `Verbs.split`, but a choice or a place may go without its verb."""
    words = () if line.lstrip().startswith(("#", "-")) else words_of(line)
    if len(words) == 1 and words[0].isdigit():
        return "choose", words
    if noun := _noun(words):
        if reading.matching(noun, _labels(seat), exactly=True):
            return "choose", words
        square = len(noun) == 1 and (noun[0] in COMPASS or SQUARE.fullmatch(noun[0]))
        if square or reading.matching(noun, _room_names(seat), exactly=True):
            return "move", words
    full = seat.view.full
    verb, rest = (_finale_verbs() if seat.view.finale else verbs(full=bool(full))).split(line)
    if full and verb in ("end", "pass"):
        verb = "pass" if full.act == "planning" else "end"
    return verb, rest


def parse(seat: BankSeat, verb: str, rest: Words) -> Command:
    """Raises `Refused`, with a suggestion, if it is unclear what is meant."""
    noun = _noun(rest)
    if verb not in moves(seat):
        if seat.view.full and verb in typing().full_moves:
            raise Refused(f"{says('cannot.off', verb=verb).text} {alternatives(seat)}")
        raise Refused(f"That is not a command. {alternatives(seat)}")
    if seat.view.over:
        raise Refused("The game is over.")
    if verb == "choose" or (verb == "pick" and _labels(seat) and noun):
        return _choice(seat, noun)
    if verb in typing().finale_moves and not (seat.view.card or seat.view.looting):
        return _finale_move(seat, verb, noun)
    if all(option.command.verb != verb for option in seat.options):
        raise Refused(f"{_waiting(seat, verb)} {alternatives(seat)}")
    if verb == "move":
        return _move(seat, noun)
    if verb in typing().full_moves:
        return _full_move(seat, verb, noun)
    if verb in ("pick", "force", "hack") and _means_cuffs(seat, noun):
        if Command(verb, CUFFS) not in (option.command for option in seat.options):
            raise Refused(f"There are no handcuffs here to {verb}. {alternatives(seat)}")
        return Command(verb, CUFFS)
    tile = seat.tile(seat.view.me.room)
    fitting = typing().objects[verb]
    if verb in ("loot", "pick", "hack", "force"):
        fitting += words_of(f"{tile.stash} {tile.title}")
    if not all(any(word.startswith(typed) for word in fitting) for typed in noun):
        raise Refused(f"`{verb}` goes by itself, one move at a time. {alternatives(seat, verb)}")
    return Command(verb)


def _noun(rest: Words) -> Words:
    # `a 3` is a square, though `a` is otherwise a filler.
    joined = re.sub(r"\b([a-z]) (\d)\b", r"\1\2", " ".join(rest))
    return typing().without_fillers(joined.split())


def _full_move(seat: BankSeat, verb: str, noun: Words) -> Command:
    """A card goes by its id or title, and one of the crew by their name or character."""
    offered = [option.command.object for option in seat.options if option.command.verb == verb]
    if offered == [""]:
        if noun:
            raise Refused(f"`{verb}` goes by itself. {alternatives(seat, verb)}")
        return Command(verb)
    if verb == "buy":
        titles = {id: plan.title for id, plan in seat.box.full.plans.items()}
    else:
        titles = {who.character: who.name for who in seat.crew}
    names = {id: [_noun(words_of(id)), _noun(words_of(titles[id]))] for id in offered}
    if seat.acting.character in names:
        names[seat.acting.character] += [(word,) for word in ONESELF]
    found = reading.best_matches(noun, names)
    # An accusation or a purchase is never guessed at, though there be only one to make.
    if len(found) == 1 and (noun or verb in ("patch", "hand")):
        return Command(verb, found[0])
    if noun and not found and verb != "buy":
        _refuse_someone_else(seat, verb, noun)
    guess = None if found else nearest("_".join(noun), offered)
    if guess:
        raise reading.did_you_mean(Command(verb, guess))
    raise reading.which(Command(verb, id) for id in found or offered)


def _finale_move(seat: BankSeat, verb: str, noun: Words) -> Command:
    """A favour goes by its title or by who owes it, and is never guessed at."""
    if verb != FAVOUR:
        if noun:
            raise Refused(f"`{verb}` goes by itself.")
        if KNACK not in seat.moves:
            raise Refused(finale.says("not_the_boss", name=seat.name(BOSS)))
        return KNACK
    held = seat.view.finale.cards.favours if seat.view.finale else {}
    names = {
        id: [_noun(words_of(text)) for text in (id, one.name, one.title)]
        for id, one in held.items()
    }
    found = reading.best_matches(noun, names) if noun else []
    if len(found) == 1:
        return Command(verb, found[0])
    if found:
        raise reading.which(Command(verb, id) for id in found)
    if guess := nearest("_".join(noun), list(held)):
        raise reading.did_you_mean(Command(verb, guess))
    raise Refused(finale.says("not_held" if noun else "whose"))


def _refuse_someone_else(seat: BankSeat, verb: str, noun: Words) -> None:
    """Raises `Refused` if `noun` names one of the crew, who is not on offer."""
    for who, robber in zip(seat.crew, seat.view.robbers, strict=True):
        if noun in (_noun(words_of(who.character)), _noun(words_of(who.name))):
            away = robber.status != "inside" or robber.room != seat.view.me.room
            key = "cannot.elsewhere" if away and verb != "accuse" else "cannot.them"
            raise Refused(f"{says(key, name=who.name).text} {alternatives(seat, verb)}")


def _waiting(seat: BankSeat, verb: str) -> str:
    if act := seat.view.other_act:
        return says(f"waiting.{act.act}").text
    mid_action = verb in EXTRAS and (seat.view.card or seat.view.looting)
    if verb in typing().full_moves and not mid_action:
        return says(f"cannot.{variant(verb, seat.view.levers) if verb == 'accuse' else verb}").text
    if seat.view.card:
        return "The guard is waiting for an answer."
    return "There are dice on the table." if seat.view.looting else "You are not looting."


def _means_cuffs(seat: BankSeat, noun: Words) -> bool:
    if not noun:
        return seat.view.me.held
    return len(noun[-1]) > 2 and any(word.startswith(noun[-1]) for word in (CUFFS, "handcuffs"))


def _labels(seat: BankSeat) -> dict[str, list[Words]]:
    card = seat.view.card
    labels = [c.label for c in card.choices] if card else [c.label for c in swerves(seat.view)]
    return {str(n): [_noun(words_of(label))] for n, label in enumerate(labels, 1)}


def _choice(seat: BankSeat, noun: Words) -> Command:
    if not _labels(seat):
        raise Refused(f"There is no card to answer. {alternatives(seat)}")
    if (numbered := Command("choose", " ".join(noun))) in CHOICES:
        return numbered
    labels = _labels(seat)
    found = reading.best_matches(noun, labels)
    if len(found) != 1 or not noun:
        raise Refused(f"Which choice? {alternatives(seat)}")
    return Command("choose", found[0])


def _room_names(seat: BankSeat) -> dict[str, list[Words]]:
    return {id: [_noun(words_of(seat.tile(id).title))] for id in seat.view.rooms}


def room_meant(seat: BankSeat, verb: str, rest: Words, here: str = "") -> str:
    """By square, compass or face-up name; with no words, the room one is in. Raises `Refused`."""
    noun, names, doors = _noun(rest), _room_names(seat), ways(seat.view, here or seat.view.me.room)
    typed, tip = " ".join(noun), alternatives(seat, verb) if verb == "move" else "Try `map`."
    if not noun or typed in seat.view.building.rooms:
        return typed or seat.view.me.room
    if SQUARE.fullmatch(typed):
        raise Refused(f"There is no room on that square. {tip}")
    sides = [side for side in SIDES if side.startswith(typed)]
    found = reading.best_matches(noun, names)
    if sides and (typed in COMPASS or not found):
        if sides[0] not in doors:
            raise Refused(f"There is no door to the {sides[0]}. {tip}")
        return doors[sides[0]]
    found = [id for id in found if id in doors.values()] or found
    if len(found) > 1:
        raise reading.which(Command(verb, id) for id in found)
    if found:
        return found[0]
    spellings = {" ".join(name[0]): id for id, name in names.items()} | doors
    if guess := nearest(typed, spellings):
        raise reading.did_you_mean(Command(verb, spellings[guess]))
    raise Refused(f"You know of no such room. {tip}")


def _move(seat: BankSeat, noun: Words) -> Command:
    if not noun:
        raise Refused(f"Move where? {alternatives(seat, 'move')}")
    here, room = seat.view.me.room, room_meant(seat, "move", noun)
    doors = seat.view.building.hops(here)[room]
    if not doors:
        raise Refused(f"You are there already. {alternatives(seat, 'move')}")
    if doors > 1:
        first = seat.view.building.towards(here, room)
        raise Refused(f"{capital(place(seat, room))} is {doors} doors away. Try `move {first}`.")
    return Command("move", room)


def open_moves(seat: BankSeat) -> list[Command]:
    """As the whole table may see them: whether a seat may `rat` or `snoop` is its secret."""
    open_now = (move.command for move in seat.options if not move.blocked)
    return [command for command in open_now if command not in ROLE_CARDS]


def alternatives(seat: BankSeat, verb: str = "") -> str:
    """Open moves with the same verb or, failing that, what is most to the point."""
    open_now, last = open_moves(seat), ("hide", "escape", "end", "frisk", "accuse", FAVOUR)
    tries = [move for move in open_now if move.verb == verb] or sorted(
        open_now, key=lambda move: (move.verb in last, move.verb == "move")
    )
    return reading.suggested(tries or ["help"])
