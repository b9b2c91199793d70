"""`heist load`."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from game.cli import burglary, playing
from game.core.errors import FileFault
from game.saves.settings import load_settings


def add_to(commands: Any) -> None:
    about = "Go on from a save, which keeps its own seed."
    parser = commands.add_parser("load", help="go on from a save", description=about)
    parser.add_argument("file", metavar="FILE", type=Path)
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.play.orders import Orders
    from game.seats import opening

    try:
        seat = opening.load(args.file)
    except FileFault as fault:
        if older := opening.fallback(args.file):
            offer = f"the previous save still opens: {opening.load_command(older)}"
            raise FileFault(args.file, *fault.faults, offer) from fault
        raise
    instead = opening.load_command(args.file)
    if isinstance(seat, Orders):
        return burglary.play(args, *load_settings(), seat, None, instead=instead)
    return playing.play(args, seat, instead)
