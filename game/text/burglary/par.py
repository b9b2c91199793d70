"""What the solver found, in words."""

from __future__ import annotations

import math

from game.core.errors import Refused
from game.play.review import Par
from game.play.scores import SWIFT_PERCENT
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.words import fill, listed, prose


def told(seat: BurglarySeat) -> list[Line]:
    """Raises `Refused`."""
    if not seat.view.over:
        raise Refused("Par is told once the job is over.")
    par = seat.host.par(math.inf)
    assert par
    run = [Line(str(command), "note") for command in seat.host.par_run()[1]]
    lucky = seat.host.with_the_best_dice()
    aside = [fill(prose().par["best_dice"], par=lucky)] if lucky and lucky.has_run else []
    return [Line(" ".join([f"Par: {verdict(par)}", *aside])), *run]


def without_par() -> str:
    return fill(prose().par["instead"], percent=SWIFT_PERCENT)


def at_rank(rank: int | None) -> str:
    return "at starting ranks" if rank is None else f"at rank {rank}"


def verdict(par: Par) -> str:
    key = "out_of_reach" if par.out_of_reach else par.verdict
    return fill(prose().par[key], par=par, prizes=listed(par.out_of_reach))


def swift(par: Par | None, *, sought: bool) -> str:
    """What that medal takes."""
    key = "swift_within" if par and par.has_run else "swift_without_par" if sought else "swift"
    return fill(prose().medals[key], par=par, percent=SWIFT_PERCENT)
