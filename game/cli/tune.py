"""`heist tune`."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence

from game.bots.playtest import terminal, tuning, wording, workers
from game.bots.playtest.trials import Trial
from game.cli.playing import WrongUsage
from game.cli.playtest import MOST_JOBS
from game.content.bank.box import crew, shipped_box
from game.content.bank.rules_files import read_levers
from game.core.errors import Refused
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS

SIZES = range(FEWEST_SEATS, MOST_SEATS + 1)
OFF_TARGET = 0.15


def run(args: argparse.Namespace) -> int:
    wins, levers = _wins(args.wins), read_levers(args.rules)
    try:
        tables = _trials(Trial(args.rules, levers, FEWEST_SEATS, "", ""), args)
    except Refused as refusal:
        raise WrongUsage(refusal) from None
    jobs, as_json = args.jobs or min(MOST_JOBS, workers.cores()), args.json
    goals = {mission: list(levers.goals[mission]) for mission in tables}
    games = sum(tuning.stages(args.games)) * sum(map(len, tables.values()))
    if not as_json:
        if in_use := wording.packs_in_use():
            print(f"# Tuned{' '.join(in_use.split())}.")
        print("[goals]", flush=True)
    with terminal.progress_bar(games) as advance:
        for mission, trials in tables.items():
            aims = [wins[SIZES.index(trial.players)] for trial in trials]
            found = tuning.tuned(
                shipped_box(),
                trials,
                aims,
                seed=args.seed,
                games=args.games,
                jobs=jobs,
                advance=advance,
            )
            for trial, aim, (goal, rate) in zip(trials, aims, found, strict=True):
                goals[mission][SIZES.index(trial.players)] = goal
                if abs(rate - aim) > OFF_TARGET:
                    print(_unsettled(trial, rate), file=sys.stderr)
            if not as_json:
                print(f"{mission} = {goals[mission]}", flush=True)
    if as_json:
        print(json.dumps({"goals": goals}), flush=True)
    return 0


def _wins(typed: str) -> Sequence[float]:
    """By size of crew."""
    try:
        rates = [float(rate) for rate in typed.split(",")]
    except ValueError:
        rates = []
    if len(rates) not in (1, len(SIZES)) or not all(0 < rate < 1 for rate in rates):
        wanted = f"1 or {len(SIZES)} rates between 0 and 1, such as 0.62"
        raise WrongUsage(f"--wins takes {wanted}, not {typed!r}.")
    return rates * (len(SIZES) // len(rates))


def _trials(first: Trial, args: argparse.Namespace) -> dict[str, list[Trial]]:
    """By mission. Raises `Refused`."""
    first = first.changed("bot", args.bot)
    if first.levers.traitor:  # A goal is set for a crew that pulls together.
        first = first.changed("role", "none")
    missions = list(crew().missions) if args.mission is None else args.mission.split(",")
    sizes = list(map(str, SIZES)) if args.players is None else args.players.split(",")
    tables = {}
    for mission in missions:
        base = first.changed("mission", mission.strip())
        tables[base.mission] = [
            base.changed("players", n) for n in dict.fromkeys(map(str.strip, sizes))
        ]
        for trial in tables[base.mission]:
            trial.require_seats()
    return tables


def _unsettled(trial: Trial, rate: float) -> str:
    return (
        f"{trial.mission} with {trial.players} players has not settled: its last games were won "
        f"{rate:.0%} of the time. Put this table in the rules file and tune again, or add --games."
    )
