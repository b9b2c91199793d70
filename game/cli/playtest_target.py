"""`heist playtest --target`."""

from __future__ import annotations

import argparse
import json
from contextlib import closing
from functools import partial
from typing import Any

from game.bots.burglars import BURGLARS
from game.bots.burglars.ladder import CONTRACT, Series, figures, house, robberies
from game.bots.playtest import terminal, workers
from game.cli import playing
from game.cli.playing import WrongUsage
from game.content import catalogue
from game.text.words import counted

GAMES = 10
"""For each class."""
ROW = "{:<10}{:>6}{:>21}{:>12}{:>14}"
FOR_THE_BANK = (
    "players",
    "rules",
    "mission",
    "role",
    "policy",
    "compare",
    "sweep",
    "find",
    "csv",
    "report",
)


def run(args: argparse.Namespace, seed: str, jobs: int) -> int:
    series, games = _series(args), args.games or GAMES
    seeds = [f"{seed}-{number + 1}" for number in range(games)]
    title = house(series, seeds[0]).title
    batches, done = (partial(robberies, series, one) for one in seeds), []
    with (
        terminal.progress_bar(games * len(series.classes)) as advance,
        closing(workers.shared_out(batches, min(jobs, games))) as results,
    ):
        for robbery in results:
            done.append(robbery)
            advance()
    found = {"target": series.target, "security": series.security, "bot": series.bot} | figures(
        done
    )
    if getattr(args, "client", None) == "json":
        print(json.dumps(found), flush=True)
    else:
        print(
            _worded(f"Tier {series.tier} contracts" if series.target == CONTRACT else title, found)
        )
    return 0


def _series(args: argparse.Namespace) -> Series:
    for name in (name for name in FOR_THE_BANK if getattr(args, name) not in (None, [])):
        raise WrongUsage(f"--{name} is for the bank, so it cannot go with --target.")
    target, bot = args.target, (args.bot or "careful").strip().lower()
    target = CONTRACT if target.strip().lower() == CONTRACT else target
    if args.tier and target != CONTRACT:
        raise WrongUsage("--tier goes with --target contract. A map has a tier of its own.")
    playing.require("burglar bot", bot, BURGLARS)
    classes = (
        (playing.thief(args),) if args.thief is not None else tuple(catalogue.rulebook().classes)
    )
    kit = None if args.kit is None else playing.kit(args)
    return Series(target, args.security or 1, bot, classes, args.tier or 1, playing.rank(args), kit)


def _worded(title: str, found: dict[str, Any]) -> str:
    def row(name: str, of: dict[str, Any]) -> str:
        turns = "" if of["median_turns"] is None else f"{of['median_turns']:g}"
        rates = f"{of['escape_rate']:.0%}", f"{of['clean_rate']:.0%}"
        return ROW.format(name, of["games"], *rates, turns).rstrip()

    def shares(key: str) -> str:
        return ", ".join(f"{name} {share:.0%}" for name, share in found[key].items()) or "none"

    classes = catalogue.rulebook().classes
    lines = [
        f"{title} at security {found['security']}, robbed by the {found['bot']} bot.",
        "",
        ROW.format("Class", "Games", "Out with everything", "And unseen", "Median turns"),
        *(row(classes[id].name, rates) for id, rates in found["classes"].items()),
        *([row("All", found)] if len(found["classes"]) > 1 else []),
        "",
        f"Endings: {', '.join(f'{kind} {n}' for kind, n in found['outcomes'].items())}.",
        *(
            f"{'Then' if place else 'Riskiest step'}: `{slip['command']}` from {slip['room']} "
            f"({slip['cause']}), in {counted(slip['games'], 'game')}."
            for place, slip in enumerate(found["riskiest"])
        ),
        f"Verbs, by the share of unseen wins that use them: {shares('verbs')}.",
        f"Gadgets and powers, likewise: {shares('tools')}.",
    ]
    return "\n".join(lines)
