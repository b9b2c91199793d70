"""Turns what a player types into a move on offer, and so guesses only at what is known."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from game.content.data import lazy_toml
from game.core.command import Command
from game.core.errors import Refused
from game.core.reasons import Reason
from game.core.spelling import nearest
from game.rules.campaign.scenario import RECCE, START
from game.rules.campaign.script import ANSWER, ARRANGE, FAVOUR, HAND, RETURN
from game.rules.city.book import CASE, DAYS
from game.seats.campaign import CampaignSeat
from game.text import reading
from game.text.campaign.prose import name
from game.text.reading import Verbs, Words, words_of

THEM = ("her", "him", "them")
NUMBERS = {"a": "1", "an": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}


class Typing(reading.Typing, frozen=True):
    moves: dict[str, str]
    sayings: dict[str, tuple[str, ...]]
    terms: dict[str, tuple[str, ...]]
    not_now: dict[str, str]


typing = lazy_toml(Typing, "campaign", "typing.toml")


@cache
def verbs() -> Verbs:
    return Verbs("campaign", [*typing().moves, *typing().free], typing())


def split(line: str) -> tuple[str, Words]:
    """Raises `Refused` unless the verb is known."""
    said = " ".join(words_of(line))
    line = next((meant for meant, ways in typing().sayings.items() if said in ways), line)
    verb, rest = verbs().split(line)
    if verb not in typing().moves and verb not in typing().free:
        raise Refused(f"You don't know how to `{verb}`. Try `hint`, `look` or `help`.")
    return verb, rest


def parse(seat: CampaignSeat, verb: str, rest: Words) -> Command:
    """Raises `Refused`, with a suggestion, if it is unclear what is meant."""
    if seat.view.over:
        raise Refused(Reason("campaign.over"))
    verb, rest = _rephrased(seat, verb, rest)
    offers = [offer for offer in seat.moves.values() if offer.command.verb == verb]
    if exact := [o.command for o in offers if words_of(o.command.object) == rest]:
        return exact[0]
    if verb == "wait":
        return _wait(seat, rest)
    if not offers:
        raise Refused(typing().not_now.get(verb, f"You cannot `{verb}` now."))
    if len(offers) == 1 and not offers[0].command.object:
        return offers[0].command
    visit = seat.view.city.visit
    them = dict.fromkeys(THEM, words_of(visit.person)) if visit else {}
    noun = [w for word in typing().without_fillers(rest) for w in them.get(word, [word])]
    parts = {offer.command: _parts(seat, offer.command) for offer in offers}
    found = _fitting(noun, parts)
    here = [o.command for o in offers if visit and o.about[:1] == (visit.person,)]
    whole = [c for c in found if all(_touched(part, noun) for part in parts[c])]
    listed = [o.command for o in offers if o.listed and not o.blocked]
    pools = (
        [c for c in whole if seat.moves[c].listed],
        whole,
        [c for c in found if c in here],
        [c for c in found if c in listed],
        found,
    )
    meant = next((pool for pool in pools if pool), [])
    if len(meant) == 1 and (noun or meant[0] in here or len(offers) == 1):
        return meant[0]
    if meant and verb == "hit":
        # Only the first few are named, and they should not be your own people.
        theirs = seat.view.desk.members(seat.ledger.county.rival)
        meant = sorted(meant, key=lambda command: command.object not in theirs)
    if meant:
        raise reading.which(meant)
    known = {word for spellings in parts.values() for part in spellings for word in part}
    mended = [word if word in known else nearest(word, sorted(known)) or word for word in noun]
    guesses = [c for c in _fitting(mended, parts) if seat.moves[c].listed]
    if guesses:
        raise reading.did_you_mean(guesses[0])
    tip = reading.suggested(listed)
    raise Refused(f"You know of no such thing to {verb.removeprefix('/heist ')}. {tip}".strip())


def _rephrased(seat: CampaignSeat, verb: str, rest: Words) -> tuple[str, Words]:
    """Ways of putting things that cross from one verb to another."""
    city, desk, said = seat.view.city, seat.view.desk, set(rest)

    def named(ids: Iterable[str]) -> list[str]:
        return [id for id in ids if said & _spellings(seat, id)]

    if verb == "buy" and "drink" in said:
        return "treat", tuple(word for word in rest if word != "drink")
    if verb == "buy" and rest[:1] == ("back",):
        return verb, rest[1:]
    if verb in ("show", HAND) and "back" in said:
        return RETURN, tuple(word for word in rest if word != "back")
    if verb == FAVOUR and city.visit and city.visit.leaning:
        return "demand", (FAVOUR,)
    if verb == "hit" and named(desk.towns) and not named(desk.people):
        return "rampage", rest
    if verb == ANSWER and len(rest) == 1 and (matters := seat.view.story.matters):
        numbered = {str(n): one.command for n, one in enumerate(matters[0].answers, 1)}
        return verb, words_of(numbered[rest[0]].object) if rest[0] in numbered else rest
    if verb == "prepare" and not said & {
        w for id in seat.book.rules.trade.spells for w in words_of(id)
    }:
        rows = (words_of(one.command.object)[0] for one in seat.view.story.preparations)
        return ARRANGE if said & {"job", *rows} else verb, tuple(w for w in rest if w != "job")
    if verb == "add":
        seats = desk.job and (not desk.job.started or "" in desk.job.crew or desk.job.refusing)
        whom = tuple(word for word in rest if word not in ("bank", "banks", "crew", "job"))
        return "seat" if seats and not said & {"bank", "banks"} else "bring", whom
    if verb == START and said & {"undercroft", "by"}:
        return RECCE, rest
    if verb == "start" and rest and "job" not in said:
        return START, rest
    if verb != "ask about":
        return verb, rest
    asked, _, topic = (tuple(part.split()) for part in f" {' '.join(rest)} ".partition(" about "))
    here = city.visit.person if city.visit else ""
    topics = [c.object for c in seat.moves if c.verb == verb]
    if said & set(topics) and (not topic or set(asked) <= {*_spellings(seat, here), *THEM}):
        return verb, topic or rest
    if named(city.targets):
        return CASE, rest if topic or not here else (*rest, *words_of(here))
    if others := [id for id in named(city.people) if id != here]:
        raise Refused(f"Call on {name(seat, others[0])} first: `talk to {others[0]}`.")
    return verb, topic or rest


def _spellings(seat: CampaignSeat, id: str) -> set[str]:
    person = seat.book.people.get(id)
    trade = [person.calling] if person and person.trade else []
    finale = seat.rules.finale
    trade += finale.aliases if id == finale.id else ()
    if secret := seat.view.city.secrets.get(id):
        trade += [secret.label, secret.evidence, name(seat, secret.owner)]
    said = [id, name(seat, id), *(person.aliases if person else ()), *trade]
    return {word for text in said for word in words_of(text)} - set(typing().fillers)


def _parts(seat: CampaignSeat, command: Command) -> list[set[str]]:
    ids = typing().without_fillers(command.object.split())
    return [_spellings(seat, id) for id in ids]


def _touched(part: set[str], noun: Sequence[str]) -> bool:
    return any(word.startswith(typed) for word in part for typed in noun)


def _fitting(noun: Sequence[str], parts: Mapping[Command, list[set[str]]]) -> list[Command]:
    """The commands with a word for each word typed: whole words if any, or else beginnings."""
    words = {command: set[str]().union(*spellings) for command, spellings in parts.items()}
    whole = [c for c in words if words[c].issuperset(noun)]
    return whole or [c for c in words if all(_touched(words[c], [typed]) for typed in noun)]


def one_of(seat: CampaignSeat, rest: Words, ids: Sequence[str], what: str) -> str:
    """For a free command: which of these was named. Raises `Refused`."""
    noun = typing().without_fillers(rest)
    found = _fitting(noun, {Command(id): [_spellings(seat, id)] for id in ids})
    found = [command for command in found if words_of(command.verb) == rest] or found
    if len(found) != 1:
        raise Refused(f"Which {what}: {reading.quoted(found or ids)}?")
    return found[0].verb


def _wait(seat: CampaignSeat, rest: Words) -> Command:
    text = " ".join(word for word in rest if word not in ("for", "until", "till", "the", "next"))
    if counted := re.fullmatch(r"(\w+?) ?(h|hours?|d|days?|w|weeks?)", text):
        number, unit = NUMBERS.get(counted[1], counted[1]), counted[2][0]
        if re.fullmatch("[0-9]{1,7}", number):
            amount = int(number) * (7 if unit == "w" else 1)
            return Command("wait", f"{amount} {'hours' if unit == 'h' else 'days'}")
    text = {"tomorrow": "morning", "tonight": "night", "evening": "night"}.get(text, text)
    first, _, time = re.sub(r"\b([0-9]+) 00$", r"\1", text).partition(" ")
    if day := next((day for day in DAYS if len(first) > 2 and day.startswith(first)), ""):
        return _until(seat, f"{day} {time}".strip())
    if first in ("morning", "night") or (first.isdigit() and "until" in rest):
        return _until(seat, f"{first} {time}".strip())
    named = tuple(word for word in text.split() if word not in ("best", "night"))
    targets = list(seat.view.city.targets)
    if "best" in rest or _fitting(named, {Command(t): [_spellings(seat, t)] for t in targets}):
        return Command("wait", f"for {one_of(seat, named, targets, 'target')}")
    raise Refused(f"Wait how long? {typing().moves['wait']}")


def _until(seat: CampaignSeat, when: str) -> Command:
    try:
        return seat.weigh(Command("wait", f"until {when}")).command
    except Refused:
        raise Refused(f"Wait until when? {typing().moves['wait']}") from None
