"""`heist load`."""

from __future__ import annotations

import argparse

from game.cli import playing
from game.core.errors import FileFault
from game.play.orders import Orders
from game.saves.settings import load_settings
from game.seats import opening


def run(args: argparse.Namespace) -> int:
    try:
        seat = opening.load(args.file)
    except FileFault as fault:
        if older := opening.fallback(args.file):
            offer = f"the previous save still opens: {opening.load_command(older)}"
            raise FileFault(args.file, *fault.faults, offer) from fault
        raise
    instead = opening.load_command(args.file)
    if isinstance(seat, Orders):
        from game.cli import burglary

        return burglary.play(args, *load_settings(), seat, None, instead=instead)
    return playing.play(args, seat, instead)
