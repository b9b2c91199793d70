"""`heist solve`."""

from __future__ import annotations

import argparse
import sys

from game.cli import playing
from game.content import catalogue
from game.play.orders import Orders
from game.play.par import par_of
from game.solver.search import BUDGET, best_terms
from game.solver.solving import solved
from game.text.burglary.par import at_rank, verdict

NONE, OUT_OF_BUDGET = 1, 3


def run(args: argparse.Namespace) -> int:
    thief, rank = playing.thief(args), playing.rank(args)
    if args.budget is not None and args.budget < 1:
        raise playing.WrongUsage(f"--budget must be at least 1, not {args.budget}.")
    rulebook, security, kit = catalogue.rulebook(), args.security or 1, playing.kit(args)
    target = catalogue.site(args.target).at(security, rulebook).target
    terms = best_terms(target, rulebook, thief, rank, security, kit)
    game, solution = solved(target, terms, rulebook, args.budget or BUDGET)
    for command in solution.commands or ():
        print(command)
    print(f"{args.target}, {at_rank(rank)}: {verdict(par_of(game, solution))}", file=sys.stderr)
    if rank is None and (usual := Orders().fit_for(target).rank):
        print(f"Tier {target.tier} is meant for rank {usual}: add --rank {usual}.", file=sys.stderr)
    return {"none": NONE, "out_of_budget": OUT_OF_BUDGET}.get(solution.verdict, 0)
