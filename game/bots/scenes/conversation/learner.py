"""Follows the leads that would rule pairs out. It never guesses, so each win is a deduction."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.bots.scenes.conversation.reading import WAIT, PartyReading, possible
from game.core.command import Command
from game.core.dice import Stream
from game.rules.scenes.book import SceneBook
from game.rules.scenes.conversation import logic
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves

LISTENING = 0.4
"""What a guest who has not been heard is worth, beside a clue's 1."""


class Errand(NamedTuple):
    worth: float
    verb: str
    guest: str
    other: str = ""
    turns_after: int = 0
    quiet: bool = False
    """It makes no talk, whoever is in earshot."""


def choose(view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
    party = PartyReading(view, moves, book)
    if len(party.pairs) == 1 and (named := party.accusations()):
        return named[0]
    # Talk is dear when there is less of it left than of the evening.
    price = 0.3 * party.time_left / max(1, party.talk_to_spare)
    best, best_rate = WAIT, 0.0
    for errand in errands(party):
        verb, guest, distance = errand.verb, errand.guest, party.distance(errand.guest)
        talk = 0 if errand.quiet else party.talk(verb, guest)
        move = Command(verb, f"{guest} {errand.other}".strip())
        if (talk and talk > party.talk_to_spare) or not (distance or move in party.moves):
            continue
        rate = errand.worth / (1 + distance + errand.turns_after + price * talk)
        if rate > best_rate:
            best, best_rate = party.towards(guest) if distance else move, rate
    return best


def errands(party: PartyReading) -> Iterator[Errand]:
    useful = {id: lead for id, lead in party.leads.items() if _would_help(party, lead)}
    sources = {lead["source"] for lead in useful.values()}
    needed = {lead["other"] for lead in useful.values() if lead["way"] in ("trade", "force")}
    for id, lead in useful.items():
        yield from _ways_to_open(party, id, lead)
    suspects = {id for pair in party.pairs for id in pair}
    for id, marks in party.marks.items():
        civil = not {"warm", "cold"} & set(marks)
        if "unheard" in marks:
            worth = LISTENING + 0.4 * (id in sources)
            if party.company(id):
                yield Errand(worth, "listen", id)
            elif id in sources:
                for move in party.offered("introduce", id):
                    yield Errand(worth, "introduce", id, move.object.split()[1], 2)
        unknown = any(clue.trait not in party.traits[id] for clue in party.clues)
        if id in suspects and unknown and civil:
            sure = 1 if id in party.vanities else 0.4
            yield Errand(sure * 1.5 / len(suspects), "flatter", id)
        if id in suspects and len(party.traits[id]) == 0:
            yield Errand(1 / len(suspects), "go", id, quiet=True)
        if "tale" in marks and id in party.vanities and civil:
            yield Errand(0.4, "flatter", id)
        if party.talk_to_spare < party.time_left / 2:
            keep = {party.rumours.get(one) for one in needed}
            for move in party.offered("confide", id):
                if (rumour := move.object.split()[1]) not in keep:
                    yield Errand(0.5, "confide", id, rumour, quiet=True)


def _ways_to_open(party: PartyReading, id: str, lead: dict[str, Any]) -> Iterator[Errand]:
    way, other = lead["way"], lead["other"]
    if id in party.rumours:
        yield Errand(1 if way == "force" else 0.7, "confront", id)
    if way == "warmth":
        yield Errand(1 if id in party.vanities else 0.4, "flatter", id)
    elif way == "trade" and other in party.rumours:
        yield Errand(1, "confide", id, party.rumours[other])
    elif way == "meeting" and other in party.company(id):
        gossips = [one for one in party.gossips_by(id) if one != other]
        if not gossips:
            yield Errand(1.3, "listen", id)
        for one in gossips:
            if one in party.vanities and "cold" not in party.marks[one]:
                yield Errand(1.3, "flatter", one, turns_after=len(gossips))
            for move in party.offered("introduce", one):
                yield Errand(1.3, "introduce", one, move.object.split()[1], len(gossips))
    elif way == "meeting":
        for sent, to in ((id, other), (other, id)):
            if "cold" not in party.marks[sent]:
                yield Errand(1.3, "introduce", sent, to, 2 + len(party.gossips_by(to)))


def _would_help(party: PartyReading, lead: dict[str, Any]) -> bool:
    """Whether the pairs that are left might differ in what this clue would say."""
    trait = lead["trait"]
    if len(party.pairs) == 1:
        return True
    if lead["form"] == "list":
        return any(trait not in party.traits[id] for pair in party.pairs for id in pair)
    answers = (logic.Clue(lead["form"], trait, value) for value in (True, False))
    return all(possible(party.pairs, [*party.clues, one], party.traits) for one in answers)
