"""`heist campaign`."""

from __future__ import annotations

import argparse

from game.cli import playing
from game.core.dice import Dice
from game.hosts.campaign import CampaignHost
from game.play.orders import new_seed
from game.rules.campaign.scenario import Beginning
from game.saves.settings import load_settings
from game.seats.campaign import CampaignSeat


def run(args: argparse.Namespace) -> int:
    settings, notice = load_settings()
    dice = Dice(getattr(args, "seed", new_seed()), args.dice or "fair")
    beginning = Beginning(playing.thief(args), dice, args.difficulty or settings.difficulty)
    seat = CampaignSeat(CampaignHost.start(beginning))
    return playing.play(args, seat, "heist campaign", (settings, notice))
