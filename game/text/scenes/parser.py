"""Turns what a player types into a scene's command, guessing only from what is known."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.content.data import lazy_toml
from game.content.scenes import books
from game.core.command import Command
from game.core.errors import Refused
from game.core.spelling import nearest
from game.seats.scene import SceneMove, SceneSeat
from game.text import reading
from game.text.reading import Typing, Verbs, Words, words_of
from game.text.scenes.wording import say

typing = lazy_toml(Typing, "scenes", "typing.toml")


@cache
def verbs(*kinds: str) -> Verbs:
    """Of those kinds, or of every kind."""
    rows = {v: row for kind in kinds or books.kinds() for v, row in books.book(kind).verbs.items()}
    aliases = {verb: row.aliases for verb, row in rows.items()}
    return Verbs("scene", [*rows, *typing().free], typing(), aliases)


def split(seat: SceneSeat, line: str) -> tuple[str, Words]:
    """Raises `Refused` unless the verb is known."""
    verb, rest = verbs(seat.book.kind).split(line)
    if verb in seat.book.verbs or verb in typing().free:
        return verb, rest
    if moves := about(seat, (verb, *rest)):
        raise Refused(f"{say('needs_verb')} {_suggested(moves)}".strip())
    raise Refused(say("unknown_verb", verb=verb[:40]))


def listed_move(seat: SceneSeat, line: str) -> Command | None:
    """A move typed as it is listed needs no guessing, whatever words a map put in its ids."""
    words = words_of(line) if not line.lstrip().startswith("#") else ()
    return next((command for command in seat.moves if words_of(str(command)) == words), None)


def about(seat: SceneSeat, rest: Words) -> list[SceneMove]:
    """The listed moves that concern whatever is named."""
    noun = typing().without_fillers(rest)
    ids = set(reading.best_matches(noun, _names(seat))) if noun else set()
    return [move for move in seat.options if ids.intersection(move.about)]


def parse(seat: SceneSeat, verb: str, rest: Words) -> Command:
    """Raises `Refused`, with a suggestion, if it is unclear what is meant."""
    if seat.view.over:
        raise Refused(say("over"))
    row, noun = seat.book.verbs[verb], typing().without_fillers(rest)
    if not row.objects:
        if any(word.isdigit() for word in noun):
            raise Refused(say("no_number", verb=verb))
        return Command(verb)
    moves, names = [m for m in seat.options if m.command.verb == verb], _names(seat)
    pair = "{1}" in row.label
    if meant := _meant(seat, verb, noun, names, pair):
        return meant
    # A move may be typed as its label reads.
    bare = tuple(word for word in noun if word not in words_of(row.label))
    if bare != noun and (meant := _meant(seat, verb, bare, names, pair)):
        return meant
    mended = tuple(_mended(word, names) for word in noun)
    if mended != noun and (meant := _meant(seat, verb, mended, names, pair)):
        raise reading.did_you_mean(meant)
    named = reading.best_matches(noun, names) if noun else []
    fitting = [m for m in moves if not noun or set(named).intersection(m.about)]
    open = [m.command for m in fitting if not m.blocked]
    # A verb that asks first may end the scene, so its objects are never guessed.
    if len(open) == 1 and not row.asks:
        return open[0]
    if open:
        raise reading.which(open)
    if fitting:
        return fitting[0].command
    key = "unknown_thing" if noun and not named else "nothing_for"
    raise Refused(f"{say(key, verb=verb.replace('_', ' '))} {_suggested(moves)}".strip())


def _meant(
    seat: SceneSeat, verb: str, noun: Words, names: dict[str, list[Words]], pair: bool
) -> Command | None:
    """Raises `Refused` if it could be several."""
    for exactly in (True, False):
        readings = list(dict.fromkeys(_readings(verb, noun, names, pair, exactly)))
        # Two objects may be typed either way round, if only one way is a move.
        turned = [Command(verb, " ".join(c.object.split()[::-1])) for c in readings]
        offered = [[c for c in some if c in seat.moves] for some in (readings, turned)]
        pools = [[c for c in some if not seat.moves[c].blocked] for some in offered]
        # A name typed in part may yet fit a move better than one typed in full.
        pool = next(filter(None, (*pools, *offered, [] if exactly else readings)), [])
        if len(pool) > 1:
            raise reading.which(pool)
        if pool:
            return pool[0]
    return None


def _readings(
    verb: str, noun: Words, names: dict[str, list[Words]], pair: bool, exactly: bool
) -> Iterator[Command]:
    cuts = [(noun[:n], noun[n:]) for n in range(1, min(len(noun), 12))] if pair else [(noun,)]
    for parts in cuts if noun else ():
        for ids in product(*(reading.matching(part, names, exactly=exactly) for part in parts)):
            yield Command(verb, " ".join(ids))


def _names(seat: SceneSeat) -> dict[str, list[Words]]:
    plain = typing().without_fillers
    return {id: [plain(words_of(id)), plain(words_of(x))] for id, x in seat.view.names.items()}


def _mended(word: str, names: dict[str, list[Words]]) -> str:
    known = sorted({word for spellings in names.values() for name in spellings for word in name})
    return word if word in known else nearest(word, known) or word


def _suggested(moves: list[SceneMove]) -> str:
    return reading.suggested([move.command for move in moves if not move.blocked])
