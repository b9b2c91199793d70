"""`python -m tools.sweep --games N`: checked random play at length, with outcomes by class."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import get_args

from game.content import catalogue
from game.core.errors import FileFault
from game.rules.burglary.components import OutcomeKind
from tools.random_play import Playthrough

OUTCOMES = (*get_args(OutcomeKind), "unfinished")
MILESTONES = {"alarm_raised": "alarm", "struck": "fight", "watch_arrived": "watch"}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.sweep", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, metavar="N")
    parser.add_argument("--seed", default="sweep", metavar="TEXT")
    parser.add_argument("--target", default="ashworth_villa", help="a target's id, or a map")
    args = parser.parse_args(argv)
    if args.games < 1:
        parser.error("--games must be at least 1")
    try:
        target = catalogue.site(args.target).target
    except FileFault as fault:
        print(fault, file=sys.stderr)
        return 1

    by_class: defaultdict[str, Counter[str]] = defaultdict(Counter)
    moves = 0
    for number in range(args.games):
        played = Playthrough(target, f"{args.seed} {number}").finish()
        reached = {MILESTONES[event.kind] for event in played.events if event.kind in MILESTONES}
        outcome = played.game.view().outcome or "unfinished"
        by_class[played.game.terms.thief.id].update(("games", outcome, *reached))
        moves += len(played.commands)

    columns = ("games", *OUTCOMES, *MILESTONES.values())
    print("class".ljust(10), *(column.rjust(7) for column in columns))
    for name, counts in sorted(by_class.items()):
        print(name.ljust(10), *(str(counts[key]).rjust(max(7, len(key))) for key in columns))
    print(f"{args.games} games and {moves} moves, with no promise broken.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
