"""`heist bank`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from game.cli import playing
from game.content.bank.box import crew
from game.content.pieces import as_id
from game.core.errors import Refused
from game.play.seating import PARTNER, bots_named, characters_named, default_seats, set_up
from game.rules.bank.box import Setup
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS
from game.saves.settings import load_settings

if TYPE_CHECKING:
    from game.gui.app import App

PLAYERS = 2


def run(args: argparse.Namespace) -> int:
    setup = _setup(args)
    if args.server is not None:
        from game.cli import join

        return join.open_table(args, setup)
    if args.name is not None or args.clock:
        raise playing.WrongUsage("--name and --clock are for a table online. Add --server.")
    if playing.typed(args) or args.players is not None:
        from game.hosts.bank import BankHost
        from game.seats.bank import BankSeat

        return playing.play(args, BankSeat(BankHost.start(setup)), "heist bank")

    def open_on(app: App) -> None:
        from game.gui.bank.requests import SetUpBank

        app.ask(SetUpBank(setup))

    return playing.in_window(*load_settings(), open_on, instead="heist bank")


def _setup(args: argparse.Namespace) -> Setup:
    try:
        named = () if args.characters is None else characters_named(args.characters)
    except Refused as refusal:
        raise playing.WrongUsage(refusal) from None
    players = max(PLAYERS, len(named)) if args.players is None else args.players
    if not FEWEST_SEATS <= players <= MOST_SEATS:
        alone = " To play alone, use --players 2 --bots 1." if players == 1 else ""
        wanted = f"from {FEWEST_SEATS} to {MOST_SEATS}"
        raise playing.WrongUsage(f"--players must be {wanted}, not {players}.{alone}")
    if len(named) > players:
        raise playing.WrongUsage(f"--characters names {len(named)}, and --players is {players}.")
    if not 0 <= args.bots <= players:
        raise playing.WrongUsage(
            f"--bots must be from 0 to {players}, not {args.bots}: "
            f"bots take some of the {players} seats that --players sets."
        )
    if args.bot is not None:
        from game.bots import BOTS

        for name in (names := bots_named(args.bot)):
            playing.require("bot", name, BOTS)
        if len(names) > max(1, args.bots):
            raise playing.WrongUsage(f"--bot names {len(names)} bots, and --bots is {args.bots}.")
    mission = None if args.mission is None else as_id(args.mission)
    if mission is not None:
        playing.require("mission", mission, crew().missions)
    without = playing.without(args)
    seats = default_seats(players, args.bots, args.bot or PARTNER, named)
    return set_up(seats, args.rules, mission, getattr(args, "seed", None), without)
