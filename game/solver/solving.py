"""Finds a clean run through any job, by whichever search suits it."""

from __future__ import annotations

from game.core.command import Command
from game.rules.burglary.game import Burglary
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target, Terms
from game.solver.planning import Planning
from game.solver.search import BUDGET, Search, Solution
from game.solver.tidy import tidied


def solved(
    target: Target, terms: Terms, rulebook: Rulebook, budget: int = BUDGET, *, prove: bool = True
) -> tuple[Burglary, Solution]:
    """With its commands as a player would type them. Only a plain job's can be proved shortest."""
    search: Search | Planning
    if terms.is_plain(target):
        search = Search(target, terms, rulebook)
        found = search.run(budget, prove=prove)
    else:
        search = Planning(Burglary(target, terms, rulebook))
        search.run(budget)
        found = solution_of(search)
    if found.commands is None:
        return search.game, found
    run: list[Command] = tidied(search.game, search.start, found.commands)
    return search.game, found._replace(commands=tuple(run))


def solution_of(search: Planning) -> Solution:
    if search.found:
        return Solution(search.found.commands, search.found.turn, "planned", search.played)
    return Solution(None, 0, "none" if search.done else "out_of_budget", search.played)
