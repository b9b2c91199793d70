"""The fewest turns in which a finished job could have been done."""

from __future__ import annotations

import time

from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.play.session import Session
from game.solver.search import BUDGET, Search, Solution
from game.solver.tidy import tidied

UNCASED = "Par is known only for a house that you have fully cased."


class Par:
    """For the same thief on the same night, with the best dice."""

    def __init__(self, session: Session) -> None:
        self.site, game = session.site, session.game
        self.terms = replace(game.terms, dice=Dice(game.terms.dice.seed, "best"))
        self.search = Search(self.site.target, self.terms, game.rulebook)
        self.solution: Solution | None = None

    @staticmethod
    def is_known(session: Session) -> bool:
        """The run would give away whatever was not cased."""
        return set(session.game.terms.cased) >= set(session.site.target.facts)

    def work(self, seconds: float) -> None:
        """Search for about this long."""
        search, until = self.search, time.monotonic() + seconds
        while not search.done and search.played < BUDGET:
            search.advance()
            if time.monotonic() > until:
                return
        self.solution = search.solution()

    def run(self) -> list[Command]:
        commands = self.solution.commands if self.solution else None
        return tidied(self.search.game, self.search.start, commands or ())

    def session(self) -> Session:
        """To play the run back in."""
        return Session(self.site, self.terms, rewinds=0)
