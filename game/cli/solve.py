"""`heist solve`."""

from __future__ import annotations

import argparse
import sys

from game.bots.scenes import learner
from game.cli import playing
from game.content import catalogue
from game.play import scene_maps
from game.play.orders import Orders
from game.play.par import par_of
from game.play.scene_session import SceneSession, seed_for
from game.solver import scenes
from game.solver.search import BUDGET, best_terms
from game.solver.solving import solved
from game.text.burglary.par import at_rank, verdict
from game.text.words import counted

NONE, OUT_OF_BUDGET = 1, 3


def run(args: argparse.Namespace) -> int:
    thief, rank = playing.thief(args), playing.rank(args)
    if args.budget is not None and args.budget < 1:
        raise playing.WrongUsage(f"--budget must be at least 1, not {args.budget}.")
    rulebook, security, kit = catalogue.rulebook(), args.security or 1, playing.kit(args)
    if scene_maps.is_scene(args.target):
        seed = getattr(args, "seed", None)
        return _scene(args, Orders(thief, rank, seed=seed, luck="best", security=security))
    target = catalogue.site(args.target).at(security, rulebook).target
    terms = best_terms(target, rulebook, thief, rank, security, kit)
    game, solution = solved(target, terms, rulebook, args.budget or BUDGET)
    for command in solution.commands or ():
        print(command)
    print(f"{args.target}, {at_rank(rank)}: {verdict(par_of(game, solution))}", file=sys.stderr)
    if rank is None and (usual := Orders().fit_for(target).rank):
        print(f"Tier {target.tier} is meant for rank {usual}: add --rank {usual}.", file=sys.stderr)
    return {"none": NONE, "out_of_budget": OUT_OF_BUDGET}.get(solution.verdict, 0)


def _scene(args: argparse.Namespace, orders: Orders) -> int:
    game = SceneSession.start(scene_maps.site(args.target, seed_for(orders)), orders).game
    run = scenes.solve(game, learner(game.book.kind), args.budget or scenes.BUDGET)
    if run.commands is None:
        print(f"{args.target}: no win in {run.commands_tried:,} commands tried.", file=sys.stderr)
        return OUT_OF_BUDGET
    print(*run.commands, sep="\n")
    print(f"{args.target}: a winning run of {counted(run.turns, 'turn')}.", file=sys.stderr)
    return 0
