"""`heist campaign`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING, Any

from game.cli import playing
from game.saves.settings import load_settings

if TYPE_CHECKING:
    from game.gui.app import App


def add_to(commands: Any) -> None:
    about = "Begin a campaign. `heist load FILE` goes on with one."
    parser = commands.add_parser("campaign", help="begin a campaign", description=about)
    playing.add_thief(parser)
    playing.add_luck(parser)
    playing.add_clients(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.core.dice import Dice
    from game.play.career import Career
    from game.play.orders import new_seed
    from game.rules.campaign.scenario import Beginning

    settings, notice = load_settings()
    dice = Dice(getattr(args, "seed", new_seed()), args.dice or "fair")
    career = Career(Beginning(playing.thief(args), dice, args.difficulty or settings.difficulty))
    if playing.typed(args):
        from game.text.campaign.console import CampaignConsole

        for told in filter(None, (notice, career.maps.notice)):
            print(told, file=sys.stderr)
        return playing.in_terminal(args, CampaignConsole(career))

    def open_on(app: App) -> None:
        from game.gui import flow

        flow.resume(app, career)

    return playing.in_window(settings, notice, open_on, instead="heist campaign")
