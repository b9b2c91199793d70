"""Bots that go round the house doing one thing, and at the end guess among the pairs that fit."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.scenes.conversation.reading import WAIT, PartyReading
from game.core.command import Command
from game.core.dice import Stream
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves, Policy

Wants = Callable[[PartyReading, str], bool]


def _listen(party: PartyReading, id: str) -> bool:
    lead, company = party.leads.get(id), party.company(id)
    met = bool(lead and lead["way"] == "meeting" and lead["other"] in company)
    met = met and set(party.gossips_by(id)) <= {party.leads[id]["other"]}
    return met or bool(company and "unheard" in party.marks[id])


def _flatter(party: PartyReading, id: str) -> bool:
    return not {"warm", "cold"} & set(party.marks[id])


def _warm(party: PartyReading, id: str) -> bool:
    return id in party.leads and party.leads[id]["way"] == "warmth" and _flatter(party, id)


def _introduce(party: PartyReading, id: str) -> bool:
    lead = party.leads.get(id)
    return bool(lead and lead["way"] == "meeting" and lead["other"] not in party.company(id))


def _confide(party: PartyReading, id: str) -> bool:
    lead = party.leads.get(id)
    return bool(lead and lead["way"] == "trade" and lead["other"] in party.rumours)


def _confront(party: PartyReading, id: str) -> bool:
    return id in party.leads and id in party.rumours


def _corner(party: PartyReading, id: str) -> bool:
    return _confront(party, id) and party.leads[id]["form"] != "list" and not party.company(id)


def habit(**wants: Wants) -> Policy:
    """Does these to the nearest guest who will have it, while it can afford the talk."""

    def choose(view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
        party = PartyReading(view, moves, book)
        named = party.accusations()
        if named and (len(party.pairs) == 1 or party.time_left <= 1 or party.talk_to_spare < 0):
            return chance.pick(named)
        for id in sorted(party.marks, key=party.distance):
            for verb, wanted in wants.items():
                if wanted(party, id) and party.talk(verb, id) <= party.talk_to_spare:
                    if party.distance(id):
                        return party.towards(id)
                    if offered := party.offered(verb, id):
                        return offered[0]
        return WAIT

    return choose


# Most verbs need what listening finds out, so those habits listen as well.
HABITS = {
    "listening": habit(listen=_listen),
    "flattering": habit(flatter=_flatter),
    "ingratiating": habit(listen=_listen, flatter=_warm),
    "introducing": habit(listen=_listen, introduce=_introduce),
    "confiding": habit(listen=_listen, confide=_confide),
    "confronting": habit(listen=_listen, confront=_confront),
    "cornering": habit(confront=_corner, listen=_listen),
}
