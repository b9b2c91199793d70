"""`heist check`."""

from __future__ import annotations

import argparse
import sys
from typing import Any

from game.core.errors import FileFault

RANK = 8


def add_to(commands: Any) -> None:
    about = f"List a map's faults, and say whether a thief of rank {RANK} can win it."
    parser = commands.add_parser("check", help="list a map's faults", description=about)
    parser.add_argument("maps", nargs="+", metavar="MAP", help="a Tiled map's path, or a target")
    parser.set_defaults(run=run)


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
    from game.content import catalogue
    from game.content.site import Unsound
    from game.solver.check import faults
    from game.solver.search import Search, best_terms
    from game.text.burglary.par import verdict

    try:
        site = catalogue.site(name)
    except Unsound as unsound:
        raise FileFault(name, *unsound.faults, *faults(unsound.rest, whole=False)) from unsound
    if found := faults(site):
        raise FileFault(name, *found)
    rules, told = catalogue.rulebook(), []
    for thief in rules.classes:
        search = Search(site.target, best_terms(site.target, rules, thief, RANK), rules)
        solution = search.run(prove=False)
        if solution.commands is not None:
            who = f"A {rules.classes[thief].name} of rank {RANK}"
            return f"{who} can win it in {solution.turns} turns."
        told.append(verdict(search.game, solution))
        if solution.verdict == "out_of_budget":
            return f"Whether it can be won is not known. {told[-1]}"
    raise FileFault(name, f"the map: no class of rank {RANK} can win it. {told[0]}")
