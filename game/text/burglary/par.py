"""What the solver found, in words."""

from __future__ import annotations

import math

from game.core.errors import Refused
from game.play.par import UNCASED, Par
from game.rules.burglary.game import Burglary
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.solver.search import Solution
from game.text.words import counted, listed


def told(session: BurglarySeat) -> list[Line]:
    """Raises `Refused`."""
    if not session.view.over:
        raise Refused("Par is told once the job is over.")
    if not Par.is_known(session.live):
        raise Refused(UNCASED)
    par = Par(session.live)
    par.work(math.inf)
    assert par.solution
    run = [Line(str(command), "note") for command in par.run()]
    return [Line(f"Par: {verdict(par.search.game, par.solution)}"), *run]


def at_rank(rank: int | None) -> str:
    return "at starting ranks" if rank is None else f"at rank {rank}"


def verdict(game: Burglary, solution: Solution) -> str:
    thief, turns = f"the {game.terms.thief.name}", counted(solution.turns, "turn")
    took = f"{turns} for {thief}, with the best dice"
    spent = f"its budget of {solution.played:,} commands ran out"
    if solution.out_of_reach:
        prizes = listed([game.label(prize) for prize in solution.out_of_reach])
        why = "every way is beyond their skill, or wakes a sleeper"
        return f"There is no clean run for {thief}, who cannot get at {prizes}: {why}."
    return {
        "shortest": f"{took}: the shortest run among the moves that the search tries.",
        "unproved": f"{took}. There may be a shorter run: {spent}.",
        "none": f"There is no clean run for {thief} within the cadence of {game.target.cadence} "
        "turns, among the moves that the search tries. Raise it, or ease a lock or a guard.",
        "out_of_budget": f"The search found no run for {thief} before {spent}.",
    }[solution.verdict]
