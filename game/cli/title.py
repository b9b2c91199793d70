"""`heist` by itself. It imports no rules or maps, which would delay the title screen."""

import argparse

from game.cli import playing
from game.saves.settings import load_settings


def run(args: argparse.Namespace) -> int:
    if playing.typed(args):
        from game.cli import burglary

        return burglary.run(args)
    from game.gui.requests import ToTitle

    request = ToTitle(getattr(args, "seed", None))
    return playing.in_window(*load_settings(), lambda app: app.ask(request))
