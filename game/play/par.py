"""The fewest turns in which a finished job could have been done."""

from __future__ import annotations

import time

from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.reasons import Reason
from game.play.review import Par
from game.rules.burglary.game import Burglary
from game.solver.search import BUDGET, Search, Solution
from game.solver.tidy import tidied


class ParSearch:
    """For the same thief on the same night, with the best dice."""

    def __init__(self, game: Burglary) -> None:
        """Raises `Refused` if the run would give away something that was not cased."""
        if not set(game.terms.cased) >= set(game.target.facts):
            raise Refused(Reason("session.par_needs_casing"))
        self.terms = replace(game.terms, dice=Dice(game.terms.dice.seed, "best"))
        self._search = Search(game.target, self.terms, game.rulebook)

    def work(self, seconds: float) -> Par | None:
        """Searches for about this long. None if there is more to do."""
        search, until = self._search, time.monotonic() + seconds
        while not search.done and search.played < BUDGET:
            search.advance()
            if time.monotonic() > until:
                return None
        return par_of(search.game, search.solution())

    def run(self) -> list[Command]:
        search = self._search
        return tidied(search.game, search.start, search.solution().commands or ())


def par_of(game: Burglary, found: Solution) -> Par:
    thief, prizes = game.terms.thief.name, [game.label(id) for id in found.out_of_reach]
    has_run = bool(found.commands)
    return Par(
        found.verdict, found.turns, has_run, found.played, thief, game.target.cadence, prizes
    )
