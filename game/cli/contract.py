"""`heist contract`."""

from __future__ import annotations

import argparse
from dataclasses import replace

from game.cli import burglary, playing
from game.play import contracts
from game.play.orders import new_seed
from game.saves.settings import load_settings


def run(args: argparse.Namespace) -> int:
    settings, notice = load_settings()
    orders = burglary.orders_from(args, settings)
    if args.daily and orders.seed is not None:
        raise playing.WrongUsage("--daily has a seed of its own.")
    seed = (
        contracts.daily_seed() if args.daily else new_seed() if orders.seed is None else orders.seed
    )
    level = orders.security
    site = contracts.daily(level) if args.daily else contracts.seeded(seed, args.tier or 1, level)
    if args.export:
        playing.require_portable(args.export)
        print(contracts.export(site, args.export))
        return 0
    orders = replace(orders, seed=seed).fit_for(site.target)
    return burglary.play(args, settings, notice, orders, site, instead="heist contract")
