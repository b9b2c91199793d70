"""`heist bank`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING, Any

from game.cli import bank_rules, playing
from game.saves.settings import load_settings

if TYPE_CHECKING:
    from game.gui.app import App
    from game.rules.bank.box import Setup

PLAYERS = 2


def add_to(commands: Any) -> None:
    about = "Play the bank job, a board game for a crew at one screen."
    parser = commands.add_parser("bank", help="play the bank job", description=about)
    add = parser.add_argument
    add("--players", metavar="N", type=int, help=f"2 to 6 seats; default: {PLAYERS}")
    add("--bots", metavar="N", type=int, default=0, help="the last N seats are bots; default: 0")
    add("--bot", metavar="NAME", type=str.lower, help="careful (default), aggressive or random")
    bank_rules.add_flags(parser, "standard")
    add("--mission", metavar="ID", help="default: payroll")
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    setup = _setup(args)
    if playing.typed(args) or args.players is not None:
        from game.hosts.bank import BankHost
        from game.seats.bank import BankSeat

        return playing.play(args, BankSeat(BankHost.start(setup)), "heist bank")

    def open_on(app: App) -> None:
        from game.gui.bank.requests import SetUpBank

        app.ask(SetUpBank(setup))

    return playing.in_window(*load_settings(), open_on, instead="heist bank")


def _setup(args: argparse.Namespace) -> Setup:
    from game.content.bank.box import crew
    from game.content.pieces import as_id
    from game.play.seating import PARTNER, default_seats, set_up
    from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS

    players = PLAYERS if args.players is None else args.players
    if not FEWEST_SEATS <= players <= MOST_SEATS:
        alone = " To play alone, use --players 2 --bots 1." if players == 1 else ""
        wanted = f"from {FEWEST_SEATS} to {MOST_SEATS}"
        raise playing.WrongUsage(f"--players must be {wanted}, not {players}.{alone}")
    if not 0 <= args.bots <= players:
        raise playing.WrongUsage(
            f"--bots must be from 0 to {players}, not {args.bots}: "
            f"bots take some of the {players} seats that --players sets."
        )
    if args.bot is not None:
        from game.bots import BOTS

        playing.require("bot", args.bot, BOTS)
    mission = None if args.mission is None else as_id(args.mission)
    if mission is not None:
        playing.require("mission", mission, crew().missions)
    without = bank_rules.without(args)
    seats = default_seats(players, args.bots, args.bot or PARTNER)
    return set_up(seats, args.rules, mission, getattr(args, "seed", None), without)
