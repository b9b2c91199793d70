"""A best-first search over the real rules for a clean run that takes every prize.

It leans on its estimate to find a run quickly, then goes on until no shorter one can be left.
"""

from __future__ import annotations

import heapq
from collections.abc import Hashable
from itertools import count
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.events import Seen
from game.rules.burglary.game import Burglary
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target, Terms
from game.solver.estimate import Chores, Estimate
from game.solver.knack import Knack, part
from game.solver.moves import Moves, Try
from game.solver.reach import reach

BUDGET = 6000
"""Commands played."""
GREED = 1.5
Verdict = Literal["shortest", "unproved", "none", "out_of_budget"]


class Solution(NamedTuple):
    commands: tuple[Command, ...] | None
    turns: int
    verdict: Verdict
    played: int
    out_of_reach: tuple[str, ...] = ()
    """The prizes that this thief could not get at even with all night."""


class Node(NamedTuple):
    world: Snapshot
    commands: tuple[Command, ...]
    turn: int


def best_terms(target: Target, rulebook: Rulebook, thief: str, rank: int | None = None) -> Terms:
    """Fully cased, on the best night, with the best dice."""
    dice = Dice("solver", "best")
    return Terms(rulebook.recruit(thief, rank), target.best_night, tuple(target.facts), dice)


class Search:
    """Call `advance` until it is `done`, so that a window can stay alive meanwhile."""

    def __init__(self, target: Target, terms: Terms, rulebook: Rulebook) -> None:
        self.game = game = Burglary(target, replace(terms, dice=Dice("solver", "best")), rulebook)
        knack = Knack(game)
        self._estimate, self._moves = Estimate(game, knack), Moves(game, knack)
        self._open: list[tuple[float, int, int, int, Node, Try]] = []
        self._met: dict[Hashable, list[tuple[int, ...]]] = {}
        self._order = count()
        self._best: Node | None = None
        self._limit = target.cadence
        self.played = 0
        self.start = game.snapshot()
        self._loaded: Snapshot | None = self.start
        got = reach(
            target,
            lambda thing: bool(knack.opens.get(thing.id, True)),
            lambda door: door.id in knack.passes,
        )
        self._missing = tuple(p.id for p in self._estimate.prizes if p.id not in got.items)
        if not self._missing:
            self._expand(Node(self.start, (), 0))

    @property
    def done(self) -> bool:
        return not self._open

    @property
    def found(self) -> bool:
        return self._best is not None

    def solution(self) -> Solution:
        if self._best is None:
            verdict: Verdict = "none" if self.done else "out_of_budget"
            return Solution(None, 0, verdict, self.played, self._missing)
        verdict = "shortest" if self.done else "unproved"
        return Solution(self._best.commands, self._best.turn, verdict, self.played)

    def run(self, budget: int = BUDGET, *, prove: bool = True) -> Solution:
        """Without `prove`, it stops at the first run that it finds."""
        while not self.done and self.played < budget and (prove or not self.found):
            self.advance()
        return self.solution()

    def advance(self) -> None:
        """Play one more command."""
        while self._open:
            *_, least, node, move = heapq.heappop(self._open)
            if least <= self._limit:
                self._play(node, move)
                return

    def _play(self, node: Node, move: Try) -> None:
        game = self.game
        if self._loaded is not node.world:
            game.restore(node.world)
            self._loaded = node.world
        self.played += 1
        try:
            events = game.apply(move.command)
        except Refused:
            return
        self._loaded = None
        if any(isinstance(event, Seen) for event in events):
            return
        self._loaded = world = game.snapshot()
        clock = part(world, JOB, c.Clock)
        assert clock
        after = Node(world, (*node.commands, move.command), clock.turn)
        if outcome := game.outcome():
            if outcome.kind == "clean" and after.turn <= self._limit:
                self._best, self._limit = after, after.turn - 1
        elif not part(world, JOB, c.Alarm) and self._is_new(after):
            self._expand(after)

    def _is_new(self, node: Node) -> bool:
        """Unless the same state was met no later, no louder and with no less mana."""
        world, target, awake = node.world, self.game.target, self._moves.awake
        thief = part(world, THIEF, c.Burglar)
        assert thief
        things = [
            x.trace if isinstance(x, c.Fastening) and awake and not x.shut else _gist(x)
            for id in (*target.things, *target.building.doorways)
            for x in world[id]
        ]
        people = [
            replace(x, moved_at=0, stalled_until=max(0, x.stalled_until - node.turn))
            if isinstance(x, c.Round)
            else x
            for id in (*awake, *self._moves.asleep)
            for x in world[id]
            if not isinstance(x, c.LastSeen)
        ]
        key = (part(world, THIEF, c.Place), thief.hidden, bool(thief.way_in), *things, *people)
        noise = (part(world, room, c.Noise) for room in target.building.rooms)
        cost = (node.turn, -thief.mana, *(room.total for room in noise if room))
        met = self._met.setdefault(key, [])
        if any(all(a <= b for a, b in zip(earlier, cost, strict=True)) for earlier in met):
            return False
        met.append(cost)
        return True

    def _expand(self, node: Node) -> None:
        place = part(node.world, THIEF, c.Place)
        assert place
        chores = self._estimate.chores(node.world, place.room)
        for move in self._moves.at(node.world, place.room, chores):
            left: Chores = {what: chore for what, chore in chores.items() if what != move.does}
            turn, ahead = node.turn + move.turns, self._estimate.turns(move.room, left)
            if turn + ahead <= self._limit:
                entry = (turn + GREED * ahead, ahead, next(self._order), turn + ahead, node, move)
                heapq.heappush(self._open, entry)


def _gist(component: object) -> object:
    """Without what makes no difference to the rest of a run."""
    if isinstance(component, c.Fastening):
        return component.shut, component.stuck
    return component if isinstance(component, c.Looked) else type(component)


def solve(
    target: Target, terms: Terms, rulebook: Rulebook, budget: int = BUDGET, *, prove: bool = True
) -> Solution:
    return Search(target, terms, rulebook).run(budget, prove=prove)
