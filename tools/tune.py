"""Finds the goals at which careful bots win a given share of games, as a [goals] table."""

from __future__ import annotations

import argparse
from collections import Counter

from game.bots.playtest import workers
from game.bots.playtest.trials import Trial, swept
from game.content.bank.box import crew, shipped_box
from game.content.bank.rules_files import read_levers
from game.play.seating import PARTNER
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS

SIZES = range(FEWEST_SEATS, MOST_SEATS + 1)
ELASTICITY = 0.7
"""One point of win rate is worth about this many per cent of the goal."""


def tuned(trials: list[Trial], wins: list[float], stages: list[int]) -> list[int]:
    """Bots play to the goal, so one run cannot give it. Each stage nudges it, on new seeds."""
    goals = [float(trial.goal) for trial in trials]
    for stage, games in enumerate(stages):
        tried = [t.changed("goal", str(round(g))) for t, g in zip(trials, goals, strict=True)]
        records = workers.records(shipped_box(), tried, f"tune {stage}", games, workers.cores())
        won = Counter(place for place, record in records if record.won)
        goals = [
            max(1, trial.goal * (1 + ELASTICITY * (won[place] / games - wins[place])))
            for place, trial in enumerate(tried)
        ]
    return [round(goal) for goal in goals]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", help="a rule set or a TOML file; its goals are the start")
    rates = "one rate, or one for each size of crew; default 0.62"
    parser.add_argument("--wins", type=float, nargs="+", default=[0.62], help=rates)
    parser.add_argument("--games", type=int, nargs="+", default=[100, 200, 600], help="by stage")
    missions = list(crew().missions)
    parser.add_argument("--missions", nargs="+", choices=missions, default=missions)
    args = parser.parse_args()
    if len(args.wins) not in (1, len(SIZES)) or not all(0 < rate < 1 for rate in args.wins):
        parser.error(f"--wins takes 1 or {len(SIZES)} rates, each between 0 and 1")
    wins = args.wins * (len(SIZES) // len(args.wins))
    first = Trial(args.rules, read_levers(args.rules), FEWEST_SEATS, PARTNER, "")
    print("[goals]")
    for mission in args.missions:
        trials = swept([first.changed("mission", mission)], f"players={','.join(map(str, SIZES))}")
        print(f"{mission} = {tuned(trials, wins, args.games)}", flush=True)


if __name__ == "__main__":
    main()
