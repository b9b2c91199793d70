"""What the solver found, in words."""

from __future__ import annotations

import math

from game.core.errors import Refused
from game.play.review import Par
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.words import counted, listed


def told(seat: BurglarySeat) -> list[Line]:
    """Raises `Refused`."""
    if not seat.view.over:
        raise Refused("Par is told once the job is over.")
    par = seat.host.par(math.inf)
    assert par
    run = [Line(str(command), "note") for command in seat.host.par_run()[1]]
    return [Line(f"Par: {verdict(par)}"), *run]


def at_rank(rank: int | None) -> str:
    return "at starting ranks" if rank is None else f"at rank {rank}"


def verdict(par: Par) -> str:
    thief, turns = f"the {par.thief}", counted(par.turns, "turn")
    took = f"{turns} for {thief}, with the best dice"
    spent = f"its budget of {par.commands_tried:,} commands ran out"
    if par.out_of_reach:
        prizes = listed(par.out_of_reach)
        why = "every way is beyond their skill, or wakes a sleeper"
        return f"There is no clean run for {thief}, who cannot get at {prizes}: {why}."
    return {
        "shortest": f"{took}: the shortest run among the moves that the search tries.",
        "unproved": f"{took}. There may be a shorter run: {spent}.",
        "none": f"There is no clean run for {thief} within the cadence of {par.cadence} "
        "turns, among the moves that the search tries. Raise it, or ease a lock or a guard.",
        "out_of_budget": f"The search found no run for {thief} before {spent}.",
    }[par.verdict]
