"""The turns in which a careful thief could have done a finished job, with real dice."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.reasons import Reason
from game.play.following import Step, allowance, follow, steps_of
from game.play.review import Par
from game.rules.burglary.game import Burglary
from game.rules.burglary.outcome import Outcome
from game.solver.planning import Planning
from game.solver.search import Solution, solve
from game.solver.solving import solution_of
from game.solver.tidy import tidied

BUDGET = 4000
"""Commands played."""
REHEARSALS = 5


class ParSearch:
    """For the same thief and kit on the same night, with everyone starting where they did."""

    def __init__(self, game: Burglary) -> None:
        """Raises `Refused` if the run would give away something that was not cased."""
        if not set(game.terms.cased) >= set(game.target.facts):
            raise Refused(Reason("session.par_needs_casing"))
        self.terms = replace(game.terms, dice=Dice(game.terms.dice.seed, "best"))
        """To play the run back under, from `start`."""
        self._search = Planning(Burglary(game.target, game.terms, game.rulebook))
        self.start = self._search.start
        self._par: Par | None = None
        self._work = self._seek()

    def work(self, seconds: float) -> Par | None:
        """Searches for about this long. None if there is more to do."""
        until = time.monotonic() + seconds
        for _ in self._work:
            if time.monotonic() > until:
                break
        return self._par

    def _seek(self) -> Iterator[None]:
        """It yields often, so that a window can stay alive meanwhile."""
        search, game = self._search, self._search.game
        while not search.done and search.played < BUDGET:
            search.advance()
            yield
        found = solution_of(search)
        par = par_of(game, found)
        if not found.commands:
            self._par = par._replace(verdict="no_careful_run")
            return
        game.restore(self.start)
        steps, worked = steps_of(game, found.commands), 0
        for number in range(REHEARSALS):
            yield
            outcome = self.rehearse(steps, f"rehearsal {number}")
            worked += bool(outcome and outcome.everything and outcome.kind == "clean")
        # There is no allowing for turns that the watch would not give.
        spare = min(allowance(steps), max(0, par.cadence - found.turns))
        verdict = "chancy" if 2 * worked < REHEARSALS else "careful" if spare else "careful_exactly"
        self._par = par._replace(verdict=verdict, turns=found.turns + spare, allowance=spare)

    def rehearse(self, steps: Sequence[Step], seed: str) -> Outcome | None:
        """From the same start, with fair dice."""
        game = self._search.game
        again = Burglary(game.target, replace(game.terms, dice=Dice(seed)), game.rulebook)
        again.restore(self.start)
        return follow(again, steps)

    def run(self) -> list[Command]:
        search = self._search
        return tidied(search.game, self.start, search.found.commands if search.found else ())


def with_the_best_dice(game: Burglary) -> Par | None:
    """The shortest clean run, which only a plain job's search can prove."""
    if not game.terms.is_plain(game.target):
        return None
    return par_of(game, solve(game.target, game.terms, game.rulebook))


def par_of(game: Burglary, found: Solution) -> Par:
    thief, prizes = game.terms.thief.name, [game.label(id) for id in found.out_of_reach]
    has_run = bool(found.commands)
    return Par(
        found.verdict, found.turns, has_run, found.played, thief, game.target.cadence, prizes
    )
