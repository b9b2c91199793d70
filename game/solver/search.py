"""A best-first search over the real rules for a clean run that takes every prize.

Weighted A* finds a run quickly. Plain A* then goes on until no shorter one can be left.
"""

from __future__ import annotations

import heapq
from itertools import count
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.events import AlarmRaised, NoiseMade, Seen
from game.rules.burglary.game import Burglary
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target, Terms
from game.solver.capabilities import Capabilities, part
from game.solver.estimate import Estimate, Tasks
from game.solver.moves import CandidateMove, CandidateMoves
from game.solver.reach import reach
from game.solver.visited import Node, VisitedStates

BUDGET = 6000
"""Commands played."""
ESTIMATE_WEIGHT = 1.5
Verdict = Literal["shortest", "unproved", "planned", "none", "out_of_budget"]


class Solution(NamedTuple):
    commands: tuple[Command, ...] | None
    turns: int
    verdict: Verdict
    played: int
    out_of_reach: tuple[str, ...] = ()
    """The prizes that this thief could not get at even with all night."""


def best_terms(
    target: Target,
    rulebook: Rulebook,
    thief: str,
    rank: int | None = None,
    security: int = 1,
    kit: tuple[str, ...] = (),
) -> Terms:
    """Fully cased, on the best night, with the best dice."""
    dice, sheet = Dice("solver", "best"), rulebook.recruit(thief, rank, security)
    return Terms(sheet, target.best_night, tuple(target.facts), dice, security=security, kit=kit)


class Search:
    """Call `advance` until it is `done`, so that a window can stay alive meanwhile."""

    def __init__(self, target: Target, terms: Terms, rulebook: Rulebook) -> None:
        self.game = game = Burglary(target, replace(terms, dice=Dice("solver", "best")), rulebook)
        capabilities = Capabilities(game)
        self._estimate = Estimate(game, capabilities)
        self._moves = CandidateMoves(game, capabilities)
        self._open: list[tuple[float, int, int, int, Node, CandidateMove]] = []
        self._order = count()
        self._best: Node | None = None
        self._limit = target.cadence
        self._weight = ESTIMATE_WEIGHT
        self.played = 0
        self.start = game.snapshot()
        self._visited = VisitedStates(target, self._moves, self.start)
        self._loaded: Snapshot | None = self.start
        got = reach(
            target,
            lambda thing: bool(capabilities.opens.get(thing.id, True)),
            lambda door: door.id in capabilities.passes,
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

    def _play(self, node: Node, move: CandidateMove) -> None:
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
        if any(isinstance(event, AlarmRaised) and event.cause != "called" for event in events):
            # It might have gone unheard in a room that had been kept quieter.
            for event in events:
                if isinstance(event, NoiseMade) and event.total > event.amount:
                    for passed in self._visited.compare_noise_in(event.room):
                        self._expand(passed)
        if any(isinstance(event, Seen | AlarmRaised) for event in events):
            return
        self._loaded = world = game.snapshot()
        clock = part(world, JOB, c.Clock)
        assert clock
        after = Node(world, (*node.commands, move.command), clock.turn)
        if outcome := game.outcome():
            if outcome.kind == "clean" and after.turn <= self._limit:
                self._best, self._limit = after, after.turn - 1
                self._drop_weight()
        elif self._visited.is_new(after):
            self._expand(after)

    def _drop_weight(self) -> None:
        """A weighted search reaches states late and again sooner, which would slow the proof."""
        self._weight = 1
        self._open = [(entry[3], *entry[1:]) for entry in self._open if entry[3] <= self._limit]
        heapq.heapify(self._open)

    def _expand(self, node: Node) -> None:
        place = part(node.world, THIEF, c.Place)
        assert place
        tasks = self._estimate.tasks(node.world, place.room)
        for move in self._moves.at(node.world, place.room, tasks):
            left: Tasks = {what: task for what, task in tasks.items() if what != move.does}
            turn, ahead = node.turn + move.turns, self._estimate.turns(move.room, left)
            if turn + ahead <= self._limit:
                priority = turn + self._weight * ahead, ahead, next(self._order)
                heapq.heappush(self._open, (*priority, turn + ahead, node, move))


def solve(
    target: Target, terms: Terms, rulebook: Rulebook, budget: int = BUDGET, *, prove: bool = True
) -> Solution:
    return Search(target, terms, rulebook).run(budget, prove=prove)
