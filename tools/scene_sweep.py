"""Has random play, each habit and the learning bot play scenes, and the solver win them."""

from __future__ import annotations

import argparse
import statistics
import sys
from collections import Counter

from game.bots import scenes as bots
from game.content import catalogue
from game.content.scenes import books
from game.core.dice import Dice, Luck
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.solver.scenes import Policy, play_out, solve
from tools.scene_play import checked_play


def started(name: str, args: argparse.Namespace, number: int, luck: Luck = "fair") -> SceneSession:
    """Unless one is named, the classes take turns."""
    seed, classes = f"{args.seed}-{number}", list(catalogue.rulebook().classes)
    thief = args.thief or classes[number % len(classes)]
    orders = Orders(thief, seed=seed, luck=luck, security=args.security)
    return SceneSession.start(scene_maps.site(name, seed), orders)


def policies(kind: str) -> dict[str, Policy]:
    at_random = {"random": bots.at_random, "random_lasting": bots.lasting}
    return {**at_random, **bots.habits(kind), "learner": bots.learner(kind)}


def measure(name: str, args: argparse.Namespace) -> None:
    every = policies(scene_maps.site(name).setting.kind)
    chosen = {bot: policy for bot, policy in every.items() if not args.bot or bot in args.bot}
    wins, moves = Counter[str](), {bot: list[int]() for bot in chosen}
    endings = {bot: Counter[str]() for bot in chosen}
    for number in range(args.games):
        for bot, policy in chosen.items():
            game = started(name, args, number).game
            moves[bot].append(len(play_out(game, policy, Dice(args.seed).stream(bot, number))))
            view = game.view()
            wins[bot] += view.won
            endings[bot][view.ending.outcome if view.ending else "unfinished"] += 1
    for bot in chosen:
        ended = ", ".join(f"{how} {count}" for how, count in endings[bot].most_common())
        length = f"{statistics.median(moves[bot]):.0f} moves"
        print(f"{name} {bot:18} won {wins[bot]:3} of {args.games}  {length:>9}  {ended}")


def unsolved(name: str, args: argparse.Namespace) -> list[str]:
    """The seeds for which no run was found that wins when it is played again."""
    failed = []
    for number in range(args.games):
        session = started(name, args, number, "best")
        run = solve(session.afresh().game, bots.learner(session.game.book.kind))
        for command in run.commands or ():
            session.play(command)
        failed += [] if session.view.won else [session.seed]
    print(f"{name}: {args.games - len(failed)} of {args.games} can be won.", *failed)
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.scene_sweep", description=__doc__)
    parser.add_argument("job", choices=("bots", "solve", "check"), help="check is random play")
    parser.add_argument("scenes", nargs="*", help="ids or maps; default: all that ship")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="sweep")
    parser.add_argument("--class", dest="thief")
    parser.add_argument("--security", type=int, default=1)
    parser.add_argument("--bot", nargs="+", help="only these")
    args, status = parser.parse_args(), 0
    for name in args.scenes or books.shipped():
        if args.job == "bots":
            measure(name, args)
        elif args.job == "solve":
            status |= bool(unsolved(name, args))
        else:
            for number in range(args.games):
                checked_play(started(name, args, number), f"{args.seed}-{number}")
            print(f"{name}: {args.games} games of checked random play found nothing.")
    return status


if __name__ == "__main__":
    sys.exit(main())
