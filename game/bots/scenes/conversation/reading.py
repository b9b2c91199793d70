"""What a bot makes of a party's view: who is where, what is known, and which pairs are left."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from game.core.command import Command
from game.rules.scenes.book import SceneBook
from game.rules.scenes.conversation import logic
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves

WAIT = Command("wait")


def possible(
    pairs: Iterable[logic.Pair], clues: Sequence[logic.Clue], traits: logic.Traits
) -> list[logic.Pair]:
    """The pairs that the clues allow. A trait that is not known may be either way."""
    left = list(pairs)
    for trait in {clue.trait for clue in clues}:
        said = {(clue.form, clue.value) for clue in clues if clue.trait == trait}
        ways = [
            (a, b)
            for a, b in product((True, False), repeat=2)
            if said <= {("seller", a), ("victim", b), ("pair", a == b), ("list", True)}
        ]
        left = [
            (x, y)
            for x, y in left
            if any((traits[x].get(trait, a), traits[y].get(trait, b)) == (a, b) for a, b in ways)
        ]
    return left


class PartyReading:
    def __init__(self, view: View, moves: OpenMoves, book: SceneBook) -> None:
        self.view, self.book = view, book
        self.moves = [move.command for move in moves]
        self.time_left = view.dials["evening"].most - view.dials["evening"].value
        self.talk_left = view.dials["talk"].most - view.dials["talk"].value
        self.marks = {id: {m.key: m.values for m in who.marks} for id, who in view.people.items()}
        self.leads: dict[str, dict[str, Any]] = {}
        self.rumours: dict[str, str] = {}
        """By whom each is about, those that can still be used."""
        self.vanities: set[str] = set()
        self.traits: dict[str, dict[str, bool]] = {}
        self.clues: list[logic.Clue] = []
        self.pairs = self._read_notes()
        self.doors: dict[str, list[str]] = defaultdict(list)
        for a, b in (thing.rooms for thing in view.things.values() if thing.kind == "door"):
            self.doors[a].append(b)
            self.doors[b].append(a)
        self.routes: dict[str, tuple[str, ...]] = {view.room: ()}
        queue = [view.room]
        for room in queue:
            for beyond in self.doors[room]:
                if beyond not in self.routes:
                    self.routes[beyond] = (*self.routes[room], beyond)
                    queue.append(beyond)

    def _read_notes(self) -> list[logic.Pair]:
        tables, cleared = {}, set()
        for note in self.view.notes:
            says: dict[str, Any] = note.values
            if "way" in says:
                self.leads[note.about] = says
            elif "form" in says:
                self.clues.append(logic.Clue(says["form"], says["trait"], says["value"]))
            elif "rumour" in says:
                self.vanities.add(note.about)
                self.rumours |= {note.about: says["rumour"]} if note.state == "open" else {}
            elif "known" in says:
                tables[note.about] = says["table"]
                self.traits[note.about] = {id: id in says["has"] for id in says["known"]}
                cleared |= {note.about} if note.key in ("neither", "not_seller") else set()
        pairs = [pair for pair in logic.pairs_at(tables) if pair[0] not in cleared]
        return possible(pairs, self.clues, self.traits)

    def room_of(self, guest: str) -> str:
        """Where they will be by the time the player could reach them."""
        room = self.view.people[guest].room
        leaving: dict[str, Any] | None = self.marks[guest].get("leaving")
        return leaving["to"] if leaving and leaving["turns"] <= len(self.routes[room]) else room

    def company(self, guest: str) -> list[str]:
        room = self.room_of(guest)
        return [id for id in self.marks if id != guest and self.room_of(id) == room]

    def gossips_by(self, guest: str) -> list[str]:
        return [id for id in self.company(guest) if {"gossip", "tale"} & set(self.marks[id])]

    def distance(self, guest: str) -> int:
        return len(self.routes[self.room_of(guest)])

    def talk(self, verb: str, guest: str) -> int:
        """What a verb would make, now and once the gossips have carried it."""
        if verb == "listen":
            return 0
        own, numbers = self.book.verbs[verb].costs["talk"], self.book.numbers
        if verb == "introduce":
            return own * ("warm" not in self.marks[guest])
        if verb == "flatter" and guest in self.vanities:
            return 0
        talkers = [id for id in self.company(guest) if "warm" not in self.marks[id]]
        gossips = len(self.gossips_by(guest))
        return int(own + len(talkers) * numbers["earshot"] + gossips * numbers["tale"])

    @property
    def talk_to_spare(self) -> int:
        tales: list[Any] = [
            marks["tale"]["talk"] for marks in self.marks.values() if "tale" in marks
        ]
        return int(self.talk_left - 1 - sum(tales))

    def offered(self, verb: str, guest: str) -> list[Command]:
        return [m for m in self.moves if m.verb == verb and m.object.split()[0] == guest]

    def towards(self, guest: str) -> Command:
        route = self.routes[self.room_of(guest)]
        return Command("go", route[0]) if route else WAIT

    def accusations(self) -> list[Command]:
        named = [Command("accuse", " ".join(pair)) for pair in self.pairs]
        return [command for command in named if command in self.moves]
