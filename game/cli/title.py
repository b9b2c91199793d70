"""`heist` by itself. It imports no rules or maps, which would delay the title screen."""

import argparse

from game.cli import playing
from game.content import installed
from game.core.reasons import Reason
from game.saves.settings import load_settings


def run(args: argparse.Namespace) -> int:
    if playing.typed(args):
        from game.cli import burglary

        return burglary.run(args)
    from game.gui.requests import ToTitle

    request = ToTitle(getattr(args, "seed", None))
    settings, notice = load_settings()
    notices = (notice, installed.left_out(args.installed, in_window=True), _waiting(args.installed))
    return playing.in_window(
        settings, "\n".join(filter(None, notices)), lambda app: app.ask(request)
    )


def _waiting(found: dict[str, installed.Installed]) -> str:
    if not installed.lying_about():
        return ""
    from game.content.pack_records import waiting

    if len(files := waiting(found.values())) == 1:
        return Reason("installing.waiting", file=files[0].name[:60], folder=files[0].parent.name)
    return Reason("installing.waiting_many", count=len(files)) if files else ""
