"""`heist load`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import playing
from game.core.errors import FileFault
from game.saves.settings import load_settings

if TYPE_CHECKING:
    from game.gui.app import App
    from game.play.keeping import Game
    from game.play.orders import Orders
    from game.text.console import BaseConsole


def add_to(commands: Any) -> None:
    about = "Go on from a save, which keeps its own seed."
    parser = commands.add_parser("load", help="go on from a save", description=about)
    parser.add_argument("file", metavar="FILE", type=Path)
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.play import keeping

    try:
        game = keeping.load(args.file)
    except FileFault as fault:
        if older := keeping.fallback(args.file):
            offer = f"the previous save still opens: {keeping.load_command(older)}"
            raise FileFault(args.file, *fault.faults, offer) from fault
        raise
    if playing.typed(args):
        return playing.in_terminal(args, console_for(game))

    def open_on(app: App) -> None:
        from game.gui import flow

        flow.resume(app, game)

    return playing.in_window(*load_settings(), open_on, instead=keeping.load_command(args.file))


def console_for(game: Game | Orders) -> BaseConsole:
    from game.play.career import Career
    from game.play.match import Match
    from game.play.orders import Orders
    from game.text.bank.console import BankConsole
    from game.text.burglary.console import Console
    from game.text.campaign.console import CampaignConsole

    if isinstance(game, Career):
        if game.maps.notice:
            print(game.maps.notice, file=sys.stderr)
        return CampaignConsole(game)
    if isinstance(game, Match):
        return BankConsole(game)
    if isinstance(game, Orders):
        return Console(game)
    return Console(game.orders_again(), game)
