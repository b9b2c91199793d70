"""`heist campaign`."""

from __future__ import annotations

import argparse
from typing import Any

from game.cli import playing
from game.saves.settings import load_settings


def add_to(commands: Any) -> None:
    about = "Begin a campaign. `heist load FILE` goes on with one."
    parser = commands.add_parser("campaign", help="begin a campaign", description=about)
    playing.add_thief(parser)
    playing.add_luck(parser)
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.core.dice import Dice
    from game.hosts.campaign import CampaignHost
    from game.play.orders import new_seed
    from game.rules.campaign.scenario import Beginning
    from game.seats.campaign import CampaignSeat

    settings, notice = load_settings()
    dice = Dice(getattr(args, "seed", new_seed()), args.dice or "fair")
    beginning = Beginning(playing.thief(args), dice, args.difficulty or settings.difficulty)
    seat = CampaignSeat(CampaignHost.start(beginning))
    return playing.play(args, seat, "heist campaign", (settings, notice))
