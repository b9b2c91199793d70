"""`heist check`."""

from __future__ import annotations

import argparse
import contextlib
import sys

from game.content import catalogue
from game.content.notes import notes
from game.content.project import PROJECT, is_stale
from game.content.site import Site, Unsound
from game.core.errors import FileFault
from game.play.orders import Orders
from game.play.par import par_of
from game.rules.burglary.target import Target
from game.solver.check import faults
from game.solver.floors import on_bare_ground, unpainted
from game.solver.search import BUDGET, Search, best_terms
from game.text.burglary.par import at_rank, verdict

RANKS = (None, 5, 8)
"""Those tried, from the one that the map is played at. None is each class's starting ranks."""


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.maps:
        try:
            print(f"{name}: no faults. {_checked(name)}")
        except FileFault as fault:
            print(fault, file=sys.stderr)
            status = 1
    return status


def _checked(name: str) -> str:
    """Whether it can be won. Raises `FileFault`."""
    try:
        site = catalogue.site(name)
    except Unsound as unsound:
        _note(name, unsound.rest)
        more = [*faults(unsound.rest, whole=False), *unpainted(unsound.rest)]
        raise FileFault(name, *unsound.faults, *more) from unsound
    _note(name, site)
    bare = list(unpainted(site))
    if found := faults(site):
        raise FileFault(name, *found, *bare)
    try:
        told = _winnable(site.target)
    except FileFault as fault:
        raise FileFault(name, *fault.faults, *bare) from fault
    if bare:
        raise FileFault(name, *bare)
    return told


def _note(name: str, site: Site) -> None:
    found = [*notes(site), *on_bare_ground(site)]
    with contextlib.suppress(FileFault, OSError, ValueError):
        if (file := catalogue.designers_file(name)) and is_stale(file.with_name(PROJECT)):
            mend = f"Run `heist new-map --mend` on its folder, {file.parent}"
            found.append(
                f"project {PROJECT}: its commands name an installation that is gone. {mend}"
            )
    for note in found:
        print(f"{name}: note: {note}", file=sys.stderr)


def _winnable(target: Target) -> str:
    """Raises `FileFault` if it is not."""
    rules, played = catalogue.rulebook(), Orders().fit_for(target).rank
    usual = f"{at_rank(played)}, as tier {target.tier} is played"
    unsure: dict[int | None, str] = {}
    for rank in (played, *(rank for rank in RANKS if (rank or 0) > (played or 0))):
        told = []
        for thief, kind in rules.classes.items():
            search = Search(target, best_terms(target, rules, thief, rank), rules)
            # One long search is worth waiting for, but not one for every class and rank.
            solution = search.run(BUDGET // 6 if unsure else BUDGET, prove=False)
            if solution.commands is not None:
                took = f"The first run found takes {solution.turns} turns, and may not be the "
                took += "shortest: `heist solve` looks for that."
                if rank == played:
                    return f"A {kind.name} can win it {usual}. {took}"
                if played in unsure:
                    doubt = f"But the search ran out before it found a run {usual}."
                    return f"{doubt} A {kind.name} can win it {at_rank(rank)}. {took}"
                only = f"It can be won only at a higher rank: a {kind.name} can {at_rank(rank)}."
                return f"But no class can win it {usual}. {only} Raise its tier, or ease it. {took}"
            told.append(verdict(par_of(search.game, solution)))
            if solution.verdict == "out_of_budget":
                unsure.setdefault(rank, told[-1])
    if unsure:
        return f"Whether it can be won is not known. {next(iter(unsure.values()))}"
    raise FileFault(target.id, f"the map: no class of rank {rank} can win it. {told[0]}")
