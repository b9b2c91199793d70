"""`heist contract`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.cli import burglary, playing
from game.cli.new_map import require_portable
from game.saves.settings import load_settings


def add_to(commands: Any) -> None:
    about = "Rob a house that is generated from the seed, and was solved before it was offered."
    parser = commands.add_parser("contract", help="rob a generated house", description=about)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--tier", type=int, choices=(1, 2, 3), help="default: 1")
    which.add_argument("--daily", action="store_true", help="today's house and dice, for everyone")
    parser.add_argument("--export", metavar="FILE", type=Path, help="write its map, and stop")
    playing.add_thief(parser, rank=True)
    playing.add_luck(parser)
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.play import contracts
    from game.play.orders import new_seed

    settings, notice = load_settings()
    orders = burglary.orders_from(args, settings)
    if args.daily and orders.seed is not None:
        raise playing.WrongUsage("--daily has a seed of its own.")
    seed = (
        contracts.daily_seed() if args.daily else new_seed() if orders.seed is None else orders.seed
    )
    site = contracts.daily() if args.daily else contracts.seeded(seed, args.tier or 1)
    if args.export:
        require_portable(args.export)
        print(contracts.export(site, args.export))
        return 0
    orders = replace(orders, seed=seed).fit_for(site.target)
    return burglary.play(args, settings, notice, orders, site, instead="heist contract")
