"""Turns what a player types into a command, guessing only from what the thief knows."""

from __future__ import annotations

import re
from functools import cache
from itertools import takewhile

from game.content import catalogue
from game.content.data import lazy_toml
from game.core import packs
from game.core.command import Command
from game.core.errors import Refused
from game.core.reasons import Reason
from game.core.spelling import nearest
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import EVERYTHING
from game.seats.burglary import BurglarySeat
from game.text import reading
from game.text.burglary.aims import about_tool, verb_of
from game.text.reading import Verbs, Words, words_of
from game.text.words import capital, phrase, verb_name

START, TARGETS = "/heist start", "/heist"
PEOPLE: Words = ("anyone_here", "awake_here", "sleepers_here", "pockets_here", "bodies_here")
PEOPLE += ("people_in_reach", "beasts_in_reach")
"""With one person to do it to, a verb with these `objects` needs none typed."""
PLACES: Words = ("destinations", "next_rooms", "rooms_in_range", "detours", "lit_rooms")
PLACES += ("rooms_a_dash_away", "rooms_through_walls")


class Typing(reading.Typing, frozen=True):
    own_advice: tuple[str, ...]
    vague: tuple[str, ...]
    by_key: tuple[str, ...]
    leaving: tuple[str, ...]
    in_full: tuple[str, ...]


typing = lazy_toml(Typing, "typing.toml")


@cache
def _table(moves: Words, without: Words = ()) -> Verbs:
    rows = catalogue.rulebook().verbs
    known = [verb for verb in (*moves, *typing().free, START, TARGETS) if verb not in without]
    as_said = {said: (said,) for said in (*typing().vague, *typing().leaving)}
    return Verbs("burglary", known, typing(), as_said | {v: rows[v].aliases for v in moves})


def verbs() -> Verbs:
    """Those that any job knows by an abbreviation, or suggests for a typo."""
    return _table(tuple(catalogue.rulebook().for_a_plain_job().verbs), typing().in_full)


LONGEST_NAME = 5
"""The words of a gadget's name that can begin a command."""


def _is_plain(rules: Rulebook) -> bool:
    return all(row.plain for row in rules.verbs.values())


def verb_named(seat: BurglarySeat, words: Words) -> str:
    """The job's verb that these words spell, if they spell one."""
    return next((verb for verb in seat.fixed.rulebook.verbs if words_of(verb) == words), "")


def split(seat: BurglarySeat | None, line: str) -> tuple[str, Words]:
    """As `Verbs.split`. A job's further verbs get only what `verbs` can make nothing of."""
    rules, words = seat.fixed.rulebook if seat else catalogue.rulebook(), words_of(line)
    every = _table(tuple(rules.verbs))
    if words[:1] not in every.phrases and words[:2] not in every.phrases:
        for length in () if _is_plain(rules) else range(min(len(words), LONGEST_NAME), 0, -1):
            # `acid the box` is `etch box`, and must not be acted out as an unknown verb.
            tool = tool_named(rules, words[:length], any_variant=False)
            if tool and (own := verb_of(rules, tool)):
                return own, words[length:]
        verb, rest = verbs().split(line)
        if _is_plain(rules) or verb in verbs().phrases.values():
            return verb, rest
    return every.split(line)


def _objects(verb: str) -> str:
    return catalogue.rulebook().verb(verb).objects


def is_free(verb: str) -> bool:
    return verb in (START, TARGETS, *typing().free)


def listed_move(seat: BurglarySeat, line: str) -> Command | None:
    """An option typed as it is listed needs no guessing, whatever words a map put in its id."""
    words = words_of(line) if not line.lstrip().startswith("#") else ()
    return next((o.command for o in seat.options if words_of(str(o.command)) == words), None)


def means_leave(verb: str, rest: Words) -> bool:
    return verb in typing().leaving and (verb != "leave" or not rest)


def way_out(seat: BurglarySeat) -> Command:
    """The walk to the street, or if there is none, the next move towards another exit."""
    on_foot = Command("walk" if seat.view.thief.held_by else "sneak", seat.fixed.house.street)
    if not seat.weigh(on_foot).blocked:
        return on_foot
    return next(iter(seat.update.ways_out.values()), on_foot)


def parse(seat: BurglarySeat, verb: str, rest: Words) -> Command:
    """Raises `Refused`, with a suggestion, if it is unclear what is meant."""
    names = _known_names(seat)
    if means_leave(verb, rest):
        return way_out(seat)
    if verb in (*typing().vague, *typing().leaving):
        about = _resolve(seat, verb, _noun(rest), names) if _noun(rest) else ""
        if verb in typing().by_key and (turn := _with_its_key(seat, about)):
            return turn
        lead = "A closer look takes time." if verb.startswith("look") else "How?"
        raise Refused(f"{lead} {alternatives(seat, Command(verb, about)) or 'Try `options`.'}")
    if verb not in seat.fixed.rulebook.verbs:
        if meant := reading.matching((verb, *rest), names, exactly=True):
            tip = alternatives(seat, Command("", meant[0]))
            raise Refused(f"That needs a verb. {tip}".strip())
        return Command(verb)
    if verb in ("use", "flip", "drop") and (command := _with_a_tool(seat, verb, rest, names)):
        return command
    if verb == "plant":
        rest = tuple(takewhile(lambda word: word not in ("in", "into"), rest))
    if not _objects(verb):
        if any(word.isdigit() for word in rest):
            raise Refused(f"`{verb}` takes no number: it is one move at a time.")
        _require_no_thing(seat, verb, _noun(rest), names)
        return Command(verb)
    if noun := _noun(rest):
        return Command(verb, _resolve(seat, verb, noun, names))
    offered = [option.command for option in seat.options if option.command.verb == verb]
    if _objects(verb) in PEOPLE and len(offered) == 1:
        return offered[0]
    question = "where" if _objects(verb) in PLACES else "what"
    raise Refused(f"{verb_name(verb)} {question}? {alternatives(seat, Command(verb))}".strip())


def _with_its_key(seat: BurglarySeat, lock: str) -> Command | None:
    """Raises `Refused`, naming the key, if the lock is thief-proof and the key is not in hand."""
    if _is_plain(seat.fixed.rulebook):
        return None
    for need in (n for n in seat.view.needs if n.kind == "key" and lock in n.serves):
        thing = seat.view.things[lock]
        if not need.met and thing.state == "locked" and thing.workings and thing.workings.proof:
            told = capital(phrase("needs_key", thing=seat.label(lock), key=need.label))
            raise Refused(f"{told} {alternatives(seat, Command('', lock))}".strip())
    uses = (o for o in seat.options if o.command.verb == "use" and not o.blocked)
    return next((o.command for o in uses if lock in o.about and lock != o.command.object), None)


def tool_named(rules: Rulebook, noun: Words, *, any_variant: bool = True) -> str:
    """The gadget or power with that id, name, or last word of its name. A carried variant first."""
    tools, spent = rules.gadgets | rules.powers, {row.tool for row in rules.verbs.values()}
    ids = [id for id in tools if any_variant or id in spent or not tools[id].like]
    ids.sort(key=lambda id: not (tools[id].like and id in spent))
    whole = (id for id in ids if noun in ((id,), words_of(id), words_of(tools[id].name)))
    return next(whole, "") or next((id for id in ids if noun == words_of(tools[id].name)[-1:]), "")


def _with_a_tool(
    seat: BurglarySeat, verb: str, rest: Words, names: dict[str, list[Words]]
) -> Command | None:
    """`use the wedge on the door` is `wedge door`. `throw the meat` must say at whom."""
    rules, view = seat.fixed.rulebook, seat.view
    cut = next((n for n, word in enumerate(rest) if n and word in ("on", "at", "to", "in")), None)
    noun, object = _noun(rest[:cut]), rest[cut + 1 :] if cut else ()
    meant = reading.best_matches(noun, names) if noun else []
    if _is_plain(rules) or set(meant) & set(view.carrying):
        return None
    if not (tool := tool_named(rules, noun)):
        if verb == "use" and len(meant) == 1 and meant[0] in view.things:
            raise Refused(f"How? {alternatives(seat, Command('', meant[0])) or 'Try `options`.'}")
        return None
    if not (own := verb_of(rules, tool)):
        raise Refused(about_tool(rules, tool, view.kit.get(tool, 0)))
    if verb != "use" and not (object and _objects(own) in PEOPLE):
        if meant:
            return None
        raise reading.did_you_mean(own)
    # A variant answers to the name of the gadget in whose place it is, but not the other way.
    tool = tool if rules.tool(tool).like else rules.verbs[own].tool
    # A power with no verb of its own may stand in for a gadget.
    if tool not in view.kit and all(verb_of(rules, other) for other in view.kit):
        raise Refused(Reason("burglary.not_brought", tool=rules.tool(tool).name))
    return parse(seat, own, object if _objects(own) else ())


def _require_no_thing(
    seat: BurglarySeat, verb: str, noun: Words, names: dict[str, list[Words]]
) -> None:
    """`draw curtains` must not draw the blade. `hide behind curtains` is fair enough."""
    meant = reading.matching(noun, names, exactly=False) if noun else []
    things = [seat.view.things[id] for id in meant if id in seat.view.things]
    if things and not (verb == "hide" and any(thing.cover for thing in things)):
        raise Refused(f"`{verb}` goes by itself. {seat.fixed.rulebook.verbs[verb].help}")


def _noun(rest: Words) -> Words:
    """`use the key on the box` names the key; `pick the box with a pin` names the box."""
    noun: list[str] = []
    for word in rest:
        if noun and word in ("on", "with", "from"):
            break
        if word not in typing().fillers:
            noun.append(word)
    return tuple(noun)


def _known_names(seat: BurglarySeat) -> dict[str, list[Words]]:
    view = seat.view
    labels = {
        id: seen.label
        for known in (view.rooms, view.things, view.people)
        for id, seen in known.items()
    }
    names = {id: [_noun(words_of(id)), _noun(words_of(label))] for id, label in labels.items()}
    return names | {EVERYTHING: [(EVERYTHING,), ("everything",)]}


def by_label(seat: BurglarySeat, text: str) -> str:
    """`take harbour_log` becomes `take winding log`, if that can mean nothing else."""

    def respelt(found: re.Match[str]) -> str:
        id = found[0]
        if not packs.owner(id) or id not in (names := _known_names(seat)):
            return id
        noun = names[id][-1]
        is_clear = noun and reading.best_matches(noun, names) == [id] and "to" not in noun
        return " ".join(noun) if is_clear else id

    # Not in a file's name.
    return re.sub(r"(?<![\w/\\.-])\w+_\w+(?![\w/\\-]|\.\w)", respelt, text)


def _resolve(seat: BurglarySeat, verb: str, noun: Words, names: dict[str, list[Words]]) -> str:
    if "_".join(noun) in names and (verb == "drop" or noun != (EVERYTHING,)):
        return "_".join(noun)
    offered = [option for option in seat.options if option.command.verb == verb]
    fitting = {option.command.object for option in offered}
    open_now = {option.command.object for option in offered if not option.blocked}
    matches = reading.best_matches(noun, names)
    tip = alternatives(seat, Command(verb))
    if (matches == [EVERYTHING] and verb != "drop") or (not matches and "and" in noun):
        raise Refused(f"One thing at a time. {tip}".strip())
    here = {id for id, thing in seat.view.things.items() if seat.view.room in thing.rooms}
    # Of several, prefer those that the verb applies to, and then those at hand.
    for pool in (open_now, fitting, here, names):
        if found := [id for id in matches if id in pool]:
            if len(found) > 1:
                raise reading.which(Command(verb, id) for id in found)
            return found[0]
    goals = (goal for goal in seat.view.goals if goal.item not in names and not goal.carried)
    unfound = {goal.item: [_noun(words_of(goal.label))] for goal in goals}
    if meant := reading.best_matches(noun, unfound):
        raise Refused(phrase("not_found", thing=seat.label(meant[0])))
    spellings = {" ".join(name): id for id in names for name in names[id]}
    spellings |= {name[-1]: id for id in sorted(fitting) for name in names.get(id, ()) if name}
    if guess := nearest(" ".join(noun), spellings):
        raise reading.did_you_mean(Command(verb, spellings[guess]))
    unknown = "place" if _objects(verb) in PLACES else "thing here"
    raise Refused(f"You know of no such {unknown}. {tip}".strip())


def alternatives(seat: BurglarySeat, command: Command) -> str:
    """Open moves on the same object or, failing that, with the same verb."""
    open_now = [option for option in seat.options if not option.blocked]
    on_it = [o.command for o in open_now if command.object and command.object in o.about]
    moves = on_it or [o.command for o in open_now if o.command.verb == command.verb]
    # Only the first few are named, so the next room comes before the far end of the house.
    view = seat.view
    near = {n for id, t in view.things.items() if view.room in t.rooms for n in (id, *t.rooms)}
    moves.sort(key=lambda move: move.object not in near)
    return reading.suggested(moves)
